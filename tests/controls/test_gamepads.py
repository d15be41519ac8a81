import ctypes
import math

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A

from monorail.controls import ButtonLabel, UiCommand, sdl
from monorail.controls.bindings import Bindings, GamepadSettings
from monorail.rules.buttons import Buttons

NONE = Buttons.NONE
LEFT, RIGHT, UP, DOWN, JUMP, SHOOT = Buttons

either_kind = pytest.mark.parametrize("mapped", [True, False], ids=["mapped", "raw"])


def toward(degrees):
    """A full push, so many degrees below straight right."""
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


@pytest.mark.parametrize(
    ("button", "held", "commands"),
    [
        ("A", JUMP, {UiCommand.CONFIRM}),
        ("B", SHOOT, {UiCommand.BACK}),
        ("X", SHOOT, set()),
        ("START", NONE, {UiCommand.PAUSE}),
        ("BACK", NONE, {UiCommand.RETRY}),
        ("DPAD_LEFT", LEFT, {UiCommand.LEFT}),
        ("DPAD_RIGHT", RIGHT, {UiCommand.RIGHT}),
        ("DPAD_UP", UP, {UiCommand.UP}),
        ("DPAD_DOWN", DOWN, {UiCommand.DOWN}),
        ("LEFTSHOULDER", NONE, set()),  # its raw number is a raw stick's pause button
    ],
)
def test_a_tap_on_a_mapped_pad_works_in_play_and_in_menus(devices, button, held, commands):
    devices.plug().tap(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    input = devices.tick()
    assert (input.buttons(1), input.commands) == ((held,), commands)
    assert devices.held() == NONE


def test_a_raw_sticks_first_button_jumps_and_its_second_shoots(devices):
    stick = devices.plug(mapped=False)
    stick.tap(0)
    assert devices.held() == JUMP
    stick.tap(1)
    input = devices.tick()
    assert (input.solo, input.commands) == (SHOOT, {UiCommand.BACK})


def test_a_raw_sticks_hat_works_in_play_and_in_menus(devices):
    stick = devices.plug(mapped=False)
    stick.hat(pygame.HAT_RIGHTUP)
    input = devices.tick()
    assert (input.solo, input.commands) == (RIGHT | UP, {UiCommand.RIGHT, UiCommand.UP})
    stick.hat(pygame.HAT_LEFTDOWN)
    assert devices.held() == LEFT | DOWN
    stick.hat(pygame.HAT_CENTERED)
    assert devices.held() == NONE


@pytest.mark.parametrize("buttons", [4, 8, 12])
def test_a_raw_stick_of_any_size_pauses_with_the_button_that_its_prompt_names(devices, buttons):
    stick = devices.plug(mapped=False, buttons=buttons)
    stick.tap(0)
    devices.tick()
    stick.tap(int(devices.controls.label("pause").text) - 1)
    assert devices.tick().commands == {UiCommand.PAUSE}


def test_a_stick_with_two_buttons_leaves_pausing_to_the_keyboard(devices):
    devices.plug(mapped=False, buttons=2).tap(0)
    devices.tick()
    assert devices.controls.label("jump") == ButtonLabel("1", is_key=False)
    assert devices.controls.label("pause") == ButtonLabel("Esc", is_key=True)


@either_kind
def test_a_stick_points_eight_ways(devices, mapped):
    pad = devices.plug(mapped=mapped)
    compass = [RIGHT, RIGHT | DOWN, DOWN, DOWN | LEFT, LEFT, LEFT | UP, UP, UP | RIGHT]
    for eighth, expected in enumerate(compass):
        pad.stick(*toward(45 * eighth))
        assert devices.held() == expected


@either_kind
def test_a_drifting_stick_does_nothing(devices, mapped):
    pad = devices.plug(mapped=mapped)
    for position in [(0.2, 0.1), (0.5, 0), (-0.35, 0.35), (0, -0.55)]:
        pad.stick(*position)
        assert devices.held() == NONE
    assert devices.controls.label("jump").is_key


@either_kind
def test_a_stick_trembling_at_the_edge_of_the_dead_zone_holds_steady(devices, mapped):
    pad = devices.plug(mapped=mapped)
    for push, expected in [(0.62, RIGHT), (0.55, RIGHT), (0.45, RIGHT), (0.35, NONE), (0.5, NONE)]:
        pad.stick(push, 0)
        assert devices.held() == expected


@either_kind
def test_running_a_little_off_level_neither_ducks_nor_aims_up(devices, mapped):
    pad = devices.plug(mapped=mapped)
    for position in [toward(20), toward(35), toward(-35), (1, 0.7)]:
        pad.stick(*position)
        assert devices.held() == RIGHT
    pad.stick(0, 0)  # x is reported first, which for an instant leaves the stick pointing down
    assert devices.held() == NONE


@either_kind
def test_a_flick_shorter_than_a_tick_is_not_lost(devices, mapped):
    pad = devices.plug(mapped=mapped)
    pad.stick(-1, 0)
    pad.stick(0, 0)
    assert [devices.held(), devices.held()] == [LEFT, NONE]


@either_kind
def test_unplugging_lets_go_and_the_pad_works_when_plugged_back_in(devices, mapped):
    pad = devices.plug(mapped=mapped)
    pad.stick(1, 0)
    pad.press(A)
    assert devices.held() == RIGHT | JUMP
    pad.unplug()
    assert devices.held() == NONE
    assert devices.controls.label("jump").is_key
    devices.plug(mapped=mapped).press(A)
    assert devices.held() == JUMP


def test_a_stale_or_repeated_plug_event_changes_nothing(devices):
    pad = devices.plug()
    for index in (0, 5):
        pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=index))
    pad.press(A)
    assert (devices.held(), len(devices.controls.pads)) == (JUMP, 1)


@pytest.mark.parametrize(("vendor", "name"), [(0x045E, "A"), (0x054C, "✕"), (0x057E, "B")])
def test_prompts_follow_the_device_used_last(devices, vendor, name):
    devices.plug(vendor=vendor).tap(A)
    devices.tick()
    assert devices.controls.label("jump") == ButtonLabel(name, is_key=False)
    assert devices.controls.label("left") == ButtonLabel("←", is_key=False)
    devices.tap(pygame.KSCAN_ESCAPE)
    devices.tick()
    assert devices.controls.label("jump") == ButtonLabel("Z", is_key=True)


@pytest.mark.parametrize("console", ["PS4", "PS5"])
def test_playstation_pads_are_set_to_rumble_over_bluetooth_only_with_rumble_on(devices, console):
    get_hint = sdl.library().SDL_GetHint
    get_hint.restype = ctypes.c_char_p
    for rumble, expected in ((0, b"0"), (10, b"1"), (0, b"0")):
        devices.controls.configure(Bindings(), GamepadSettings(rumble))
        assert get_hint(f"SDL_JOYSTICK_HIDAPI_{console}_RUMBLE".encode()) == expected


def test_rumble_reaches_one_players_pad_or_all_of_them(devices):
    devices.controls.rumble(1, 5000)  # before there is any pad
    first, second = devices.plug(), devices.plug(mapped=False)
    devices.controls.seats.take(devices.controls.pads[1], [1])
    devices.controls.rumble(0.5, 5000, player=1)
    devices.controls.rumble(3, 5000)
    assert first.rumbles == [1]
    assert second.rumbles == pytest.approx([0.5, 1], abs=0.001)
