"""An arrow key, the D-pad and the stick move through menus, whatever they are bound to."""

from dataclasses import replace

import pygame
import pytest

from monorail.controls import UiCommand
from monorail.controls.bindings import (
    KEY_SETS,
    MAPPED_GAMEPAD,
    MENU_ONLY,
    Action,
    Bindings,
    GamepadSettings,
    StickDirection,
)
from monorail.controls.menu_bindings import ARROW_KEYS, STICK_AND_D_PAD
from monorail.controls.rebinding import FIXED_TABLE, rebind, to_action_maps, to_table
from monorail.rules.buttons import Buttons
from monorail.ui.hint_bar import HintBar


def rebind_to_up(player, row):
    player.open_options("Pad 1" if player.pad else "Keyboard", row)
    player.tap("confirm", "up")


def test_jump_on_up_jumps_in_a_ride_and_moves_in_a_menu(any_player, campaign):
    any_player.play(campaign[0])
    rebind_to_up(any_player, "Jump")
    any_player.tap("up")
    assert (any_player.scene.row.name, any_player.scene.rebind_prompt) == ("Duck", None)
    any_player.tap("back", "back", "pause", "up")
    assert not any_player.world.heroes[0].on_ground


def test_no_binding_of_any_arrow_key_changes_what_it_does_in_menus(player):
    devices, table, hint_bar = player.devices, to_table(KEY_SETS), HintBar(str)
    for slot in table:
        for key, direction in ARROW_KEYS.items():
            keys = to_action_maps(rebind(table, slot, key, FIXED_TABLE))
            devices.controls.configure(Bindings(keys), GamepadSettings())
            hint_bar.pressed_actions(devices.tick())
            devices.tap(key)
            input = devices.tick()
            assert input.commands == {UiCommand[direction.name]}, slot
            assert hint_bar.pressed_actions(input) == {direction}, slot


def test_no_binding_of_the_d_pad_or_stick_changes_it_in_menus_or_loses_choose_and_back(player):
    devices, pad = player.devices, player.devices.plug()
    (gamepad,) = devices.controls.pads
    table = to_table({gamepad.guid: MAPPED_GAMEPAD})
    for slot in table:
        for control, direction in STICK_AND_D_PAD.items():
            pads = to_action_maps(rebind(table, slot, control, {}))
            devices.controls.configure(Bindings(pads=pads), GamepadSettings())
            if isinstance(control, StickDirection):
                pad.stick(*control.value)
                pad.stick(0, 0)
            else:
                pad.tap(control)
            assert devices.tick().commands == {UiCommand[direction.name]}, slot
            for action in MENU_ONLY:
                pad.tap(gamepad.menu_map[action][0])
                assert UiCommand[action.name] in devices.tick().commands, slot


def test_a_raw_stick_with_jump_on_up_still_chooses_with_its_first_button(player):
    stick = player.devices.plug(mapped=False)
    player.open_title()
    player.open_options("Pad 1", "Jump")
    player.tap("confirm")
    for position in (pygame.HAT_UP, pygame.HAT_CENTERED):
        stick.hat(position)
        player.wait()
    stick.hat(pygame.HAT_UP)
    input = player.devices.tick()
    assert (input.solo, input.commands) == (Buttons.JUMP, {UiCommand.UP})
    stick.tap(0)
    assert player.devices.tick().commands == {UiCommand.CONFIRM}
    assert player.game.controls.label("confirm").text == "1"


def test_a_raw_stick_that_is_upside_down_can_be_put_right_in_menus_too(player):
    stick = player.devices.plug(mapped=False)
    swapped = {Action.UP: (StickDirection.DOWN,), Action.DOWN: (StickDirection.UP,)}
    pads = {player.game.controls.pads[0].guid: swapped}
    player.game.controls.configure(replace(Bindings(), pads=pads), GamepadSettings())
    stick.stick(0, 1)
    assert player.devices.tick().commands == {UiCommand.UP}


@pytest.mark.parametrize("row", ["Pause", "Retry"])
def test_pause_or_retry_on_up_works_in_a_ride_and_only_moves_in_its_menu(player, campaign, row):
    player.play(campaign[0])
    rebind_to_up(player, row)
    player.tap("back", "back", "up")
    assert player.menu.choice.text == "Retry"
    player.tap("back", "down")
    attempt = player.scene.attempt
    player.tap("up")
    assert player.scene.paused if row == "Pause" else player.scene.attempt is not attempt


@pytest.mark.parametrize("row", ["Menus: choose", "Menus: back"])
def test_choose_and_back_cannot_be_bound_to_an_arrow(any_player, row):
    any_player.open_title()
    rebind_to_up(any_player, row)
    assert "cannot be spared" in any_player.scene.message
    assert any_player.game.settings.bindings == Bindings()
