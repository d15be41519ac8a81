"""Shots in flight, and what they hit."""

from collections.abc import Container

from monorail.rules import collision, crates
from monorail.rules.bad_guys.breed import Contact
from monorail.rules.breeds import BREEDS
from monorail.rules.entities import NEVER, VIEW_SPAN, Car, Prop, Shot
from monorail.rules.events import EventKind
from monorail.rules.guns import GUNS
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import blasts, decoupling, fighting, health
from monorail.rules.things import CRATE, KEG, PIN
from monorail.rules.units import px

Path = tuple[int, int, int, int]  # left, top, right, bottom of all that a shot crossed in a tick

# The hero's shots are generous, and reach back to his own body for a bad guy at arm's length.
OUR_RADIUS, OUR_TAIL = px(4), px(14)
# How far one reaches to its left and to its right, by the way it flies.
OUR_REACH = {1: (OUR_TAIL, 0), -1: (0, OUR_TAIL), 0: (OUR_RADIUS, OUR_RADIUS)}
THEIR_RADIUS = px(3)
STICK_MARGIN = px(8)
OVERHANG = px(CRATE.width) // 2  # the furthest that a prop sticks out past the end of its car
_TARGETS = {thing.name: (px(thing.width) // 2, px(thing.height)) for thing in (PIN, KEG)}


def fly_shots(world: WorldState) -> None:
    if world.shots:
        world.shots = [shot for shot in world.shots if _flies_on(world, shot)]


def _flies_on(world: WorldState, shot: Shot) -> bool:
    x, y = shot.x, shot.y
    dx, dy = (shot.vx, shot.vy) if shot.outside else _room(world, shot)
    shot.x, shot.y = x + dx, y + dy
    way = collision.sign(shot.vx) if abs(shot.vx) > abs(shot.vy) else 0
    left, right = (x, shot.x) if dx > 0 else (shot.x, x)
    top, bottom = (y, shot.y) if dy > 0 else (shot.y, y)
    if not shot.gun:
        margin = THEIR_RADIUS
        path = (left - margin, top - margin, right + margin, bottom + margin)
        if health.strike(world, path, way, Outcome.SHOT):
            return False
    else:
        behind, ahead = OUR_REACH[way]
        path = (left - behind, top - OUR_RADIUS, right + ahead, bottom + OUR_RADIUS)
        if _hits_prop(world, path, way) or _hits_stick(world, path):
            return False
        if _hits_bad_guy(world, shot, path, way):
            return False
    if dx != shot.vx or dy != shot.vy:
        _hit_wall(world, shot, way)
        return False
    shot.ticks_left -= 1
    return shot.ticks_left > 0 and 0 <= shot.x - world.camera.left <= VIEW_SPAN


def _room(world: WorldState, shot: Shot) -> tuple[int, int]:
    x, y, dy = shot.x, shot.y, shot.vy
    dx = collision.room_across(world, x, y, x, y + 1, shot.vx) if shot.vx else 0
    if dy < 0:
        dy = -collision.room_above(world, x + dx, x + dx + 1, y, -dy)
    elif dy and (floor := collision.floor_below(world, x + dx, x + dx + 1, y, dy, solid_only=True)):
        dy = floor[0] - 1
    return dx, dy


def _crosses(path: Path, middle: int, feet: int, half_width: int, height: int) -> bool:
    left, top, right, bottom = path
    return left - half_width < middle < right + half_width and top < feet < bottom + height


def _hits_bad_guy(world: WorldState, shot: Shot, path: Path, way: int) -> bool:
    in_the_way = [
        guy
        for guy in world.live_bad_guys
        if _crosses(path, guy.middle, guy.feet, guy.half_width, guy.height)
    ]
    if not in_the_way:
        return False
    gun = GUNS[shot.gun]
    for guy in sorted(in_the_way, key=lambda guy: guy.middle * way):
        met = fighting.contact(world, guy, way)
        if met is Contact.BLOCK:
            x = guy.middle - way * guy.half_width if way else shot.x
            world.report(EventKind.RICOCHET, x, shot.y, way)
            return True
        if met is Contact.WOUND:
            fighting.wound(world, guy, way, gun.damage)
            if not gun.pierces or guy.health or BREEDS[guy.breed].boss:
                return True
    return False


def _hits_stick(world: WorldState, path: Path) -> bool:
    for bomb in world.bombs:
        half_width, height = bomb.half_width + STICK_MARGIN, bomb.height + 2 * STICK_MARGIN
        if _crosses(path, bomb.middle, bomb.feet + STICK_MARGIN, half_width, height):
            blasts.set_off(world, bomb, ours=True)
            return True
    return False


def _hits_prop(world: WorldState, path: Path, way: int) -> bool:
    for car, prop in _props_near(world, _TARGETS, path[0], path[2]):
        if prop.used_at != NEVER:
            continue
        if not _crosses(path, car.left + prop.x, car.top + prop.y, *_TARGETS[prop.kind]):
            continue
        if prop.kind == KEG.name:
            blasts.light_keg(world, car, prop)
            return True
        if way < 0 and decoupling.can_trip(world, car, prop):
            decoupling.trip(world, car, prop)
            return True
    return False


def _hit_wall(world: WorldState, shot: Shot, way: int) -> None:
    for car, prop in _props_near(world, [CRATE.name], shot.x, shot.x) if shot.gun else ():
        box = crates.box_of(prop)
        if box.left <= shot.x - car.left <= box.right and box.top <= shot.y - car.top <= box.bottom:
            crates.batter(world, car, prop, GUNS[shot.gun].damage)
            return
    world.report(EventKind.RICOCHET, shot.x, shot.y, way)


def _props_near(
    world: WorldState, kinds: Container[str], left: int, right: int
) -> list[tuple[Car, Prop]]:
    return [
        (car, prop)
        for car in world.live_cars
        if car.left - OVERHANG <= right and car.right + OVERHANG >= left
        for prop in car.props
        if prop.kind in kinds
    ]
