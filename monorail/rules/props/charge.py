"""The charge: a pot of powder under a lid. Its blast hurts no hero, but throws any who is over it.

The running spark lights it. A down-shot, a signal or another blast sets it off at once. The lid
falls back and it can go off again, so that nobody is left behind at a wall.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.entities import NEVER, Body, Car, Hero, Prop
from monorail.rules.entities.car import BLAST_DAMAGE
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import SUBPIXELS, px, px_per_second, seconds

HEIGHT = Property("height", 160, "How many pixels it throws him up.", 64, 640)
PUSH = Property("push", 150, "Pixels a second that it adds to his speed forward.", 0, 300)
CHARGE = ThingClass(
    "charge",
    "Throws a hero, unhurt, when the spark, a blast or a down-shot sets it off.",
    32,
    8,
    (HEIGHT, PUSH),
    takes_signal=True,
    since_format=2,
)
FIZZ_TICKS, RELOAD_TICKS = seconds(0.2), seconds(0.7)
# It throws from wherever a down-shot can hit it.
REACH_ACROSS = px(CHARGE.width) // 2 + down_shot.HALF_WIDTH
REACH_UP = px(CHARGE.height) + down_shot.RANGE


@dataclass(frozen=True, slots=True)
class Charge(Prop):
    lit: bool = False
    ready: bool = True

    def update(self, world: WorldState, car: Car) -> None:
        if self.lit and world.tick - self.used_at >= FIZZ_TICKS:
            self._go_off(world, car)
        elif not self.ready and world.tick - self.used_at >= RELOAD_TICKS:
            car.replace_prop(self, replace(self, ready=True, used_at=NEVER))

    def light(self, world: WorldState, car: Car) -> None:
        if self.ready and not self.lit:
            car.replace_prop(self, replace(self, lit=True, used_at=world.tick))
            world.emit(EventKind.KEG_LIT, *car.position_of(self), source=self.kind)

    def on_damage(self, world: WorldState, car: Car, damage: int) -> None:
        self._go_off(world, car)

    def on_car_explodes(self, world: WorldState, car: Car) -> None:
        if any(self.is_under(car, hero) for hero in world.living_heroes):
            self._go_off(world, car)

    def is_under(self, car: Car, hero: Hero) -> bool:
        """Whether he stands on its lid."""
        x, y = car.position_of(self)
        return hero.on_ground and hero.feet == y and abs(hero.middle - x) < REACH_ACROSS

    @property
    def destructible(self) -> bool:
        return self.ready

    def animation(self, tick: int) -> str | None:
        return "lit" if self.lit else None if self.ready else "fired"

    def _go_off(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, replace(self, lit=False, ready=False, used_at=world.tick))
        x, y = car.position_of(self)
        world.emit(EventKind.CHARGE_FIRED, x, y, source=self.kind)
        height, push = int(HEIGHT.read(self.properties)), int(PUSH.read(self.properties))
        for hero in world.living_heroes:
            if _is_over(world, hero, x, y):
                car.take_aboard(hero)
                # From higher up he rises less, and so lands in about the same place.
                above = (y - hero.feet) // SUBPIXELS
                rise = max(height - above // 2, down_shot.BOUNCE)
                throw(world, hero, rise, px_per_second(push), self.kind)
        for guy in world.live_bad_guys[:]:
            if guy.on_ground and not guy.is_boss and _is_over(world, guy, x, y):
                bad_guy_health.wound(world, guy, 1, BLAST_DAMAGE)


def _is_over(world: WorldState, body: Body, x: int, y: int) -> bool:
    """In the column of its blast, with no solid floor between."""
    above = y - body.feet
    if abs(body.middle - x) >= REACH_ACROSS or not 0 <= above <= REACH_UP:
        return False
    return collision.room_above(world, x, x + 1, y, above) == above
