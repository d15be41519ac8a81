"""The fairground's layers, from back to front: rolling farms on the day of the county fair."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.scenery import parallax
from tools.art.scenery.common import sky_gradient, track
from tools.art.scenery.fairground import fair, farms, landmarks


def draw() -> None:
    writer = parallax.SceneryWriter("fairground")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", sky_gradient.banded_sky({0: 4, 44: 5, 120: 6, 190: 7}), parallax.SKY, y=0),
        layer("clouds", farms.clouds(), parallax.CLOUDS, y=26),
        layer("downs", farms.downs(), parallax.MOUNTAINS, y=128),
        layer("fields", farms.fields(), parallax.MESAS, y=140),
        layer("fair", fair.fair(), parallax.BUTTES, y=82),
        layer("farms", farms.farms(), parallax.MIDDLE, y=226),
        landmark("giraffe", landmarks.stray_giraffe(), parallax.MIDDLE, foot=290, x=3300),
        landmark("high_dive", landmarks.high_dive(), parallax.MIDDLE, foot=290, x=1500),
        landmark("near_miss", landmarks.near_miss(), parallax.MIDDLE, foot=290, x=7600),
        layer("fence", farms.fence(), parallax.NEAR, y=286),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("verge", farms.verge(), parallax.BANK, y=332),
    ]
    brush = layer("brush", track.brush(seed=61), parallax.FOREGROUND, y=308, x=3100, period=8300)
    writer.save_index(behind, [brush])
    save_sheet("confetti", {"flutter": fair.confetti()}, (2, 2))
