from dataclasses import fields
from itertools import groupby

import pytest

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.gatling import UNARMOURED_PHASE
from monorail.rules.entities import Entity
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import px, seconds
from tests.rules.boss_fights import (
    BEST_ARENA,
    ONE_CAR,
    TENDER_AND_CAB,
    THREE_CARS,
    TWO_CARS,
    arena,
    fight,
    first,
    make_invulnerable,
    times_of,
)
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, UP, hold, hold_until, only

BOSSES = [name for name, breed in BREEDS.items() if breed.is_boss and not breed.pursues]
ARENAS = {"one": ONE_CAR, "two": TWO_CARS, "three": THREE_CARS, "uneven": TENDER_AND_CAB}
LEAST_TELEGRAPH = 24

every_boss = pytest.mark.parametrize("name", BOSSES)


@every_boss
def test_a_good_player_wins_unhurt_in_25_to_45_seconds(name):
    ticks = fight(name)
    assert not times_of(EventKind.HERO_HIT, ticks)
    assert seconds(25) <= len(ticks) <= seconds(45)
    assert ticks[-1].world.score_breakdown.bad_guys == BREEDS[name].points


@every_boss
@pytest.mark.parametrize("layout", ARENAS)
def test_he_can_be_beaten_in_any_arena_and_stays_inside_it(name, layout):
    ticks = [tick for tick in fight(name, ARENAS[layout]) if tick.world.arena and tick.boss.health]
    assert all(tick.world.arena.left < tick.boss.middle < tick.world.arena.right for tick in ticks)
    assert all(tick.world.camera.sees(tick.boss) for tick in ticks[seconds(1) :])


@every_boss
def test_two_players_beat_him_sooner(name):
    assert len(fight(name, players=2)) < len(fight(name))


@pytest.mark.parametrize(("name", "phases"), [("gatling", 3), ("balloon", 3), ("leader", 3)])
def test_he_staggers_into_each_phase_in_turn(name, phases):
    starts = [next(run) for _, run in groupby(fight(name), lambda tick: tick.boss.phase)]
    assert [tick.boss.phase for tick in starts] == list(range(phases))
    assert all(only(EventKind.BOSS_ENRAGED, tick.events) for tick in starts[1:])


@pytest.mark.parametrize(
    ("name", "openings"),
    [("gatling", {"overheat"}), ("balloon", {"stoke", "swoop"}), ("leader", {"reload", "land"})],
)
def test_he_is_hurt_only_while_his_defence_is_down(name, openings):
    ticks = fight(name)
    assert {t.boss.animation for t in ticks if only(EventKind.BAD_GUY_HIT, t.events)} == openings
    assert times_of(EventKind.RICOCHET, ticks)


@pytest.mark.parametrize(
    ("name", "attack", "pose", "sound"),
    [
        ("gatling", "fire_high", "aim_high", EventKind.GUN_COCKED),
        ("gatling", "fire_low", "aim_low", EventKind.GUN_COCKED),
        ("balloon", "drop", "dangle", EventKind.WOUND_UP),
        ("balloon", "throw", "windup", EventKind.STICK_LIT),
        ("balloon", "carpet", "windup", EventKind.STICK_LIT),
        ("balloon", "swoop", "lower", EventKind.BOSS_WARNED),
        ("leader", "fire_high", "aim_high", EventKind.GUN_COCKED),
        ("leader", "fire_low", "aim_low", EventKind.GUN_COCKED),
        ("leader", "throw", "windup", EventKind.STICK_LIT),
        ("leader", "vault", "crouch", EventKind.WOUND_UP),
    ],
)
def test_every_attack_has_a_pose_and_a_sound_well_ahead(name, attack, pose, sound):
    runs = [list(run) for _, run in groupby(fight(name), lambda tick: tick.boss.animation)]
    telegraphs = [runs[n - 1] for n, run in enumerate(runs) if run[0].boss.animation == attack]
    assert telegraphs
    for telegraph in telegraphs:
        assert telegraph[0].boss.animation == pose
        assert telegraph[-1].world.tick + 1 - times_of(sound, telegraph)[-1] >= LEAST_TELEGRAPH


@every_boss
@pytest.mark.parametrize("rhythm", [14, 30, 40, 47, 60, 85])
def test_holding_right_and_shoot_while_hopping_loses(name, rhythm):
    world = arena(name, BEST_ARENA[name])
    while not world.outcome and world.tick < seconds(120):
        world.step(RIGHT | SHOOT | (JUMP if world.tick % rhythm < rhythm // 2 else NONE))
    assert world.outcome not in (None, Outcome.WON)


@every_boss
@pytest.mark.parametrize("stick", [NONE, UP, DOWN])
def test_staying_put_and_shooting_loses(name, stick):
    world = first(name, lambda tick: tick.world.tick == 30)
    hold_until(world, stick | SHOOT, lambda: world.outcome, limit=seconds(60))
    assert world.outcome is not Outcome.WON
    assert world.live_bad_guys[0].health


@every_boss
def test_the_brake_refuses_until_he_is_gone(name):
    for world, outcome in (
        (first(name, lambda tick: tick.boss.phase == 1), None),
        (fight(name)[-1].world.copy(), Outcome.WON),
    ):
        make_invulnerable(world)
        engine, hero = world.live_cars[-1], world.heroes[0]
        (brake,) = (prop for prop in engine.props if prop.kind == "brake")
        hero.middle, hero.feet, hero.vx = engine.left + brake.x, engine.top + brake.y, 0
        hold(world, NONE, seconds(3))
        assert world.outcome is outcome


@every_boss
def test_nothing_of_his_outlives_his_last_wound(name):
    world = first(name, lambda tick: tick.boss.animation in ("panic", "burst", "reel"))
    assert not world.bombs
    assert all(shot.gun for shot in world.shots)


def test_the_gatling_bars_the_way_until_its_armour_is_gone():
    for phase, gets_past in ((0, False), (1, False), (UNARMOURED_PHASE, True)):
        world = first("gatling", lambda tick, phase=phase: tick.boss.phase == phase)
        make_invulnerable(world)
        hero, gun = world.heroes[0], world.live_bad_guys[0].middle
        furthest = 0
        for _ in range(seconds(5)):
            world.step(RIGHT | (JUMP if world.tick % 40 < 30 else NONE))
            furthest = max(furthest, hero.middle)
        assert (furthest > gun) is gets_past


def test_the_bare_gatling_shrugs_off_shots_and_is_ended_by_the_pin():
    world = first("gatling", lambda tick: tick.boss.phase == UNARMOURED_PHASE)
    make_invulnerable(world)
    events = hold(world, SHOOT, seconds(15))
    assert only(EventKind.BAD_GUY_FIRED, events)
    assert not only(EventKind.BAD_GUY_HIT, events)
    assert times_of(EventKind.PIN_TRIPPED, fight("gatling"))


def test_the_bare_gatling_swivels_to_fire_on_a_hero_who_has_run_past():
    fired = [only(EventKind.BAD_GUY_FIRED, tick.events) for tick in fight("gatling")]
    assert {event.facing for events in fired for event in events} == {-1, 1}


def test_with_no_pin_to_end_it_the_gatling_can_be_shot_to_pieces():
    assert all(car.coupled for car in fight("gatling", ONE_CAR)[-1].world.live_cars)


def test_the_balloon_blows_the_rear_car_loose_after_time_to_run_its_length():
    ticks = fight("balloon")
    (warned,), (cut,) = times_of(EventKind.SABOTAGED, ticks), times_of(EventKind.CUT_LOOSE, ticks)
    assert cut - warned >= seconds(192 / 180 + 1.5)
    assert [car.index for car in ticks[-1].world.live_cars if car.coupled] == [1, 2]


def test_the_balloon_outlasts_the_car_that_it_took_off_from():
    moored_at_the_rear = THREE_CARS.replace("X", ".").replace(".@......", ".@.....X")
    assert fight("balloon", moored_at_the_rear)[-1].boss.phase == 2


def test_the_balloon_spares_the_only_car():
    assert not times_of(EventKind.CUT_LOOSE, fight("balloon", ONE_CAR))


@pytest.mark.parametrize(("stick", "cornered"), [(NONE, False), (DOWN, False), (NONE, True)])
def test_the_anchor_strikes_a_hero_who_does_not_jump(stick, cornered):
    world = next(t for t in fight("balloon", ONE_CAR) if t.boss.animation == "lower").world.copy()
    boss = world.live_bad_guys[0]
    if cornered:
        world.heroes[0].middle = world.arena[boss.facing > 0] - boss.facing * px(6)
    hold_until(world, stick, lambda: boss.animation == "move" or world.heroes[0].hearts < 3)
    assert world.heroes[0].hearts == 2


def test_the_leader_vaults_to_the_other_side_of_the_hero():
    landings = [t for t in fight("leader") if t.boss.animation == "land"]
    assert {tick.boss.middle > tick.world.heroes[0].middle for tick in landings} == {True, False}


def test_the_leader_whistles_up_beams_and_spouts_but_not_in_his_first_phase():
    for warning in (EventKind.BEAM_AHEAD, EventKind.SPOUT_AHEAD):
        called = [tick.boss for tick in fight("leader") if only(warning, tick.events)]
        assert {(boss.animation, boss.phase) for boss in called} == {("whistle", 1), ("whistle", 2)}


def test_the_leader_holds_his_fire_while_a_beam_or_spout_is_on_its_way():
    firing = [t.world for t in fight("leader") if only(EventKind.BAD_GUY_FIRED, t.events)]
    assert not any(each.left > world.heroes[0].middle for world in firing for each in world.hazards)


def test_the_balloon_may_kill_the_last_hero_in_the_very_tick_that_it_picks_its_next_attack():
    world = next(t for t in fight("balloon", ONE_CAR) if t.boss.animation == "lower").world.copy()
    boss, hero = world.live_bad_guys[0], world.heroes[0]
    hero.middle, hero.hearts = world.arena[boss.facing > 0] - boss.facing * px(6), 1
    make_invulnerable(world)
    trial = world.copy()
    hero.invulnerable_ticks = hold_until(
        trial, NONE, lambda: trial.live_bad_guys[0].animation == "move"
    )
    hold(world, NONE, hero.invulnerable_ticks)
    assert (world.outcome, boss.animation) == (Outcome.STRUCK, "move")


def entities_in(value):
    return value if isinstance(value, list) else [value] if isinstance(value, Entity) else []


@every_boss
def test_a_copy_in_mid_fight_has_every_field_and_shares_nothing_that_can_change(name):
    world = first(name, lambda tick: tick.boss.phase == 1 and tick.world.shots)
    world.step(SHOOT)
    copy = world.copy()
    assert world.boss_damage
    for field in fields(world):
        if field.name in ("events", "level"):
            continue
        ours, theirs = getattr(world, field.name), getattr(copy, field.name)
        assert ours == theirs, field.name
        shared = [ours] if ours is theirs else []
        for entity, its_copy in zip(entities_in(ours), entities_in(theirs), strict=True):
            assert entity is not its_copy
            shared += [getattr(entity, each.name) for each in fields(entity)]
        hash(tuple(shared))  # raises for a list, a dict, a set or an entity
