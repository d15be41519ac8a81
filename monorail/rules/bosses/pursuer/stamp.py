"""A great rubber stamp on a long arm. It follows a hero from above, stops, and comes down."""

from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.bosses.pursuer.coughing import floor_at
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second, seconds

HALF_WIDTH, RAISED = px(26), px(104)
SPEED = px_per_second(1500)
HOVER_TICKS, STILL_TICKS = seconds(0.95), seconds(0.55)  # the second is the end of the first
STAMP_TICKS, FALL_TICKS = seconds(0.35), 4


class Stamp(NamedTuple):
    """The place that it is over."""

    x: int = 0
    floor: int = 0

    def following(self, world: WorldState, hero: Hero) -> "Stamp":
        x = collision.approach(self.x, hero.middle, SPEED)
        return Stamp(x, collision.approach(self.floor, floor_at(world, x, hero.feet), SPEED))

    def strike(self, world: WorldState, owner: BadGuy) -> None:
        column = Box(self.x - HALF_WIDTH, self.floor - RAISED, self.x + HALF_WIDTH, self.floor)
        hurt_heroes_in(world, column, 1, Outcome.CRUSHED, owner.kind)
        bad_guy_health.bowl_over(world, column, 1)
        world.emit(EventKind.STAMPED, *self, source=owner.kind, bad_guy=owner.id)
