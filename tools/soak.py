"""Soak test: plays the game with random input, and reports its memory: python -m tools.soak

It is the real loop, which draws and presents as usual. Only the clock is fake: where the loop would
sleep, the monkey's script runs and the time jumps.
"""

import argparse
import gc
import importlib
import inspect
import os
import pkgutil
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Window

from monorail import scenes
from monorail.profile import level_catalog
from monorail.profile.crash_reporter import CrashReporter
from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.profile.progress_store import ProgressStore
from monorail.rules.units import seconds
from monorail.scenes import launch
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.options.settings_pages import SETTINGS_PAGES
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.shell import Scene, file_manager, main_loop
from monorail.ui.card import Card
from tools.automation.monkey import Monkey

REPORTS = 20
# The monkey is kept out of the lounge, where it could send Tag online.
TRAIN_GAME = ("monorail.scenes.", "monorail.ui.")
FROM_THE_COMMAND_LINE = {"BrokenSaveScene", "PagePreviewScene", "PreviewScene"}  # and no menu
# Screens that have no class of their own.
STATES = {
    *(f"options: {page.title}" for page in SETTINGS_PAGES),
    *(f"options: {page}" for page in ("Keyboard", "Second keys", "Pad 1", "rebinding")),
    *(f"ride: {state}" for state in ("endless", "two players", "rewinding", "paused")),
    *(f"ride: {state}" for state in ("practice", "from a checkpoint")),
    "the ending",
}


class SoakTest:
    """`perf_counter` and `sleep` replace those of the `time` module in the loop."""

    def __init__(self, frames: int, seed: int) -> None:
        self.frame = self.launches = 0
        self.screens: Counter[str] = Counter()  # frames spent on each
        self._frames, self._rng, self._now = frames, random.Random(seed), 0.0

    def run(self) -> None:
        """In the player's folder, which should be an empty one. Raises whatever the game does."""
        slow_win = TrainRecord(frozenset({Medal.FINISH}), seconds(3600), 0)
        ProgressStore().add(
            Progress({level_catalog.save_name(path): slow_win for path in level_catalog.campaign()})
        )
        with (
            patch.object(main_loop, "time", self),
            patch.object(pygame, "Window", self._capture_window),
            patch.object(file_manager, "open_url", lambda url: False),  # or it opens real folders
            # Or Ctrl+C would pass for the monkey's Quit, and the game be launched again.
            patch("signal.signal"),
        ):
            while self.frame < self._frames:  # the monkey may well choose Quit
                gc.collect()  # the last launch's objects, which its process would have freed
                if unsaved := launch(self._first_scene, CrashReporter()):
                    raise OSError("\n".join(unsaved))

    def never_reached(self) -> list[str]:
        for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
            importlib.import_module(module.name)  # so that __subclasses__ finds its classes
        return sorted(
            (_concrete_class_names(Scene) | _concrete_class_names(Card) | STATES)
            - set(self.screens)
            - FROM_THE_COMMAND_LINE
        )

    def perf_counter(self) -> float:
        return self._now

    def sleep(self, duration: float) -> None:
        self._now += duration
        self.frame += 1
        self.screens.update(_screen_names(self._scenes.top))
        next(self._script)
        if self.frame % max(self._frames // REPORTS, 1) == 0:
            print(f"frame {self.frame:>9,}  {time.process_time():5.0f} s  {_memory()}", flush=True)
        if self.frame >= self._frames:
            self._scenes.quit()

    def _capture_window(self, *arguments: Any, **options: Any) -> Window:
        """The loop does not expose its window, and the monkey needs it to resize it."""
        window = Window(*arguments, **options)
        if window.resizable:
            self._window = window
        return window

    def _first_scene(self, game: GameContext) -> Scene:
        monkey = Monkey(self._rng, game, self._window)
        self._scenes, self._script = game.scenes, monkey.script()
        self.launches += 1
        return SoakTitleScene(game, monkey)


class SoakTitleScene(TitleScene):
    """The last scene to close, and so the last chance to unplug pads while SDL still has them."""

    def __init__(self, game: GameContext, monkey: Monkey) -> None:
        super().__init__(game)
        self._monkey = monkey

    def on_close(self) -> None:
        super().on_close()
        self._monkey.unplug_everything()


def _screen_names(scene: Scene) -> list[str]:
    names = [TitleScene.__name__ if isinstance(scene, TitleScene) else type(scene).__name__]
    if isinstance(scene, OptionsScene):
        names.append(f"options: {'rebinding' if scene.rebind_prompt else scene.page.title()}")
    elif isinstance(scene, CutsceneScene) and scene.tune == "ending":
        names.append("the ending")
    elif isinstance(scene, PlayScene):
        states = {
            type(scene.card).__name__: scene.card,
            "ride: endless": scene.attempt.world.level.endless,
            "ride: two players": scene.attempt.options.players > 1,
            "ride: rewinding": scene.attempt.rewinding,
            "ride: paused": scene.paused,
            "ride: practice": scene.attempt.options.is_practice,
            "ride: from a checkpoint": scene.attempt.world.tick and not scene.attempt.started,
        }
        names += [name for name, holds in states.items() if holds]
    return names


def _memory() -> str:
    """Python's own blocks, and where the system says, the whole process with its surfaces."""
    gc.collect()
    blocks, status = f"{sys.getallocatedblocks():>9,} blocks", Path("/proc/self/status")
    if not status.exists():
        return blocks
    words = status.read_text().split()
    return f"{blocks}  {int(words[words.index('VmRSS:') + 1]) / 1024:6.1f} MB resident"


def _concrete_class_names(kind: type) -> set[str]:
    """Of this class and its subclasses, outside the lounge."""
    real = kind.__module__.startswith(TRAIN_GAME) and not inspect.isabstract(kind)
    subclasses: list[type] = kind.__subclasses__()
    return ({kind.__name__} if real else set()).union(*map(_concrete_class_names, subclasses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # an unseen window has no focus
    soak = SoakTest(options.frames, options.seed)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONORAIL_HOME"] = home
        try:
            soak.run()
        finally:
            print(f"\n{soak.frame:,} frames in {soak.launches} launches, seed {options.seed}")
            for screen, frames in soak.screens.most_common():
                print(f"{frames:>9,}  {screen}")
    print("Never reached:", ", ".join(soak.never_reached()) or "none")


if __name__ == "__main__":
    main()
