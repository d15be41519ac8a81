"""The time limit: an alarm in its last seconds, and then the crash at the end of the line."""

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.units import TICKS_PER_SECOND

ALARM_SECONDS = 10


def count_down(world: WorldState) -> None:
    if not world.deadline or world.outcome:
        return
    in_boss_fight = world.arena is not None and not world.level.classic
    if in_boss_fight or world.assists.stop_clock:
        world.deadline += 1
        world.time_given += not in_boss_fight
        return
    seconds_left, part = divmod(world.deadline - world.tick, TICKS_PER_SECOND)
    if part or seconds_left > ALARM_SECONDS:
        return
    hero = world.living_heroes[0]
    if seconds_left:
        world.emit_from(hero, EventKind.ALARM, seconds_left)
    else:
        world.outcome = Outcome.CRASHED
        world.emit_from(hero, EventKind.CRASHED)
