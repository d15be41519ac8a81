from itertools import pairwise

import numpy as np
import pygame
import pytest

from monorail.appearance.scenery import SCENERIES
from monorail.gfx import images
from monorail.gfx.palette import GREYS, TONES
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.scenery.weather import Weather

NAMES = sorted(folder.name for folder in SCENERIES.iterdir())
TICKS = range(0, 3000, 47)
HOUR = range(60 * 60 * 60)
PLAY_BAND = slice(150, 290)


@pytest.fixture(params=NAMES)
def weather(request):
    return Weather(request.param)


def greys(draw, *arguments):
    """What a drawing leaves on an empty screen, as [x, y]; 0 where it leaves nothing."""
    canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    draw(canvas, *arguments)
    return pygame.surfarray.array_red(canvas)


def test_weather_is_always_there_but_light_and_never_as_white_or_black_as_a_shot(weather):
    frames = [greys(weather.draw, tick * 8, tick) for tick in TICKS]
    assert sum(frame.any() for frame in frames) > len(frames) / 2
    for frame in frames:
        assert np.isin(frame[frame > 0], GREYS[1:7]).all()
        assert (frame > 0).mean() < 0.03


def test_nothing_solid_enough_to_hide_a_shot_crosses_the_fighting(weather):
    for tick in TICKS:
        covered = greys(weather.draw, tick * 8, tick)[:, PLAY_BAND] > 0
        across = covered[:-3] & covered[1:-2] & covered[2:-1] & covered[3:]
        assert not (across[:, :-2] & across[:, 1:-1] & across[:, 2:]).any()


@pytest.mark.parametrize("name", NAMES)
def test_the_same_moment_looks_the_same_whatever_was_drawn_before(name):
    used = Weather(name)
    greys(used.draw, -70_001.5, 1e7)
    assert np.array_equal(greys(used.draw, 800, 100.5), greys(Weather(name).draw, 800, 100.5))


def test_the_wind_still_blows_when_the_train_has_stopped(weather):
    assert len({greys(weather.draw, 800, tick).tobytes() for tick in range(0, 600, 60)}) > 5


def test_only_two_sceneries_are_dark_and_only_the_storm_and_the_graveyard_have_lightning():
    for name in NAMES:
        weather = Weather(name)
        assert weather.is_night == (name in ("storm", "deep_drift"))
        assert any(map(weather.is_flashing, range(1000))) == (name in ("storm", "graveyard"))
        assert any(map(weather.thunders, range(1000))) == (name in ("storm", "graveyard"))


def test_flashes_are_brief_and_three_seconds_apart_even_across_a_retry():
    storm = Weather("storm")
    lit = [tick for tick in HOUR if storm.is_flashing(tick)]
    darks = [after - before for before, after in pairwise([0, *lit]) if after - before > 1]
    assert lit[0] >= 180
    assert min(darks) >= 180
    assert max(darks) < 15 * 60
    assert len(lit) / len(darks) <= 12


def test_each_flash_has_one_clap_of_thunder():
    storm = Weather("storm")
    flashes = sum(storm.is_flashing(tick) and not storm.is_flashing(tick - 1) for tick in HOUR)
    claps = [tick for tick in HOUR if storm.thunders(tick)]
    assert len(claps) == flashes
    assert all(map(storm.is_flashing, claps))


def bolt_over(tone, clock):
    """The pixels that lightning changes on a screen of one tone."""

    def draw(canvas):
        canvas.fill(TONES[tone])
        Weather("storm").draw_lightning(canvas, clock)

    picture = greys(draw)
    return picture[picture != GREYS[tone]]


def test_a_bolt_comes_with_each_flash_and_is_soon_gone():
    for clap in filter(Weather("storm").thunders, range(4000)):
        assert (bolt_over(5, clap + 0.5) == GREYS[7]).sum() > 300
        assert not bolt_over(5, clap - 30).any()
        assert not bolt_over(5, clap + 30).any()


def test_a_bolt_falls_behind_dark_trees_and_roofs():
    clap = next(filter(Weather("storm").thunders, range(4000)))
    assert not bolt_over(3, clap).any()
