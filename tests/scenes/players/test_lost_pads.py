import pytest

from monorail.scenes.players.lost_pad_card import LostPadCard
from tests.scenes.players.couch import (
    ARROWS,
    SONY,
    WASD,
    XBOX,
    heroes_of,
    join,
    plug,
    ride_together,
    tap,
)

A_REST = 40  # ticks: long enough for a card to accept the heroes' buttons


def unplug(player, *pads):
    for pad in pads:
        pad.unplug()
    player.wait(A_REST)


@pytest.mark.parametrize("lost", [0, 1])
def test_unplugging_and_resuming_leaves_the_other_pad_with_its_own_hero(player, lost):
    pads = [plug(player), plug(player)]
    ride_together(player, *pads)
    tick = player.world.tick
    unplug(player, pads[lost])
    assert player.scene.card.heading == ("Calling player one", "Calling player two")[lost]
    assert player.world.tick == tick
    tap(player, pads[1 - lost], "pause")
    assert heroes_of(player, pads[1 - lost], ARROWS, WASD) == [[1 - lost], [], []]
    assert heroes_of(player, plug(player)) == [[lost]]


def test_a_partner_who_is_still_jumping_and_shooting_does_not_dismiss_the_call(player):
    one, two = plug(player), plug(player)
    ride_together(player, one, two)
    two.unplug()
    tap(player, one, "jump", "back", "jump", "back")
    assert isinstance(player.scene.card, LostPadCard)


@pytest.mark.parametrize("name", ["", "over Bluetooth"])
def test_different_pads_go_back_to_their_seats_in_any_order_and_on_any_connection(player, name):
    pads = [plug(player, vendor=XBOX), plug(player, vendor=SONY)]
    ride_together(player, *pads)
    unplug(player, *pads)
    two, one = plug(player, vendor=SONY, name=name), plug(player, vendor=XBOX, name=name)
    assert player.scene.card.heading == "Paused"
    player.choose("Resume")
    assert heroes_of(player, one, two) == [[0], [1]]


def test_identical_pads_that_come_back_in_the_other_order_are_asked_for_in_turn(player):
    pads = [plug(player), plug(player)]
    ride_together(player, *pads)
    unplug(player, *pads)
    assert player.scene.card.request.startswith("Plug the pads back in.")
    two, one = plug(player), plug(player)
    for pad, heading in ((one, "Calling player one"), (two, "Calling player two")):
        assert player.scene.card.heading == heading
        assert player.scene.card.request.startswith("The pads are alike.")
        tap(player, pad, "confirm")
    assert player.scene.card.heading == "Paused"
    player.choose("Resume")
    assert heroes_of(player, one, two) == [[0], [1]]


def test_the_keys_can_take_over_and_keep_the_seat_when_the_pad_is_back(player):
    one, two = plug(player), plug(player)
    ride_together(player, one, two)
    unplug(player, two)
    tap(player, WASD, "jump")
    player.choose("Resume")
    assert heroes_of(player, plug(player), one, WASD) == [[], [0], [1]]


def test_a_pad_lost_in_the_menus_is_asked_for_before_the_ride_starts(player):
    pad = plug(player)
    join(player, ARROWS, pad)
    player.choose("Endless")
    unplug(player, pad)
    player.choose("Today's train")
    assert player.scene.card.heading == "Calling player two"


def test_a_player_alone_is_called_for_his_own_pad_but_not_for_a_spare(player, campaign):
    pad, spare = plug(player), plug(player)
    player.play(campaign[0])
    tap(player, pad, "down")
    unplug(player, spare)
    assert player.scene.card.heading == "Paused"
    unplug(player, pad)
    assert player.scene.card.heading == "Calling player one"
    player.tap("back")
    assert heroes_of(player, ARROWS) == [[0]]
