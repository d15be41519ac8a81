"""The campaign's fairness standards, checked on every train and every tick of its proofs."""

from itertools import groupby, tee

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.buttons import Buttons
from monorail.rules.entities import NEVER
from monorail.rules.events import EventKind
from monorail.rules.hazards.tunnel import CEILING_GAP
from monorail.rules.systems.hero.spawning import HEIGHT, has_room
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.workshop.check import check_level
from tests.campaign.proof_rides import level_at, proof_ride
from tools.difficulty import rhythms_that_win

ATTACKS = {EventKind.BAD_GUY_FIRED, EventKind.PUNCHED, EventKind.THREW}
WARNINGS = {EventKind.GUN_COCKED, EventKind.WOUND_UP, EventKind.STICK_LIT, EventKind.BOSS_WARNED}


@pytest.fixture(params=campaign(), ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture
def level(path):
    return level_at(path)


# The ace proofs hold the rules of fairness to top speed.
on_every_proof = pytest.mark.parametrize(
    ("path", "proof"),
    [
        pytest.param(path, load_replay(file), id=file.stem)
        for path in campaign()
        for file in (proof_path(path), proof_path(path, ace=True))
        if file.exists()
    ],
)


@pytest.fixture
def ticks(level, proof):
    """The world after each tick of the proof, with what happened in it."""
    world = World(level, proof.seed)
    return ((world, world.step(*buttons)) for buttons in proof.inputs)


def test_between_them_the_trains_have_the_whole_cast():
    levels = [level_at(path) for path in campaign()]
    cars = [car for level in levels for car in (*level.cars, *level.movers)]
    kinds = {spawn.kind for car in cars for part in (car, *car.movers) for spawn in part.spawns}
    kinds |= {"barrel"} if "cooper" in kinds else set()  # he brings his own
    assert kinds >= {*BREEDS, "beam", "spout", "tunnel", "gust", "keg", "crate", "shotgun", "rifle"}


def test_it_passes_check_with_no_warning(path):
    assert check_level(path) == []


def test_it_is_a_whole_train_with_a_title_card_a_deadline_and_a_par_that_can_be_met(path, level):
    assert level.intro
    ride = proof_ride(path)
    clock_stopped = 0 if level.classic else sum(fight.ticks for fight in ride.fights)
    assert ride.proof.ticks < level.par < level.time + clock_stopped


def every_attack_comes_from_on_screen_and_is_announced_four_tenths_ahead(ticks):
    warned_at, attacks = {}, 0
    for world, events in ticks:
        for event in events:
            if event.what in WARNINGS:
                warned_at[event.bad_guy] = world.tick
            elif event.what in ATTACKS:
                attacks += 1
                assert world.tick - warned_at[event.bad_guy] >= 24, (world.tick, event)
                assert 0 <= event.x - world.camera.left / 240 <= 640, (world.tick, event)
        yield
    assert attacks


def enemy_shots_are_slower_than_twice_a_run(ticks):
    for world, _ in ticks:
        assert all(shot.gun or abs(shot.vx) + abs(shot.vy) <= px(6) for shot in world.shots)
        yield


def trackside_hazards_are_announced_a_second_and_a_half_ahead(ticks):
    announced = {}
    for world, _ in ticks:
        hero = world.heroes[0]
        for hazard in world.hazards:
            _, tick = announced.setdefault(id(hazard), (hazard, world.tick))
            if hazard.left <= hero.middle + hero.half_width:
                assert world.tick - tick >= 90
        yield


def nothing_appears_on_top_of_the_hero(ticks):
    shown = set()
    for world, _ in ticks:
        hero, before = world.heroes[0], shown
        hidden = ("lurker", "idle"), ("rider", "idle")
        guys = [guy for guy in world.live_bad_guys if (guy.kind, guy.animation) not in hidden]
        shown = {guy.id for guy in guys}
        for guy in guys:
            if guy.id not in before:
                assert abs(guy.x - hero.x) > 24 or abs(guy.y - hero.y) > 40, (world.tick, guy)
        yield


def a_floor_that_starts_to_move_in_view_gives_a_sign_four_tenths_ahead(ticks):
    for world, events in ticks:
        for event in (each for each in events if each.what is EventKind.MOVER_STARTED):
            key = event.car, event.amount
            floor = next((car for car in world.carriers if (car.index, car.number) == key), None)
            if floor is None:  # it was unloaded in this same tick, far behind the screen
                continue
            in_view = floor.left < world.camera.left + px(640) and floor.right > world.camera.left
            if in_view and world.tick > 1:
                assert NEVER < floor.warned_at <= world.tick - 24, (world.tick, event)
        yield


RULES = [
    every_attack_comes_from_on_screen_and_is_announced_four_tenths_ahead,
    enemy_shots_are_slower_than_twice_a_run,
    trackside_hazards_are_announced_a_second_and_a_half_ahead,
    nothing_appears_on_top_of_the_hero,
    a_floor_that_starts_to_move_in_view_gives_a_sign_four_tenths_ahead,
]


@on_every_proof
def test_every_tick_keeps_the_rules(ticks):
    """Each rule yields after each tick, so that they can share one playing of the proof."""
    checks = (rule(each) for rule, each in zip(RULES, tee(ticks, len(RULES)), strict=True))
    assert list(zip(*checks, strict=True))


@on_every_proof
def test_no_play_needs_three_keys_but_run_jump_and_shoot(path, proof):
    allowed = {way | Buttons.JUMP | Buttons.SHOOT for way in (Buttons.LEFT, Buttons.RIGHT)}
    assert {held for (held,) in proof.inputs if held.bit_count() > 2} <= allowed


def test_no_stretch_outside_a_boss_fight_makes_the_player_wait_two_seconds(path):
    """Getting further is progress, and so are climbing and being carried."""
    furthest, highest, gains = 0, 0, []
    for hero in proof_ride(path).footings:
        further = hero.progress > furthest
        higher = hero.is_supported and hero.feet < highest
        gains.append(bool(hero.in_arena or further or higher or hero.is_carried))
        furthest = max(furthest, hero.progress)
        highest = hero.feet if further or higher else highest
    assert max((len(list(run)) for gained, run in groupby(gains) if not gained), default=0) <= 120


def test_shelter_lies_within_half_a_tunnels_warning(level):
    reach = 180  # px: half of two seconds' running
    for car in level.cars:
        for tunnel in (spawn for spawn in car.spawns if spawn.kind == "tunnel"):
            x, ceiling = car.x + tunnel.x, px(car.y + tunnel.y) - CEILING_GAP
            assert any(
                floor.left <= px(at - near.x) <= floor.right
                and px(near.y) + floor.top - HEIGHT >= ceiling
                and has_room(near.terrain, px(at - near.x), floor.top)
                for near in level.cars
                for floor in near.terrain.solids
                for at in range(x, x + reach + 1, 4)
            ), f"tunnel at x={x}"


@pytest.mark.parametrize("path", campaign()[2:], ids=lambda path: path.stem)
def test_running_and_gunning_on_a_blind_rhythm_wins_no_train_after_the_second(level):
    rhythms = [(period, period - 1, 0) for period in range(10, seconds(1.5), 4)]
    assert rhythms_that_win(level, rhythms) == []
