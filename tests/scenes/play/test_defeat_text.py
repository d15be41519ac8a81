"""Each mistake is really made, and must get its own advice."""

import pytest

from monorail.appearance import appearance_of
from monorail.rules.outcome import Outcome
from monorail.scenes.play import defeat_text as texts
from monorail.scenes.play.flight_log import FlightLog
from tests.rules.moves import set_pieces
from tests.rules.moves.ridges import on_top_of
from tests.rules.moves.set_pieces import flatcar, thing
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, ride

WIDE_GAP = """
    @........................................B
    ######................................####
"""
TO_THE_EDGE = (RIGHT, 30)
FULL_JUMP = (RIGHT | JUMP, 30)


def advice_after(world, *holds, then=RIGHT):
    world.heroes[0].hearts, log = 1, FlightLog(1)
    for buttons, ticks in (*holds, (then, 900)):
        for _ in range(ticks):
            if not world.outcome:
                world.step(buttons)
                log.update(world)
    assert world.outcome not in (None, Outcome.WON)
    return texts.defeat_text(world, log).advice


@pytest.mark.parametrize(
    ("holds", "advice"),
    [
        ([], texts.DID_NOT_JUMP),
        ([(RIGHT, 44), FULL_JUMP], texts.JUMPED_LATE),
        ([TO_THE_EDGE, (RIGHT | JUMP, 3)], texts.CUT_SHORT),
        ([TO_THE_EDGE, (RIGHT | JUMP, 12), (JUMP, 30)], texts.STOPPED_STEERING),
        ([TO_THE_EDGE, FULL_JUMP], texts.DID_NOT_FIRE),
        ([TO_THE_EDGE, FULL_JUMP, (RIGHT, 2), FULL_JUMP], texts.DEFEAT_TEXTS[Outcome.FELL].advice),
    ],
)
def test_a_fall_is_put_down_to_the_first_mistake(holds, advice):
    assert advice_after(ride(WIDE_GAP, down_shot=True), *holds) == advice


def test_the_down_shot_is_not_advised_on_a_train_without_it():
    advice = advice_after(ride(WIDE_GAP), TO_THE_EDGE, FULL_JUMP)
    assert advice == texts.DEFEAT_TEXTS[Outcome.FELL].advice


def test_a_jump_over_a_short_car_went_too_far():
    world = ride("@.......................B\n######..#............####")
    assert advice_after(world, TO_THE_EDGE, FULL_JUMP) == texts.OVERSHOT


def test_a_fall_from_the_end_of_a_ridge_gets_the_ridges_advice():
    world = on_top_of("_" * 20, cars=[flatcar(0, 320)])
    assert advice_after(world) == appearance_of("ridge").fall_advice.text != ""


def test_a_jump_from_a_loose_car_came_too_late():
    world = ride("................@......B\n#################.....##", fuses=[0.1])
    assert advice_after(world, (NONE, 70), (RIGHT, 4), FULL_JUMP) == texts.LEFT_BEHIND


@pytest.mark.parametrize(
    ("row", "buttons", "kind"),
    [
        ("@........u", NONE, "lurker"),
        ("@...s.....", RIGHT, "shieldman"),
        ("-@........", NONE, "beam"),
        ("_@........", NONE, "spout"),
        ("@.k.......", SHOOT, "keg"),
    ],
)
def test_a_hit_gets_the_advice_for_what_gave_it(row, buttons, kind):
    world = ride(f"{row}{'.' * 20}B\n{'#' * 31}")
    assert advice_after(world, then=buttons) == appearance_of(kind).advice.text != ""


@pytest.mark.parametrize(
    ("buttons", "advice"),
    [(DOWN, texts.DUCKED_A_LOW_SHOT), (NONE, texts.DEFEAT_TEXTS[Outcome.SHOT].advice)],
)
def test_only_one_who_ducked_is_told_that_a_low_shot_cannot_be_ducked(buttons, advice):
    assert advice_after(ride("@........l...B\n##############"), then=buttons) == advice


def test_one_who_falls_from_an_updraught_is_told_to_ride_it_higher():
    world = set_pieces.ride(flatcar(0, 160, thing("updraught", 120, width=32, height=300)))
    advice = advice_after(world, (RIGHT, 28), (NONE, 15))
    assert advice == appearance_of("updraught").fall_advice.text != ""


def test_one_who_runs_on_under_a_house_front_is_told_where_to_stand():
    world = set_pieces.ride(flatcar(0, 640, thing("house_front", 300)))
    assert advice_after(world) == appearance_of("house_front").advice.text != ""
