"""Tubs: how they roll and fly, the timbers over them, the gang and the boulder."""

from dataclasses import replace

import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.tubs.ride import heroes_tub
from monorail.rules.tubs.rolling import FASTEST
from monorail.rules.units import px, px_per_second, seconds
from tests.rules.moves.set_pieces import DECK, thing
from tests.rules.moves.tramways import BROKEN, FAR_CAR, LEVEL_RAIL, LOOP, START, aboard, rail
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only

LOOPED = rail((START, 0), *LOOP, (FAR_CAR + 32, 0), end="buffer")


def ride_to(world, x, buttons=RIGHT):
    """Returns every event on the way."""
    events = []
    while world.heroes[0].x < x and not world.outcome:
        events += world.step(buttons)
    return events


@pytest.mark.parametrize(
    ("buttons", "speed"), [(RIGHT, 450), (DOWN, 450), (NONE, 345), (LEFT, 180)]
)
def test_on_the_level_it_settles_at_the_speed_that_he_asks_for(buttons, speed):
    world = aboard()
    hold(world, buttons, seconds(3))
    assert heroes_tub(world).speed == pytest.approx(px_per_second(speed), rel=0.03)


def test_it_gathers_speed_downhill_with_the_rail_ahead_in_view():
    world = aboard([rail((START, 0), (200, 0), (1800, 1200))])
    ride_to(world, 1000)
    tub, camera = heroes_tub(world), world.camera
    assert tub.speed == FASTEST
    assert tub.x - camera.left < px(190)
    assert camera.top + px(40) < world.heroes[0].feet < tub.y + px(200) < camera.top + px(360)


@pytest.mark.parametrize("buttons", [RIGHT, LEFT], ids=["leaning", "braking"])
def test_any_tub_loops_a_loop_on_screen(buttons):
    world = aboard([LOOPED])
    hold_until(world, buttons, lambda: heroes_tub(world).vx < 0 < heroes_tub(world).vy)
    assert world.heroes[0].feet > heroes_tub(world).y  # he hangs under it
    while world.heroes[0].x < 1100:
        world.step(buttons)
        assert world.camera.sees(world.heroes[0])


def test_a_buffer_throws_him_onto_the_car_and_the_brake_is_won():
    world = aboard()
    events = ride_to(world, FAR_CAR + 400)
    assert len(only(EventKind.TUB_WRECKED, events)) == 1
    assert (world.outcome, world.heroes[0].hearts) == (Outcome.WON, 3)


def test_a_tub_that_comes_down_on_a_car_is_wrecked_there():
    world = aboard([rail((START, 0), (FAR_CAR - 20, -60))])
    (wreck,) = only(EventKind.TUB_WRECKED, ride_to(world, FAR_CAR + 400))
    assert wreck.x > FAR_CAR
    assert world.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("kind", "dodge", "hearts"),
    [
        ("crossbar", JUMP, 3),
        ("crossbar", DOWN, 2),
        ("crossbar", NONE, 2),
        ("lintel", DOWN, 3),
        ("lintel", JUMP, 2),
        ("lintel", NONE, 2),
    ],
)
def test_each_timber_has_one_answer_and_he_ends_in_his_tub(kind, dodge, hearts):
    world = aboard([LEVEL_RAIL], thing(kind, 1000))
    ride_to(world, 860)
    ride_to(world, 1300, RIGHT | dodge)
    hero = world.heroes[0]
    assert (hero.hearts, hero.ride.leap) == (hearts, 0)


def test_a_timber_is_announced_once_and_a_second_and_a_half_ahead_at_the_greatest_speed():
    world = aboard([rail((START, 0), (2400, 1400))], thing("lintel", 2000, DECK + 1157))
    hold_until(world, RIGHT, lambda: only(EventKind.BEAM_AHEAD, world.events))
    warned_at = world.tick
    assert not only(EventKind.BEAM_AHEAD, ride_to(world, 2000))
    assert world.tick - warned_at >= seconds(1.5)


@pytest.mark.parametrize(
    ("leaps_at", "outcome"),
    [(850, Outcome.FELL), (960, Outcome.WON), (1220, Outcome.WON), (1280, Outcome.FELL)],
)
def test_only_an_empty_tub_clears_a_break(leaps_at, outcome):
    world = aboard(BROKEN)
    ride_to(world, leaps_at)
    ride_to(world, FAR_CAR + 400, RIGHT | JUMP)
    assert world.outcome is outcome


def test_with_soft_falls_a_break_costs_a_heart_and_the_ride_goes_on():
    world = aboard(BROKEN)
    world.assists = replace(world.assists, soft_falls=True)
    ride_to(world, FAR_CAR + 400)
    assert (world.outcome, world.heroes[0].hearts) == (Outcome.WON, 2)


def test_a_boost_fires_it_up_a_shaft_whatever_he_holds():
    shaft = rail((400, 0), (600, 0), (600, -900), boost=px_per_second(840))
    world = aboard([rail((START, 0), (400, 0)), shaft])
    hold_until(world, LEFT, lambda: only(EventKind.TUB_FIRED, world.events))
    assert hold_until(world, LEFT, lambda: world.heroes[0].y < DECK - 800) < seconds(1.2)


def test_a_down_shot_in_a_leap_makes_steam_and_steam_makes_speed():
    world = aboard([LEVEL_RAIL], thing("bouncer", 1000, DECK - 30))
    ride_to(world, 860)
    ride_to(world, 960, RIGHT | JUMP)
    ride_to(world, 990)
    assert only(EventKind.DOWN_SHOT_HIT, hold(world, RIGHT | JUMP, seconds(1.5)))
    assert heroes_tub(world).speed > px_per_second(460)


def test_it_rams_a_line_of_tubmen_unhurt():
    world = aboard([LEVEL_RAIL], *(thing("tubman", x, lead=0) for x in (700, 744, 788)))
    assert len(only(EventKind.BAD_GUY_DOWN, ride_to(world, 900))) == 3
    assert world.heroes[0].hearts == 3


@pytest.mark.parametrize(("buttons", "hearts"), [(RIGHT, 2), (DOWN, 3), (RIGHT | SHOOT, 3)])
def test_a_tubman_hits_a_hero_who_neither_ducks_nor_shoots_first(buttons, hearts):
    world = aboard([LEVEL_RAIL], thing("tubman", 420))
    hold(world, buttons, seconds(2))
    assert world.heroes[0].hearts == hearts


@pytest.mark.parametrize(
    ("rails", "timbers"), [(BROKEN, []), ([LEVEL_RAIL], [thing("crossbar", 1200)])]
)
def test_a_tubman_meets_each_danger_first(rails, timbers):
    world = aboard(rails, thing("tubman", 500, lead=300, armed=False), *timbers)
    ride_to(world, 1150)
    assert not [guy for guy in world.live_bad_guys if guy.y < DECK + 20]


@pytest.mark.parametrize(("buttons", "is_hurt"), [(RIGHT, False), (DOWN, False), (NONE, True)])
def test_the_boulder_follows_round_a_loop_and_catches_only_a_tub_that_coasts(buttons, is_hurt):
    world = aboard([LOOPED], thing("ore_boulder", 300))
    events = ride_to(world, 1500, buttons)
    assert world.camera.sees(world.live_bad_guys[0])
    assert bool(only(EventKind.HERO_HIT, events)) == is_hurt


def test_two_heroes_share_a_tub_and_each_leaps_and_either_brakes():
    world = aboard(players=2)
    for _ in range(20):
        world.step(RIGHT | JUMP, LEFT)
    first, second = world.heroes
    assert first.ride.tub == second.ride.tub
    assert first.ride.tub.speed < px_per_second(190)
    assert first.feet < second.feet - px(40)


def test_a_copy_rides_on_alike_and_apart():
    world = aboard([LOOPED], thing("tubman", 420), thing("ore_boulder", 300))
    hold(world, RIGHT, 60)
    copy = world.copy()
    hold(world, RIGHT, 60)
    assert copy.digest() != world.digest()
    hold(copy, RIGHT, 60)
    assert copy.digest() == world.digest()
