"""The mob, whose heads are the only floor."""

import pytest

from monorail.rules.events import EventKind
from monorail.rules.systems.hero.steam import FULL_STEAM
from monorail.rules.units import seconds
from monorail.runs import pilot
from tests.rules.moves.set_pieces import DECK, flatcar, hang, level_of, ride, thing, trigger
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only
from tools import reflex


def row(first, last, **more):
    return [thing("mob", x, **more) for x in range(first, last + 1, 32)]


def test_it_bars_the_way_and_stops_shots_without_hurting():
    world = ride(flatcar(0, 640, *row(200, 264)))
    events = hold(world, RIGHT | SHOOT, seconds(3))
    assert (world.heroes[0].x < 184, world.heroes[0].hearts) == (True, 3)
    assert only(EventKind.RICOCHET, events)
    assert not only(EventKind.BAD_GUY_HIT, events)


@pytest.mark.parametrize("x", [200, 216, 225], ids=["on one", "between two", "off centre"])
def test_a_hero_who_falls_in_loses_one_heart_and_is_tossed_clear(x):
    world = ride(flatcar(0, 640, *row(200, 264)))
    hero = world.heroes[0]
    hang(hero, x, DECK - 60)
    hero.loaded = False
    hold_until(world, NONE, lambda: hero.hearts < 3)
    hold_until(world, NONE, lambda: hero.vy >= 0)
    assert hero.y < DECK - 28 - 40
    assert hero.loaded
    hold(world, NONE, seconds(0.8))
    assert (hero.hearts, hero.on_ground) == (2, False)


@pytest.mark.parametrize("period", [16, 22, 28])  # a bounce lasts about 30 ticks
def test_a_steady_beat_on_jump_crosses_it_unhurt_and_fells_nobody(period):
    world = ride(flatcar(0, 1600, *row(200, 904)), start=(150, DECK))
    hero, steam = world.heroes[0], 0
    hold(world, RIGHT | JUMP, 16)
    hold(world, RIGHT, 6)
    for _ in range(20):
        hold(world, RIGHT | JUMP, 6)
        hold(world, RIGHT, period - 6)
        steam = max(steam, world.steam)
        if hero.x > 940:
            break
    assert (hero.x > 940, hero.hearts, steam) == (True, 3, FULL_STEAM)
    assert (len(world.bad_guys), world.score) == (23, 0)


def test_a_cut_counts_every_man_and_pays_for_each_three_as_for_one():
    cars = flatcar(0, 320, *row(240, 272)), flatcar(352, 320, thing("pin", 20))
    world = ride(*cars, start=(420, DECK))
    (cut,) = only(EventKind.PIN_TRIPPED, hold(world, LEFT | SHOOT, 12))
    assert (cut.aboard, cut.amount) == (6, 850)


def test_a_named_row_is_not_there_until_its_signal_and_then_rises_nearest_first():
    world = ride(flatcar(0, 900, trigger(100, 1), *row(400, 560, tags=(1,))), start=(40, DECK))
    mobs = world.live_bad_guys
    hold(world, NONE, seconds(1))
    assert not any(mob.blocks_heroes() or mob.men for mob in mobs)
    hold_until(world, RIGHT, mobs[0].blocks_heroes)
    assert not mobs[-1].blocks_heroes()
    hold_until(world, RIGHT, mobs[-1].blocks_heroes)


def test_the_pilot_and_the_reflex_bot_both_cross_it():
    level = level_of(flatcar(0, 900, *row(300, 620), thing("brake", 860)))
    run = pilot.ride(level)
    assert (run.won, run.hits) == (True, ())
    best = reflex.best_ride(level)
    assert (best.end, best.hits) == (None, 0)
