"""The main loop: sleep, handle events, update on a fixed timestep, draw."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import pygame

from monorail.controls import Controls
from monorail.shell.fixed_timestep import MAX_CATCH_UP, FixedTimestep
from monorail.shell.quit_signals import QuitSignals
from monorail.shell.scene import Scene
from monorail.shell.scene_stack import SceneStack
from monorail.shell.screen_settings import SharedScreenSettings
from monorail.shell.video_driver import open_display
from monorail.shell.viewport import WHOLE_CANVAS
from monorail.shell.window import Window

_MINIMISED_SLEEP = 2 * MAX_CATCH_UP  # long enough that the time is dropped, and not made up
# Even a resting stick sends these, so they are no reason to redraw.
_AXIS_EVENTS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)


def run(
    first_scene: Callable[[SceneStack, Controls], Scene],
    settings: SharedScreenSettings | None = None,
) -> None:
    """Opens the window and plays until the game is quit. Raises NoDisplayError."""
    scenes = SceneStack()
    with ExitStack() as cleanup:
        signals = cleanup.enter_context(closing(QuitSignals(scenes.quit)))
        open_display()
        cleanup.callback(pygame.display.quit)
        window = cleanup.enter_context(closing(Window(settings or SharedScreenSettings())))
        controls = cleanup.enter_context(closing(Controls()))
        cleanup.callback(scenes.clear)
        with signals.interrupting_slow_work():
            scenes.push(first_scene(scenes, controls))
            _MainLoop(scenes, window, controls).run()


class _MainLoop:
    def __init__(self, scenes: SceneStack, window: Window, controls: Controls) -> None:
        self._scenes, self._window, self._controls = scenes, window, controls
        self._timestep = self._new_timestep()
        self._last_drawn: Scene | None = None
        self._event_since_tick = False

    def run(self) -> None:
        while self._scenes.running:
            self._sleep()
            # Events are read after sleeping, so that a frame shows the very latest presses.
            for event in pygame.event.get():
                self._event_since_tick |= event.type not in _AXIS_EVENTS
                if self._scenes.running and not self._window.handle_event(event):
                    self._handle_event(event)
            if self._scenes.running and self._scenes.take_outside_request():
                self._window.bring_to_front()
            if not self._window.minimised:
                self._run_frame()

    def _sleep(self) -> None:
        if self._window.minimised:
            time.sleep(_MINIMISED_SLEEP)
        else:
            time.sleep(self._timestep.time_to_next_frame(time.perf_counter()))

    def _run_frame(self) -> None:
        ticks, interpolation = self._timestep.begin_frame(time.perf_counter())
        had_input = self._event_since_tick
        for _ in range(ticks):
            input, self._event_since_tick = self._controls.read(), False
            had_input |= bool(input.commands or input.raw_presses)  # from a stick or key repeat
            self._scenes.update(input)
        if self._scenes.running:
            self._draw(interpolation, had_input)

    def _draw(self, interpolation: float, had_input: bool) -> None:
        """Without input only the scene's dirty rectangle is drawn, so a menu costs little."""
        top = self._scenes.top
        dirty = WHOLE_CANVAS if had_input or top is not self._last_drawn else top.dirty_rect()
        if dirty:
            self._window.canvas.set_clip(dirty)
            self._scenes.draw(self._window.canvas, interpolation)
            self._last_drawn = top
        had_vsync = self._window.has_vsync
        self._window.present(dirty)
        if self._window.has_vsync != had_vsync:
            self._timestep = self._new_timestep()

    def _handle_event(self, event: pygame.Event) -> None:
        self._controls.handle_event(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._scenes.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.JOYDEVICEREMOVED:
                self._scenes.top.on_interrupt()
            case pygame.WINDOWFOCUSGAINED:
                self._scenes.top.on_focus()
            case pygame.DROPFILE:
                self._scenes.top.on_file_drop(Path(event.file))
            case pygame.WINDOWDISPLAYCHANGED:
                self._timestep = self._new_timestep()

    def _new_timestep(self) -> FixedTimestep:
        window = self._window
        return FixedTimestep(window.refresh_rate, time.perf_counter(), vsync=window.has_vsync)
