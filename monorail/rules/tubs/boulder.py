"""The boulder rolls after the heroes' tub, and gains on it while nobody leans or ducks."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.entities import CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.bad_guy_health import bowl_over
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.tubs import rolling
from monorail.rules.tubs.pacing import OnRails
from monorail.rules.tubs.ride import heroes_tub, is_hurrying, riders
from monorail.rules.tubs.timbers import Timber
from monorail.rules.units import px, px_per_second

FURTHEST, NEAREST = px(116), px(40)  # behind the tub
GAINS = px_per_second(75)


class BoulderState(StrEnum):
    ROCK = auto()  # it has been seen, and waits for the tub to pass
    ROLL = auto()


@dataclass(slots=True)
class Boulder(OnRails):
    thing = ThingClass(
        "ore_boulder",
        "Stands on a tub_rail, and chases a tub that passes it. A buffer or a boost bursts it.",
        96,
        96,
        hangs=True,
        since_format=2,
    )
    points = 0
    mortal = False
    is_round = True

    state: BoulderState | CommonState = CommonState.IDLE
    behind: int = FURTHEST  # where it means to be

    def update(self, world: WorldState, hero: Hero) -> None:
        tramway, heroes = world.level.tramway, heroes_tub(world)
        if self.tub is None:
            self.enter(world, BoulderState.ROCK)
            if heroes and heroes.x > self.middle:
                self.tub = rolling.set_on_rail(tramway, self.middle, self.feet)
        if not (tramway and self.tub):
            return
        if self.state is BoulderState.ROCK:
            self.enter(world, BoulderState.ROLL)
            world.emit_from(self, EventKind.BARREL_ROLLED)
        hurries = any(is_hurrying(each) or ride.leap for each, ride in riders(world))
        self.behind = collision.approach(self.behind, FURTHEST if hurries else NEAREST, GAINS)
        speed = self.keep_pace(heroes, -self.behind)
        tub = rolling.roll(tramway, self.tub, speed, self.is_at_a_break(tramway, speed))
        if tub is None or (not tub.is_flying and tramway.rails[tub.rail].boost):
            world.remove_bad_guy(self)
            world.emit_from(self, EventKind.SHATTERED)
        elif self.is_lost(world, tramway):
            world.remove_bad_guy(self)
        else:
            self.move_to(tub)
            self._crush(world)

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.MISS

    def _crush(self, world: WorldState) -> None:
        """Only what it has gained can hurt a hero, and not a bounce that happens to land on him."""
        box = collision.hitbox_of(self)
        bowl_over(world, box, 1)
        for car in world.carriers:
            for prop in car.props:
                if isinstance(prop, Timber) and box.overlaps(car.hitbox_of(prop)):
                    prop.smash(world, car)
        if self.behind == NEAREST and hurt_heroes_in(world, box, 1, Outcome.CRUSHED, self.kind):
            self.behind = FURTHEST
