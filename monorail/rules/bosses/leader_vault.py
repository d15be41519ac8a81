"""Chooses where the leader vaults to. Each jump is simulated first, so none ends on the rails."""

from monorail.rules import collision, rails
from monorail.rules.bosses.boss import fight_bounds, floor_height_under
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.gravity import apply_gravity, impulse_for
from monorail.rules.state import WorldState
from monorail.rules.units import px

IMPULSE = impulse_for(96)
AIR_TICKS = 46  # to land at the height that he left
FASTEST = px(7)
# Where he would like to land, best first: this far beyond the hero, or short of him.
DISTANCES = tuple(px(each) for each in (140, 110, 170, 85, -140, -110, -180, -85, -220))
TOO_NEAR, TOO_FAR = px(64), px(240)
FLOOR_MARGIN = px(24)  # on each side of him, so that he never blocks a hero's landing


def choose_speed(world: WorldState, guy: BadGuy, hero: Hero) -> int:
    """The horizontal speed to take off with. If nowhere will do, he goes straight up."""
    over = 1 if hero.middle > guy.middle else -1
    best, lowest = 0, None
    for distance in DISTANCES:
        vx = (hero.middle + over * distance - guy.middle) // AIR_TICKS
        vx = min(max(vx, -FASTEST), FASTEST)
        if landed := _simulate(world, guy, vx):
            penalty = _penalty(world, landed, hero)
            if not penalty:
                return vx
            if lowest is None or penalty < lowest:
                best, lowest = vx, penalty
    return best


def _simulate(world: WorldState, guy: BadGuy, vx: int) -> BadGuy | None:
    """A copy of him as he lands, if that is on the train and he never leaves the arena."""
    left, right = fight_bounds(world)
    copy = guy.copy()
    copy.vy, copy.on_ground = -IMPULSE, False
    while not copy.on_ground:
        collision.slide(world, copy, vx)
        copy.vy = apply_gravity(copy.vy, apex_hang=True)
        collision.move_vertically(world, copy)
        room = right - copy.middle if vx > 0 else copy.middle - left
        if room < guy.half_width or copy.feet > rails.fatal_depth(world, copy.middle):
            return None
    return None if world.is_on_loose_car(copy) else copy


def _penalty(world: WorldState, landed: BadGuy, hero: Hero) -> int:
    crowded = any(abs(each.middle - landed.middle) < TOO_NEAR for each in world.living_heroes)
    far = abs(hero.middle - landed.middle) > TOO_FAR
    steps = abs(floor_height_under(world, hero, landed.feet) - landed.feet) // px(16)
    at_ledge = not all(
        collision.floor_under(world, landed, side * FLOOR_MARGIN, px(16)) for side in (-1, 1)
    )
    left, right = fight_bounds(world)
    cornered = not left + TOO_NEAR < landed.middle < right - TOO_NEAR
    return 8 * crowded + 4 * far + 2 * min(steps, 3) + at_ledge + cornered
