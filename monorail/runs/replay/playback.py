"""Replay playback: step through it, or seek to any tick from the nearest snapshot."""

from functools import cached_property

from monorail.rules.events import Event
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.systems import camera, streaming
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.replay.assist_timeline import AssistTimeline
from monorail.runs.replay.model import Replay, TrackPoint
from monorail.runs.replay.verification import Verification, initial_world, verify

SNAPSHOT_EVERY = seconds(2)


class Playback:
    def __init__(self, replay: Replay, level: Level) -> None:
        self.replay = replay
        self.world = initial_world(replay, level)
        self.tick = 0  # the world's own count stops if a desynced ride ends early
        self._assists = AssistTimeline(replay.assists)
        self._snapshots = [self.world.copy()]

    @cached_property
    def verification(self) -> Verification:
        """The first use simulates the whole ride, and takes snapshots along it."""
        return verify(self.replay, self.world.level, self._take_snapshot)

    @property
    def in_sync(self) -> bool:
        """If not, `world` no longer follows the recording: show `world_around_track` instead."""
        return self.verification.ok and self.verification.off_track_at is None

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
        """Afterwards `world` is a new object. The tick is clamped to the replay."""
        tick = min(max(tick, 0), self.replay.ticks)
        self.world = self._snapshots[min(tick // SNAPSHOT_EVERY, len(self._snapshots) - 1)].copy()
        self.tick = self.world.tick
        while self.tick < tick:
            self.step()

    def _take_snapshot(self, world: World) -> None:
        if world.tick == len(self._snapshots) * SNAPSHOT_EVERY:
            self._snapshots.append(world.copy())


def world_around_track(playback: Playback) -> World:
    """The world to show for a desynced replay: the train at rest, with the camera on the track.

    Its heroes are hidden, since ghosts are drawn in their place.
    """
    world = World(playback.world.level, players=playback.replay.players)
    world.tick = playback.tick
    for hero, point in zip(world.heroes, playback.track_points, strict=True):
        hero.middle, hero.feet, hero.death = px(point.x), px(point.y), Outcome.FELL
    camera.place_camera(world)
    streaming.reload_cars(world)
    return world
