"""The main loop: sleep, listen, tick, draw."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pygame

from monorail.controls import Controls
from monorail.shell.fixed_timestep import STALL, FixedTimestep
from monorail.shell.scene import Scene
from monorail.shell.scene_stack import SceneStack
from monorail.shell.screen_settings import WHOLE_CANVAS, SharedScreenSettings
from monorail.shell.video_driver import open_display
from monorail.shell.window import Window

_MINIMISED_NAP = 2 * STALL  # long enough that the pacer does not try to make the time up
_TREMORS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)  # even a resting stick sends them


def run(
    first_scene: Callable[[SceneStack, Controls], Scene],
    settings: SharedScreenSettings | None = None,
) -> None:
    """Open the window and play until the game is quit. Raises NoDisplay."""
    stage = SceneStack()
    with ExitStack() as cleanup:
        cleanup.enter_context(_quitting_on_signals(stage))
        open_display()
        cleanup.callback(pygame.display.quit)
        window = cleanup.enter_context(closing(Window(settings or SharedScreenSettings())))
        controls = cleanup.enter_context(closing(Controls()))
        cleanup.callback(stage.clear)
        stage.push(first_scene(stage, controls))
        _Loop(stage, window, controls).run()


class _Loop:
    def __init__(self, stage: SceneStack, window: Window, controls: Controls) -> None:
        self._stage, self._window, self._controls = stage, window, controls
        self._pacer = self._new_pacer()
        self._shown: Scene | None = None
        self._has_news = False  # an event has come that no tick has yet had

    def run(self) -> None:
        while self._stage.running:
            minimised = self._window.minimised
            time.sleep(_MINIMISED_NAP if minimised else self._pacer.wait(time.perf_counter()))
            # Listening comes after sleeping, so that a frame shows the very latest presses.
            for event in pygame.event.get():
                self._has_news |= event.type not in _TREMORS
                if self._stage.running and not self._window.handle_event(event):
                    self._pass_on(event)
            if not self._window.minimised:
                self._play_frame()

    def _play_frame(self) -> None:
        ticks, interpolation = self._pacer.begin_frame(time.perf_counter())
        stirred = self._has_news
        for _ in range(ticks):
            input, self._has_news = self._controls.read(), False
            stirred |= bool(input.commands or input.raw_presses)  # of a stick, or a repeating key
            self._stage.update(input)
        if self._stage.running:
            top = self._stage.top
            changed = WHOLE_CANVAS if stirred or top is not self._shown else top.dirty_rect()
            if changed:
                self._window.canvas.set_clip(changed)
                self._stage.draw(self._window.canvas, interpolation)
                self._shown = top
            self._window.present(changed)

    def _pass_on(self, event: pygame.Event) -> None:
        self._controls.handle_event(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._stage.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.JOYDEVICEREMOVED:
                self._stage.top.on_interrupt()
            case pygame.DROPFILE:
                self._stage.top.on_file_drop(Path(event.file))
            case pygame.WINDOWDISPLAYCHANGED:
                self._pacer = self._new_pacer()

    def _new_pacer(self) -> FixedTimestep:
        return FixedTimestep(self._window.refresh_rate, time.perf_counter())


@contextmanager
def _quitting_on_signals(stage: SceneStack) -> Iterator[None]:
    """Ctrl+C and SIGTERM end the game between ticks, never in the middle of one."""
    with ExitStack() as restoring:
        for number in (signal.SIGINT, signal.SIGTERM):
            previous = signal.signal(number, lambda *_: stage.quit())
            restoring.callback(signal.signal, number, previous)
        yield
