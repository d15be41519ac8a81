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
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.motion.crushing import crush
from monorail.rules.units import SUBPIXELS, px

EASE_OUT = px(10)  # the furthest that a squeezed body is moved aside


class Move(NamedTuple):
    group: list[Car]  # they move as one: a mover, or a car and its movers
    dx: int  # one of the two is 0
    dy: int


def move_solids(world: WorldState, moves: list[Move]) -> None:
    bodies, crushed = _bodies_in_the_way(world), []
    if len(moves) > 1:
        moves.sort(key=_turn_to_move)
    for move in moves:
        crushed += _move_group(world, move, bodies)
    for body in bodies:
        if crushed and any(body is each for each in crushed):
            crush(world, body)
        elif body.on_ground and not world.level.classic:
            body.on_ground = collision.floor_under(world, body) is not None


def _bodies_in_the_way(world: WorldState) -> list[Body]:
    """All but those who are in front of the cars, or on the wing."""
    bodies: list[Body] = []
    for hero in world.living_heroes:
        if not (hero.ride and hero.ride.outside):
            bodies.append(hero)
    for guy in world.live_bad_guys:
        if not guy.flies:
            bodies.append(guy)
    return [*bodies, *world.bombs]


def _turn_to_move(move: Move) -> tuple[int, int]:
    """Across before down. A convoy's leader goes first, so nobody is squeezed between two of it."""
    group, dx, dy = move
    if dx:
        return 0, -collision.sign(dx) * group[0].left
    return 1, -collision.sign(dy) * group[0].top


def _move_group(world: WorldState, move: Move, bodies: list[Body]) -> list[Body]:
    """Returns those who could not get out of its way."""
    group, dx, dy = move
    left, right = group[0].left, group[0].right
    for mover in group[1:]:
        left, right = min(left, mover.left), max(right, mover.right)
    left, right = (left, right + dx) if dx > 0 else (left + dx, right)
    near = [
        body
        for body in bodies
        if left - body.half_width <= body.middle <= right + body.half_width or _rides(group, body)
    ]
    crushed = []
    if near:
        others = _all_but(world, group)
        crushed = [body for body in near if not _move_body(world, move, others, body)]
    if world.shots:
        _stop_shots(world, move, left, right)
    for car in group:
        car.left, car.right, car.top = car.left + dx, car.right + dx, car.top + dy
    return crushed


def _all_but(world: WorldState, group: list[Car]) -> Only:
    ids = set(map(id, group))
    return Only([car for car in world.carriers if id(car) not in ids])


def _move_body(world: WorldState, move: Move, others: Obstacles, body: Body) -> bool:
    """False if he is crushed."""
    group, dx, dy = move
    push = _push_on(move, body)
    if push and _is_squeezed(move, others, body):
        if not _ease_out(world, move, others, body):
            return False
        push = _push_on(move, body)
    if push and isinstance(body, Hero) and not (body.on_ground or body.climbing):
        body.ride = body.ride if body.ride and body.ride.survives_a_push else None  # off his hook
    if dx and world.arena and group[0].plan.path and isinstance(body, Hero):
        dx = limit_move(world, body, dx)  # a floor that leaves an arena slides out from under him
    if move.dx:
        is_carried = _rides(group, body) and not group[0].plan.rolls
        is_carried &= not (group[0].plan.passes and isinstance(body, Hero))
        collision.slide(others, body, dx if is_carried else push)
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
    for car in group:
        if car.carries(body):
            return body.on_ground or body.climbing
    return False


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
