"""Rides one level, through the real scenes and then by the rules alone, with every detector on."""

import os
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import pygame

from monorail.controls.bindings import ARROWS, WASD, Action
from monorail.rules.buttons import Buttons
from monorail.rules.events import EventKind
from monorail.rules.units import seconds
from monorail.rules.world import MAX_PLAYERS, World
from monorail.runs.replay.verification import verify
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import LevelError, Train
from monorail.workshop.check import inspect_level
from tools.automation.scripts import Script, wait
from tools.benchmark.scripted_game import PAUSE, RETRY, ScriptedGame
from tools.benchmark.timing import best_per_step
from tools.fuzz.dead_ends import dead_end
from tools.fuzz.masher import Masher, random_assists
from tools.fuzz.walls import body_in_a_wall

SLOW_FRAME_MS = 50
REPEATS = 2  # of a ride with a slow frame
LONGEST_RIDE = seconds(60)
FURTHEST_START = 80  # cars
KEY_SETS = (ARROWS, WASD)


class Finding(NamedTuple):
    what: str  # the same for each level that has this fault
    detail: str = ""


class FindingError(Exception):
    """Ends the level's rides. Its one argument is the `Finding`."""


@dataclass
class Fuzzer:
    """The same level, seed, frames and ticks always give the same rides."""

    frames: int  # through the scenes
    ticks: int  # by the rules alone, which is many times as quick
    slow_frame_ms: float | None = SLOW_FRAME_MS  # None times nothing
    totals: Counter[str] = field(default_factory=Counter)  # how far the rides got
    slowest_frame_ms: float = 0

    def ride(self, path: Path, seed: int) -> Finding | None:
        try:
            reading = inspect_level(path)
            if reading.train is None:
                raise LevelError(reading.problems)
            self.totals["levels"] += 1
            times = SceneRide(reading.train, seed).play(self.frames) if self.frames else []
            self.totals["frames"] += len(times)
            self._ride_by_the_rules(reading.train, Random(seed))
            self._check_times(reading.train, seed, times)
        except FindingError as error:
            finding: Finding = error.args[0]
            return finding
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            what = f"{type(error).__name__} in {Path(place.filename).name}, {place.name}"
            return Finding(what, traceback.format_exc())
        return None

    def _ride_by_the_rules(self, train: Train, rng: Random) -> None:
        ticks_left = self.ticks
        while ticks_left > 0:
            options = _random_options(rng, train)
            world = World(train.level, options.seed, options.players, options.car)
            world.assists = random_assists(rng)
            mashers = [Masher(rng, player) for player in range(options.players)]
            while not world.outcome and world.tick < min(ticks_left, LONGEST_RIDE):
                events = world.step(*(each.buttons(world) for each in mashers))
                _check_walls(world)
                for event in events:
                    if event.what is EventKind.ARENA_ENTERED:
                        self.totals["arenas"] += 1
                        _check_for_dead_end(world)
                    self.totals["bosses down"] += event.what is EventKind.BOSS_DOWN
                    self.totals["wins"] += event.what is EventKind.BRAKED
            _check_for_dead_end(world)
            self.totals.update(rides=1, ticks=world.tick)
            ticks_left -= max(world.tick, seconds(1))

    def _check_times(self, train: Train, seed: int, times: list[float]) -> None:
        """The game's own hitches recur on the same frame, and the machine's do not."""
        if self.slow_frame_ms is None or not times:
            return
        for _ in range(REPEATS):
            if max(times) > self.slow_frame_ms:
                times = best_per_step([times, SceneRide(train, seed).play(self.frames)])
        worst = max(times)
        self.slowest_frame_ms = max(self.slowest_frame_ms, worst)
        if worst > self.slow_frame_ms:
            detail = f"frame {times.index(worst)} takes {worst:.0f} ms"
            raise FindingError(Finding("a slow frame", detail))


class SceneRide:
    """One launch of the game, for a player with no saved files."""

    def __init__(self, train: Train, seed: int) -> None:
        self._rng, self._game = Random(seed), ScriptedGame()
        self._options = _random_options(self._rng, train)

    def play(self, frames: int) -> list[float]:
        """Returns each frame's CPU time in milliseconds."""
        times: list[float] = []
        with TemporaryDirectory() as home, patch.dict(os.environ, MONORAIL_HOME=home):
            self._game.run(self._script(frames, times))
        return times

    def _script(self, frames: int, times: list[float]) -> Script:
        game = self._game
        game.game.settings.assists = random_assists(self._rng)
        yield from game.start_ride(self._options)
        for _ in zip(range(frames), self._attempts(), strict=False):
            yield
            times.append(game.frame_ms)
            if not game.world.outcome:
                _check_walls(game.world)
        _check_for_dead_end(game.world)

    def _attempts(self) -> Script:
        game, rng = self._game, self._rng
        mashers = [Masher(rng, player) for player in range(self._options.players)]
        while True:
            while not game.world.outcome:
                if rng.random() < 0.004:
                    yield from self._interrupt()
                else:
                    self._hold([each.buttons(game.world) for each in mashers])
                    yield
            self._check_replay()
            game.keyboard.hold()
            yield from wait(rng.choice((1, 1, 20, 150)))
            yield from self._rewind() if rng.random() < 0.3 else game.tap(RETRY)

    def _hold(self, buttons: list[int]) -> None:
        keys = [
            key_set[Action[str(button.name)]][0]
            for key_set, held in zip(KEY_SETS, buttons, strict=False)
            for button in Buttons(held)
        ]
        self._game.keyboard.hold(*(key for key in keys if isinstance(key, int)))

    def _interrupt(self) -> Script:
        game, choice = self._game, self._rng.random()
        if choice < 0.4:
            yield from self._rewind()
        elif choice < 0.6:
            yield from game.tap(pygame.KSCAN_F3)  # the debug overlay
        else:
            yield from game.tap(PAUSE)
            game.game.settings.assists = random_assists(self._rng)
            yield from game.tap(PAUSE)

    def _rewind(self) -> Script:
        self._game.keyboard.hold(pygame.KSCAN_C)
        yield from wait(self._rng.randint(1, 40))

    def _check_replay(self) -> None:
        scene = self._game.scene
        assert isinstance(scene, PlayScene)
        verdict = verify(scene.attempt.ride.recorder.replay(), self._options.train.level)
        if not verdict.ok:
            raise FindingError(Finding("a replay that does not verify", verdict.report))


def _random_options(rng: Random, train: Train) -> RideOptions:
    seed = rng.randrange(10**8)
    cars = min(len(train.level.for_seed(seed).cars), FURTHEST_START)
    car = rng.randrange(cars) if rng.random() < 0.3 else None
    return RideOptions(train, rng.randint(1, MAX_PLAYERS), seed, car)


def _check_walls(world: World) -> None:
    if body := body_in_a_wall(world):
        raise FindingError(Finding(f"a {body} inside a wall", _describe(world)))


def _check_for_dead_end(world: World) -> None:
    if why := dead_end(world):
        raise FindingError(Finding(why, _describe(world)))


def _describe(world: World) -> str:
    places = (f"x={hero.x:.0f} y={hero.y:.0f} car {hero.car + 1}" for hero in world.living_heroes)
    return f"tick {world.tick}, heroes at {' and '.join(places)}"
