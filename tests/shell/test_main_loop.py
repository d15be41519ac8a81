import signal

import pygame
import pytest

from monorail.controls import UiCommand
from monorail.shell import main_loop, quit_signals, run
from monorail.shell.fixed_timestep import FixedTimestep
from monorail.shell.screen_settings import ScreenSettings, SharedScreenSettings
from tests.controls.virtual_devices import post_key
from tests.real_window import wait_until
from tests.shell.logging_scene import LoggingScene
from tools.automation.virtual_pad import VirtualPad


class ScriptedScene(LoggingScene):
    """Does one step of a script after each frame, and quits when there are no more."""

    def __init__(self, steps):
        super().__init__("scene", [])
        self.steps, self.commands = list(steps), []

    def open(self, scenes, controls):
        self.scenes = scenes
        return self

    def update(self, input):
        self.commands.extend(input.commands)

    def draw(self, canvas, interpolation):
        self.steps.pop(0)() if self.steps else self.scenes.quit()


def play(*steps):
    scene = ScriptedScene(steps)
    run(scene.open)
    return scene


def event_poster(kind, **details):
    return lambda: pygame.event.post(pygame.Event(kind, **details))


def test_a_press_has_been_ticked_by_the_next_frame():
    scene = play(lambda: post_key(pygame.KEYDOWN, pygame.KSCAN_RETURN))
    assert scene.commands == [UiCommand.CONFIRM]


def test_alt_enter_does_not_confirm():
    assert not play(
        lambda: post_key(pygame.KEYDOWN, pygame.KSCAN_RETURN, pygame.KMOD_LALT)
    ).commands


def test_losing_the_focus_interrupts_the_scene():
    scene = play(event_poster(pygame.WINDOWFOCUSLOST))
    assert scene.log == ["scene entered", "scene interrupted", "scene closed"]


@pytest.mark.parametrize("mapped", [True, False])
def test_unplugging_a_pad_interrupts_the_scene(mapped):
    pads = []
    scene = play(lambda: pads.append(VirtualPad(mapped=mapped)), lambda: pads[0].unplug())
    assert scene.log == ["scene entered", "scene interrupted", "scene closed"]


def test_a_dropped_file_reaches_the_scene():
    assert (
        "scene dropped mine.tmx" in play(event_poster(pygame.DROPFILE, file="trains/mine.tmx")).log
    )


def test_the_scene_is_closed_even_when_it_crashes():
    scene = ScriptedScene([lambda: 1 / 0])
    with pytest.raises(ZeroDivisionError):
        run(scene.open)
    assert scene.log[-1] == "scene closed"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_lets_a_frame_finish(number):
    done = []
    scene = play(lambda: done.extend([signal.raise_signal(number), "the frame"]), done.clear)
    assert (done[-1], scene.log[-1]) == ("the frame", "scene closed")


def test_a_signal_interrupts_a_frame_that_does_not_finish(monkeypatch):
    def slow_work():
        signal.raise_signal(signal.SIGINT)
        wait_until(lambda: False, "the interruption")

    monkeypatch.setattr(quit_signals, "GRACE_SECONDS", 0.01)
    assert play(slow_work).log == ["scene entered", "scene closed"]


def test_the_signal_handlers_are_restored_afterwards():
    before = signal.getsignal(signal.SIGINT)
    play()
    assert signal.getsignal(signal.SIGINT) is before


@pytest.mark.parametrize(("graphics_card", "expected"), [(True, [True, False]), (False, [False])])
def test_the_pace_follows_the_vsync_that_is_in_use(monkeypatch, graphics_card, expected):
    paces, settings = [], SharedScreenSettings()

    def timestep(*arguments, vsync):
        paces.append(vsync)
        return FixedTimestep(*arguments, vsync=vsync)

    monkeypatch.setattr(main_loop, "FixedTimestep", timestep)
    monkeypatch.setattr("monorail.shell.upscaling.has_graphics_card", lambda: graphics_card)
    scene = ScriptedScene([lambda: setattr(settings, "screen", ScreenSettings(vsync=False))])
    run(scene.open, settings)
    assert paces == expected
