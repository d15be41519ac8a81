import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.rng import Rng
from monorail.rules.world import World
from tests.rules.text_trains import JUMP, NONE, RIGHT, SHOOT, hold, hold_until, only, ride, train

SHORT = "@.....B.\n########"


def long_train(cars):
    return train(".@........  " + "......g...  " * cars + "\n" + "##########  " * (cars + 1))


def test_touching_the_brake_wins_and_pays_for_hearts_and_time():
    world = ride(SHORT, time=30)
    assert len(only(EventKind.BRAKED, hold(world, RIGHT, 60))) == 1
    assert (world.outcome, world.score) == (Outcome.WON, 3 * 500 + 29 * 20)


def test_the_train_crashes_at_the_deadline_after_ten_seconds_of_alarm():
    world = ride(SHORT, time=12)
    alarms = only(EventKind.ALARM, hold(world, NONE, 12 * 60 - 1))
    assert ([alarm.amount for alarm in alarms], world.outcome) == ([*range(10, 0, -1)], None)
    world.step(NONE)
    assert world.outcome is Outcome.CRASHED


def test_a_train_with_no_deadline_runs_on():
    world = ride(SHORT)
    hold(world, NONE, 2000)
    assert (world.tick, world.outcome) == (2000, None)


def test_nothing_changes_once_the_ride_is_over():
    world = ride(SHORT)
    hold_until(world, RIGHT, lambda: world.outcome)
    digest = world.digest()
    assert hold(world, RIGHT | JUMP | SHOOT, 10) == []
    assert world.digest() == digest


def test_the_aftermath_keeps_loose_cars_sliding_and_hurts_nobody():
    world = ride("@........g\n#####..###", fuses=[1])
    hold_until(world, NONE, lambda: world.outcome)
    x, hearts = world.cars[0].x, world.heroes[0].hearts
    for _ in range(20):
        world.step_aftermath()
    assert world.cars[0].x < x
    assert (world.heroes[0].hearts, world.outcome) == (hearts, Outcome.SWEPT)


def test_the_digest_tells_different_states_apart():
    digests = {ride(SHORT).digest(), ride(SHORT, seed=1).digest(), ride(SHORT, time=9).digest()}
    for buttons in (NONE, RIGHT, SHOOT):
        world = ride(SHORT)
        world.step(buttons)
        digests.add(world.digest())
    assert len(digests) == 6


def test_a_long_train_keeps_no_more_cars_live_but_still_lists_them_all():
    short, long = World(long_train(10)), World(long_train(300))
    assert len(long.live_cars) == len(short.live_cars) < 6
    assert [car.x for car in long.cars] == [192 * n for n in range(301)]
    assert len({guy.id for guy in long.bad_guys}) == 300


def test_the_ride_can_start_on_any_car():
    world = World(long_train(30), car=20)
    hero = world.heroes[0]
    assert (hero.x, hero.on_ground) == (20 * 192 + 24, True)


@pytest.mark.parametrize("options", [{"players": 0}, {"players": 3}, {"car": 1}, {"car": -1}])
def test_impossible_starts_are_refused(options):
    with pytest.raises(ValueError, match="must be from"):
        World(train(SHORT), **options)


def test_buttons_for_a_player_who_is_not_there_are_refused():
    with pytest.raises(ValueError, match="2 players"):
        ride(SHORT).step(RIGHT, RIGHT)


def test_the_camera_looks_ahead_and_climbs_a_tall_train():
    world = ride("@" + "." * 59 + "\n" + "##\n" * 30 + "#" * 60)
    assert world.camera.sees(world.heroes[0])
    for _ in range(200):
        world.step(RIGHT)
        assert world.camera.sees(world.heroes[0])
    assert world.heroes[0].x - world.camera.left / 240 < 320
    assert world.level.rails - world.camera.top / 240 == 320


PAIR = "...@" + "." * 70 + "\n" + "######..######.." + "#" * 58


def test_a_fallen_partner_rejoins_at_the_next_car_with_one_heart():
    world = ride(PAIR, players=2)
    for _ in range(70):
        world.step(NONE, RIGHT)
    assert (world.heroes[1].death, world.outcome) == (Outcome.FELL, None)
    hold(world, RIGHT, 6)
    hold(world, RIGHT | JUMP, 40)
    assert (world.heroes[1].death, world.heroes[1].hearts) == (None, 1)


def test_the_run_is_lost_when_both_are_down():
    world = ride(PAIR, players=2)
    for _ in range(90):
        world.step(RIGHT, RIGHT)
    assert world.outcome is Outcome.FELL


def test_the_screens_edge_holds_the_leader_back_and_nobody_shoots_a_partner():
    world = ride("...@" + "." * 70 + "\n" + "#" * 74, players=2)
    for _ in range(400):
        world.step(RIGHT, SHOOT)
    assert all(world.camera.sees(hero) and hero.hearts == 3 for hero in world.heroes)
    assert world.heroes[0].x - world.heroes[1].x > 500


def test_the_random_numbers_are_splitmix64s_which_every_stored_replay_relies_on():
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_bad_guy_has_the_same_id_before_and_after_his_car_is_loaded():
    world = World(train("@" + "." * 69 + "  .g.g.  .g.\n" + "#" * 70 + "  #####  ###"))
    listed = [(guy.id, guy.x) for guy in world.bad_guys]
    hold_until(world, RIGHT, lambda: len(world.live_bad_guys) == 2)
    assert [(guy.id, guy.x) for guy in world.bad_guys] == listed


def test_levels_are_equal_only_if_their_walls_are():
    assert train("@..\n###") == train("@..\n###") != train("@.#\n###")


def test_the_brake_is_pulled_once_though_two_heroes_reach_it_together():
    world = ride(SHORT, players=2)
    assert world.cars[0].props[0].animation(0) is None
    events = [event for _ in range(60) for event in world.step(RIGHT, RIGHT)]
    assert (len(only(EventKind.BRAKED, events)), world.score) == (1, 6 * 500)
    assert world.cars[0].props[0].animation(world.tick) == "pulled"


def test_progress_is_the_way_along_the_train_and_running_past_the_brake_loses_it():
    world = ride("....B.....\n....=.....\n..........\n..........\n@.........\n##########")
    assert progress(world) == 8
    hold_until(world, RIGHT, lambda: world.heroes[0].x > 100)
    assert progress(world) == pytest.approx(72 - (world.heroes[0].x - 72), abs=1)
