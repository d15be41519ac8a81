"""A replay under a viewer's thumb: step it, or jump to any tick."""

from functools import cached_property

from monorail.rules.events import Event
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.systems import camera, streaming
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.replay.assist_timeline import AssistTimetable
from monorail.runs.replay.model import Replay, TrackPoint
from monorail.runs.replay.verification import Verification, opening_world, verify

SNAPSHOT_EVERY = seconds(2)


class Playback:
    def __init__(self, replay: Replay, level: Level) -> None:
        self.replay = replay
        self.world = opening_world(replay, level)
        self.tick = 0  # the world's own count stops if an unfaithful ride ends early
        self._assists = AssistTimetable(replay.assists)
        self._snapshots = [self.world.copy()]

    @cached_property
    def verdict(self) -> Verification:
        """Costs one whole ride, the first time, and leaves snapshots all along it."""
        return verify(self.replay, self.world.level, self._take_snapshot)

    @property
    def in_sync(self) -> bool:
        """If not, `world` is some other ride than the recorded one: show `track_points` instead."""
        return self.verdict.ok and self.verdict.left_track_at is None

    @property
    def finished(self) -> bool:
        return self.tick == self.replay.ticks

    @property
    def track_points(self) -> tuple[TrackPoint, ...]:
        return self.replay.track_points(self.tick)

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


def world_around_track(playback: Playback) -> World:
    """Its camera is on the track, and its heroes are out of sight: a ghost stands in for them."""
    world = World(playback.world.level, players=playback.replay.players)
    world.tick = playback.tick
    for hero, footprint in zip(world.heroes, playback.track_points, strict=True):
        hero.middle, hero.feet, hero.fate = px(footprint.x), px(footprint.y), Outcome.FELL
    camera.place_camera(world)
    streaming.gather_cars(world)
    return world
