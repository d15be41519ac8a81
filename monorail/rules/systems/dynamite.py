"""Thrown dynamite: aiming its ballistic arc, its flight, and its fuse."""

from monorail.rules import collision, rails
from monorail.rules.entities import BadGuy, Bomb
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.systems.explosions import explode
from monorail.rules.units import px, px_per_second_squared, seconds

# Weaker than the heroes' gravity, to give the player time to judge the arc and shoot the stick.
GRAVITY = px_per_second_squared(720)
FLIGHT_TICKS = seconds(0.9)
FIZZ_TICKS = seconds(0.5)  # from when it should land until it explodes
HALF_WIDTH, HEIGHT = px(4), px(8)
RELEASE_HEIGHT = px(14)  # above the thrower's head, and so above his cover
BLAST_RADIUS = px(36)


def throw(world: WorldState, thrower: BadGuy, x: int, y: int, flight: int = FLIGHT_TICKS) -> None:
    """From over the thrower's head, to come down at x, y after `flight` ticks."""
    lift = collision.headroom(world, thrower, RELEASE_HEIGHT)
    start = thrower.feet - thrower.height + HEIGHT - lift
    vx = (x - thrower.middle) // flight
    vy = (y - start) // flight - GRAVITY * (flight + 1) // 2
    bomb = Bomb(thrower.middle, start, HALF_WIDTH, HEIGHT, thrower.car, vx, vy)
    bomb.id, bomb.fuse = world.new_id(), flight + FIZZ_TICKS
    world.bombs.append(bomb)
    world.emit_from(thrower, EventKind.THREW)


def update_bombs(world: WorldState) -> None:
    for bomb in world.bombs[:]:
        if not collision.slide(world, bomb, bomb.vx) and bomb.vy > 0:  # rising, it may clear it
            bomb.vx = 0
        bomb.vy += GRAVITY
        collision.move_vertically(world, bomb)
        if bomb.on_ground:
            bomb.vx = 0
        bomb.fuse -= 1
        if bomb.feet > rails.fatal_depth(world, bomb.middle):
            world.bombs.remove(bomb)
        elif not bomb.fuse:
            detonate(world, bomb, by_hero=False)


def detonate(world: WorldState, bomb: Bomb, by_hero: bool) -> None:
    """A stick that a hero shoots hurts only bad guys; one that burns down hurts only heroes."""
    world.bombs.remove(bomb)
    x, y = bomb.middle, bomb.feet - bomb.height // 2
    explode(world, x, y, BLAST_RADIUS, hurts_heroes=not by_hero, hurts_bad_guys=by_hero)
