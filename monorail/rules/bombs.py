"""Lobbing a stick of dynamite. What happens to it next is in systems/blasts.py."""

from monorail.rules import collision
from monorail.rules.entities import BadGuy, Bomb
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second_squared, seconds

# Lighter than a man's, so that the arc hangs long enough to be read, and shot at.
GRAVITY = px_per_second_squared(720)
FLIGHT_TICKS = seconds(0.9)
FIZZ_TICKS = seconds(0.5)  # after it should have landed
HALF_WIDTH, HEIGHT = px(4), px(8)
OVERARM = px(14)  # above his head, and so above his cover


def lob(world: WorldState, thrower: BadGuy, x: int, y: int, flight: int = FLIGHT_TICKS) -> None:
    """From over the thrower's head, to come down at x, y after `flight` ticks."""
    start = thrower.feet - thrower.height + HEIGHT - collision.headroom(world, thrower, OVERARM)
    vx = (x - thrower.middle) // flight
    vy = (y - start) // flight - GRAVITY * (flight + 1) // 2
    bomb = Bomb(thrower.middle, start, HALF_WIDTH, HEIGHT, thrower.car, vx, vy)
    bomb.id, bomb.fuse = world.new_id(), flight + FIZZ_TICKS
    world.bombs.append(bomb)
    world.report_of(thrower, EventKind.THREW)
