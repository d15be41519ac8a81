"""Replay playback: step through it, or seek to any tick from the nearest snapshot."""

from bisect import bisect_right
from functools import cached_property

from monorail.rules.events import Event
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.systems import camera, streaming
from monorail.rules.systems.vertical_camera import BOTTOM_EDGE
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.replay.assist_timeline import AssistTimeline
from monorail.runs.replay.model import Replay, TrackPoint
from monorail.runs.replay.verification import Verification, initial_world, verify

SNAPSHOT_EVERY = seconds(2)
# How far a track may lead from today's start: the level may have been edited, and then each tick.
_FURTHEST_START, _FASTEST = px(100_000), px(16)
_CARS_BEHIND = 4


class Playback:
    def __init__(self, replay: Replay, level: Level) -> None:
        self.replay = replay
        self.world = initial_world(replay, level)
        self.tick = 0  # the world's own count stops if a desynced ride ends early
        self._assists = AssistTimeline(replay.assists)
        self._snapshots = [self.world.copy()]
        self._car_behind = 0  # a little behind what `world_around_track` last showed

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

    def world_around_track(self) -> World:
        """What to show for a desynced replay: the train at rest, with the camera on the track.

        Its heroes are hidden, since ghosts are drawn in their place.
        """
        world = self._at_rest.copy()
        world.tick = self.tick
        # A forged track can lead anywhere, and an endless train would be dealt all the way there.
        reach = _FURTHEST_START + _FASTEST * self.tick
        for hero, point in zip(world.heroes, self.track_points, strict=True):
            hero.middle += min(max(px(point.x) - hero.middle, -reach), reach)
            hero.feet += min(max(px(point.y) - hero.feet, -reach), reach)
            hero.death = Outcome.FELL
        _place_camera(world)
        # Looking from the first car each time would deal an endless train again in every tick.
        plans, first = world.level.cars, self._car_behind
        is_behind = px(plans[first].x) <= world.camera.left - streaming.LIVE_BEHIND
        streaming.reload_cars(world, first if is_behind else 0)
        self._car_behind = max(world.live_cars[0].index - _CARS_BEHIND, 0)
        return world

    @cached_property
    def _at_rest(self) -> World:
        """Not a snapshot: an endless train caches the cars at one place, and this is at another."""
        return initial_world(self.replay, self.world.level)

    def _take_snapshot(self, world: World) -> None:
        if world.tick == len(self._snapshots) * SNAPSHOT_EVERY:
            self._snapshots.append(world.copy())


def _place_camera(world: World) -> None:
    """On a train that is not level, by the rails where the hero is, or lower if he is."""
    level, hero = world.level, world.heroes[0]
    if not (level.classic or level.endless):
        hero.car = max(bisect_right(level.cars, hero.x, key=lambda car: car.x) - 1, 0)
    camera.place_camera(world)
    if not level.classic:
        world.camera.top = max(world.camera.top, hero.feet - BOTTOM_EDGE)
