"""Which pad a rebinding belongs to."""

import pygame
import pytest

from monorail.rules.buttons import Buttons
from tests.scenes.players.couch import A_MOMENT, SONY, XBOX, plug, ride_together

NEW_BUTTON = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER


def rebind_jump(player, page, pad, button=NEW_BUTTON):
    player.open_title()
    player.open_options(page, "Jump")
    player.tap("confirm")
    pad.tap(button)
    player.wait(A_MOMENT)
    player.scenes.clear()


def jumps(player, *pads, button=NEW_BUTTON):
    result = []
    for pad in pads:
        pad.tap(button)
        result.append(player.devices.held() == Buttons.JUMP)
        for _ in range(A_MOMENT):
            player.devices.tick()
    return result


@pytest.mark.parametrize("which", [0, 1])
def test_rebinding_one_of_two_identical_pads_leaves_the_other_even_after_a_restart(player, which):
    pads = [plug(player, vendor=XBOX) for _ in range(2)]
    rebind_jump(player, f"Pad {which + 1}", pads[which])
    assert jumps(player, *pads) == [which == 0, which == 1]
    for pad in pads:
        pad.unplug()
    player.restart_game()
    assert jumps(player, *(plug(player, vendor=XBOX) for _ in pads)) == [which == 0, which == 1]


def test_the_prompt_for_one_of_two_identical_pads_ignores_the_other(player):
    pads = [plug(player, vendor=XBOX) for _ in range(2)]
    rebind_jump(player, "Pad 1", pads[1])
    assert jumps(player, *pads) == [False, False]


def test_identical_pads_that_come_back_in_the_other_order_keep_their_players_buttons(player):
    pads = [plug(player, vendor=XBOX) for _ in range(2)]
    rebind_jump(player, "Pad 1", pads[0])
    ride_together(player, *pads)
    for pad in pads:
        pad.unplug()
    two, one = (plug(player, vendor=XBOX) for _ in pads)
    for pad in (one, two):
        pad.tap(NEW_BUTTON)
        player.wait(A_MOMENT)
    assert jumps(player, one, two) == [True, False]


def test_buttons_set_on_a_cable_hold_over_bluetooth_until_they_are_restored_there(player):
    cable = plug(player, vendor=SONY, name="cable")
    guid = player.game.controls.pads[0].guid
    rebind_jump(player, "Pad 1", cable)
    cable.unplug()
    wireless, stranger = plug(player, vendor=SONY, name="wireless"), plug(player, vendor=XBOX)
    assert player.game.controls.pads[0].guid != guid
    assert jumps(player, wireless, stranger) == [True, False]
    player.open_title()
    player.open_options("Pad 1", "Restore defaults")
    player.tap("confirm")
    assert jumps(player, wireless) == [False]


def test_the_page_of_one_of_two_identical_pads_says_whose_it_is(player):
    first, second = (plug(player, vendor=XBOX) for _ in range(2))
    ride_together(player, second, first)
    player.open_options("Pad 1", "Jump")
    assert player.scene.page.summary().startswith("Player two's ")
    player.tap("confirm")
    assert not player.scene.rebind_prompt.heard_other_pad
    second.tap(NEW_BUTTON)
    player.wait(A_MOMENT)
    assert player.scene.rebind_prompt.heard_other_pad
