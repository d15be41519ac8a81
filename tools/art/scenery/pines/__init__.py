"""The pine forest's layers, from back to front: mountains round a lake on a misty morning."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import sky_gradient, track
from tools.art.scenery.pines import forest, landmarks, near_plants


def draw() -> None:
    writer = parallax.SceneryWriter("pines")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", sky_gradient.banded_sky({10: 4, 64: 5, 104: 6, 140: 7}), parallax.SKY, y=0),
        layer("clouds", sky_gradient.wisps(231, rows=96), parallax.HIGH_AIR, y=20),
        layer("mountains", forest.mountains(), parallax.CLOUDS, y=34),
        layer("far_rank", forest.far_rank(), parallax.MOUNTAINS, y=122),
        layer("lake", forest.lake(), parallax.MESAS, y=162),
        layer("headlands", forest.headlands(), parallax.BUTTES, y=110),
        layer("stands", forest.stands(), parallax.FAR, y=86),
        landmark("fire_lookout", landmarks.fire_lookout(), parallax.MIDDLE, foot=300, x=1500),
        landmark("tor", landmarks.tor(), parallax.MIDDLE, foot=300, x=3600),
        landmark("sawmill", landmarks.sawmill(), parallax.MIDDLE, foot=300, x=5900),
        landmark("station", landmarks.station(), parallax.MIDDLE, foot=296, x=8900),
        layer("saplings", near_plants.saplings(), parallax.MIDDLE, y=256),
        layer("meadow", near_plants.meadow(), parallax.NEAR, y=240),
        layer("giants", near_plants.giants(), parallax.POLES, y=-100),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("verge", near_plants.verge(), parallax.BANK, y=328),
    ]
    in_front = [
        layer("treetops", near_plants.treetops(), parallax.FOREGROUND, y=306, x=900, period=8300)
    ]
    writer.save_index(behind, in_front)
