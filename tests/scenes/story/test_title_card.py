import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.scenes.story.title_card import TitleCard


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
