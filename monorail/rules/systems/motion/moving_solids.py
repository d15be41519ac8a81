"""Moving platforms: solids that carry what stands on them, and push what is in their way.

They move one axis at a time. A push is a sweep too, seen from the solid, so no speed is too great.
A body that is pushed against something else is eased out sideways if it can be, or else crushed.
"""

from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.collision import Obstacles, Only
from monorail.rules.entities import Body, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.systems.motion.crushing import crush
from monorail.rules.units import SUBPIXELS, px

EASE_OUT = px(10)  # the furthest that a squeezed body is moved aside


class Move(NamedTuple):
    group: list[Car]  # they move as one: a mover, or a car and its movers
    dx: int
    dy: int


def move_solids(world: WorldState, moves: list[Move]) -> None:
    bodies: list[Body] = [
        *(hero for hero in world.living_heroes if not (hero.ride and hero.ride.outside)),
        *(guy for guy in world.live_bad_guys if not guy.flies),
        *world.bombs,
    ]
    crushed: list[Body] = []
    # The leader of a convoy goes first, so that nobody is squeezed between two that move alike.
    across = [(group, dx, 0) for group, dx, _ in moves if dx]
    across.sort(key=lambda move: -collision.sign(move[1]) * move[0][0].left)
    down = [(group, 0, dy) for group, _, dy in moves if dy]
    down.sort(key=lambda move: -collision.sign(move[2]) * move[0][0].top)
    for group, dx, dy in across + down:
        crushed += _move_group(world, Move(group, dx, dy), bodies)
    for body in bodies:
        if any(body is each for each in crushed):
            crush(world, body)
        elif body.on_ground and not world.level.classic:
            body.on_ground = collision.floor_under(world, body) is not None


def _move_group(world: WorldState, move: Move, bodies: list[Body]) -> list[Body]:
    """Along one axis. Returns those who could not get out of its way."""
    group, dx, dy = move
    left = min(car.left for car in group) + min(dx, 0)
    right = max(car.right for car in group) + max(dx, 0)
    near = [
        body
        for body in bodies
        if left - body.half_width <= body.middle <= right + body.half_width or _rides(group, body)
    ]
    crushed = []
    if near:
        others = Only([car for car in world.carriers if all(car is not each for each in group)])
        crushed = [body for body in near if not _move_body(world, move, others, body)]
    _stop_shots(world, move, left, right)
    for car in group:
        car.left, car.right, car.top = car.left + dx, car.right + dx, car.top + dy
    return crushed


def _move_body(world: WorldState, move: Move, others: Obstacles, body: Body) -> bool:
    """False if he is crushed."""
    if _is_squeezed(move, others, body) and not _ease_out(world, move, others, body):
        return False
    group, dx, dy = move
    push = _push_on(move, body)
    if push and isinstance(body, Hero) and not (body.on_ground or body.climbing):
        body.ride = None  # knocked off his hook
    if dx:
        collision.slide(others, body, dx if _rides(group, body) else push)
    elif dy < 0:
        _raise(move, others, body)
    elif _rides(group, body):
        floor = collision.floor_under(others, body, drop=dy, solid_only=body.climbing or bool(push))
        body.feet += floor.distance if floor else dy
        if floor and floor.distance < dy:
            floor.car.take_aboard(body)
    elif push:
        body.feet, body.vy = body.feet + push, max(body.vy, 0)
    return True


def _raise(move: Move, others: Obstacles, body: Body) -> None:
    """A platform lifts him as a solid does, but passes through him if he meets a ceiling."""
    rise = -move.dy
    if not _rides(move.group, body):
        floor = collision.floor_under(Only(move.group), body, drop=rise - 1)
        if floor is None:
            return
        rise -= floor.distance
        if body.vy >= 0:
            body.on_ground, body.climbing, body.vy = body.on_ground or body.climbing, False, 0
            floor.car.take_aboard(body)
    body.feet -= collision.headroom(others, body, rise)


def _rides(group: list[Car], body: Body) -> bool:
    return (body.on_ground or body.climbing) and any(car.carries(body) for car in group)


def _push_on(move: Move, body: Body) -> int:
    """How far the group's solids force him along its axis."""
    distance = move.dx or move.dy
    return distance + _room(Only(move.group), body, -distance, is_across=bool(move.dx))


def _is_squeezed(move: Move, others: Obstacles, body: Body) -> bool:
    push = _push_on(move, body)
    return bool(push) and _room(others, body, push, is_across=bool(move.dx)) != push


def _room(obstacles: Obstacles, body: Body, distance: int, is_across: bool) -> int:
    """How much of a move along either axis is free of solids."""
    sweep = collision.room_beside if is_across else collision.room_vertically
    return sweep(obstacles, body, distance)


def _ease_out(world: WorldState, move: Move, others: Obstacles, body: Body) -> bool:
    """Move him the least way across the push that saves him; False if none does."""
    start = body.middle, body.feet
    for distance in range(SUBPIXELS, EASE_OUT + 1, SUBPIXELS):
        for aside in (-distance, distance):
            if _room(world, body, aside, is_across=not move.dx) == aside:
                body.middle += 0 if move.dx else aside
                body.feet += aside if move.dx else 0
                if not _is_squeezed(move, others, body):
                    body.on_ground &= collision.floor_under(world, body) is not None
                    return True
                body.middle, body.feet = start
    return False


def _stop_shots(world: WorldState, move: Move, left: int, right: int) -> None:
    """A wall that runs into a shot stops it, as surely as if the shot had run into the wall."""
    for shot in world.shots[:]:
        is_near = left <= shot.x <= right and not shot.outside
        if is_near and _push_on(move, Body(shot.x, shot.y + 1, 0, 1, 0)):
            world.shots.remove(shot)
            world.emit(EventKind.RICOCHET, shot.x, shot.y, collision.sign(shot.vx))
