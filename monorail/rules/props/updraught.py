"""The updraught: a column of rising air, which carries a hero to its top and holds him there."""

from dataclasses import dataclass

from monorail.rules.buttons import DOWN
from monorail.rules.entities import Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import GRAVITY
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.props.area import Area
from monorail.rules.state import WorldState
from monorail.rules.units import px_per_second

UPDRAUGHT = ThingClass(
    "updraught",
    "A rectangle of rising air that carries a hero to its top, unless he holds Down.",
    64,
    128,
    is_area=True,
    hangs=True,
    since_format=2,
)
RISE_SPEED = px_per_second(270)
LIFT = 4 * GRAVITY  # it stops the fastest fall in about a tile


@dataclass(frozen=True, slots=True)
class Updraught(Area):
    def update(self, world: WorldState, car: Car) -> None:
        area = car.hitbox_of(self)
        for hero in world.living_heroes:
            if _lifts(area, hero):
                if not hero.launched or 0 <= hero.vy < LIFT:  # as he enters, and as he turns
                    feet = hero.middle, hero.feet
                    world.emit(EventKind.LIFTED, *feet, source=self.kind, player=hero.player)
                hero.vy = min(hero.vy, max(hero.vy - LIFT, -RISE_SPEED))
                hero.launched = hero.loaded = True
                hero.on_ground, hero.coyote_ticks, hero.drift = False, 0, 0


def updraught_round(world: WorldState, hero: Hero) -> Box | None:
    """The area of one that he is in."""
    for car in world.carriers:
        if car.left <= hero.middle <= car.right:
            for prop in car.props:
                if isinstance(prop, Updraught) and _lifts(area := car.hitbox_of(prop), hero):
                    return area
    return None


def _lifts(area: Box, hero: Hero) -> bool:
    inside = area.left <= hero.middle <= area.right and area.top < hero.feet <= area.bottom
    return inside and not (hero.ride or hero.climbing or hero.held & DOWN)
