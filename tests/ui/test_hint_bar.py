import pygame
import pytest

from monorail.controls import ButtonLabel, Input, Pointer, UiCommand
from monorail.gfx import images
from monorail.rules.buttons import Buttons
from monorail.ui.hint_bar import Hint, HintBar, triggered_hint

HINTS = [
    Hint("left right", "change"),
    Hint("shoot", "search", list),
    Hint("rewind", "undo", list, enabled=False),
    Hint("retry", "", list),
    Hint("back", "leave"),
]


def screenshot(bar):
    canvas = images.opaque_surface((640, 40))
    bar.draw(canvas, HINTS, 320, 10)
    return pygame.image.tobytes(canvas, "RGB")


@pytest.fixture
def bar():
    bar = HintBar(lambda action: ButtonLabel("Z", is_key=True))
    screenshot(bar)
    return bar


def mouse_on(bar, action, clicked=True):
    return Input(pointer=Pointer(bar.boxes[action].center, moved=True, clicked=clicked))


def test_the_hints_that_have_text_are_centred_in_a_line(bar):
    assert list(bar.boxes) == ["left right", "shoot", "rewind", "back"]
    line = bar.boxes["left right"].union(bar.boxes["back"])
    assert (line.centerx, line.width) == (320, bar.width(HINTS))


def test_a_click_on_back_becomes_its_command(bar):
    assert bar.handle_input(mouse_on(bar, "back")).commands == {UiCommand.BACK}
    assert not bar.handle_input(mouse_on(bar, "left right")).commands


@pytest.mark.parametrize(
    ("action", "lights_up"),
    [("back", True), ("shoot", True), ("rewind", False), ("left right", False)],
)
def test_only_a_hint_that_can_be_clicked_lights_up_under_the_mouse(bar, action, lights_up):
    before = screenshot(bar)
    bar.handle_input(mouse_on(bar, action, clicked=False))
    assert (screenshot(bar) != before) == lights_up


def test_a_button_counts_once_and_not_if_it_was_already_held(bar):
    held = (Buttons.SHOOT, Buttons.NONE, Buttons.SHOOT, Buttons.SHOOT)
    assert [bar.pressed_actions(Input(each)) for each in held] == [set(), set(), {"shoot"}, set()]


def test_back_hides_whatever_else_its_button_does(bar):
    bar.pressed_actions(Input())
    pressed = Input(Buttons.SHOOT, commands=frozenset({UiCommand.BACK, UiCommand.PAUSE}))
    assert bar.pressed_actions(pressed) == {"back"}


def test_only_an_enabled_hint_with_a_callback_is_triggered(bar):
    assert triggered_hint(HINTS, bar.pressed_actions(mouse_on(bar, "shoot"))) is HINTS[1]
    assert triggered_hint(HINTS, {"retry"}) is HINTS[3]
    assert triggered_hint(HINTS, {"rewind", "back"}) is None
