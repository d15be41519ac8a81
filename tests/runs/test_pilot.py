from collections import Counter
from random import Random

import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.systems import couplings
from monorail.rules.world import World
from monorail.runs.pilot import measure_difficulty, ride, tuning
from monorail.runs.pilot.forward_model import predict_step
from monorail.runs.pilot.input_jitter import JitteredInput
from monorail.runs.pilot.navigation.distance_map import DistanceMap
from monorail.runs.pilot.perception import Perception
from monorail.runs.pilot.plans import hold
from monorail.runs.pilot.rollout_planner import RolloutPlanner
from tests.rules.boss_fights import arena
from tests.rules.text_trains import JUMP, LEFT, NONE, only, train
from tests.runs import puzzle_levels
from tests.runs.sample_cars import CABOOSE, FLATCAR, LOCOMOTIVE, coupled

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


def test_it_wins_an_easy_train_and_less_often_as_its_fuses_shorten():
    easy, hard = measure_difficulty(EASY, 6), measure_difficulty(train(PICTURE, fuses=[6, 0.4]), 4)
    assert easy.win_rate > 0.8 > hard.win_rate
    assert hard.deaths[1].most_common(1)[0][0] == "left behind"


@pytest.mark.parametrize(
    "level",
    [
        puzzle_levels.LADDER,
        puzzle_levels.SWITCHBACK,
        puzzle_levels.CELLAR,
        puzzle_levels.CRATE_IN_THE_WAY,
    ],
)
def test_it_finds_its_way_up_down_back_and_through(level):
    assert ride(level).won


@pytest.mark.parametrize("seed", range(3))
def test_with_a_tunnel_coming_it_runs_on_over_a_gap_to_the_shelter_ahead(seed):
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
def test_it_goes_back_to_the_ladder_when_a_shieldman_stops_a_corridor(seed):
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
    result = ride(level, seed)
    assert result.won
    assert not result.hits


@pytest.mark.parametrize("kegs", ["         k", "k  k  k  k"])
@pytest.mark.parametrize("seed", range(3))
def test_it_clears_its_way_with_kegs_and_keeps_out_of_the_blast(kegs, seed):
    corridor = f"#@{' ' * 14}{kegs}  s    B#"
    level = train("\n".join(["#" * len(corridor), "#", corridor, "#" * len(corridor)]))
    result = ride(level, seed)
    assert result.won
    assert not result.hits


def test_it_leaves_alone_a_keg_that_would_hurt_nobody():
    level = train(f"@{' ' * 14}k    B\n{'#' * 21}")
    world = World(level)
    events = [event for buttons in ride(level).inputs for event in world.step(*buttons)]
    assert world.outcome is Outcome.WON
    assert not only(EventKind.KEG_LIT, events)


def test_it_would_rather_be_hit_than_run_back_along_a_car_that_is_about_to_go():
    def cost_of_running_back(fuse):
        level = train(f"{' ' * 10}@{' ' * 22}B\n{'#' * 28}  ####", fuses=[fuse])
        world = World(level)
        world.step(NONE)
        return RolloutPlanner(world, DistanceMap(level, None), Counter()).cost(hold(int(LEFT)))

    assert cost_of_running_back(fuse=1.5) > tuning.HIT_COST > cost_of_running_back(fuse=9)


def test_with_its_rollout_budget_spent_it_still_moves_on(monkeypatch):
    monkeypatch.setattr(tuning, "ROLLOUT_BUDGET", 0)
    assert ride(train("@         B\n###########")).won


def test_it_gives_up_on_a_level_with_no_way_on(monkeypatch):
    monkeypatch.setattr(tuning, "GIVE_UP_AFTER", 120)
    assert ride(train("######\n#  #  \n#@ # B\n######")).end.cause == "stuck"


def test_it_cannot_predict_a_shot_until_the_perception_delay_has_passed():
    world = World(train("@        g   B\n##############"))
    perception = Perception(world, Random(0))
    assert only(EventKind.GUN_COCKED, world.step(NONE))

    def predicts_a_shot():
        beliefs = [perception.belief() for _ in range(8)]
        steps = (predict_step(belief, 0) for belief in beliefs for _ in range(60))
        events = [event for step in steps for event in step]
        return bool(only(EventKind.BAD_GUY_FIRED, events))

    for _ in range(tuning.PERCEPTION_DELAY):
        perception.update(NONE)
    assert not predicts_a_shot()
    perception.update(NONE)
    assert predicts_a_shot()


def test_it_does_not_forget_a_boss_whose_car_is_loose_while_his_arena_is_closed():
    world = arena("gatling", "..X..............@..............\n######..########################")
    for _ in range(5):
        world.step(NONE)
    couplings.cut(world, world.cars[0])
    assert world.arena

    belief = Perception(world, Random(0)).belief()
    predict_step(belief, 0)
    assert belief.arena == world.arena


def test_its_presses_fall_on_both_sides_of_the_intended_moment():
    def pressed_at(seed):
        jittered = JitteredInput(Random(seed))
        jittered.start(((NONE, 30), (JUMP, 1)), now=0)
        return next(tick for tick in range(99) if jittered.update(tick))

    moments = sorted(map(pressed_at, range(101)))
    assert moments[10] < moments[50] == 30 < moments[90]


def test_the_report_counts_hits_car_by_car():
    report = measure_difficulty(puzzle_levels.GAUNTLET, seeds=[1, 2])
    shot = report.hits[0]["shot"]
    assert shot == sum(len(each.hits) for each in report.rides) >= 2
    for words in ("of 2 rides", f"{shot} shot", "not a playtest"):
        assert words in report.report


def test_ctrl_c_returns_the_rides_that_were_finished():
    def interrupt(so_far):
        if len(so_far.rides) == 2:
            raise KeyboardInterrupt

    assert [
        each.seed for each in measure_difficulty(puzzle_levels.gap(2), 40, interrupt).rides
    ] == [0, 1]
