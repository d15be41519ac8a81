"""Loose logs, the log that a hero rolls, saws, and saboteurs who throw switches."""

import pytest

from monorail.rules.bad_guys.log import LogState
from monorail.rules.events import EventKind
from monorail.rules.units import px
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, path, ride, thing
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only

SIZE = 48  # of the log that is rolled
TOP = DECK - SIZE


def kinds(world):
    return [guy.kind for guy in world.live_bad_guys]


def rolling(*things, length=400, players=1, start=(124, TOP)):
    log = block(100, TOP, SIZE, SIZE, path((length, 0), speed=120, repeat="roll"))
    world = ride(flatcar(0, 960, *things, movers=(log,)), start=start, players=players)
    hold(world, NONE, 2)
    return world, world.heroes[0], world.live_movers[0]


def test_a_loose_log_rocks_for_four_tenths_and_then_runs_a_hero_down():
    world = ride(flatcar(0, 640, thing("log", 200)))
    (log,), (hero,) = world.live_bad_guys, world.heroes
    assert hold_until(world, NONE, lambda: log.state is LogState.ROLL) > 24
    assert log.x == 200
    hold_until(world, SHOOT, lambda: hero.hearts == 2)
    assert log.health == log.full_health


def test_a_loose_log_can_be_jumped():
    world = ride(flatcar(0, 640, thing("log", 300)))
    (log,), (hero,) = world.live_bad_guys, world.heroes
    hold_until(world, RIGHT, lambda: log.x - hero.x < 80)
    hold(world, RIGHT | JUMP, 50)
    assert hero.x > log.x
    assert hero.hearts == 3


def test_a_log_sent_forward_hops_a_gap_and_flattens_a_shieldman():
    log = thing("log", 200, rolls="forward")
    world = ride(flatcar(0, 320, log), flatcar(352, 320, thing("shieldman", 160)))
    hold_until(world, NONE, lambda: "shieldman" not in kinds(world), limit=120)
    assert kinds(world) == ["log"]


def test_a_wall_ends_a_loose_log():
    world = ride(flatcar(0, 640, thing("log", 300), walls=[(160, DECK - 32, 16, 32)]))
    hold_until(world, NONE, lambda: not world.live_bad_guys, limit=120)
    assert world.heroes[0].hearts == 3


def test_a_rolled_log_keeps_under_its_rider_both_ways_and_stops_when_he_does():
    world, hero, log = rolling()
    for buttons, ticks in (RIGHT, 90), (LEFT, 40), (NONE, 40):
        for _ in range(ticks):
            world.step(buttons)
            assert log.carries(hero)
    assert log.rolled > px(100)
    assert abs(log.roll_speed) < px(0.1)


def test_it_is_still_under_him_after_a_running_jump():
    world, hero, _ = rolling(length=700)
    hold(world, RIGHT, 40)
    hold(world, RIGHT | JUMP, 5)
    hold_until(world, RIGHT | JUMP, lambda: hero.on_ground)
    assert hero.y == TOP


def test_it_stops_at_the_end_of_its_path_and_he_runs_off():
    world, hero, log = rolling(length=100)
    hold(world, RIGHT, 90)
    assert (log.left, hero.y) == (px(200), DECK)


def test_it_flattens_bad_guys_and_carries_him_over_saws():
    world, hero, _ = rolling(thing("saw", 220), thing("shieldman", 320))
    hold(world, RIGHT, 100)
    assert (kinds(world), hero.hearts) == ([], 3)


def test_it_comes_back_for_a_hero_who_is_left_behind():
    world, hero, log = rolling()
    hold(world, RIGHT, 60)
    hang(hero, 40, DECK - 8)
    hold_until(world, NONE, lambda: log.rolled == 0, limit=240)


def test_two_riders_who_pull_opposite_ways_hold_it_still():
    world, _, log = rolling(players=2)
    for _ in range(50):
        world.step(RIGHT, RIGHT)
    for hero in world.heroes:
        hero.middle, hero.vx = (log.left + log.right) // 2, 0
    before = log.rolled
    for _ in range(6):
        world.step(LEFT, RIGHT)
    assert before > px(100)
    assert abs(log.rolled - before) < px(1)


@pytest.mark.parametrize(
    ("blade", "up", "hearts"), [("half", 0, 2), ("whole", 0, 2), ("half", 48, 3), ("whole", 32, 3)]
)
def test_a_saw_hurts_only_where_its_blade_is(blade, up, hearts):
    world = ride(flatcar(0, 640, thing("saw", 120, DECK - up, blade=blade)))
    hold(world, RIGHT, 50)
    assert world.heroes[0].hearts == hearts


@pytest.mark.parametrize("throws", [True, False])
def test_a_saboteur_throws_a_switch_only_if_he_is_told_to(throws):
    things = (
        thing("saboteur", 120, throws_switches=throws),
        thing("switch", 200, targets=("load",)),
        thing("log", 400, tags=("load",)),
    )
    world = ride(flatcar(0, 640, *things), flatcar(672))
    log = next(guy for guy in world.live_bad_guys if guy.kind == "log")
    assert len(only(EventKind.SWITCH_THROWN, hold(world, NONE, 120))) == throws
    assert (log.state is LogState.ROLL) is throws
