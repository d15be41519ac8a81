"""The dangers that no gun answers: the rails, the screen's left edge and the end of the line."""

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.health import put_down
from monorail.rules.units import SUBPIXELS, TICKS_PER_SECOND

ALARM_SECONDS = 10


def kill_out_of_bounds(world: WorldState) -> None:
    rails = world.level.rails * SUBPIXELS
    for hero in world.standing:
        if hero.feet > rails:
            put_down(world, hero, Outcome.FELL)
        elif hero.middle + hero.half_width < world.camera.left:
            put_down(world, hero, Outcome.SWEPT)


def run_down_the_line(world: WorldState) -> None:
    if not world.deadline or world.outcome:
        return
    seconds_left, part = divmod(world.deadline - world.tick, TICKS_PER_SECOND)
    if part or seconds_left > ALARM_SECONDS:
        return
    hero = world.standing[0]
    if seconds_left:
        world.report_of(hero, EventKind.ALARM, seconds_left)
    else:
        world.outcome = Outcome.CRASHED
        world.report_of(hero, EventKind.CRASHED)
