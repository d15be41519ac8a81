"""Swept collision: moving boxes among the cars and movers.

A move is a sweep along one axis: it asks how far the box can go, rather than whether its
destination is free, so no speed is too great.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from monorail.rules.entities import Body, Car
from monorail.rules.level.terrain import Box


class Obstacles(Protocol):
    """The world, or `Only` a part of it."""

    @property
    def carriers(self) -> list[Car]: ...


class Only(NamedTuple):
    carriers: list[Car]


@dataclass(slots=True)  # made twice as quickly as a NamedTuple
class FloorHit:
    distance: int  # down to it
    car: Car


def room_across(world: Obstacles, left: int, top: int, right: int, bottom: int, dx: int) -> int:
    """The horizontal sweep: how much of `dx` a box can travel before a wall."""
    start, end = (right, right + dx) if dx > 0 else (left + dx, left)
    for car in world.carriers:
        if car.left <= end and car.right >= start:
            x, local_top, local_bottom = car.left, top - car.top, bottom - car.top
            for wall in car.terrain.near(start - x, end - x).solids:
                if wall.top < local_bottom and wall.bottom > local_top:
                    if right <= x + wall.left < right + dx:
                        dx = x + wall.left - right
                    elif left + dx < x + wall.right <= left:
                        dx = x + wall.right - left
    return dx


def room_above(world: Obstacles, left: int, right: int, top: int, rise: int) -> int:
    """The upward sweep: how much of `rise` a box's top edge can travel before a ceiling."""
    for car in world.carriers:
        if car.left < right and car.right > left:
            start, end, local_top = left - car.left, right - car.left, top - car.top
            for wall in car.terrain.near(start, end).solids:
                if (
                    wall.left < end
                    and wall.right > start
                    and local_top - rise < wall.bottom <= local_top
                ):
                    rise = local_top - wall.bottom
    return rise


def floor_below(
    world: Obstacles, left: int, right: int, feet: int, drop: int, solid_only: bool = False
) -> FloorHit | None:
    """The downward sweep: the distance to the first floor within `drop`, and that floor's car.

    If two cars have a floor at that height, it is the front one.
    """
    found = None
    for car in world.carriers:
        if car.left < right and car.right > left:
            start, end, local_feet = left - car.left, right - car.left, feet - car.top
            bucket = car.terrain.near(start, end)
            for floor in bucket.solids if solid_only else bucket.floors:
                if (
                    local_feet <= floor.top <= local_feet + drop
                    and floor.left < end
                    and floor.right > start
                ):
                    drop = floor.top - local_feet
                    found = FloorHit(drop, car)
    return found


def ladder_at(world: Obstacles, x: int, top: int, bottom: int) -> tuple[Box, Car] | None:
    """A ladder that crosses a vertical line, as a box on the map, and its car."""
    for car in world.carriers:
        if car.left <= x < car.right:
            along = x - car.left
            for ladder in car.terrain.near(along, along).ladders:
                on_map = Box(
                    ladder.left + car.left,
                    ladder.top + car.top,
                    ladder.right + car.left,
                    ladder.bottom + car.top,
                )
                if on_map.left <= x < on_map.right and on_map.top < bottom and on_map.bottom > top:
                    return on_map, car
    return None


def is_in_wall(world: Obstacles, box: Box) -> bool:
    for car in world.carriers:
        if car.left < box.right and car.right > box.left:
            left, top = car.left, car.top
            local = Box(box.left - left, box.top - top, box.right - left, box.bottom - top)
            if any(map(local.overlaps, car.terrain.near(local.left, local.right).solids)):
                return True
    return False


def hitbox_of(body: Body) -> Box:
    half = body.half_width
    return Box(body.middle - half, body.feet - body.height, body.middle + half, body.feet)


def slide(world: Obstacles, body: Body, dx: int) -> bool:
    """Move sideways; False if a wall got in the way."""
    room = room_beside(world, body, dx)
    body.middle += room
    return room == dx


def room_beside(world: Obstacles, body: Body, dx: int, lift: int = 0) -> int:
    """`room_across` for a body's hitbox, raised by `lift`."""
    if not dx:
        return 0
    feet, half = body.feet - lift, body.half_width
    return room_across(world, body.middle - half, feet - body.height, body.middle + half, feet, dx)


def headroom(world: Obstacles, body: Body, rise: int, dx: int = 0) -> int:
    """`room_above` for a body's hitbox, if it were `dx` further on."""
    middle, half = body.middle + dx, body.half_width
    return room_above(world, middle - half, middle + half, body.feet - body.height, rise)


def floor_under(
    world: Obstacles, body: Body, dx: int = 0, drop: int = 0, solid_only: bool = False
) -> FloorHit | None:
    """`floor_below` for a body's hitbox, if it were `dx` further on."""
    middle, half = body.middle + dx, body.half_width
    return floor_below(world, middle - half, middle + half, body.feet, drop, solid_only)


def room_vertically(world: Obstacles, body: Body, dy: int) -> int:
    """How much of a move up or down is free of solids. Platforms do not count."""
    if dy < 0:
        return -headroom(world, body, -dy)
    floor = floor_under(world, body, drop=dy, solid_only=True)
    return floor.distance if floor else dy


def move_vertically(world: Obstacles, body: Body) -> None:
    """Move by `vy`, stopping at a ceiling or landing on a floor."""
    if body.vy < 0:
        rise = headroom(world, body, -body.vy)
        body.feet -= rise
        body.on_ground = False
        if rise < -body.vy:
            body.vy = 0
    elif floor := floor_under(world, body, 0, body.vy):
        body.feet += floor.distance
        body.vy, body.on_ground = 0, True
        floor.car.take_aboard(body)
    else:
        body.feet += body.vy
        body.on_ground = False


def approach(value: int, target: int, step: int) -> int:
    """Move a value towards a target, by at most `step`."""
    if target > value + step:
        return value + step
    return value - step if target < value - step else target


def sign(value: int) -> int:
    return (value > 0) - (value < 0)
