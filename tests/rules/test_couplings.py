import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from tests.rules.text_trains import (
    JUMP,
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    UP,
    hold,
    hold_until,
    only,
    ride,
    train,
)

THREE_CARS = """
    ........@.....................................B.
    ############..################..################
"""


def coupled(world):
    return [car.coupled for car in world.cars]


def run_to_the_edge(world, edge=192):
    hold_until(world, RIGHT, lambda: world.heroes[0].x > edge - 10)
    hold(world, NONE, 6)


def test_a_fuse_cuts_its_car_loose_on_time():
    world = ride(THREE_CARS, fuses=[3, 1])
    assert hold_until(world, NONE, lambda: not world.cars[0].coupled) == 180
    assert coupled(world) == [False, True, True]


def test_a_fuse_is_lit_when_a_hero_reaches_its_car_and_cuts_all_behind():
    world = ride(THREE_CARS, fuses=[0, 1])
    hold(world, NONE, 300)
    run_to_the_edge(world)
    hold_until(world, RIGHT | JUMP, lambda: world.heroes[0].x >= 224)
    assert hold_until(world, NONE, lambda: not world.cars[1].coupled) == 60
    assert coupled(world) == [False, False, True]


def test_the_coupling_ahead_warns_for_the_last_two_seconds():
    world = ride(THREE_CARS, fuses=[3])
    assert not only(EventKind.FUSE_WARNING, hold(world, NONE, 59))
    warnings = only(EventKind.FUSE_WARNING, hold(world, NONE, 121))
    assert [warning.amount for warning in warnings] == list(range(120, 0, -15))
    assert {warning.x for warning in warnings} == {208}


def test_the_locomotive_is_never_cut():
    world = ride("@...B\n#####", fuses=[1])
    hold(world, NONE, 200)
    assert coupled(world) == [True]


def test_a_loose_car_slides_back_at_120_px_a_second_squared_with_all_aboard():
    world = ride(".g#..@#H....\n########..##", fuses=[0.1])
    car, hero, gunman = world.cars[0], world.heroes[0], world.bad_guys[0]
    hold(world, NONE, 6 + 60)
    assert (car.x, hero.x, gunman.x) == (-60, 88 - 60, 24 - 60)


def test_a_ladder_on_a_loose_car_carries_its_climber():
    world = ride("..H.....\n" * 4 + ".@H.....\n####..##", fuses=[1])
    hero = world.heroes[0]
    hold(world, RIGHT, 5)
    hold(world, NONE, 6)
    hold(world, UP, 10)
    hold(world, NONE, 99)
    assert (hero.climbing, hero.x) == (True, 40 - 60)


def test_a_jump_does_not_inherit_the_slide():
    world = ride(THREE_CARS, fuses=[0.1])
    hold(world, NONE, 30)
    world.step(JUMP)
    x = world.heroes[0].x
    hold(world, JUMP, 20)
    assert world.heroes[0].x == x


def test_a_wall_on_a_loose_car_shoves_a_hero_in_the_air():
    world = ride("......#....\n" * 5 + ".....@#....\n#######..##", fuses=[0.1])
    hold(world, NONE, 60)
    hold(world, JUMP, 20)
    assert world.heroes[0].x == world.cars[0].x + 96 - 6


@pytest.mark.parametrize(("late", "lands"), [(50, True), (90, False)])
def test_the_gap_can_still_be_jumped_fifty_ticks_after_the_cut(late, lands):
    world = ride(THREE_CARS, fuses=[1])
    run_to_the_edge(world)
    hold_until(world, NONE, lambda: not world.cars[0].coupled)
    hold(world, NONE, late)
    leaps = only(EventKind.LEAPT, hold(world, RIGHT | JUMP, 60))
    assert (world.outcome is None, len(leaps)) == (lands, int(lands))


def test_a_later_leap_pays_more_and_an_ordinary_jump_pays_nothing():
    def score(jump_at):
        world = ride(THREE_CARS, fuses=[2])
        run_to_the_edge(world)
        hold(world, NONE, jump_at - world.tick)
        hold(world, RIGHT | JUMP, 45)
        return world.score

    assert 0 == score(60) < score(125) < score(165)


@pytest.mark.parametrize("fuse", [1, 1.5, 3, 6])
def test_on_a_newer_train_waiting_for_a_leap_never_outscores_running(fuse):
    def score(wait):
        world = ride(THREE_CARS, fuses=[fuse], time=60, down_shot=True)
        run_to_the_edge(world)
        hold(world, NONE, wait)
        hold(world, RIGHT | JUMP, 40)
        hold_until(world, RIGHT, lambda: world.heroes[0].x > 470)
        hold(world, RIGHT | JUMP, 40)
        hold_until(world, RIGHT, lambda: world.outcome)
        assert world.outcome is Outcome.WON
        return world.score, world.score_breakdown.leaps

    running, _ = score(0)
    waiting, leaps = score(int(fuse * 60))
    assert leaps == 200
    assert waiting <= running


def test_hopping_back_for_a_second_leap_pays_nothing():
    world = ride("...@......\n####.#####", fuses=[0.02])
    hero, landings = world.heroes[0], []
    for way, jump_ticks in ((RIGHT, 0), (LEFT, 1), (RIGHT, 30)):
        hold_until(world, way, lambda: not hero.on_ground)
        hold(world, way | JUMP, jump_ticks)
        hold_until(world, way, lambda: hero.on_ground)
        landings.append((hero.car, world.score))
    assert landings == [(1, 200), (0, 200), (1, 200)]


def test_two_heroes_who_leap_from_one_car_are_paid_once():
    world = ride("...@............\n####.###########", players=2, fuses=[0.02])
    world.step(NONE, NONE)
    events = [event for _ in range(45) for event in world.step(RIGHT | JUMP, RIGHT | JUMP)]
    assert [hero.car for hero in world.living_heroes] == [1, 1]
    assert [leap.amount for leap in only(EventKind.LEAPT, events)] == [world.score] == [400]


def test_the_camera_never_follows_a_loose_car_and_its_rider_is_swept_away():
    world = ride(THREE_CARS, fuses=[1])
    left = world.camera.left
    hold_until(world, NONE, lambda: world.outcome)
    assert (world.outcome, world.camera.left) == (Outcome.SWEPT, left)
    assert -16 < world.heroes[0].x - left / 240 < -6


def test_jumping_off_the_back_of_the_train_is_a_fall():
    world = ride(THREE_CARS)
    hold_until(world, LEFT, lambda: not world.heroes[0].on_ground)
    hold(world, LEFT | JUMP, 90)
    assert world.outcome is Outcome.FELL


def test_bad_guys_on_a_loose_car_give_up():
    world = ride("g.....@....\n#######..##", fuses=[0.2])
    assert not only(EventKind.BAD_GUY_FIRED, hold(world, NONE, 100))
    assert world.bad_guys[0].animation == "panic"


def pinned(passengers):
    return ride(f"""
        ....#.............
        {passengers:.<4}#...p...@.....
        ######..##########
    """)


def test_a_shot_flying_left_trips_a_pin_and_drops_all_behind():
    world = pinned("")
    hold(world, LEFT | SHOOT, 1)
    hold(world, NONE, 20)
    assert coupled(world) == [False, True]


def test_the_pin_pays_more_for_each_bad_guy_aboard():
    scores = []
    for passengers in ("", "g", "gg", "ggg"):
        world = pinned(passengers)
        world.step(LEFT | SHOOT)
        hold(world, NONE, 20)
        scores.append(world.score)
    assert scores == [100, 350, 850, 1600]


def test_a_shot_flying_right_leaves_a_pin_alone():
    world = ride("..@...p...\n####..####")
    hold(world, SHOOT, 60)
    assert coupled(world) == [True, True]


def test_a_hero_just_past_a_pin_does_not_trip_it_by_firing_ahead():
    world = ride(".......@...p..\n####..########")
    hold_until(world, RIGHT, lambda: world.heroes[0].x >= 184)
    hold(world, SHOOT, 30)
    assert coupled(world) == [True, True]
    hold(world, RIGHT, 6)
    hold(world, LEFT | SHOOT, 6)
    assert coupled(world) == [False, True]


def test_a_pin_will_not_drop_a_partner():
    world = World(train("....@.p........\n#####.#########"), players=2)
    for buttons in [RIGHT | JUMP] * 40 + [LEFT | SHOOT] + [SHOOT] * 40:
        world.step(buttons, NONE)
    assert world.heroes[0].x > 120
    assert coupled(world) == [True, True]


def test_cars_far_behind_are_dropped_with_their_bad_guys_for_no_bonus():
    world = ride("g#..@" + "." * 80 + "\n###.#" + "#" * 80)
    hold(world, RIGHT, 260)
    assert (len(world.cars), world.bad_guys, world.score) == (1, [], 0)


def test_a_pin_stops_the_shot_and_counts_only_those_whom_it_drops():
    world = ride("""
        ................#..
        ...s....p...@...#g.
        ######..###########
    """)
    (tripped,) = only(EventKind.PIN_TRIPPED, world.step(LEFT | SHOOT) + hold(world, NONE, 10))
    assert (tripped.x, tripped.aboard, tripped.amount, world.shots) == (136, 1, 350, [])
    assert world.cars[1].props[0].animation(world.tick) == "tripped"


def test_a_shot_that_cannot_trip_a_pin_flies_on():
    world = ride("..@...p..g\n####..####")
    hold(world, SHOOT, 30)
    assert (world.bad_guys, world.cars[1].props[0].animation(world.tick)) == ([], None)


def test_a_pin_on_the_rearmost_car_pays_nothing():
    world = ride("p...@...\n#####..#")
    hold(world, LEFT | SHOOT, 1)
    hold(world, NONE, 20)
    assert (world.score, coupled(world)) == (0, [True, True])


def test_a_shot_straight_up_leaves_a_pin_alone():
    world = ride(".....p..\n.....=..\n........\n........\n.....@..\n###..###")
    hold(world, UP | SHOOT, 30)
    assert coupled(world) == [True, True]


def test_a_leap_is_timed_from_the_latest_cut_and_an_old_cut_pays_no_later_jump():
    world = ride("...@..............\n####.#####.#######", fuses=[2, 1.5])
    hero = world.heroes[0]
    hold_until(world, RIGHT | JUMP, lambda: hero.car == 1)
    hold(world, LEFT, 4)
    hold_until(world, NONE, lambda: not world.cars[1].coupled)
    hold_until(world, RIGHT | JUMP, lambda: hero.car == 2)
    assert world.score == 400


def test_the_fuse_sparks_at_the_coupling():
    world = ride(THREE_CARS, fuses=[1])
    events = hold(world, NONE, 60)
    assert {(event.x, event.y) for event in events} == {(208, world.level.rails - 26)}


def test_a_car_that_has_slid_out_of_sight_is_wrecked_even_after_the_ride_is_lost():
    world = ride(THREE_CARS, fuses=[0.1])
    hold_until(world, NONE, lambda: world.outcome)
    events = [event for _ in range(200) for event in world.step_aftermath()]
    assert [event.car for event in only(EventKind.WRECKED, events)] == [0]
