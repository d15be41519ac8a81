"""Cars that explode, the spark that runs along them, and the charges that it lights."""

import pytest

from monorail.rules.buttons import JUMP, RIGHT
from monorail.rules.events import EventKind
from monorail.rules.level.plan import Blast
from monorail.rules.outcome import Outcome
from monorail.rules.systems import couplings, spark
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.units import px, seconds
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, path, ride, thing
from tests.rules.text_trains import NONE, hold, hold_until, only


def powder(x, width=320, *things, fuse=4, **more):
    return flatcar(x, width, *things, fuse=fuse, blast=Blast.FIRE, **more)


def until(what, world, *buttons):
    """Every event up to the end of the first tick that has one of this kind."""
    events = []
    while not only(what, events):
        assert world.tick < seconds(20)
        assert not world.outcome
        events += world.step(*(buttons or [NONE] * len(world.heroes)))
    return events


def test_a_car_that_goes_up_hurts_whoever_stands_on_it_and_throws_him_to_the_next():
    world = ride(powder(0), flatcar(352), start=(300, DECK))
    until(EventKind.BLEW_UP, world)
    hero = world.heroes[0]
    hold_until(world, NONE, lambda: hero.on_ground)
    assert (hero.car, hero.hearts, world.outcome) == (1, 2, None)


def test_the_camera_comes_down_to_show_the_spark_under_a_tall_car():
    roof = DECK - 128
    world = ride(
        powder(0, 640, fuse=9, walls=[(0, roof, 640, 128)]), flatcar(672), start=(300, roof)
    )
    hang(world.heroes[0], 300, roof - 200)
    hold(world, NONE, 120)
    assert world.live_cars[0].is_burning
    assert world.live_cars[0].bottom - world.camera.top <= px(320)


def test_on_his_last_heart_he_is_blown_up():
    world = ride(powder(0), flatcar(352), start=(300, DECK))
    world.heroes[0].hearts = 1
    hold_until(world, NONE, lambda: world.outcome)
    assert world.outcome is Outcome.BLOWN_UP


@pytest.mark.parametrize(
    ("x", "above", "thrown"),
    [(300, 40, True), (360, 40, True), (380, 40, False), (300, 140, False)],
)
def test_in_the_air_near_it_he_is_thrown_unhurt(x, above, thrown):
    world = ride(powder(0), flatcar(352), start=(300, DECK))
    world.step()
    hold_until(world, NONE, lambda: world.car(0).cut_at - world.tick <= 1)
    hang(world.heroes[0], x, DECK - above)
    events = until(EventKind.BLEW_UP, world)
    assert (bool(only(EventKind.THROWN, events)), world.heroes[0].hearts) == (thrown, 3)


def test_nothing_is_left_of_it_and_those_aboard_earn_nothing():
    aboard = thing("gunman", 8), thing("passenger", 40), thing("villain", 72)
    world = ride(powder(0, 320, *aboard, fuse=1), flatcar(352), start=(316, DECK))
    events = until(EventKind.BLEW_UP, world)
    assert {each.source for each in only(EventKind.BAILED_OUT, events)} == {"passenger", "villain"}
    assert (world.bad_guys, world.score, world.rescued) == ([], 0, 0)
    hang(world.heroes[0], 290, DECK - 8)
    world.heroes[0].drift = 0
    hold_until(world, NONE, lambda: world.outcome)
    assert world.outcome is Outcome.FELL


def test_the_spark_keeps_up_with_a_runner_until_a_plain_car_puts_it_out():
    cars = [powder(320 * n, fuse=10) for n in range(3)]
    world = ride(*cars, flatcar(960, 640), powder(1600), flatcar(1920))
    hero, blasts = world.heroes[0], []
    while hero.x < 1500:
        blasts += [
            (each.car, hero.x - each.x) for each in only(EventKind.BLEW_UP, world.step(RIGHT))
        ]
    assert [car for car, _ in blasts] == [0, 1, 2]
    assert all(70 < lead < 100 for _, lead in blasts)
    assert hero.hearts == 3
    assert not any(car.is_burning for car in world.live_cars)


def test_it_hurries_only_after_the_rear_player():
    world = ride(powder(0, 480, fuse=8), flatcar(512), players=2)
    for _ in range(seconds(1.5)):
        world.step(RIGHT, NONE)
    assert spark.spark_x(world, world.car(0)) == pytest.approx(px(90), abs=px(2))


def test_the_spark_lights_a_charge_which_throws_both_players_to_its_height():
    lid = thing("charge", 200, height=160, push=0)
    world = ride(powder(0, 640, lid, fuse=16), flatcar(672), start=(200, DECK), players=2)
    events = until(EventKind.THROWN, world)
    assert world.tick < seconds(1.5)  # at its own pace it would take five seconds
    assert {each.player for each in only(EventKind.THROWN, events)} == {0, 1}
    highest = DECK
    for _ in range(seconds(1)):
        world.step(NONE, NONE)
        highest = min(highest, world.heroes[0].y)
    assert DECK - highest == pytest.approx(160, abs=8)
    assert [hero.hearts for hero in world.heroes] == [3, 3]


def test_a_down_shot_sets_a_charge_off_again_and_again():
    world = ride(flatcar(0, 320, thing("charge", 100, push=0)), flatcar(352), start=(100, DECK))
    for _ in range(2):
        hold(world, JUMP, 14)
        hold(world, NONE)
        assert only(EventKind.THROWN, hold(world, JUMP, 2))
        hold_until(world, NONE, lambda: world.heroes[0].on_ground)


def test_a_keg_beside_the_lid_throws_him_and_does_not_hurt():
    things = thing("charge", 100), thing("keg", 124, tags=(1,))
    switch = thing("trigger", 100, targets=(1,), width=16, height=200)
    world = ride(flatcar(0, 640, *things, switch), flatcar(672), start=(100, DECK))
    assert only(EventKind.THROWN, until(EventKind.EXPLODED, world))
    assert world.heroes[0].hearts == 3


@pytest.mark.parametrize("steam", [0, 4])
def test_steam_does_not_lengthen_a_throw(steam):
    world = ride(powder(0, 640, thing("charge", 40, push=240)), flatcar(672))
    hero = world.heroes[0]
    hold_until(world, NONE, lambda: world.car(0).props[0].lit)
    world.steam_ticks, hero.steam = seconds(2), steam
    until(EventKind.THROWN, world)
    assert hero.drift + steam * SPEED_PER_NOTCH == px(4)


def test_a_mover_is_thrown_by_the_car_beneath_and_sets_its_rider_down_unhurt():
    flight = path((100, -60), (700, -60), speed=280)
    tub = block(224, DECK - 16, 64, 16, flight, blast=Blast.FIRE)
    cars = powder(0), powder(352, fuse=10), flatcar(704, 640)
    world = ride(*cars, line=[tub], start=(316, DECK))
    hero = world.heroes[0]
    hang(hero, 256, DECK - 17)
    events = until(EventKind.MOVER_BURST, world)
    kinds = EventKind.MOVER_WARNED, EventKind.BLEW_UP, EventKind.MOVER_STARTED
    assert [each.what for each in events if each.what in kinds] == [*kinds, EventKind.BLEW_UP]
    hold_until(world, NONE, lambda: hero.on_ground)
    assert (hero.car, hero.hearts) == (2, 3)
    assert hero.x > 1000


def test_a_mover_gives_its_whole_sign_even_if_the_car_beneath_is_cut_early():
    tub = block(224, DECK - 16, 64, 16, path((700, -60), speed=280), blast=Blast.FIRE)
    world = ride(powder(0), flatcar(352), line=[tub], start=(400, DECK))
    couplings.light(world, world.car(0), 1)
    until(EventKind.MOVER_WARNED, world)
    warned_at = world.tick
    until(EventKind.MOVER_STARTED, world)
    assert world.tick - warned_at >= seconds(0.4)


def test_a_checkpoint_calls_back_a_spark_that_has_overtaken_him():
    world = ride(powder(0, 480, thing("checkpoint", 120), fuse=8), flatcar(512), start=(100, DECK))
    hold(world, NONE, seconds(7.5))
    until(EventKind.CHECKPOINT, world, RIGHT)
    hold(world, NONE, seconds(3))
    assert world.car(0).coupled
