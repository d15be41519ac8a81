"""The flood: its level, floats, swimming, the alligator, skipping, and the bathtub."""

import pytest

from monorail.rules.events import EventKind
from monorail.rules.flood.bathtub import is_surfing
from monorail.rules.flood.swimming import DRAUGHT, Stroke, is_swimming
from monorail.rules.level.terrain import Tile
from monorail.rules.outcome import Outcome
from monorail.rules.units import px, px_per_second
from monorail.rules.world import World
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, level_of, ride, thing, trigger
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, hold, hold_until, only

LEVEL = 300
QUAY = (0, 288, 96, 112)  # a wall to start on, just above the water
ON_THE_QUAY = (40, 288)


def flood(x=0, y=LEVEL, rate=480.0, current=0.0, **chosen):
    return thing("flood", x, y, rate=rate, current=current, **chosen)


def raft(x, **more):
    return block(x, DECK - 16, tile=Tile.PLATFORM, floats=6, **more)


def flooded(*things, walls=(), movers=(), width=1600, players=1, **chosen):
    car = flatcar(0, width, flood(**chosen), *things, walls=(QUAY, *walls), movers=movers)
    world = ride(car, start=ON_THE_QUAY, players=players)
    hold(world, NONE, 60)
    return world, world.heroes[0]


def drop_in(world, x=400, above=8):
    hero = world.heroes[0]
    hang(hero, x, LEVEL - above)
    hero.apex, hero.vx = hero.feet, 0
    hold_until(world, NONE, lambda: is_swimming(hero))


def test_markers_raise_and_lower_it_as_they_are_passed_or_named():
    named = flood(20, 420, tags=(1,))
    world = ride(flatcar(0, 640, flood(100, 390, rate=60.0), named, trigger(500, 1)))
    assert not hold(world, NONE, 5)
    assert world.flood is None
    assert only(EventKind.FLOOD_ROSE, hold(world, RIGHT, 30))
    before = world.flood.level
    hold(world, NONE, 10)
    assert before - world.flood.level == px(10)
    hold(world, NONE, 120)
    assert world.flood.level == px(390)
    assert world.heroes[0].on_ground  # he wades
    assert only(EventKind.FLOOD_FELL, hold(world, RIGHT, 140))
    assert world.flood.level == px(420)


def test_a_ride_that_starts_further_on_finds_the_water_as_it_would_be():
    level = level_of(flatcar(0, 320, flood(10, 350), flood(200, 390)), flatcar(2000, 320))
    assert World(level, car=1).flood.level == px(390)


def test_a_float_rises_jams_under_a_ceiling_and_is_set_down_again():
    movers = raft(200), raft(320)
    world, _ = flooded(
        flood(0, 440, tags=(1,)), trigger(700, 1), movers=movers, walls=[(320, 320, 64, 16)]
    )
    assert [each.bottom for each in world.live_movers] == [px(LEVEL + 6), px(352)]
    hang(world.heroes[0], 700, 250)
    hold(world, NONE, 60)
    assert [each.bottom for each in world.live_movers] == [px(DECK)] * 2


@pytest.mark.parametrize(("sinks", "swims"), [(0, False), (px_per_second(40), True)])
def test_a_float_dips_under_a_landing_and_only_one_that_sinks_goes_under(sinks, swims):
    world, hero = flooded(movers=(raft(200, sinks=sinks),))
    (load,) = world.live_movers
    rest = load.top
    hang(hero, 230, 280)
    hold_until(world, NONE, lambda: hero.on_ground)
    hold(world, NONE, 6)
    assert load.top >= rest + px(6)
    assert hero.feet == load.top
    assert bool(only(EventKind.SPLASHED, hold(world, NONE, 60))) is swims
    hang(hero, *ON_THE_QUAY)
    hold(world, NONE, 60)
    assert load.top == rest


def test_he_bobs_up_is_dragged_back_and_can_leap_out():
    world, hero = flooded(current=120.0)
    drop_in(world, 260)
    hold(world, NONE, 30)
    assert (hero.feet, hero.vx) == (px(LEVEL) + DRAUGHT, -px(2))
    hold(world, NONE, 90)
    hold_until(world, LEFT | JUMP, lambda: hero.on_ground, limit=60)
    assert hero.y == ON_THE_QUAY[1]


@pytest.mark.parametrize(("fall", "pops_out"), [(56, False), (160, True)])
def test_only_a_high_dive_goes_deep_and_pops_him_out(fall, pops_out):
    world, hero = flooded()
    drop_in(world, above=fall)
    depths = []
    for _ in range(70):
        world.step(NONE)
        depths.append(hero.y - LEVEL)
    assert (max(depths) > 80, min(depths) < -30) == (pops_out, pops_out)
    hold(world, NONE, 120)
    assert hero.ride.stroke is Stroke.TREADING


def test_he_dives_under_a_wall_runs_on_its_ceiling_jumps_a_fan_and_comes_up_beyond():
    world, hero = flooded(thing("fan", 600, 340), walls=[(432, 96, 320, 224)])
    drop_in(world)
    hold_until(world, RIGHT | DOWN, lambda: hero.ride.stroke is Stroke.ON_CEILING)
    assert hero.feet - hero.height == px(320)
    assert hero.ride.is_upside_down()
    hold_until(world, RIGHT, lambda: hero.x > 545)
    headlong = world.copy()
    assert only(EventKind.HERO_HIT, hold(headlong, RIGHT, 40))
    hold_until(world, RIGHT | JUMP, lambda: hero.y <= LEVEL + 16)
    assert hero.x > 752
    assert hero.hearts == 3


def test_he_is_set_on_the_deck_when_the_water_goes_and_falls_if_there_is_none():
    cars = (
        flatcar(0, 320, flood(), flood(0, 470, tags=(1,)), trigger(40, 1, delay=1.0)),
        flatcar(480),
    )
    for x, outcome in ((200, None), (400, Outcome.FELL)):
        world = ride(*cars)
        hold(world, NONE, 30)
        drop_in(world, x)
        hold(world, NONE, 90)
        assert (world.outcome, world.heroes[0].on_ground) == (outcome, not outcome)


def test_the_alligator_growls_then_bites_and_leaping_about_does_not_put_him_off():
    world, hero = flooded(alligator=1.5)
    drop_in(world)
    ticks = {}
    while hero.hearts == 3 and world.tick < 300:
        ticks |= {event.what: world.tick for event in world.step(JUMP if world.tick % 2 else NONE)}
    assert ticks[EventKind.BITTEN] - ticks[EventKind.ROARED] >= 24
    assert hero.hearts == 2


def test_a_floor_puts_the_alligator_off():
    world, hero = flooded(alligator=1.0)
    for _ in range(3):
        drop_in(world, 104)
        hold(world, NONE, 15)
        hold_until(world, LEFT | JUMP, lambda: hero.on_ground, limit=60)
        hold(world, NONE)
    assert hero.hearts == 3


def test_a_down_shot_skips_off_open_water_three_times_each_lower():
    world, hero = flooded()
    hang(hero, 200, LEVEL - 20)
    tops = []
    while not is_swimming(hero):
        if only(EventKind.SKIPPED, world.step(JUMP)):
            hold_until(world, NONE, lambda: hero.vy >= 0)
            tops.append(hero.y)
        hold_until(world, NONE, lambda: hero.y > LEVEL - 20)
    assert len(tops) == world.steam == 3
    assert tops == sorted(set(tops))


def test_a_press_just_over_a_float_is_a_jump_and_not_a_skip():
    world, hero = flooded(movers=(raft(200),))
    hang(hero, 230, LEVEL - 16)
    events = hold(world, JUMP, 12)
    assert only(EventKind.JUMPED, events)
    assert not only(EventKind.SKIPPED, events)


def test_it_washes_off_all_but_a_diver_and_a_man_on_a_float():
    tub = block(300, DECK - 16, 64, 16, None, thing("gunman", 30, 0), floats=6)
    world, _ = flooded(thing("gunman", 200), thing("diver", 240), movers=(tub,))
    assert sorted((guy.kind, guy.mover) for guy in world.live_bad_guys) == [
        ("diver", 0),
        ("gunman", 1),
    ]
    assert world.score == 0


def test_a_diver_fires_up_at_a_swimmer():
    world, _ = flooded(thing("diver", 400))
    drop_in(world)
    events = hold(world, NONE, 90)
    assert [each.source for each in only(EventKind.HERO_HIT, events)] == ["diver"]


def surf(*walls, players=1):
    world, hero = flooded(thing("bathtub", 90, 288, range=1200), walls=walls, players=players)
    hold_until(world, RIGHT, lambda: is_surfing(hero))
    return world, hero


@pytest.mark.parametrize(
    ("wall", "safe", "unsafe"),
    [((800, 224, 32, 176), LEFT, RIGHT), ((800, 96, 32, 144), RIGHT, LEFT)],
)
def test_on_the_wave_back_is_up_and_a_wall_costs_a_heart(wall, safe, unsafe):
    for way, hearts in ((safe, 3), (unsafe, 2)):
        world, hero = surf(wall)
        hold_until(world, way, lambda hero=hero: not is_surfing(hero))
        assert hero.hearts == hearts
        assert hero.x == pytest.approx(1290, abs=9)


def test_the_wave_takes_both_heroes_keeps_them_in_view_and_breaks_behind_them():
    world, _ = surf(players=2)
    assert all(map(is_surfing, world.heroes))
    while any(map(is_surfing, world.heroes)):
        world.step(RIGHT, LEFT)
        assert all(map(world.camera.sees, world.heroes))
    assert only(EventKind.WAVE_BROKE, hold(world, NONE, 40))
    assert world.flood.wave is None
