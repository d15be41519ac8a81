"""The creditor, who follows the train and eats it, and the loads that are fed to him."""

from dataclasses import replace
from functools import cache

import pytest

from monorail.rules import collision
from monorail.rules.bosses.pursuer import wreckage
from monorail.rules.bosses.pursuer.pursuer import pursuer_of
from monorail.rules.bosses.pursuer.states import OPENINGS
from monorail.rules.bosses.pursuer.states import PursuerState as State
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.props.ammunition import Goods
from monorail.rules.systems.couplings import coupling_ahead
from monorail.rules.systems.hero import down_shot
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from tests.rules.moves.set_pieces import DECK, flatcar, hang, level_of, thing
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only
from tools import reflex

PITCH, WIDTH = 192, 160
ARENA = thing("arena", 80, 0, width=160)


def train(*cargo, health=0):
    """After the car where it starts, one for each of the cargo: goods, a thing, or None."""
    cars = [flatcar(0, WIDTH, thing("creditor", 16, health=health))]
    for each in (*cargo, thing("brake", 100)):
        things = [thing("ammunition", 40, goods=each) if isinstance(each, str) else each]
        cars.append(flatcar(len(cars) * PITCH, WIDTH, *filter(None, things)))
    return level_of(*cars, start=(120, DECK), time=60)


def stand_on(world, car, player=0):
    hero = world.heroes[player]
    hang(hero, car * PITCH + 60, DECK)
    hero.car = car


def fight(*cargo, health=0, players=1, keep_hearts=True):
    """As he stops behind the first load, with the heroes on the car ahead of it."""
    world = World(train(ARENA, *cargo, health=health), players=players)
    world.assists = replace(world.assists, keep_hearts=keep_hearts)
    for car in (1, 2, 3):
        for player in range(players):
            stand_on(world, car, player)
        hold(world, NONE, 25)
    hold_until(world, NONE, lambda: pursuer_of(world).state is State.WINDUP)
    return world, pursuer_of(world)


def cut(world, car, then=NONE):
    """From just above the coupling ahead of that car."""
    x, _ = coupling_ahead(world, world.car(car))
    hang(world.heroes[0], x / px(1), DECK - 12)
    world.live_bad_guys = [guy for guy in world.live_bad_guys if guy.kind != "wreckage"]
    return hold(world, then) + hold(world, JUMP | then)


def feed(world, boss):
    hold_until(world, NONE, lambda: boss.state in OPENINGS)
    return cut(world, boss.next_load(world).index) + hold(world, NONE, 45)


def test_he_comes_into_view_eats_the_rear_car_and_is_not_yet_fought():
    world = World(train(None, None, None))
    stand_on(world, 2)
    events = hold(world, NONE, seconds(2))
    assert only(EventKind.DEVOURED, events)[0].car == 0
    assert world.camera.left + px(150) < pursuer_of(world).jaws < world.heroes[0].middle
    assert world.boss is None


def test_bullets_ring_off_him():
    world = World(train(None))
    hold(world, LEFT, 2)
    assert only(EventKind.RICOCHET, hold(world, SHOOT, seconds(1.5)))
    assert pursuer_of(world).health == 9


def test_a_hero_who_stands_is_bitten_and_thrown_clear():
    world = World(train(None, None))
    hold_until(world, NONE, lambda: world.heroes[0].hearts == 2)
    assert world.tick > seconds(3)
    hold(world, NONE, 30)
    assert world.heroes[0].middle > pursuer_of(world).jaws + px(16)


def test_he_pushes_nobody_into_a_wall():
    car = flatcar(0, 480, thing("creditor", 16), walls=[(160, DECK - 320, 64, 320)])
    world = World(level_of(car, start=(120, DECK)))
    while not world.outcome:
        world.step()
        assert not collision.is_in_wall(world, collision.hitbox_of(world.heroes[0]))
    assert world.outcome is Outcome.BEATEN


@pytest.mark.parametrize("goods", [each.value for each in Goods if each is not Goods.FEATHERS])
def test_before_the_fight_a_load_comes_back_on_the_bad_guys_and_does_him_no_harm(goods):
    world = World(train(goods, None, thing("shieldman", 80)))
    stand_on(world, 1)
    hold(world, NONE, 40)
    events = cut(world, 1) + hold(world, NONE, seconds(2))
    assert [event.source for event in only(EventKind.BAD_GUY_DOWN, events)] == ["shieldman"]
    assert (pursuer_of(world).health, world.heroes[0].hearts) == (9, 3)


def test_feathers_make_him_sneeze_the_hero_into_the_air():
    world = World(train("feathers", None, None))
    stand_on(world, 1)
    hold(world, NONE, 40)
    cut(world, 1)
    hold_until(world, NONE, lambda: world.heroes[0].y < DECK - 160, limit=seconds(2))
    assert world.heroes[0].hearts == 3


def test_in_the_fight_the_clock_stops_and_he_never_eats_a_load():
    world, boss = fight("anvils", None)
    left = world.deadline - world.tick
    hold(world, NONE, seconds(10))
    assert (world.boss, world.deadline - world.tick) == (boss, left)
    assert boss.jaws < world.car(2).left
    assert world.car(2).coupled


def test_a_load_that_is_cut_with_his_jaws_shut_is_coupled_again_and_can_still_be_fed():
    world, boss = fight("anvils", None)
    events = cut(world, 2) + hold(world, NONE, seconds(1))
    assert only(EventKind.BATTED, events)
    assert world.score == 0
    assert (world.car(2).coupled, world.car(2).x, boss.health) == (True, 2 * PITCH, 9)
    assert only(EventKind.SWALLOWED, feed(world, boss))
    assert boss.health == 8


@pytest.mark.parametrize("held", [NONE, LEFT])
def test_the_cut_carries_a_hero_to_the_car_ahead(held):
    world, boss = fight("anvils", "anvils", None)
    hold_until(world, NONE, lambda: boss.state in OPENINGS)
    cut(world, 2, held)
    hold_until(world, held, lambda: world.heroes[0].on_ground)
    assert world.heroes[0].car == 3


def test_only_the_rearmost_load_can_be_cut_and_not_with_a_partner_on_it():
    def couplings():
        targets = down_shot.targets_near(world, world.heroes[0], px(640))
        return [each.what.index for each in targets if hasattr(each.what, "coupled")]

    world, _ = fight("anvils", "anvils", None, players=2)
    assert couplings() == [3]
    stand_on(world, 2, player=1)
    assert couplings() == []


def test_the_side_of_the_arena_is_never_over_a_gap():
    world, _ = fight("anvils", None, None)
    hold(world, RIGHT, seconds(2))
    assert (world.outcome, world.heroes[0].car, world.heroes[0].on_ground) == (None, 3, True)


@pytest.mark.parametrize("goods", [each.value for each in Goods if each is not Goods.FEATHERS])
def test_in_the_fight_what_comes_back_hurts_a_hero_who_stands_but_not_at_once(goods):
    world, boss = fight(goods, "anvils", None)
    feed(world, boss)
    hold_until(world, NONE, lambda: wreckage.pieces(world))
    world.heroes[0].invulnerable_ticks, thrown = 0, world.tick
    hold_until(world, NONE, lambda: only(EventKind.HERO_HIT, world.events), limit=seconds(4))
    assert world.tick - thrown >= seconds(0.4)
    assert only(EventKind.HERO_HIT, world.events)[0].source == "wreckage"


@pytest.mark.parametrize(("buttons", "hits"), [(NONE, 1), (LEFT, 0)])
def test_the_stamp_can_be_left_once_it_has_stopped(buttons, hits):
    world, boss = fight("feathers", "anvils", None, None)
    boss.phase = 1
    hold_until(world, NONE, lambda: boss.state is State.HOVER and boss.timer == seconds(0.3))
    world.heroes[0].invulnerable_ticks = 0
    world.live_bad_guys = [boss]
    assert len(only(EventKind.HERO_HIT, hold(world, buttons, 17) + hold(world, NONE, 10))) == hits


@cache
def whole_fight():
    world = World(train(ARENA, "crockery", "molasses", None, "pianos", None, health=3))
    world.assists = replace(world.assists, keep_hearts=True, soft_falls=True)
    events = []
    while not world.outcome and world.tick < seconds(60):
        events += world.step(reflex.bot.buttons_for(world))
    return world, events


def test_each_load_takes_him_a_phase_on_and_the_last_flattens_him_and_frees_the_brake():
    world, events = whole_fight()
    story = (EventKind.SWALLOWED, EventKind.BOSS_ENRAGED, EventKind.FLATTENED, EventKind.BOSS_DOWN)
    assert [each.what for each in events if each.what in story] == [*story[:2] * 3, *story[2:]]
    assert world.outcome is Outcome.WON


def test_with_too_little_ammunition_the_ride_is_soon_lost():
    world, boss = fight("anvils", None, keep_hearts=False)
    feed(world, boss)
    hold_until(world, NONE, lambda: world.outcome, limit=seconds(15))
    assert world.outcome is not Outcome.WON


@pytest.mark.parametrize(("car", "comes"), [(8, True), (14, False)])
def test_he_follows_a_ride_that_starts_further_up_unless_it_is_past_his_arena(car, comes):
    world = World(train(*[None] * 8, ARENA, *[None] * 6), car=car)
    hold(world, NONE, 2)
    assert (pursuer_of(world) is not None) == comes


def test_he_comes_on_if_his_arena_closes_before_he_is_passed():
    world = World(level_of(flatcar(0, WIDTH, ARENA, thing("creditor", 140))))
    hold(world, NONE, 2)
    assert world.boss is pursuer_of(world) is not None


def test_a_copy_made_while_a_load_is_loose_plays_alike():
    world, _ = fight("anvils", None)
    cut(world, 2)
    copy = world.copy()
    hold(world, NONE, seconds(2))
    hold(copy, NONE, seconds(2))
    assert copy.digest() == world.digest()
