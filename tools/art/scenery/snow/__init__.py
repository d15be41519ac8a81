"""The snow scenery's layers, from back to front: a high pass under a heavy sky."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import sky_gradient
from tools.art.scenery.snow import clouds, ground, landmarks, peaks


def draw() -> None:
    writer = parallax.SceneryWriter("snow")
    layer, landmark = writer.layer, writer.landmark
    high_cloud = clouds.overcast(331, length=1190, depth=82, tone=2)
    low_cloud = clouds.overcast(332, length=1730, depth=56, tone=1)
    behind = [
        layer("sky", sky_gradient.banded_sky({60: 2, 136: 3, 170: 4}), parallax.SKY, y=0),
        layer("high_cloud", high_cloud, parallax.HIGH_AIR, y=-16),
        layer("far_peaks", peaks.far_peaks(), parallax.CLOUDS, y=80),
        layer("low_cloud", low_cloud, parallax.CLOUDS, y=-16),
        layer("horns", peaks.horns(), parallax.MOUNTAINS, y=36),
        layer("treeline", ground.treeline(), parallax.MESAS, y=178),
        layer("crags", ground.crags(), parallax.FAR, y=136),
        landmark("wolves", landmarks.wolves(), parallax.MIDDLE, foot=296, x=1400),
        landmark("buried_cabin", landmarks.buried_cabin(), parallax.MIDDLE, foot=296, x=4200),
        landmark("snow_shed", landmarks.snow_shed(), parallax.MIDDLE, foot=296, x=7400),
        layer("snowfield", ground.snowfield(), parallax.MIDDLE, y=180),
        layer("fences", ground.fences(), parallax.NEAR, y=132),
        layer("rail", ground.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("bank", ground.bank(), parallax.BANK, y=332),
    ]
    in_front = [
        layer("rocks", ground.near_rocks(), parallax.FOREGROUND, y=308, x=3000, period=8300)
    ]
    writer.save_index(behind, in_front)
