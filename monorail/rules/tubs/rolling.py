"""The physics of a tub, on a rail or in the air. It never stops, and never rolls back."""

from math import isqrt
from typing import NamedTuple

from monorail.rules.events import NONE
from monorail.rules.level.declarations import Property
from monorail.rules.level.tramway import Piece, RailEnd, Tramway
from monorail.rules.units import px, px_per_second, px_per_second_squared

RAIL = "tub_rail"  # the class of a polyline in Tiled
END = Property(
    "end",
    RailEnd.OPEN.value,
    "A tub flies off it, does so after a warning to jump, or stops and throws its riders.",
    choices=tuple(each.value for each in RailEnd),
    since_format=2,
)
BOOST = Property(
    "boost",
    0,
    "Above 0, a blast at its start fires a tub along it at this many pixels a second.",
    0,
    960,
    since_format=2,
)

# The speeds that it settles at on the level, and the limits of what slopes make of them.
BRAKED, COASTING, LEANING = px_per_second(180), px_per_second(345), px_per_second(450)
SLOWEST, FASTEST = px_per_second(165), px_per_second(630)
SETTLING_TICKS, BRAKING_TICKS = 40, 14  # the time constants of that
DOWNHILL, UPHILL = px_per_second_squared(840), px_per_second_squared(210)  # on a sheer slope
AIR_GRAVITY, TOP_FALL_SPEED = px_per_second_squared(840), px_per_second(660)
EMPTY_LIFT = px_per_second(230)  # added as it leaves a rail with nobody weighing it down
CATCHES_WITHIN = px(14)  # a tub that meets a rail this much too low still mounts it
SETS_ON_WITHIN = px(32)  # of a rail, for one that a designer has placed


class Tub(NamedTuple):
    """Its place is midway between its wheels, on the rail. It points the way that it is going."""

    x: int
    y: int
    vx: int
    vy: int
    speed: int
    rail: int = NONE  # a number; NONE in the air
    along: int = 0  # the distance along that rail; in the air, the ticks since it left one

    @property
    def is_flying(self) -> bool:
        return self.rail == NONE

    @property
    def is_steep(self) -> bool:
        """Past about 60 degrees, or upside down."""
        return 2 * self.vx < self.speed

    def above(self, height: int) -> tuple[int, int]:
        """The point so far over its wheels, whichever way up it is."""
        return self.x + self.vy * height // self.speed, self.y - self.vx * height // self.speed


def set_on_rail(tramway: Tramway | None, x: int, y: int, speed: int = SLOWEST) -> Tub | None:
    """None unless there is a rail near that place."""
    found = tramway and tramway.nearest(x, y)
    if not (tramway and found) or abs(found[1].height_at(x) - y) > SETS_ON_WITHIN:
        return None
    return on_rail(tramway, found[0], _along(found[1], x), speed)


def on_rail(tramway: Tramway, number: int, along: int, speed: int) -> Tub:
    rail = tramway.rails[number]
    _, _, across, down, length, _ = rail.piece_at(along)
    speed = rail.boost or speed
    vx, vy = across * speed // length, down * speed // length
    return Tub(*rail.point_at(along), vx, vy, speed, number, along)


def next_speed(tub: Tub, settles_at: int) -> int:
    """On a rail. Slopes give more than they take, so that every loop can be looped."""
    slope = tub.vy * (DOWNHILL if tub.vy > 0 else UPHILL) // tub.speed
    ticks = BRAKING_TICKS if settles_at < COASTING else SETTLING_TICKS
    return within_limits(tub.speed + slope + (settles_at - tub.speed) // ticks)


def within_limits(speed: int) -> int:
    return min(max(speed, SLOWEST), FASTEST)


def roll(tramway: Tramway, tub: Tub, speed: int, is_empty: bool = False) -> Tub | None:
    """A tick later, at this speed if it is on a rail. None if it has met a buffer."""
    if tub.is_flying:
        return _fly(tramway, tub)
    rail = tramway.rails[tub.rail]
    along = tub.along + (rail.boost or speed)
    if along < rail.length:
        return on_rail(tramway, tub.rail, along, speed)
    if rail.end is RailEnd.BUFFER:
        return None
    if tub.rail in tramway.onward:
        return on_rail(tramway, tramway.onward[tub.rail], along - rail.length, speed)
    flying = on_rail(tramway, tub.rail, along, speed)._replace(rail=NONE, along=0)
    return lifted(flying) if is_empty else flying


def lifted(tub: Tub) -> Tub:
    return _in_the_air(tub.x, tub.y, tub.vx, tub.vy - EMPTY_LIFT, tub.along)


def _fly(tramway: Tramway, tub: Tub) -> Tub:
    vy = min(tub.vy + AIR_GRAVITY, max(TOP_FALL_SPEED, tub.vy))
    x, y = tub.x + tub.vx, tub.y + vy
    for number, piece in tramway.pieces_at(x):
        was_above = tub.y <= piece.height_at(tub.x) + CATCHES_WITHIN
        if was_above and y >= piece.height_at(x):
            along_it = (tub.vx * piece.across + vy * piece.down) // piece.length
            return on_rail(tramway, number, _along(piece, x), within_limits(max(along_it, tub.vx)))
    return _in_the_air(x, y, tub.vx, vy, tub.along + 1)


def _in_the_air(x: int, y: int, vx: int, vy: int, ticks: int) -> Tub:
    return Tub(x, y, vx, vy, max(isqrt(vx * vx + vy * vy), 1), NONE, ticks)


def _along(piece: Piece, x: int) -> int:
    return piece.start + piece.length * (x - piece.x) // piece.across
