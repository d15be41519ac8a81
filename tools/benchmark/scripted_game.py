"""A script at the keyboard of the real game, which runs its real loop as fast as it can.

Only the clock is false: where the loop would sleep, the script has its turn and the time jumps.
"""

from collections.abc import Callable, Iterator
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
from tools.benchmark.timing import cpu_ms

Script = Iterator[None]  # the game plays one frame at each yield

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


def post_key(scancode: int, down: bool) -> None:
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))


class Sitting:
    """It stands in for the `time` module in the loop."""

    game: GameContext
    picture: pygame.Surface  # as last presented

    def __init__(self) -> None:
        self.frame_ms = 0.0  # what the last frame cost, from waking to sleeping again
        self.presented = 0
        self._now = self._woke = 0.0
        self._held: set[int] = set()

    def run(self, script: Script) -> None:
        """From the title screen, until the script ends."""
        self._script, present = script, Window.present

        def note_the_picture(window: Window, *arguments: Any, **options: Any) -> None:
            start, self.picture = cpu_ms(), window.canvas
            if self.presented % PRESENT_EVERY == 0:
                present(window, *arguments, **options)
            self.presented += 1
            self._woke += cpu_ms() - start

        with (
            patch.object(main_loop, "time", self),
            patch.object(Window, "present", note_the_picture),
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

    def board(self, ticket: RideOptions) -> Script:
        """Straight into a ride, which then waits for the first press."""
        self.hold()
        self.game.scenes.reset(PlayScene(self.game, ticket))
        yield

    def hold(self, *scancodes: int) -> None:
        """These keys, and no others."""
        for scancode in sorted(self._held.symmetric_difference(scancodes)):
            post_key(scancode, scancode in scancodes)
        self._held = set(scancodes)

    def hold_buttons(self, buttons: Buttons) -> None:
        self.hold(*(key for button, key in KEYS.items() if button & buttons))

    def tap(self, scancode: int) -> Script:
        self.hold(scancode)
        yield
        self.hold()
        yield

    def wait(self, frames: int) -> Script:
        for _ in range(frames):
            yield

    def wait_until(self, done: Callable[[], object], most_frames: int = 3000) -> Script:
        for _ in range(most_frames):
            if done():
                return
            yield
        raise RuntimeError(f"the game is still on {self.scene} after {most_frames} frames")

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
