"""The figures' sheets have what the rules and the view ask of them."""

import pytest

from monorail.appearance import appearance_of
from monorail.appearance.sprite_names import rows_of
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bad_guys import birdman, cooper, marksman, mob, sergeant
from monorail.rules.props.passenger import LOOK
from monorail.view.actors.animation import find_clip, find_row

STATES = {
    "birdman": birdman.BirdmanState,
    "cooper": cooper.CooperState,
    "barrel": cooper.BarrelState,
    "marksman": marksman.MarksmanState,
    "sergeant": sergeant.SergeantState,
}
SADDLE_ROWS = ("saddle", "saddle_shoot", "saddle_up")


@pytest.mark.parametrize("kind", STATES)
def test_no_state_of_a_bad_guy_falls_back_to_another_row(kind):
    states = [*STATES[kind], "hurt", "dead"]
    assert [find_clip(kind, (), state).row for state in states] == states


def test_the_mob_has_a_row_for_each_state_and_none_until_it_climbs_out():
    states = [*mob.MobState, "idle", "panic", "dead"]
    assert [find_clip("mob", (), state).row for state in states] == states
    assert find_clip("mob", (), "hidden") is None


def test_the_bloodhound_can_do_all_that_a_brawler_is_seen_to():
    assert set(rows_of("bloodhound")) == set(rows_of("brawler"))


def test_the_cooper_sets_his_barrel_down_just_as_it_starts_to_roll():
    clip = find_clip("cooper", (), "lift")
    length = clip.sheet.frame_counts["lift"] * clip.animation.frame_ticks
    assert length == cooper.LIFT_TICKS


@pytest.mark.parametrize("row", ["unused", "jump", "umbrella"])
def test_each_look_of_a_passenger_has_rows_of_its_own(row):
    looks = [appearance_of("passenger", ((LOOK.name, look),)) for look in LOOK.choices]
    found = {find_row(look, "passenger", row) for look in looks}
    assert len(found) == len(looks)
    assert all(name.endswith(row) for name in found)


@pytest.mark.parametrize("gun", ["", "_shotgun", "_rifle"])
@pytest.mark.parametrize("who", ["hero", "partner"])
def test_a_hero_has_every_stunt_with_any_gun_and_rides_in_step_with_the_horse(who, gun):
    assert {"down_shot", "bounce", "swing", "man_gun", "man_gun_up"} <= set(rows_of(who + gun))
    counts = sprite_sheet(who + gun).frame_counts
    assert {counts[row] for row in SADDLE_ROWS} == {sprite_sheet("horse").frame_counts["gallop"]}
