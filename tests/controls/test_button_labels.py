import pygame
import pytest

from monorail.controls.bindings import AxisDirection
from monorail.controls.button_labels import key_name
from tests.pseudo_locale import pseudo, pseudo_locale


@pytest.mark.parametrize(
    ("key", "name"),
    [("ESCAPE", "Esc"), ("KP_ENTER", "Keypad Enter"), ("SPACE", "Space"), ("LCTRL", "Left Ctrl")],
)
@pytest.mark.usefixtures("devices")
def test_a_key_that_is_named_by_a_word_is_translated_but_a_letter_is_not(key, name):
    scancode = getattr(pygame, f"KSCAN_{key}")
    assert key_name(scancode) == name
    with pseudo_locale() as locale:
        assert (key_name(scancode), key_name(pygame.KSCAN_Z)) == (pseudo(name), "Z")
    assert locale.unextracted() == set()


def test_a_raw_joysticks_axis_is_numbered_and_translated(devices):
    devices.plug(mapped=False)
    (pad,) = devices.controls.pads
    assert [pad.label(AxisDirection(2, sign)).text for sign in (1, -1)] == ["Axis 3+", "Axis 3-"]
    with pseudo_locale():
        assert pad.label(AxisDirection(2, 1)).text == pseudo("Axis 3+")
