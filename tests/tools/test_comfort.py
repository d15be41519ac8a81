"""The flash and contrast meters give the known answer on synthetic pictures."""

import numpy as np
import pygame
import pytest

from monorail.ui.flash_limit import FlashMeter
from tools.comfort import contrast_share


def flashes(period, dim, bright, width=640, height=360):
    meter = FlashMeter()
    for frame in range(150):
        picture = np.full((640, 360), dim, np.uint8)
        if frame % period < period // 2:
            picture[:width, :height] = bright
        meter.add_frame(picture)
    return meter.worst


@pytest.mark.parametrize(("period", "count"), [(60, 1), (20, 3), (12, 5)])
def test_it_counts_the_flashes_in_a_second(period, count):
    assert flashes(period, 12, 246) == count


def test_a_flash_must_be_both_large_and_strong():
    assert flashes(10, 12, 68) == flashes(10, 12, 246, 64, 64) == 0
    assert flashes(10, 12, 246, 128, 80) == 6


def test_a_shape_one_tone_from_its_background_does_not_stand_out():
    behind, box = np.full((8, 8), 178, np.uint8), pygame.Rect(0, 0, 8, 8)
    shown = np.full((8, 8), 214, np.uint8)
    assert contrast_share(behind, shown, box) == 0
    shown[:4] = 246
    assert contrast_share(behind, shown, box) == 0.5
