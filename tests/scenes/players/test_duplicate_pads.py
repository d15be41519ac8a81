"""One pad that shows up as two, as under DS4Windows, and two pads that only seem to."""

from itertools import pairwise

import pygame
import pytest

from monorail.controls.pads.duplicates import MAX_LAG
from monorail.rules.buttons import Buttons
from tests.scenes.player import PAD_BUTTONS
from tests.scenes.players.couch import ARROWS, SONY, XBOX, heroes_of, join, plug, ride_together, tap

RAW_BUTTONS = {PAD_BUTTONS["jump"]: 1, PAD_BUTTONS["pause"]: 9}
RAW_HAT = {PAD_BUTTONS["right"]: pygame.HAT_RIGHT, PAD_BUTTONS["down"]: pygame.HAT_DOWN}


class DoubledPad:
    """The two take turns to be first. A raw copy has a hat, and numbers its buttons differently."""

    def __init__(self, player, lag, raw_copy):
        self._player, self._lag = player, lag
        self._real, copy = plug(player, vendor=SONY), plug(player, vendor=XBOX, mapped=not raw_copy)
        self._order, self._raw = [copy, self._real], copy if raw_copy else None

    def press(self, button):
        self._order.reverse()
        self._set(button, down=True)

    def release(self, button):
        self._set(button, down=False)

    def _set(self, button, down):
        for pad in self._order:
            if pad is self._raw and button in RAW_HAT:
                pad.hat(RAW_HAT[button] if down else pygame.HAT_CENTERED)
            else:
                number = RAW_BUTTONS[button] if pad is self._raw else button
                (pad.press if down else pad.release)(number)
            self._player.wait(self._lag)


@pytest.fixture(params=[(0, False), (1, False), (MAX_LAG, False), (1, True)], ids=str)
def doubled(request, player):
    return DoubledPad(player, *request.param)


def test_a_doubled_pad_moves_a_menu_one_step(player, doubled):
    player.open_title()
    for expected in ("Endless", "Two players"):
        tap(player, doubled, "right")
        assert player.menu.choice.text == expected


def test_a_doubled_pads_start_pauses_or_resumes_but_not_both(player, campaign, doubled):
    player.play(campaign[0])
    for expected in (True, False, True):
        tap(player, doubled, "pause")
        assert player.scene.paused is expected


def test_a_doubled_pad_takes_one_seat(player, doubled):
    join(player, doubled, doubled, doubled)
    assert player.choices == ["Back"]
    tap(player, ARROWS, "jump")
    player.choose("Endless")
    player.choose("Today's train")
    assert heroes_of(player, doubled, ARROWS, doubled) == [[0], [1], [0]]


def test_a_doubled_pad_takes_one_seat_with_no_join_screen(player, campaign, doubled):
    player.play(campaign[0], players=2)
    assert heroes_of(player, doubled, doubled, ARROWS) == [[0], [0], [1]]


def test_a_doubled_pads_quick_tap_is_one_jump(player, campaign):
    pads = plug(player), plug(player)
    player.play(campaign[0])
    for pad in pads:
        pad.tap(PAD_BUTTONS["jump"])
        player.wait(2)
    player.wait(5)
    inputs = player.scene.attempt.ride.recorder.replay().inputs
    held = [False, *(bool(buttons & Buttons.JUMP) for (buttons,) in inputs)]
    assert sum(now and not before for before, now in pairwise(held)) == 1


def test_two_people_who_happen_to_join_at_once_need_only_one_more_press(player):
    one, two = plug(player), plug(player)
    join(player)
    for pad in (one, two):
        pad.tap(PAD_BUTTONS["jump"])
    player.wait(10)
    tap(player, two, "jump")
    player.choose("Endless")
    player.choose("Today's train")
    assert heroes_of(player, one, two) == [[0], [1]]


def test_two_seated_players_may_press_as_one_and_pause_as_one(player):
    pads = plug(player), plug(player)
    ride_together(player, *pads)
    for name in ("down", "pause"):
        for pad in pads:
            pad.press(PAD_BUTTONS[name])
            player.wait()
        assert [hero.held for hero in player.world.heroes] == [Buttons.DOWN] * 2
    assert player.scene.paused


def test_one_players_jump_does_not_swallow_the_others_pause(player):
    pad, stick = plug(player), plug(player, mapped=False)
    join(player, pad, stick)
    player.choose("Endless")
    player.choose("Today's train")
    pad.press(PAD_BUTTONS["jump"])
    stick.press(9)
    player.wait()
    assert player.scene.paused
