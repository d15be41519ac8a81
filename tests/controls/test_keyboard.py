import pygame
import pytest
from pygame import KSCAN_DOWN, KSCAN_LEFT, KSCAN_RIGHT, KSCAN_UP, KSCAN_Z

from monorail.controls import ButtonLabel, UiCommand
from monorail.controls.key_repeat import REPEAT_DELAY, REPEAT_INTERVAL
from monorail.rules.buttons import Buttons

JUMP, NONE = Buttons.JUMP, Buttons.NONE


@pytest.mark.parametrize(
    "keys", ["LEFT RIGHT UP DOWN Z X", "LEFT RIGHT UP DOWN SPACE X", "A D W S K J"]
)
def test_each_key_set_holds_each_button_until_it_is_let_go(devices, keys):
    for key, button in zip(keys.split(), Buttons, strict=True):
        scancode = getattr(pygame, f"KSCAN_{key}")
        devices.press(scancode)
        assert [devices.held(), devices.held()] == [button, button]
        devices.release(scancode)
        assert devices.held() == NONE


def test_a_tap_shorter_than_a_tick_is_held_for_one_tick(devices):
    devices.tap(KSCAN_Z)
    assert [devices.held(), devices.held()] == [JUMP, NONE]


def test_letting_go_and_pressing_again_within_a_tick_is_a_new_press(devices):
    devices.press(KSCAN_Z)
    devices.tick()
    devices.release(KSCAN_Z)
    devices.press(KSCAN_Z)
    assert [devices.held() for _ in range(3)] == [NONE, JUMP, JUMP]


def test_taps_in_neighbouring_ticks_are_two_presses(devices):
    devices.tap(KSCAN_Z)
    assert devices.held() == JUMP
    devices.tap(KSCAN_Z)
    assert [devices.held() for _ in range(3)] == [NONE, JUMP, NONE]


def test_a_button_held_by_two_keys_stays_down_when_one_is_let_go(devices):
    devices.press(KSCAN_Z, pygame.KSCAN_SPACE)
    devices.tick()
    devices.release(KSCAN_Z)
    assert devices.held() == JUMP


@pytest.mark.parametrize(
    ("key", "commands"),
    [
        ("RETURN", {UiCommand.CONFIRM}),
        ("Z", {UiCommand.CONFIRM}),
        ("K", {UiCommand.CONFIRM}),
        ("X", set()),
        ("ESCAPE", {UiCommand.BACK, UiCommand.PAUSE}),
        ("BACKSPACE", {UiCommand.BACK}),
        ("P", {UiCommand.PAUSE}),
        ("R", {UiCommand.RETRY}),
        ("F3", {UiCommand.OVERLAY}),
        ("F4", {UiCommand.SLOW}),
        ("F6", {UiCommand.STEP}),
    ],
)
def test_a_held_key_gives_its_commands_once(devices, key, commands):
    devices.press(getattr(pygame, f"KSCAN_{key}"))
    assert devices.tick().commands == commands
    assert not any(devices.tick().commands for _ in range(60))


def test_a_held_direction_repeats_after_a_wait_until_it_is_let_go(devices):
    devices.press(KSCAN_DOWN)
    ticks = [tick for tick in range(60) if devices.tick().commands == {UiCommand.DOWN}]
    assert ticks == [0, *range(REPEAT_DELAY, 60, REPEAT_INTERVAL)]
    devices.release(KSCAN_DOWN)
    assert not any(devices.tick().commands for _ in range(60))


def test_only_the_direction_pressed_last_repeats(devices):
    devices.press(KSCAN_UP, KSCAN_LEFT)
    devices.tick()
    assert {command for _ in range(60) for command in devices.tick().commands} == {UiCommand.LEFT}


def test_losing_the_focus_lets_go_of_everything(devices):
    pad = devices.plug()
    pad.stick(0, 1)
    pad.press(pygame.CONTROLLER_BUTTON_X)
    devices.press(KSCAN_RIGHT)
    assert devices.held() == Buttons.DOWN | Buttons.SHOOT | Buttons.RIGHT
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert devices.held() == NONE


def test_prompts_name_the_key_set_used_last(devices):
    actions = ["left", "right", "up", "down", "jump", "shoot", "pause", "retry", "confirm", "back"]

    def prompts():
        return " ".join(devices.controls.label(action).text for action in actions)

    assert prompts() == "← → ↑ ↓ Z X Esc R Enter Esc"
    devices.tap(pygame.KSCAN_D)
    devices.tap(pygame.KSCAN_RETURN)
    devices.tick()
    assert prompts() == "A D W S K J Esc R Enter Esc"
    assert devices.controls.label("jump") == ButtonLabel("K", is_key=True)
