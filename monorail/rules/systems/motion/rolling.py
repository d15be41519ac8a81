"""A mover that is rolled, as a lumberjack rolls a log: it keeps under the hero who runs on it.

He moves as on any floor, so his jump is his usual one, and it coasts on beneath him meanwhile.
"""

from monorail.rules import collision
from monorail.rules.entities import Car
from monorail.rules.events import EventKind
from monorail.rules.level.path import Path
from monorail.rules.level.terrain import Box
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.units import TOP_SPEED, px, px_per_second_squared

CATCH_UP = 6  # it closes one part in so many of the distance to him each tick
FRICTION = px_per_second_squared(60)  # so slight that it is still there when he lands
BRAKING = px_per_second_squared(480)  # with nobody on it
TURN = px(40)  # rolled, from one rumble to the next
CRUSHES_WITHIN = px(2)


def roll(world: WorldState, log: Car, path: Path) -> tuple[int, int]:
    """Its offset along its path after this tick."""
    before = log.rolled
    log.rolled = min(max(before + _speed(world, log, path), 0), path.length)
    log.roll_speed = log.rolled - before
    if log.rolled // TURN != before // TURN:
        x = (log.left + log.right) // 2
        world.emit(EventKind.MOVER_ROLLED, x, log.bottom, collision.sign(log.roll_speed))
    x, y = path.point_at(log.rolled)
    if way := collision.sign(x - log.path_x):
        reach = abs(x - log.path_x) + CRUSHES_WITHIN
        swept = Box(log.left - reach, log.top + 1, log.right + reach, log.bottom)
        bad_guy_health.bowl_over(world, swept, way)
    return x, y


def _speed(world: WorldState, log: Car, path: Path) -> int:
    """Along its path. Left alone it comes back, unless every hero has gone on ahead of it."""
    heroes, onward = world.living_heroes, -1 if path.points[-1][0] < 0 else 1
    middle = (log.left + log.right) // 2
    if riders := [hero for hero in heroes if hero.on_ground and log.carries(hero)]:
        speed = sum(hero.vx + (hero.middle - middle) // CATCH_UP for hero in riders) // len(riders)
        return onward * min(max(speed, -2 * TOP_SPEED), 2 * TOP_SPEED)
    behind = log.right - log.left
    if any(hero.on_ground and (middle - hero.middle) * onward > behind for hero in heroes):
        return collision.approach(log.roll_speed, -path.speed, BRAKING)
    is_jumping = any(log.carries(hero) for hero in heroes)
    return collision.approach(log.roll_speed, 0, FRICTION if is_jumping else BRAKING)
