"""Plays a replay again under today's rules and level, and says how the two rides compare."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.version import RULES_VERSION
from monorail.rules.world import World
from monorail.runs.replay.assist_timeline import AssistTimetable
from monorail.runs.replay.model import CHECK_EVERY, Replay, TrackPoint, check_of, track_point_of
from monorail.runs.report_text import clock
from monorail.tiled.problems import printable


class Ending(NamedTuple):
    outcome: Outcome | None
    ticks: int
    score: int
    track_points: tuple[TrackPoint, ...]

    def __str__(self) -> str:
        how = self.outcome.value if self.outcome else "still riding"
        return f"{how} at {clock(self.ticks)} with {self.score} points"


@dataclass(frozen=True, slots=True)
class Verification:
    replay: Replay
    ending: Ending  # today's
    level_changed: bool
    left_track_at: int | None  # the first tick at which a hero is not where he was
    failed_check_at: int | None  # the first check at which anything on screen differs

    @property
    def recorded_ending(self) -> Ending:
        replay = self.replay
        return Ending(replay.outcome, replay.ticks, replay.score, replay.track_points(replay.ticks))

    @property
    def ok(self) -> bool:
        """Whether it ends as recorded."""
        return self.ending == self.recorded_ending

    @property
    def rules_changed(self) -> bool:
        return self.replay.rules_version != RULES_VERSION

    @property
    def departs_at(self) -> int | None:
        """The first tick known to differ from the recording."""
        ticks = (self.left_track_at, self.failed_check_at, None if self.ok else self.ending.ticks)
        return min((tick for tick in ticks if tick is not None), default=None)

    @property
    def report(self) -> str:
        lines = [f"Ends as recorded: {self.ending}."]
        if not self.ok:
            lines = [f"Does not end as recorded: was {self.recorded_ending}, now {self.ending}."]
        if used := AssistTimetable(self.replay.assists).used:
            lines.append(f"It was ridden with assists: {', '.join(used).replace('_', ' ')}.")
        lines += self._changes()
        if (tick := self.departs_at) is not None:
            was = self.replay.track_points(tick)[0]
            lines.append(
                f"It departs from the recording {'at' if tick == self.left_track_at else 'by'} "
                f"{clock(tick)} (tick {tick}), when the hero was at x={was.x}, y={was.y}."
            )
        return "\n".join(lines)

    def _changes(self) -> list[str]:
        changes = []
        if self.level_changed:
            changes.append("The level has changed since it was recorded.")
        if self.rules_changed:
            changes.append(
                "The rules have changed since it was recorded: "
                f"version {self.replay.rules_version} then, {RULES_VERSION} now."
            )
        if unknown := AssistTimetable(self.replay.assists).unknown:
            names = printable(", ".join(unknown))
            changes.append(f"It was recorded with assists that this game lacks: {names}.")
        if not changes and self.departs_at is not None:
            changes.append(
                "The level and the rules version are the same: "
                "the rules were edited without a new version, or the replay was altered."
            )
        return changes


def opening_world(replay: Replay, level: Level) -> World:
    """At tick 0. If the train has lost the car that the ride began on, the level's start serves."""
    car = replay.car if replay.car is not None and replay.car < len(level.cars) else None
    world = World(level, replay.seed, replay.players, car)
    world.assists = AssistTimetable(replay.assists).at(0)
    return world


def verify(
    replay: Replay, level: Level, visit: Callable[[World], None] | None = None
) -> Verification:
    """`visit` is shown the world at every tick."""
    world, assists = opening_world(replay, level), AssistTimetable(replay.assists)
    left_track_at = failed_check_at = None
    while True:
        tick, track_points = world.tick, tuple(map(track_point_of, world.heroes))
        if left_track_at is None and track_points != replay.track_points(tick):
            left_track_at = tick
        due = failed_check_at is None and tick and tick % CHECK_EVERY == 0
        if due and check_of(world) != replay.checks[tick // CHECK_EVERY - 1]:
            failed_check_at = tick
        if visit:
            visit(world)
        if world.outcome or tick == replay.ticks:
            break
        world.assists = assists.at(tick)
        world.step(*replay.inputs[tick])
    ending = Ending(world.outcome, tick, world.score, track_points)
    level_changed = level.identity != replay.level_identity
    return Verification(replay, ending, level_changed, left_track_at, failed_check_at)
