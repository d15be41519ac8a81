"""Runs the real game loop as fast as it can, with a script at the keyboard.

Only the clock is fake: where the loop would sleep, the script runs and the time jumps.
"""

from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import pygame

from monorail.profile.crash_reporter import CrashReporter
from monorail.rules.buttons import Buttons
from monorail.rules.world import World
from monorail.scenes import launch
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.shell import Scene, main_loop
from monorail.shell.window import Window
from tools.automation.scripts import Script
from tools.automation.virtual_keyboard import VirtualKeyboard
from tools.benchmark.timing import cpu_ms

KEYS = {
    Buttons.LEFT: pygame.KSCAN_LEFT,
    Buttons.RIGHT: pygame.KSCAN_RIGHT,
    Buttons.UP: pygame.KSCAN_UP,
    Buttons.DOWN: pygame.KSCAN_DOWN,
    Buttons.JUMP: pygame.KSCAN_Z,
    Buttons.SHOOT: pygame.KSCAN_X,
}
CONFIRM, PAUSE, RETRY = pygame.KSCAN_RETURN, pygame.KSCAN_P, pygame.KSCAN_R
PRESENT_EVERY = 60  # often enough for the window's memory to count; its time never does


class ScriptedGame:
    """`perf_counter` and `sleep` replace those of the `time` module in the loop."""

    game: GameContext
    picture: pygame.Surface  # as last presented

    def __init__(self) -> None:
        self.frame_ms = 0.0  # what the last frame cost, from waking to sleeping again
        self.presented = 0
        self._now = self._woke = 0.0
        self.keyboard = VirtualKeyboard()

    def run(self, script: Script) -> None:
        """From the title screen, until the script ends."""
        self._script, present = script, Window.present

        def record_present(window: Window, *arguments: Any, **options: Any) -> None:
            start, self.picture = cpu_ms(), window.canvas
            if self.presented % PRESENT_EVERY == 0:
                present(window, *arguments, **options)
            self.presented += 1
            self._woke += cpu_ms() - start

        with (
            patch.object(main_loop, "time", self),
            patch.object(Window, "present", record_present),
            patch.object(Window, "refresh_rate", 60),
        ):
            launch(self._open_title, CrashReporter())

    @property
    def scene(self) -> Scene:
        return self.game.scenes.top

    @property
    def world(self) -> World:
        assert isinstance(self.scene, PlayScene)
        return self.scene.attempt.world

    def start_ride(self, options: RideOptions) -> Script:
        """Straight into a ride, which then waits for the first press."""
        self.keyboard.hold()
        self.game.scenes.reset(PlayScene(self.game, options))
        yield

    def hold_buttons(self, buttons: Buttons) -> None:
        self.keyboard.hold(*(key for button, key in KEYS.items() if button & buttons))

    def tap(self, scancode: int) -> Script:
        self.keyboard.hold(scancode)
        yield
        self.keyboard.hold()
        yield

    def wait_until(self, done: Callable[[], object], max_frames: int = 3000) -> Script:
        for _ in range(max_frames):
            if done():
                return
            yield
        raise RuntimeError(f"the game is still on {self.scene} after {max_frames} frames")

    def perf_counter(self) -> float:
        return self._now

    def sleep(self, duration: float) -> None:
        self.frame_ms = cpu_ms() - self._woke
        self._now += duration
        try:
            next(self._script)
        except StopIteration:
            self.game.scenes.quit()
        self._woke = cpu_ms()

    def _open_title(self, game: GameContext) -> Scene:
        self.game = game
        return TitleScene(game)
