"""Shots in flight, and what they hit."""

from monorail.rules import physics
from monorail.rules.classes import PIN
from monorail.rules.entities import VIEW_SPAN, Shot
from monorail.rules.events import Happening
from monorail.rules.outcome import Outcome
from monorail.rules.state import State
from monorail.rules.systems import decoupling, fighting, health
from monorail.rules.units import px

Path = tuple[int, int, int, int]  # left, top, right, bottom of all that a shot crossed in a tick

# The hero's shots are generous, and reach back to his own body for a bad guy at arm's length.
OUR_RADIUS, OUR_TAIL = px(4), px(14)
THEIR_RADIUS = px(3)
PIN_HALF_WIDTH, PIN_HEIGHT = px(PIN.width) // 2, px(PIN.height)


def fly_shots(world: State) -> None:
    if world.shots:
        world.shots = [shot for shot in world.shots if _flies_on(world, shot)]


def _flies_on(world: State, shot: Shot) -> bool:
    x, y = shot.x, shot.y
    if shot.vx:
        shot.x += physics.room_across(world, x, y, x, y + 1, shot.vx)
    else:
        shot.y -= physics.room_above(world, x, x + 1, y, -shot.vy)
    direction = physics.sign(shot.vx)

    if shot.friendly:
        tail = x - direction * OUR_TAIL
        left, right = (tail, shot.x) if direction > 0 else (shot.x, tail)
        if not direction:
            left, right = x - OUR_RADIUS, x + OUR_RADIUS
        path = (left, shot.y - OUR_RADIUS, right, y + OUR_RADIUS)
        spent = (direction < 0 and _hits_pin(world, path)) or _hits_bad_guy(world, path, direction)
    else:
        left, right = min(x, shot.x) - THEIR_RADIUS, max(x, shot.x) + THEIR_RADIUS
        path = (left, shot.y - THEIR_RADIUS, right, y + THEIR_RADIUS)
        spent = health.strike(world, path, direction, Outcome.SHOT)
    if spent:
        return False
    if (shot.x - x, shot.y - y) != (shot.vx, shot.vy):
        world.report(Happening.RICOCHET, shot.x, shot.y, direction)
        return False
    shot.ticks_left -= 1
    return shot.ticks_left > 0 and 0 <= shot.x - world.camera.left <= VIEW_SPAN


def _hits_bad_guy(world: State, path: Path, direction: int) -> bool:
    left, top, right, bottom = path
    in_the_way = [
        guy
        for guy in world.live_bad_guys
        if guy.middle - guy.half_width < right
        and guy.middle + guy.half_width > left
        and guy.feet - guy.height < bottom
        and guy.feet > top
        and guy.state != "emerge"
    ]
    if in_the_way:
        fighting.wound(world, min(in_the_way, key=lambda guy: guy.middle * direction), direction)
    return bool(in_the_way)


def _hits_pin(world: State, path: Path) -> bool:
    left, top, right, bottom = path
    for car in world.live_cars:
        for prop in car.props:
            if prop.kind == PIN.name:
                x, foot = car.left + prop.x, car.top + prop.y
                across = x - PIN_HALF_WIDTH < right and x + PIN_HALF_WIDTH > left
                level = foot - PIN_HEIGHT < bottom and foot > top
                if across and level and decoupling.can_trip(world, car, prop):
                    decoupling.trip(world, car, prop)
                    return True
    return False
