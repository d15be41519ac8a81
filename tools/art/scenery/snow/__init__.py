"""A high white pass under a heavy sky."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import clear_sky, layers
from tools.art.scenery.snow import drifts, peaks, sights


def draw() -> None:
    folder = layers.Folder("snow")
    layer, landmark = folder.layer, folder.landmark
    high_cloud = drifts.overcast(331, length=1190, depth=82, tone=2)
    low_cloud = drifts.overcast(332, length=1730, depth=56, tone=1)
    behind = [
        layer("sky", clear_sky.banded_sky({60: 2, 136: 3, 170: 4}), layers.SKY, y=0),
        layer("high_cloud", high_cloud, layers.HIGH_AIR, y=-16),
        layer("far_peaks", peaks.far_peaks(), layers.CLOUDS, y=80),
        layer("low_cloud", low_cloud, layers.CLOUDS, y=-16),
        layer("horns", peaks.horns(), layers.MOUNTAINS, y=36),
        layer("treeline", drifts.treeline(), layers.MESAS, y=178),
        layer("crags", drifts.crags(), layers.FAR, y=136),
        landmark("wolves", sights.wolves(), layers.MIDDLE, foot=296, x=1400),
        landmark("buried_cabin", sights.buried_cabin(), layers.MIDDLE, foot=296, x=4200),
        landmark("snow_shed", sights.snow_shed(), layers.MIDDLE, foot=296, x=7400),
        layer("snowfield", drifts.snowfield(), layers.MIDDLE, y=180),
        layer("fences", drifts.fences(), layers.NEAR, y=132),
        layer("rail", drifts.rail(), layers.TRACK, y=USUAL_RAILS_Y),
        layer("bank", drifts.bank(), layers.BANK, y=332),
    ]
    in_front = [layer("rocks", drifts.near_rocks(), layers.FOREGROUND, y=308, x=3000, every=8300)]
    folder.save_index(behind, in_front)
