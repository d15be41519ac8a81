from collections import Counter
from random import Random

import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.pilot import measure_difficulty, ride, tuning
from monorail.runs.pilot.distance_map import DistanceMap
from monorail.runs.pilot.input_jitter import Hands
from monorail.runs.pilot.perception import Eyes, imagine
from monorail.runs.pilot.plans import keep
from monorail.runs.pilot.rollout_planner import Judgement
from tests.rules.trains import JUMP, LEFT, NONE, only, train
from tests.runs import puzzles
from tests.runs.yard import CABOOSE, FLATCAR, LOCOMOTIVE, coupled

PICTURE = coupled(CABOOSE, FLATCAR, LOCOMOTIVE)
EASY = train(PICTURE, fuses=[6, 6])


def test_a_ride_depends_on_its_seed_alone_and_can_be_played_again():
    first = ride(EASY, seed=3)
    assert ride(EASY, seed=3) == first
    assert ride(EASY, seed=4).inputs != first.inputs
    world = World(EASY, seed=3)
    for buttons in first.inputs:
        world.step(*buttons)
    assert (world.outcome, world.tick, world.score) == (Outcome.WON, first.ticks, first.score)


def test_he_wins_an_easy_train_and_less_often_as_its_fuses_shorten():
    easy, hard = measure_difficulty(EASY, 6), measure_difficulty(train(PICTURE, fuses=[6, 0.4]), 4)
    assert easy.win_rate > 0.8 > hard.win_rate
    assert hard.deaths[1].most_common(1)[0][0] == "left behind"


@pytest.mark.parametrize(
    "level", [puzzles.LADDER, puzzles.SWITCHBACK, puzzles.CELLAR, puzzles.CRATE_IN_THE_WAY]
)
def test_he_finds_his_way_up_down_back_and_through(level):
    assert ride(level).won


@pytest.mark.parametrize("seed", range(3))
def test_with_a_tunnel_coming_he_runs_on_over_a_gap_to_the_shelter_ahead(seed):
    level = train(
        """
        .
        .
        .@ T
        .########  #######
        .########  #######
        .########  #######
        .########  #######             B
        .########  #####################
        """
    )
    assert ride(level, seed).won


@pytest.mark.parametrize("seed", range(3))
def test_he_goes_back_to_the_ladder_when_a_shieldman_stops_a_corridor(seed):
    level = train(
        """
        .
        .
        .
        .    H################
        .    H
        .    H
        .    H     @       s         B
        .#############################
        """
    )
    trip = ride(level, seed)
    assert trip.won
    assert not trip.hits


@pytest.mark.parametrize("kegs", ["         k", "k  k  k  k"])
@pytest.mark.parametrize("seed", range(3))
def test_he_clears_his_way_with_kegs_and_keeps_out_of_the_blast(kegs, seed):
    corridor = f"#@{' ' * 14}{kegs}  s    B#"
    level = train("\n".join(["#" * len(corridor), "#", corridor, "#" * len(corridor)]))
    trip = ride(level, seed)
    assert trip.won
    assert not trip.hits


def test_he_leaves_alone_a_keg_that_would_hurt_nobody():
    level = train(f"@{' ' * 14}k    B\n{'#' * 21}")
    world = World(level)
    events = [event for buttons in ride(level).inputs for event in world.step(*buttons)]
    assert world.outcome is Outcome.WON
    assert not only(EventKind.KEG_LIT, events)


def test_he_would_rather_be_hit_than_run_back_along_a_car_that_is_about_to_go():
    def regret_of_running_back(fuse):
        level = train(f"{' ' * 10}@{' ' * 22}B\n{'#' * 28}  ####", fuses=[fuse])
        world = World(level)
        world.step(NONE)
        return Judgement(world, DistanceMap(level, None), Counter()).regret(keep(int(LEFT)))

    assert regret_of_running_back(fuse=1.5) > tuning.HIT > regret_of_running_back(fuse=9)


def test_with_his_wits_spent_he_still_does_not_stand_about(monkeypatch):
    monkeypatch.setattr(tuning, "WITS", 0)
    assert ride(train("@         B\n###########")).won


def test_he_gives_up_on_a_level_with_no_way_on(monkeypatch):
    monkeypatch.setattr(tuning, "GIVES_UP_AFTER", 120)
    assert ride(train("######\n#  #  \n#@ # B\n######")).end.cause == "stuck"


def test_he_cannot_foresee_a_shot_until_he_has_had_time_to_see_the_gun_drawn():
    world = World(train("@        g   B\n##############"))
    eyes = Eyes(world, Random(0))
    assert only(EventKind.GUN_COCKED, world.step(NONE))

    def foresees_a_shot():
        beliefs = [eyes.glance() for _ in range(8)]
        dreamt = [event for each in beliefs for _ in range(60) for event in imagine(each, NONE)]
        return bool(only(EventKind.BAD_GUY_FIRED, dreamt))

    for _ in range(tuning.REACTION):
        eyes.pass_tick(NONE)
    assert not foresees_a_shot()
    eyes.pass_tick(NONE)
    assert foresees_a_shot()


def test_his_presses_fall_on_both_sides_of_the_intended_moment():
    def pressed_at(seed):
        hands = Hands(Random(seed))
        hands.begin(((NONE, 30), (JUMP, 1)), now=0)
        return next(tick for tick in range(99) if hands.press(tick))

    moments = sorted(map(pressed_at, range(101)))
    assert moments[10] < moments[50] == 30 < moments[90]


def test_the_report_counts_hits_car_by_car():
    report = measure_difficulty(puzzles.GAUNTLET, seeds=[1, 2])
    shot = report.hits[0]["shot"]
    assert shot == sum(len(each.hits) for each in report.rides) >= 2
    for words in ("of 2 rides", f"{shot} shot", "not a playtest"):
        assert words in report.report


def test_ctrl_c_returns_the_rides_that_were_finished():
    def interrupt(so_far):
        if len(so_far.rides) == 2:
            raise KeyboardInterrupt

    assert [each.seed for each in measure_difficulty(puzzles.gap(2), 40, interrupt).rides] == [0, 1]
