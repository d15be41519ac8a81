import pytest

from monorail.rules.assists import Assists
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from tests.rules.text_trains import LEFT, NONE, hold, hold_until, ride, ticks_of

UNDER_FIRE = """
    @         g                B
    ############################
"""
TWO_CARS = """
    @                   B
    #########  ##########
"""


def assisted(picture, **assists):
    world = ride(picture)
    world.assists = Assists(**assists)
    return world


@pytest.mark.parametrize("hearts", [3, 5, 9])
def test_it_takes_a_hit_for_each_heart(hearts):
    world = assisted(UNDER_FIRE, hearts=hearts)
    assert len(ticks_of(EventKind.HERO_HIT, world, NONE, 5000)) == hearts
    assert world.outcome is Outcome.SHOT


def test_kept_hearts_outlast_any_number_of_hits():
    world = assisted(UNDER_FIRE, keep_hearts=True)
    assert len(ticks_of(EventKind.HERO_HIT, world, NONE, 2000)) > 3
    assert (world.heroes[0].hearts, world.outcome) == (3, None)


def test_giving_up_extra_hearts_never_takes_the_last():
    world = assisted(UNDER_FIRE, hearts=5)
    hold_until(world, NONE, lambda: world.heroes[0].hearts == 2, 3000)
    world.assists = Assists()
    hold(world, NONE)
    assert (world.heroes[0].hearts, world.outcome) == (1, None)


@pytest.mark.parametrize("percent", [100, 125, 150, 200, 300])
def test_a_fuse_lasts_as_much_longer_as_was_asked_and_warns_as_often(percent):
    world = ride(TWO_CARS, fuses=[3])
    world.assists = Assists(fuses=percent)
    twin = world.copy()
    (cut,) = ticks_of(EventKind.CUT_LOOSE, world, NONE, 600)
    assert cut == pytest.approx(180 * percent / 100, abs=2)
    assert len(ticks_of(EventKind.FUSE_WARNING, twin, NONE, 600)) == 8


def test_auto_fire_drops_a_gunman_ahead_and_then_rests():
    world = assisted(UNDER_FIRE, auto_fire=True)
    hold(world, NONE, 120)
    assert not world.bad_guys
    assert not ticks_of(EventKind.FIRED, world, NONE, 60)


def test_auto_fire_ignores_whoever_is_behind():
    world = ride(UNDER_FIRE)
    hold(world, LEFT)
    world.assists = Assists(auto_fire=True)
    assert not ticks_of(EventKind.FIRED, world, NONE, 30)


def test_worlds_that_differ_only_in_assists_have_different_digests():
    assert assisted(TWO_CARS, hearts=4).digest() != ride(TWO_CARS).digest()
