"""Rides tiny trains, and logs what the mixer is asked to play."""

from itertools import pairwise

import pytest

from monorail.audio.channel_groups import sound_lists
from monorail.audio.ride_sounds import sound_of
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from tests.audio.logging_mixer import exists
from tests.rules.text_trains import DOWN, NONE, RIGHT, SHOOT, facing_a, ride


def past_a(mark, players=1):
    """A long flat car, with the hero already beyond a marker."""
    return ride(f"..{mark}.@" + "." * 35 + "\n" + "#" * 40, players=players)


def sheltered_from_a_tunnel():
    return ride("""
        ..T.................
        ####################
        ....................
        ....................
        .....@..............
        ####################
    """)


@pytest.mark.parametrize("kind", EventKind)
def test_every_event_has_a_sound_whose_file_exists(kind):
    assert exists(sound_of(kind))


def test_each_trackside_hazard_has_a_warning_of_its_own(listen):
    heard = [listen(past_a(mark)).hold(1, NONE).names(*sound_lists().warnings) for mark in "-_T~"]
    assert heard == [["beam_warning"], ["spout_warning"], ["tunnel_warning"], ["gust_warning"]]


@pytest.mark.parametrize(("mark", "shot"), [(".", "shoot"), ("S", "shotgun"), ("R", "rifle")])
def test_a_shot_sounds_once_and_like_the_gun_that_fired_it(listen, mark, shot):
    mixer = listen(facing_a(mark, distance=2, beyond=10)).hold(20, RIGHT).hold(1, SHOOT)
    assert mixer.names("shoot", "shotgun", "rifle") == [shot]


def test_partners_each_fire_their_own_gun(listen):
    world = past_a(".", players=2)
    world.heroes[1].gun = "rifle"
    assert listen(world).hold(1, SHOOT, SHOOT).names("shoot", "rifle") == ["shoot", "rifle"]


def test_a_shot_keg_warns_and_then_explodes(listen):
    mixer = listen(facing_a("k")).hold(60, SHOOT)
    assert mixer.names("keg", "explosion") == ["keg", "explosion"]


def test_a_gunman_ahead_is_heard_to_the_right_of_the_hero(listen):
    mixer = listen(facing_a("g", distance=18)).hold(1, SHOOT).hold(120, NONE)
    assert mixer.played("cock")[0].pan > mixer.played("shoot")[0].pan + 0.3


def test_a_row_of_dollars_climbs_the_scale(listen):
    mixer = listen(ride("@.$$$$....\n##########")).hold(40, RIGHT)
    assert [sound.pitch for sound in mixer.played("loot")] == [0, 2, 4, 5]


def test_falling_off_has_a_cry_of_its_own(listen):
    assert listen(ride("@..\n###")).hold(90, RIGHT).names("fall", "death") == ["fall"]


@pytest.mark.parametrize("mark", "-_")
def test_a_beam_or_a_spout_whooshes_once_just_before_it_arrives(listen, mark):
    mixer = listen(past_a(mark)).hold(seconds(4), NONE)
    [whoosh], [blow] = mixer.ticks("whoosh_past"), mixer.ticks("hurt")
    assert 0 < blow - whoosh < seconds(0.2)


def test_the_rails_echo_from_one_mouth_of_a_tunnel_to_the_other(listen):
    mixer = listen(sheltered_from_a_tunnel()).hold(seconds(7), NONE)
    [entered], [left] = mixer.ticks("tunnel_in"), mixer.ticks("tunnel_out")
    assert left - entered == seconds(2)
    joints = mixer.played("rail_joint", "tunnel_joint")
    assert {(sound.name, entered <= sound.tick < left) for sound in joints} == {
        ("rail_joint", False),
        ("tunnel_joint", True),
    }


def test_a_tunnel_is_still_heard_out_after_it_has_killed_the_hero(listen):
    mixer = listen(past_a("T")).hold(seconds(7), NONE)
    assert mixer.world.outcome is Outcome.STRUCK
    assert mixer.names("tunnel_in", "tunnel_out") == ["tunnel_in", "tunnel_out"]


@pytest.mark.parametrize(
    ("scenery", "joint"),
    [("snow", "rail_joint"), ("canyon", "trestle_joint"), ("skyway", "trestle_joint")],
)
def test_the_rails_ring_hollow_on_trestles(listen, scenery, joint):
    mixer = listen(past_a("."), scenery).hold(70, NONE)
    assert mixer.names("rail_joint", "trestle_joint") == [joint, joint]


def test_the_wind_blows_without_a_break_for_as_long_as_the_gust(listen):
    breaths = listen(past_a("~")).hold(seconds(7), DOWN).ticks("gust")
    assert breaths[0] > seconds(1.6)
    assert [later - sooner for sooner, later in pairwise(breaths)] == 3 * [seconds(0.5)]


def test_hooves_are_heard_from_when_a_rider_sets_off_until_he_boards(listen):
    mixer = listen(past_a("r")).hold(seconds(8), NONE)
    [rode_up], [boarded], strides = (
        mixer.ticks("neigh"),
        mixer.ticks("board"),
        mixer.ticks("gallop"),
    )
    assert all(0 <= b - a <= seconds(1 / 3) for a, b in pairwise([rode_up, *strides, boarded]))


def test_a_rider_who_is_lying_in_wait_is_silent(listen):
    assert not listen(facing_a("r")).hold(60, NONE).played("neigh", "gallop")
