"""The Gatling on his lift, and an arena's encore."""

import pytest

from monorail.rules.bosses.gatling_on_lift import STOREY, LiftState
from monorail.rules.buttons import DOWN, JUMP, RIGHT, SHOOT
from monorail.rules.entities import HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Tile
from monorail.rules.units import px, seconds
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, ride, thing
from tests.rules.text_trains import hold, hold_until, only

BOSS_X, UPSTAIRS = 400, DECK - 64


def fight(encore=0.0, health=None):
    """The arena has just closed. There is a second storey behind x = 320."""
    marks = thing("arena", 320, 0, width=640, encore=encore), thing("gatling", BOSS_X, lift=True)
    storey = block(0, UPSTAIRS, 320, tile=Tile.PLATFORM)
    world = ride(flatcar(0, 960, *marks, movers=(storey,)), start=(250, DECK))
    hold_until(world, 0, lambda: world.boss)
    world.boss.health = health or world.boss.health
    return world, world.boss, world.heroes[0]


def wait_for(world, state):
    hold_until(world, 0, lambda: world.boss.state is state, seconds(20))


@pytest.mark.parametrize("dodge", [DOWN, JUMP])
def test_a_rake_can_be_neither_ducked_nor_jumped(dodge):
    world, _, hero = fight()
    wait_for(world, LiftState.RAKE)
    hold(world, dodge, 70)
    assert hero.hearts == 2


def test_another_storey_is_safe_until_he_rides_up_to_it():
    world, boss, hero = fight()
    wait_for(world, LiftState.WARN)
    hang(hero, 250, UPSTAIRS)
    wait_for(world, LiftState.OVERHEAT)
    assert (hero.hearts, boss.feet) == (3, px(DECK))
    wait_for(world, LiftState.RIDE)
    hold(world, 0, 30)
    assert boss.feet == px(DECK) - STOREY


def test_one_opening_cannot_end_a_phase():
    world, boss, hero = fight()
    hero.invulnerable_ticks = seconds(60)
    hold_until(world, SHOOT, lambda: boss.state is LiftState.CLOSE, seconds(20))
    assert boss.phase == 0
    assert boss.health == boss.max_health - 8


def test_in_the_second_phase_his_back_is_open_as_he_rakes():
    world, boss, hero = fight(health=32)
    hero.invulnerable_ticks = seconds(60)
    hold_until(world, 0, lambda: boss.attacks_begun and boss.phase == 1, seconds(20))
    wait_for(world, LiftState.RAKE)
    assert boss.meets_shot(boss.facing) is HitResult.WOUND
    assert boss.meets_shot(-boss.facing) is HitResult.BLOCK


@pytest.mark.parametrize("floor", [DECK, UPSTAIRS])
def test_in_the_third_phase_he_sweeps_the_heros_floor_from_aloft_to_its_far_end(floor):
    world, boss, hero = fight(health=16)
    hang(hero, 12, floor)
    hero.invulnerable_ticks = seconds(60)
    wait_for(world, LiftState.SWEEP)
    hero.invulnerable_ticks = 0
    hold(world, DOWN, 190)
    assert (hero.hearts, boss.feet) == (2, px(DECK - 96))


def test_no_height_gets_past_him():
    world, _, hero = fight()
    hang(hero, 340, DECK - 300)
    hold(world, RIGHT, 40)
    assert hero.x < BOSS_X


def test_an_encore_begins_with_a_checkpoint_and_keeps_the_arena_closed():
    world, boss, _ = fight(encore=2.0)
    boss.health = 0
    hold_until(world, 0, lambda: only(EventKind.CHECKPOINT, world.events), seconds(5))
    assert world.boss is None
    assert hold_until(world, 0, lambda: not world.arena, seconds(3)) > seconds(1.9)
