"""Rides that hold Right and Shoot, and jump blindly on a fixed rhythm."""

from collections.abc import Iterable

from monorail.rules.buttons import Buttons
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.units import TICKS_PER_SECOND, seconds
from monorail.rules.world import World

STUCK_AFTER = seconds(20)
# Ticks between jumps, ticks for which Jump is held, and the tick of the first.
Rhythm = tuple[int, int, int]
EVERY_RHYTHM = [
    (period, held, start)
    for period in range(2, 121)
    for held in {1, period // 2, period - 1}
    for start in (0, period // 2)
]


def rhythms_that_win(level: Level, rhythms: Iterable[Rhythm]) -> list[Rhythm]:
    """The jump rhythms that win the level while Right and Shoot are simply held."""
    return [rhythm for rhythm in rhythms if _wins_blind(level, *rhythm)]


def _wins_blind(level: Level, period: int, held: int, start: int) -> bool:
    world, running = World(level), int(Buttons.RIGHT | Buttons.SHOOT)
    jumping = running | int(Buttons.JUMP)
    furthest = furthest_at = 0
    while not world.outcome and world.tick - furthest_at < STUCK_AFTER:
        world.step(jumping if (world.tick - start) % period < held else running)
        if world.tick % TICKS_PER_SECOND == 0 and progress(world) > furthest:
            furthest, furthest_at = progress(world), world.tick
    return world.outcome is Outcome.WON
