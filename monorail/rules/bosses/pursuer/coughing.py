"""A load that has been swallowed comes back: at the heroes in a fight, and else at the bad guys."""

from typing import NamedTuple

from monorail.rules import collision, rails
from monorail.rules.bosses.pursuer import wreckage
from monorail.rules.bosses.pursuer.wreckage import SORTS, Motion
from monorail.rules.entities import CAMERA_HEIGHT, CAMERA_WIDTH, Hero
from monorail.rules.props.ammunition import Goods
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import px, px_per_second, seconds

LOW, HIGH = 0, 17  # pixels above a floor: a piece to jump, and one to duck
FALL_TICKS, SHORT_LOB_TICKS, QUICK_TICKS = seconds(1), seconds(0.4), seconds(0.7)
SHORT_LOB = px(48)
QUICK_EVERY, QUICK_PIECES = 5, 5  # outside a fight
UNAIMED, UNAIMED_SPACING = px(300), px(40)  # ahead of the hero, with no bad guy to aim at
RUN_UP = px(40)  # before a bad guy, for a piece that goes on after its mark
SNEEZE = 176, px_per_second(120)  # how high it throws a hero, in pixels, and its push


class Cough(NamedTuple):
    every: int  # ticks
    # For each piece, in pixels: how far ahead of the hero it falls, how high it skims, or how much
    # further out it begins to bounce.
    aims: tuple[int, ...]

    @property
    def ticks(self) -> int:
        return self.every * len(self.aims)


COUGHS = {
    Goods.ANVILS: Cough(16, (0, 72, -72, 0, 0)),
    Goods.CROCKERY: Cough(36, (HIGH, LOW, HIGH, LOW)),
    Goods.MOLASSES: Cough(40, (0, 36, 72)),
    Goods.FEATHERS: Cough(50, (0,)),
    Goods.POWDER: Cough(40, (0, 0)),
    Goods.PIANOS: Cough(40, (0, 0, 0)),
}
QUICK_COUGH = Cough(QUICK_EVERY, (0,) * QUICK_PIECES)


def sneeze(world: WorldState, source: str) -> None:
    for hero in world.living_heroes:
        if not hero.ride:
            throw(world, hero, *SNEEZE, source=source)


def at_hero(world: WorldState, name: str, mouth: tuple[int, int], hero: Hero, aim: int) -> None:
    x = mouth[0] + SHORT_LOB
    match SORTS[name].motion:
        case Motion.SMASHES:
            x, ticks = hero.middle + px(aim), FALL_TICKS
        case Motion.BOUNCES:  # it needs a floor to begin on
            rear = next((car.left for car in world.live_cars if car.coupled), x)
            x, ticks = max(x, rear) + px(aim), QUICK_TICKS
        case Motion.SKIMS:
            y = floor_at(world, hero.middle, hero.feet) - px(aim)
            wreckage.lob(world, name, mouth, (x, y), SHORT_LOB_TICKS)
            return
    wreckage.lob(world, name, mouth, (x, floor_at(world, x, hero.feet)), ticks)


def at_bad_guys(world: WorldState, name: str, mouth: tuple[int, int], number: int) -> None:
    """The nearest ahead of the heroes who has no piece coming to him already."""
    hero = max(world.living_heroes, key=lambda each: each.middle)
    marked = {piece.mark[0] for piece in wreckage.pieces(world)}
    before = 0 if SORTS[name].motion is Motion.SMASHES else RUN_UP
    marks = [
        (guy.middle - before, guy.feet - before // 4)
        for guy in world.live_bad_guys
        if guy.points and guy.on_ground and not guy.is_boss
        if 0 < guy.middle - hero.middle < CAMERA_WIDTH and guy.middle - before not in marked
    ]
    x = hero.middle + UNAIMED + number * UNAIMED_SPACING
    mark = min(marks, default=(x, floor_at(world, x, world.camera.top)))
    wreckage.lob(world, name, mouth, mark, QUICK_TICKS, hostile=False)


def floor_at(world: WorldState, x: int, feet: int) -> int:
    """The one under those feet, or the top of a wall that they would be in. A gap is bridged."""
    left, right, reach = x - wreckage.BRIDGES, x + wreckage.BRIDGES, wreckage.BRIDGES
    for start in (feet, feet - CAMERA_HEIGHT):
        for near in (reach - px(6), 0):
            if floor := collision.floor_below(
                world, left + near, right - near, start, 2 * CAMERA_HEIGHT
            ):
                return start + floor.distance
    return rails.rails_at(world, x) - px(32)
