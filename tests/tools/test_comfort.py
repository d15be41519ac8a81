"""The flash and contrast meters give the known answer on synthetic pictures and a proof."""

from itertools import islice

import numpy as np
import pygame
import pytest

from monorail.folders import CAMPAIGN
from monorail.gfx import images
from monorail.ui.flash_limit import MAX_FLASHES, FlashMeter
from tools.automation.proof_frames import play_proof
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


def test_the_monorail_at_full_steam_keeps_within_the_flash_limit():
    """Its first twenty seconds leap over a saloon and a pylon, with the rail across the screen."""
    meter, canvas = FlashMeter(), images.opaque_surface((640, 360))
    for _world, view in islice(play_proof(CAMPAIGN / "10-the-monorail.tmx", ace=True), 1200):
        view.draw(canvas, 1)
        meter.add_frame(pygame.surfarray.pixels_red(canvas))
    assert 0 < meter.worst <= MAX_FLASHES
