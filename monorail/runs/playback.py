"""A replay under a viewer's thumb: step it, or jump to any tick."""

from functools import cached_property

from monorail.rules.events import Event
from monorail.rules.level.plan import Level
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.replay import Replay, TrackPoint
from monorail.runs.replay_assists import AssistTimetable
from monorail.runs.verification import Verdict, opening_world, verify

SNAPSHOT_EVERY = seconds(2)


class Playback:
    def __init__(self, replay: Replay, level: Level) -> None:
        self.replay = replay
        self.world = opening_world(replay, level)
        self.tick = 0  # the world's own count stops if an unfaithful ride ends early
        self._assists = AssistTimetable(replay.assists)
        self._snapshots = [self.world.copy()]

    @cached_property
    def verdict(self) -> Verdict:
        """Costs one whole ride, the first time, and leaves snapshots all along it."""
        return verify(self.replay, self.world.level, self._take_snapshot)

    @property
    def faithful(self) -> bool:
        """If not, `world` is some other ride than the recorded one: show `footprints` instead."""
        return self.verdict.ok and self.verdict.left_track_at is None

    @property
    def finished(self) -> bool:
        return self.tick == self.replay.ticks

    @property
    def footprints(self) -> tuple[TrackPoint, ...]:
        return self.replay.footprints(self.tick)

    def step(self) -> list[Event]:
        if self.finished:
            return []
        self.world.assists = self._assists.at(self.tick)
        events = self.world.step(*self.replay.inputs[self.tick])
        self.tick += 1
        self._take_snapshot(self.world)
        return events

    def seek(self, tick: int) -> None:
        """Afterwards `world` is a new object. A tick outside the replay means its nearer end."""
        tick = min(max(tick, 0), self.replay.ticks)
        self.world = self._snapshots[min(tick // SNAPSHOT_EVERY, len(self._snapshots) - 1)].copy()
        self.tick = self.world.tick
        while self.tick < tick:
            self.step()

    def _take_snapshot(self, world: World) -> None:
        if world.tick == len(self._snapshots) * SNAPSHOT_EVERY:
            self._snapshots.append(world.copy())
