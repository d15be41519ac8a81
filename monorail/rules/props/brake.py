"""The brake: touching it wins the ride, and pays for the hearts and time that are left.

It is locked while a boss is alive, and does nothing on an endless train.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.boss import bosses
from monorail.rules.entities import NEVER, Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.plan import CarPlan
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.units import TICKS_PER_SECOND, px

BRAKE = ThingClass("brake", "Touch it to win.", 16, 28)
POINTS_PER_HEART = 500
POINTS_PER_SECOND, CLASSIC_POINTS_PER_SECOND = 200, 20


@dataclass(frozen=True, slots=True)
class Brake(Prop):
    touchable = True

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if world.outcome or world.level.endless or locking_boss_x(world) is not None:
            return
        car.replace_prop(self, replace(self, used_at=world.tick))
        world.outcome = Outcome.WON
        world.score_breakdown.hearts = POINTS_PER_HEART * sum(
            each.hearts for each in world.living_heroes
        )
        world.score_breakdown.time = _points_for_time(world)
        world.emit(EventKind.BRAKED, *car.position_of(self), source=self.kind, player=hero.player)

    def animation(self, tick: int) -> str | None:
        return None if self.used_at == NEVER else "pulled"


def _points_for_time(world: WorldState) -> int:
    ticks_left = max(world.deadline - world.time_given - world.tick, 0)
    if world.level.classic:
        return CLASSIC_POINTS_PER_SECOND * (ticks_left // TICKS_PER_SECOND)
    return POINTS_PER_SECOND * ticks_left // TICKS_PER_SECOND


def locking_boss_x(world: WorldState) -> int | None:
    """Where a boss who keeps the brake locked is. One who has been unloaded no longer does."""
    for boss in bosses(world):
        return boss.middle
    for left, plan in _plans_to_come(world):
        for spawn in plan.spawns:
            if spawn.kind in BREEDS and BREEDS[spawn.kind].is_boss:
                return px(left + spawn.x)
    return None


def _plans_to_come(world: WorldState) -> Iterator[tuple[int, CarPlan]]:
    """The cars and movers ahead that have yet to be loaded, each with its x on the map."""
    for index in world.cars_to_come:
        car = world.level.cars[index]
        yield car.x, car
        yield from ((car.x + mover.x, mover) for mover in car.movers)
    loaded = {mover.number for mover in world.live_movers}.union(world.unloaded_movers)
    for number, mover in enumerate(world.level.movers, 1):
        if -number not in loaded and px(mover.x) > world.camera.left:
            yield mover.x, mover
