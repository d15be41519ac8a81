"""The foundry district's layers, from back to front: smoke, chimneys, slag heaps and furnaces."""

from random import Random

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.common.clouds import CloudTones, cloud_bank
from tools.art.scenery.common.sky_gradient import banded_sky
from tools.art.scenery.foundry import repossessions, works


def draw() -> None:
    writer = parallax.SceneryWriter("foundry")
    layer, landmark = writer.layer, writer.landmark
    smoke = cloud_bank(Random(13), 1500, 30, 2, CloudTones(5, 4, 3))
    smoke.tones[:] = smoke.tones[::-1]
    behind = [
        layer("sky", banded_sky({0: 4, 70: 5, 170: 6, 250: 7}), parallax.SKY, y=0),
        layer("smoke", smoke, parallax.CLOUDS, y=0),
        layer("chimneys", works.far_chimneys(), parallax.MOUNTAINS, y=40),
        layer("slag", works.slag_heaps(), parallax.BUTTES, y=150),
        layer("furnaces", works.furnaces(), parallax.FAR, y=96),
        landmark("crane", repossessions.crane(), parallax.FAR, foot=290, x=1900),
        landmark("pawnshop", repossessions.pawnshop(), parallax.FAR, foot=292, x=5200),
        landmark("loans", works.hoarding("EASY TERMS", "NOTHING DOWN"), parallax.MIDDLE, 292, 900),
        landmark("air", works.hoarding("FRESH AIR", "90 MILES"), parallax.MIDDLE, 292, 7000),
        layer("yards", works.yards(), parallax.NEAR, y=282),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("ballast", track.ballast(), parallax.BANK, y=339),
    ]
    furniture = repossessions.furniture()
    in_front = [layer("furniture", furniture, parallax.FOREGROUND, y=314, x=2500, period=9100)]
    writer.save_index(behind, in_front)
