import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import GREYS, TONES
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.dimming import dim
from monorail.view.hud.time_format import format_time


def greys_of(card, clock=0):
    canvas = images.opaque_surface((640, 360))
    card.draw(canvas, clock)
    return pygame.surfarray.array_red(canvas).astype(int)


def test_the_grain_moves_but_never_flashes():
    card = TitleCard("Words.", "A Title", "Train 1")
    change = abs(greys_of(card, 0) - greys_of(card, 5))
    assert 0 < np.count_nonzero(change) < change.size / 100
    assert change.max() == GREYS[1] - GREYS[0]


@pytest.mark.parametrize("text", ["word " * 300, "w" * 900, "\n".join("abcdefghijkl")])
def test_any_amount_of_text_stays_inside_the_border(text):
    xs, ys = np.nonzero(greys_of(TitleCard(text, text, "Train 1")) != greys_of(TitleCard()))
    assert pygame.Rect(60, 60, 520, 250).contains(xs.min(), ys.min(), np.ptp(xs), np.ptp(ys))


def test_shading_keeps_to_our_greys_and_their_order():
    canvas = images.opaque_surface((8, 1))
    for x, tone in enumerate(TONES):
        canvas.set_at((x, 0), tone)
    dim(canvas, 0.6)
    assert [TONES.index(canvas.get_at((x, 0))[:3]) for x in range(8)] == [0, 1, 1, 2, 2, 3, 4, 4]


@pytest.mark.parametrize(("ticks", "text"), [(0, "0:00.00"), (3599, "0:59.98"), (3630, "1:00.50")])
def test_times_read_as_on_a_stopwatch(ticks, text):
    assert format_time(ticks) == text
