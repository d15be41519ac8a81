"""The leader's later phases, on a train with an underside."""

from itertools import groupby

import pytest

from monorail.rules.bosses.leader_base import LeaderState
from monorail.rules.bosses.leader_rail import RailLeader
from monorail.rules.bosses.leader_targets import FEWEST_TUBS
from monorail.rules.entities import NEVER
from monorail.rules.events import EventKind
from monorail.rules.systems.motion.paths import has_fallen
from monorail.rules.units import px, seconds
from tests.rules.boss_fights import make_invulnerable
from tests.rules.moves.set_pieces import hang
from tests.rules.text_trains import NONE, SHOOT, UP, hold, hold_until, only
from tests.rules.two_sided import HUB, LOWER, RAIL, TUBS, UPPER, leaders_arena


def in_phase(phase, floor=UPPER, **options):
    world = leaders_arena(**options)
    hold_until(world, NONE, lambda: world.boss and not world.boss.is_idle)
    world.boss.health = world.boss.phase_healths[phase - 1]
    hold_until(world, NONE, lambda: world.boss.phase == phase)
    hang(world.heroes[0], 60, floor)
    return world


def test_he_takes_to_the_rail_for_his_second_phase_and_keeps_the_arena_shut():
    world = in_phase(1)
    hold(world, NONE, seconds(1))
    assert isinstance(world.boss, RailLeader)
    assert world.arena
    assert world.boss.feet > px(RAIL)


@pytest.mark.parametrize("players", [1, 2])
def test_he_calls_for_both_sweepers_but_never_for_two_at_once(players):
    world, coming = in_phase(1, players=players), []
    for hero in world.heroes:
        hero.invulnerable_ticks = seconds(60)
    for _ in range(seconds(20)):
        world.step(*[NONE] * players)
        rearmost = min(hero.middle for hero in world.heroes)
        coming.append([each.kind for each in world.hazards if each.left > rearmost])
    assert [kinds for kinds, _ in groupby(coming) if kinds][:2] == [["pylon"], ["gantry"]]


@pytest.mark.parametrize("floor", [UPPER, LOWER], ids=["above", "below"])
@pytest.mark.parametrize("phase", [1, 2])
def test_standing_still_is_safe_on_neither_side(phase, floor):
    world = in_phase(phase, floor)
    assert only(EventKind.HERO_HIT, hold(world, NONE, seconds(8)))


def test_shots_from_below_wound_him_only_as_he_reloads():
    world = in_phase(1, LOWER)
    make_invulnerable(world)
    boss, wounded_in = world.boss, set()
    for _ in range(seconds(8)):
        world.heroes[0].middle, health = boss.middle, boss.health
        world.step(UP | SHOOT)
        if boss.health < health:
            wounded_in.add(boss.state)
    assert wounded_in == {LeaderState.RELOAD}


def test_from_the_hub_he_shoots_off_floors_with_warning_and_leaves_enough_tubs():
    world = in_phase(2, with_wheel=True)
    make_invulnerable(world)
    shot_at = {}
    for _ in range(seconds(30)):
        world.step(NONE)
        for mover in (each for each in world.live_movers if each.falls_at != NEVER):
            shot_at.setdefault(mover.number, (world.tick, mover.falls_at))
    cradle, *tubs = world.live_movers
    assert abs(world.boss.middle - px(HUB)) <= px(1)
    assert next(iter(shot_at)) == cradle.number
    assert cradle.top > px(world.level.rails)
    assert all(falls_at - tick >= seconds(1) for tick, falls_at in shot_at.values())
    fallen = [has_fallen(world, tub) for tub in tubs]
    assert 0 < sum(fallen) <= TUBS - FEWEST_TUBS
    assert not any(fallen[n] and fallen[n - 1] for n in range(TUBS))


def test_with_no_wheel_he_leaves_the_floor_alone():
    world = in_phase(2, LOWER)
    make_invulnerable(world)
    hold(world, NONE, seconds(10))
    assert world.heroes[0].feet == px(LOWER)


def test_beaten_under_the_rail_he_climbs_onto_it_and_the_arena_opens():
    world = in_phase(1)
    hold(world, NONE, seconds(1))
    boss, boss.health = world.boss, 0
    assert only(EventKind.BOSS_DOWN, hold(world, NONE, seconds(8)))
    assert (boss.feet, world.arena) == (px(RAIL), None)
