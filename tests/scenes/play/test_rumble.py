"""What each pad feels of a ride."""

import pytest

from monorail.rules.events import Event, EventKind
from monorail.scenes.play.rumble import rumble_pads
from tests.rules.text_trains import ride
from tests.scenes.players.couch import join, plug

TRAIN = "..@...\n######"


def test_a_down_shot_is_felt_by_its_player_alone_and_more_as_the_chain_grows(player):
    first, second = plug(player), plug(player)
    join(player, first, second)
    player.game.controls.rumble(0, 1)  # SDL does not resend the strength that a pad already has
    first.rumbles.clear()
    second.rumbles.clear()
    for link in (1, 3, 5, 50):
        hit = Event(EventKind.DOWN_SHOT_HIT, 0, 0, amount=link, player=1)
        rumble_pads(player.game.controls, ride(TRAIN, players=2), [hit])
    assert not first.rumbles
    assert second.rumbles[0] < second.rumbles[1] < second.rumbles[2] == second.rumbles[-1] < 1


def test_a_weaker_rumble_in_the_same_tick_does_not_replace_a_stronger(player):
    pad = player.devices.plug()
    events = [Event(EventKind.DOWN_SHOT_HIT, 0, 0, amount=1), Event(EventKind.BAD_GUY_DOWN, 0, 0)]
    rumble_pads(player.game.controls, ride(TRAIN), events)
    assert pad.rumbles[-1] == pytest.approx(max(pad.rumbles))
    assert len(set(pad.rumbles)) == 2
