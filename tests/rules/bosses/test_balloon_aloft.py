"""The balloon with loads to hoist: the climb, the fight on the envelope, and the flight."""

from functools import cache
from itertools import groupby

import pytest

from monorail.rules.bosses import balloon_aloft, balloon_envelope
from monorail.rules.bosses.balloon_states import BalloonState
from monorail.rules.outcome import Outcome
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from tests.rules.boss_fights import make_invulnerable
from tests.rules.bosses.hoisting_arena import ROPES, hoisting_level
from tests.rules.moves.set_pieces import DECK, hang
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, UP, hold, hold_until
from tools.reflex.bot import buttons_for

FLIES_ON = 700


def played(world):
    """Copies of it after each tick of the reflex bot's ride."""
    make_invulnerable(world)
    ticks = []
    while not world.outcome and len(ticks) < seconds(100):
        world.step(buttons_for(world))
        ticks.append(world.copy())
    return ticks


@cache
def fight():
    return played(World(hoisting_level(flies_on=FLIES_ON)))


def moment(state):
    """As that state first begins, with a hero who can be hurt."""
    world = next(each for each in fight() if each.boss and each.boss.state is state).copy()
    world.heroes[0].invulnerable_ticks = 0
    return world, world.heroes[0], world.boss


def heights(world):
    return [load.top for load in world.live_movers]


def test_it_is_fought_from_the_roof_then_the_loads_then_the_envelope():
    def place(world):
        hero = world.heroes[0]
        if world.boss.is_swollen and balloon_envelope.is_on_top(world.boss, hero):
            return "envelope"
        return "loads" if hero.y < DECK - 100 else "roof"

    wounds = [
        place(now)
        for before, now in zip(fight(), fight()[1:], strict=False)
        if now.boss_damage > before.boss_damage
    ]
    assert [name for name, _ in groupby(wounds)] == ["roof", "loads", "envelope"]
    assert fight()[-1].outcome is Outcome.WON


def test_he_cannot_be_hurt_from_the_train_once_he_is_aloft():
    world, hero, boss = moment(BalloonState.HOVER)
    make_invulnerable(world)
    health = boss.health
    hang(hero, 600, DECK - 1)
    hold(world, NONE, 120)
    hang(hero, boss.x, DECK - 1)
    hold(world, UP | SHOOT, seconds(6))
    assert (boss.health, hero.y) == (health, DECK)


def test_the_loads_hang_by_their_ropes_and_a_haul_turns_their_order_over():
    world, _, boss = moment(BalloonState.HAUL)
    make_invulnerable(world)
    assert [(top - boss.feet + px(0.5)) // px(1) for top in heights(world)] == pytest.approx(
        ROPES, abs=4
    )
    hold(world, NONE, seconds(3))
    assert heights(world) == sorted(heights(world), reverse=True)


@pytest.mark.parametrize("buttons", [UP | SHOOT, DOWN], ids=["shooting up", "ducking"])
@pytest.mark.parametrize("state", [BalloonState.THROW, BalloonState.PROD], ids=["2", "3"])
def test_no_load_and_no_part_of_the_roof_is_a_safe_place_to_stay(state, buttons):
    start = next(w for w in fight() if w.boss and w.boss.is_aloft and w.boss.state is state)
    places = [(x, DECK) for x in (250, 440, 630)] + [
        (load.left // px(1) + along, load.top // px(1))
        for load in start.live_movers
        for along in (2, 40, 78)
    ]
    for x, y in places:
        world = start.copy()
        hero = world.heroes[0]
        hero.ride, hero.invulnerable_ticks, hero.vx = None, 0, 0
        hang(hero, x, y - 1)
        hold_until(world, buttons, lambda hero=hero: hero.hearts < 3, limit=seconds(12))


@pytest.mark.parametrize(("buttons", "hearts"), [(NONE, 2), (JUMP, 3)])
def test_the_swung_anchor_comes_after_a_warning_and_can_be_jumped(buttons, hearts):
    world, hero, boss = moment(BalloonState.CAST)
    assert hold_until(world, NONE, lambda: boss.state is BalloonState.SWING) >= seconds(0.4)
    hold_until(world, NONE, lambda: abs(boss.anchor_x - hero.middle) < px(60))
    hold_until(world, buttons, lambda: (boss.anchor_x - hero.middle) * boss.facing > px(24))
    assert hero.hearts == hearts


def test_he_can_be_wounded_at_once_and_his_first_phase_is_short():
    began = next(each.tick for each in fight() if each.arena)
    assert next(each.tick for each in fight() if each.boss_damage) - began < seconds(5)
    assert next(each.tick for each in fight() if each.arena and each.boss.phase) - began < seconds(
        12
    )


def test_he_comes_back_down_for_a_hero_who_has_fallen():
    world, hero, _ = moment(BalloonState.PROD)
    assert max(heights(world)) < px(DECK - 300)
    hang(hero, 600, DECK - 1)
    hold(world, NONE, seconds(3))
    assert px(DECK) - max(heights(world)) == pytest.approx(balloon_aloft.FIRST_STEP, abs=px(2))
    assert played(world)[-1].outcome is Outcome.WON


@pytest.mark.parametrize(("aside", "hearts"), [(0, 2), (30, 3)])
def test_the_pike_comes_through_the_bulge_after_a_warning(aside, hearts):
    world, hero, boss = moment(BalloonState.PROD)
    hero.ride = None
    x, y = balloon_aloft.hole(boss)
    hang(hero, x // px(1) + (aside if boss.hole_at < 0 else -aside), y // px(1) - 30)
    hero.vx = 0
    assert hold_until(world, NONE, lambda: boss.state is BalloonState.JAB) >= seconds(0.4)
    assert hero.hearts == 3
    hold_until(world, NONE, lambda: boss.state is not BalloonState.JAB)
    assert hero.hearts == hearts


@pytest.mark.parametrize(("aside", "wounds"), [(0, True), (40, False)])
def test_only_a_landing_on_the_patch_wounds_him(aside, wounds):
    world, hero, boss = moment(BalloonState.PATCH)
    health, hero.ride = boss.health, None
    x, y = balloon_aloft.hole(boss)
    hang(hero, x // px(1) + (aside if boss.hole_at < 0 else -aside), y // px(1) - 50)
    hero.vx = 0
    hold(world, NONE, seconds(1))
    assert (boss.health < health) is wounds


def test_the_flight_sets_the_hero_down_where_the_designer_says():
    world, hero, _ = moment(BalloonState.CAREEN)
    hold_until(world, NONE, lambda: not world.arena, limit=seconds(8))
    assert (hero.x, hero.y, hero.hearts) == (pytest.approx(320 + FLIES_ON, abs=16), DECK, 3)


def test_the_flight_takes_a_partner_who_stayed_on_the_train():
    world = World(hoisting_level(flies_on=FLIES_ON), players=2)
    for hero in world.heroes:
        hero.invulnerable_ticks = seconds(600)
    while world.tick < seconds(3):
        world.step(*(RIGHT if hero.x < 560 else NONE for hero in world.heroes))
    boss = world.boss
    boss.health = boss.phase_healths[0]
    hold_until(world, NONE, lambda: boss.is_aloft, limit=seconds(10))
    boss.health = 0
    hold_until(world, NONE, lambda: not world.arena, limit=seconds(10))
    assert [(hero.x > 1000 - 32, hero.y) for hero in world.living_heroes] == [(True, DECK)] * 2


def test_he_stays_over_the_roofs_if_his_loads_go_with_the_car_that_he_blows_loose():
    world = World(hoisting_level(ropes=(50,), on_car=0))
    ticks = played(world)
    assert not any(each.boss and each.boss.is_aloft for each in ticks)
    assert world.outcome is Outcome.WON
