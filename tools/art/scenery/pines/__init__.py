"""Forested mountains round a lake, on a misty morning."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import clear_sky, layers, track
from tools.art.scenery.pines import forest, lineside, sights


def draw() -> None:
    folder = layers.Folder("pines")
    layer, landmark = folder.layer, folder.landmark
    behind = [
        layer("sky", clear_sky.banded_sky({10: 4, 64: 5, 104: 6, 140: 7}), layers.SKY, y=0),
        layer("clouds", clear_sky.wisps(231, rows=96), layers.HIGH_AIR, y=20),
        layer("mountains", forest.mountains(), layers.CLOUDS, y=34),
        layer("far_rank", forest.far_rank(), layers.MOUNTAINS, y=122),
        layer("lake", forest.lake(), layers.MESAS, y=162),
        layer("headlands", forest.headlands(), layers.BUTTES, y=110),
        layer("stands", forest.stands(), layers.FAR, y=86),
        landmark("fire_lookout", sights.fire_lookout(), layers.MIDDLE, foot=300, x=1500),
        landmark("elk", sights.elk(), layers.MIDDLE, foot=300, x=3600),
        landmark("sawmill", sights.sawmill(), layers.MIDDLE, foot=300, x=5900),
        landmark("station", sights.station(), layers.MIDDLE, foot=296, x=8900),
        layer("saplings", lineside.saplings(), layers.MIDDLE, y=256),
        layer("meadow", lineside.meadow(), layers.NEAR, y=240),
        layer("giants", lineside.giants(), layers.POLES, y=-100),
        layer("rail", track.rail(), layers.TRACK, y=USUAL_RAILS_Y),
        layer("verge", lineside.verge(), layers.BANK, y=328),
    ]
    in_front = [layer("treetops", lineside.treetops(), layers.FOREGROUND, y=306, x=900, every=8300)]
    folder.save_index(behind, in_front)
