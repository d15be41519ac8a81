"""Bullets in flight, and what they hit. Each is swept along its path, so none skips a target."""

from monorail.rules import collision
from monorail.rules.entities import CAMERA_WIDTH, NEVER, HitResult, Shot
from monorail.rules.events import EventKind
from monorail.rules.guns import GUNS
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, dynamite
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.systems.props import OVERHANG
from monorail.rules.units import SUBPIXELS, px

SweptBox = tuple[int, int, int, int]  # left, top, right, bottom of all that a shot crossed

# A hero's shot has a large hitbox, whose tail hits a bad guy who is nearer than the muzzle.
HERO_SHOT_RADIUS, HERO_SHOT_TAIL = px(4), px(14)
# How far one reaches to its left and to its right, by the way it flies.
HERO_SHOT_REACH = {
    1: (HERO_SHOT_TAIL, 0),
    -1: (0, HERO_SHOT_TAIL),
    0: (HERO_SHOT_RADIUS, HERO_SHOT_RADIUS),
}
BAD_GUY_SHOT_RADIUS = px(3)
BOMB_MARGIN = px(8)  # a stick is easier to hit than it looks


def update_shots(world: WorldState) -> None:
    if world.shots:
        world.shots = [shot for shot in world.shots if _advance(world, shot)]


def _advance(world: WorldState, shot: Shot) -> bool:
    """False once the shot is spent."""
    x, y = shot.x, shot.y
    dx, dy = (shot.vx, shot.vy) if shot.outside else _sweep(world, shot)
    shot.x, shot.y = x + dx, y + dy
    direction = collision.sign(shot.vx) if abs(shot.vx) > abs(shot.vy) else 0
    left, right = (x, shot.x) if dx > 0 else (shot.x, x)
    top, bottom = (y, shot.y) if dy > 0 else (shot.y, y)
    if not shot.gun:
        margin = BAD_GUY_SHOT_RADIUS
        swept = (left - margin, top - margin, right + margin, bottom + margin)
        if hurt_heroes_in(world, swept, direction, Outcome.SHOT, shot.source):
            return False
    else:
        behind, ahead = HERO_SHOT_REACH[direction]
        swept = (left - behind, top - HERO_SHOT_RADIUS, right + ahead, bottom + HERO_SHOT_RADIUS)
        if _hit_prop(world, swept, direction) or (world.bombs and _hit_bomb(world, swept)):
            return False
        if world.live_bad_guys and _hit_bad_guy(world, shot, swept, direction):
            return False
    if dx != shot.vx or dy != shot.vy:
        _hit_wall(world, shot, direction)
        return False
    shot.ticks_left -= 1
    return shot.ticks_left > 0 and 0 <= shot.x - world.camera.left <= CAMERA_WIDTH


def _sweep(world: WorldState, shot: Shot) -> tuple[int, int]:
    """The sweep against terrain: how much of this tick's move it can make before a wall."""
    x, y, dy = shot.x, shot.y, shot.vy
    dx = collision.room_across(world, x, y, x, y + 1, shot.vx) if shot.vx else 0
    x += dx
    if dy < 0:
        dy = -collision.room_above(world, x, x + 1, y, -dy)
    elif dy and (floor := collision.floor_below(world, x, x + 1, y, dy, solid_only=True)):
        dy = floor.distance - 1
    return dx, dy


def _crosses(swept: SweptBox, middle: int, feet: int, half_width: int, height: int) -> bool:
    left, top, right, bottom = swept
    return left - half_width < middle < right + half_width and top < feet < bottom + height


def _hit_bad_guy(world: WorldState, shot: Shot, swept: SweptBox, direction: int) -> bool:
    crossed = [
        guy
        for guy in world.live_bad_guys
        if _crosses(swept, guy.middle, guy.feet, guy.half_width, guy.height)
    ]
    if not crossed:
        return False
    gun = GUNS[shot.gun]
    for guy in sorted(crossed, key=lambda guy: guy.middle * direction):
        result = bad_guy_health.hit_result(world, guy, direction)
        if result is HitResult.BLOCK:
            x = guy.middle - direction * guy.half_width if direction else shot.x
            world.emit(EventKind.RICOCHET, x, shot.y, direction)
            return True
        if result is HitResult.WOUND:
            bad_guy_health.wound(world, guy, direction, gun.damage)
            if not gun.pierces or guy.health or guy.is_boss:
                return True
    return False


def _hit_bomb(world: WorldState, swept: SweptBox) -> bool:
    for bomb in world.bombs:
        half_width, height = bomb.half_width + BOMB_MARGIN, bomb.height + 2 * BOMB_MARGIN
        if _crosses(swept, bomb.middle, bomb.feet + BOMB_MARGIN, half_width, height):
            dynamite.detonate(world, bomb, by_hero=True)
            return True
    return False


def _hit_prop(world: WorldState, swept: SweptBox, direction: int) -> bool:
    left, right = swept[0] - OVERHANG, swept[2] + OVERHANG
    for car in world.carriers:
        for prop in car.props if car.left <= right and car.right >= left else ():
            if prop.shootable and prop.used_at == NEVER:
                size = prop.thing.width * SUBPIXELS // 2, prop.thing.height * SUBPIXELS
                crossed = _crosses(swept, *car.position_of(prop), *size)
                if crossed and prop.on_shot(world, car, direction):
                    return True
    return False


def _hit_wall(world: WorldState, shot: Shot, direction: int) -> None:
    """If the wall is a solid prop, a hero's shot damages it."""
    for car in world.carriers if shot.gun else ():
        for prop in car.props if car.left - OVERHANG <= shot.x <= car.right + OVERHANG else ():
            if prop.solid:
                box = car.hitbox_of(prop)
                if box.left <= shot.x <= box.right and box.top <= shot.y <= box.bottom:
                    prop.on_damage(world, car, GUNS[shot.gun].damage)
                    return
    world.emit(EventKind.RICOCHET, shot.x, shot.y, direction)
