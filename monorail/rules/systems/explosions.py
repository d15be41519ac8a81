"""A blast from dynamite or a keg: area damage to all that it has a line of sight to."""

from monorail.rules import collision
from monorail.rules.entities import HitResult
from monorail.rules.entities.car import BLAST_DAMAGE
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.props import OVERHANG
from monorail.rules.units import SUBPIXELS, px

HERO_MARGIN = px(6)  # it reaches heroes a little less far than it looks, so a near miss is a miss


def explode(
    world: WorldState,
    x: int,
    y: int,
    radius: int,
    hurts_heroes: bool = True,
    hurts_bad_guys: bool = True,
    source: str = "",
) -> None:
    world.emit(EventKind.EXPLODED, x, y, amount=radius // SUBPIXELS)
    for car in world.carriers:
        for prop in car.props:
            near = abs(car.left + prop.x - x) <= radius + OVERHANG
            if near and prop.destructible and _reaches(world, x, y, radius, car.hitbox_of(prop)):
                prop.on_damage(world, car, BLAST_DAMAGE)
    if hurts_bad_guys:
        _hurt_bad_guys(world, x, y, radius)
    if hurts_heroes:
        for hero in world.living_heroes:
            reached = _reaches(world, x, y, radius - HERO_MARGIN, collision.hitbox_of(hero))
            if reached and world.tick >= hero.blast_proof_until:
                hurt_hero(world, hero, collision.sign(hero.middle - x), Outcome.BLOWN_UP, source)


def _hurt_bad_guys(world: WorldState, x: int, y: int, radius: int) -> None:
    for guy in world.live_bad_guys[:]:
        if not _reaches(world, x, y, radius, collision.hitbox_of(guy)):
            continue
        direction = collision.sign(guy.middle - x)
        result = bad_guy_health.hit_result(world, guy, direction)
        # No shield stops a blast, but a boss's armour does.
        if result is HitResult.WOUND or (result is HitResult.BLOCK and not guy.is_boss):
            bad_guy_health.wound(world, guy, direction, BLAST_DAMAGE)


def _reaches(world: WorldState, x: int, y: int, radius: int, box: Box) -> bool:
    """Whether the nearest point of the box is in range, with no wall or roof between."""
    dx = min(max(x, box.left), box.right) - x
    dy = min(max(y, box.top + 1), box.bottom - 1) - y
    if dx * dx + dy * dy > radius * radius:
        return False
    top, bottom = sorted((y, y + dy))
    if collision.room_above(world, x, x + 1, bottom, bottom - top) < bottom - top:
        return False
    return collision.room_across(world, x, y + dy, x, y + dy + 1, dx) == dx
