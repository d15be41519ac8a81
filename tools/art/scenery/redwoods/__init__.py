"""The redwood forest's layers, from back to front: trunks in morning fog, and their crowns above.

The trees rise faster than their distance warrants, so that a climb of two screens reaches the sky.
"""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import sky_gradient, track
from tools.art.scenery.parallax import ParallaxRate
from tools.art.scenery.redwoods import floor, trees


def draw() -> None:
    writer = parallax.SceneryWriter("redwoods")
    layer, landmark = writer.layer, writer.landmark
    middle = ParallaxRate(1 / 4, 0.9)
    behind = [
        layer("sky", sky_gradient.banded_sky({0: 5, 70: 6, 150: 7}), parallax.SKY, y=0),
        layer("clouds", sky_gradient.wisps(731, rows=90), parallax.HIGH_AIR, y=24),
        layer("farthest", trees.farthest(), ParallaxRate(1 / 32, 0.7), y=-170),
        layer("light", trees.shafts_of_light(), ParallaxRate(1 / 32, 0.7), y=-20),
        layer("far", trees.far(), ParallaxRate(1 / 16, 0.76), y=-220),
        layer("grove", trees.grove(), ParallaxRate(1 / 8, 0.84), y=-300),
        landmark("flume", floor.flume(), middle, foot=300, x=700),
        landmark("stump_house", floor.stump_house(), middle, foot=298, x=3300),
        landmark("second_flume", floor.flume(seed=5), middle, foot=300, x=6000),
        layer("stumps", floor.stumps(), middle, y=226),
        layer("giants", trees.giants(), ParallaxRate(1 / 2, 0.95), y=-520),
        layer("ferns", floor.ferns(), ParallaxRate(3 / 4, 0.98), y=284),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("verge", floor.verge(), parallax.BANK, y=326),
    ]
    in_front = [
        layer("tall_fern", floor.tall_fern(), parallax.FOREGROUND, y=306, x=2100, period=7700)
    ]
    writer.save_index(behind, in_front)
