"""Input recording: steps a world, and keeps the buttons and checksums that make a replay."""

import copy
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Self

from monorail.rules.assists import UNASSISTED
from monorail.rules.buttons import Buttons
from monorail.rules.events import Event
from monorail.rules.level.declarations import Value
from monorail.rules.level.plan import Level
from monorail.rules.version import RULES_VERSION
from monorail.rules.world import World
from monorail.runs.replay.assist_timeline import assist_entries
from monorail.runs.replay.model import CHECK_EVERY, MAX_TICKS, Replay, state_checksum
from monorail.runs.replay.track_buffer import TrackBuffer


class Recorder:
    def __init__(self, world: World, level_path: Path | str, seed: int, car: int | None = None):
        """`seed` and `car` are those that the world was made with."""
        if world.tick:
            raise ValueError(f"a recording starts at tick 0, not {world.tick}")
        self.world = world
        self._location = Path(level_path).resolve().as_posix()
        self._seed, self._car = seed, car
        self._ticks = 0
        self._buffers = [TrackBuffer(hero) for hero in world.heroes]
        self._checks: list[str] = []
        self._assist_changes = [(-1, UNASSISTED)]  # a tick, and the assists from then on
        # Kept apart from the world, which keeps moving after the ride is over.
        self._outcome, self._score = world.outcome, world.score

    def step(self, *buttons: Buttons | int) -> list[Event]:
        """As `World.step`. Past MAX_TICKS the ride goes on, but the recording has ended."""
        try:
            return self.world.step(*buttons)
        finally:  # a tick that raises is kept too, so the replay reproduces the crash
            if not self._outcome and self._ticks < MAX_TICKS:
                self._record_tick(buttons)

    def _record_tick(self, buttons: tuple[Buttons | int, ...]) -> None:
        world = self.world
        if world.assists != self._assist_changes[-1][1]:
            self._assist_changes.append((self._ticks, world.assists))
        self._ticks += 1
        for player, hero in enumerate(world.heroes):
            self._buffers[player].append(hero, buttons[player] if player < len(buttons) else 0)
        if self._ticks % CHECK_EVERY == 0:
            self._checks.append(state_checksum(world))
        self._outcome, self._score = world.outcome, world.score

    @property
    def assisted(self) -> bool:
        """Whether an assist was on during any tick so far."""
        return len(self._assist_changes) > 1

    def rewind_to(self, earlier: World) -> None:
        """Continue from an earlier copy of the world, and discard what was recorded after it."""
        self.world, tick = earlier, earlier.tick
        if tick <= self._ticks:
            self._ticks, self._outcome, self._score = tick, earlier.outcome, earlier.score
        del self._checks[tick // CHECK_EVERY :]
        for buffer in self._buffers:
            buffer.rewind_to(tick)
        self._assist_changes = [change for change in self._assist_changes if change[0] < tick]

    def copy(self) -> Self:
        """An independent recorder with the same ride so far, and its own copy of the world."""
        clone = copy.copy(self)
        clone.world = self.world.copy()
        clone._buffers, clone._checks = copy.deepcopy(self._buffers), list(self._checks)
        clone._assist_changes = list(self._assist_changes)
        return clone

    def replay(self) -> Replay:
        """The ride so far."""
        assists: dict[str, Value] = {}
        for (_, before), (tick, after) in pairwise(self._assist_changes):
            assists |= assist_entries(before, after, tick)
        return Replay(
            level_identity=self.world.level.identity,
            level_title=self.world.level.title,
            level_locations=(self._location,),
            rules_version=RULES_VERSION,
            seed=self._seed,
            car=self._car,
            assists=assists,
            outcome=self._outcome,
            score=self._score,
            inputs=tuple(zip(*(buffer.buttons() for buffer in self._buffers), strict=True)),
            track=tuple(buffer.track() for buffer in self._buffers),
            checks=tuple(self._checks),
        )


def record(
    level: Level,
    level_path: Path | str,
    inputs: Iterable[tuple[Buttons, ...]],
    seed: int = 0,
    car: int | None = None,
) -> Replay:
    """The replay of one player's buttons, such as a pilot's."""
    recorder = Recorder(World(level, seed, car=car), level_path, seed, car)
    for buttons in inputs:
        recorder.step(*buttons)
    return recorder.replay()
