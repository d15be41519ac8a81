"""Desync detection: plays a replay under today's rules and level, and compares the two rides."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.version import RULES_VERSION
from monorail.rules.world import World
from monorail.runs.replay.assist_timeline import AssistTimeline
from monorail.runs.replay.model import (
    CHECK_EVERY,
    Replay,
    TrackPoint,
    state_checksum,
    track_point_of,
)
from monorail.runs.report_text import format_seconds
from monorail.tiled.problems import printable


class RideEnd(NamedTuple):
    outcome: Outcome | None
    ticks: int
    score: int
    track_points: tuple[TrackPoint, ...]

    def __str__(self) -> str:
        how = self.outcome.value if self.outcome else "still riding"
        return f"{how} at {format_seconds(self.ticks)} with {self.score} points"


@dataclass(frozen=True, slots=True)
class Verification:
    replay: Replay
    ending: RideEnd  # today's
    level_changed: bool
    off_track_at: int | None  # the first tick at which a hero is not where he was
    failed_check_at: int | None  # the first check at which anything on screen differs

    @property
    def recorded_ending(self) -> RideEnd:
        replay = self.replay
        return RideEnd(
            replay.outcome, replay.ticks, replay.score, replay.track_points(replay.ticks)
        )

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
        ticks = (self.off_track_at, self.failed_check_at, None if self.ok else self.ending.ticks)
        return min((tick for tick in ticks if tick is not None), default=None)

    @property
    def report(self) -> str:
        lines = [f"Ends as recorded: {self.ending}."]
        if not self.ok:
            lines = [f"Does not end as recorded: was {self.recorded_ending}, now {self.ending}."]
        if used := AssistTimeline(self.replay.assists).used:
            lines.append(f"It was ridden with assists: {', '.join(used).replace('_', ' ')}.")
        lines += self._change_lines()
        if (tick := self.departs_at) is not None:
            was = self.replay.track_points(tick)[0]
            when = "at" if tick == self.off_track_at else "by"
            lines.append(
                f"It departs from the recording {when} {format_seconds(tick)} (tick {tick}), "
                f"when the hero was at x={was.x}, y={was.y}."
            )
        return "\n".join(lines)

    def _change_lines(self) -> list[str]:
        changes = []
        if self.level_changed:
            changes.append("The level has changed since it was recorded.")
        if self.rules_changed:
            changes.append(
                "The rules have changed since it was recorded: "
                f"version {self.replay.rules_version} then, {RULES_VERSION} now."
            )
        if unknown := AssistTimeline(self.replay.assists).unknown:
            names = printable(", ".join(unknown))
            changes.append(f"It was recorded with assists that this game lacks: {names}.")
        if not changes and self.departs_at is not None:
            changes.append(
                "The level and the rules version are the same: "
                "the rules were edited without a new version, or the replay was altered."
            )
        return changes


def initial_world(replay: Replay, level: Level) -> World:
    """At tick 0. If the ride's first car is no longer in the level, it uses the level's start."""
    level = level.for_seed(replay.seed)  # an endless train has more cars than its library
    car = replay.car if replay.car is not None and replay.car < len(level.cars) else None
    world = World(level, replay.seed, replay.players, car)
    world.assists = AssistTimeline(replay.assists).at(0)
    return world


def verify(
    replay: Replay, level: Level, visit: Callable[[World], None] | None = None
) -> Verification:
    """`visit` is called with the world at every tick."""
    world, assists = initial_world(replay, level), AssistTimeline(replay.assists)
    off_track_at = failed_check_at = None
    while True:
        tick, track_points = world.tick, tuple(map(track_point_of, world.heroes))
        if off_track_at is None and track_points != replay.track_points(tick):
            off_track_at = tick
        due = failed_check_at is None and tick and tick % CHECK_EVERY == 0
        if due and state_checksum(world) != replay.checks[tick // CHECK_EVERY - 1]:
            failed_check_at = tick
        if visit:
            visit(world)
        if world.outcome or tick == replay.ticks:
            break
        world.assists = assists.at(tick)
        world.step(*replay.inputs[tick])
    ending = RideEnd(world.outcome, tick, world.score, track_points)
    level_changed = level.identity != replay.level_identity
    return Verification(replay, ending, level_changed, off_track_at, failed_check_at)
