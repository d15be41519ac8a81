"""Choosing where to vault. Each leap is tried in the mind first, so that none ends on the rails."""

from monorail.rules import collision
from monorail.rules.bosses.repertoire import level_of, stage
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.gravity import impulse_for, pulled_down
from monorail.rules.state import WorldState
from monorail.rules.units import px

IMPULSE = impulse_for(96)
AIR_TICKS = 46  # from one level to the same
FASTEST = px(7)
# Where he would like to land, best first: this far beyond the hero, or short of him.
DISTANCES = tuple(px(each) for each in (140, 110, 170, 85, -140, -110, -180, -85, -220))
TOO_NEAR, TOO_FAR = px(64), px(240)
ELBOW_ROOM = px(24)  # of floor on each side, so that he never blocks a hero's landing


def best_vault(world: WorldState, guy: BadGuy, hero: Hero) -> int:
    """The speed to leave the floor with. If nowhere will do, he goes straight up."""
    over = 1 if hero.middle > guy.middle else -1
    best, fewest = 0, None
    for distance in DISTANCES:
        vx = (hero.middle + over * distance - guy.middle) // AIR_TICKS
        vx = min(max(vx, -FASTEST), FASTEST)
        if landed := _tried(world, guy, vx):
            faults = _faults(world, landed, hero)
            if not faults:
                return vx
            if fewest is None or faults < fewest:
                best, fewest = vx, faults
    return best


def _tried(world: WorldState, guy: BadGuy, vx: int) -> BadGuy | None:
    """Where he would come down, if that is on the train and he never leaves the arena."""
    left, right = stage(world)
    double = guy.copy()
    double.vy, double.on_ground = -IMPULSE, False
    while not double.on_ground:
        collision.slide(world, double, vx)
        double.vy = pulled_down(double.vy, floating=True)
        collision.move_vertically(world, double)
        room = right - double.middle if vx > 0 else double.middle - left
        if room < guy.half_width or double.feet > px(world.level.rails):
            return None
    return None if world.is_adrift(double) else double


def _faults(world: WorldState, landed: BadGuy, hero: Hero) -> int:
    """Weighted, the worst first."""
    crowded = any(abs(each.middle - landed.middle) < TOO_NEAR for each in world.standing)
    far = abs(hero.middle - landed.middle) > TOO_FAR
    steps = abs(level_of(world, hero, landed.feet) - landed.feet) // px(16)
    brink = not all(collision.footing(world, landed, way * ELBOW_ROOM, px(16)) for way in (-1, 1))
    left, right = stage(world)
    cornering = not left + TOO_NEAR < landed.middle < right - TOO_NEAR
    return 8 * crowded + 4 * far + 2 * min(steps, 3) + brink + cornering
