"""The bayou's layers, from back to front: a river town, up to its eaves in water."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.bayou import sights, swamp, town
from tools.art.scenery.common import sky_gradient, track


def draw() -> None:
    writer = parallax.SceneryWriter("bayou")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", sky_gradient.banded_sky({0: 4, 36: 5, 84: 6, 124: 7}), parallax.SKY, y=0),
        layer("clouds", swamp.clouds(), parallax.CLOUDS, y=14),
        layer("shore", swamp.shore(), parallax.MOUNTAINS, y=104),
        layer("far_town", town.far_town(), parallax.BUTTES, y=96),
        layer("town", town.town(), parallax.FAR, y=76),
        landmark("rainmaker", sights.rainmaker(), parallax.FAR, foot=212, x=982),
        landmark("ferry", town.ferry(), parallax.FAR, foot=200, x=2300),
        landmark("pianist", sights.pianist(), parallax.FAR, foot=214, x=3596),
        layer("rooftops", town.rooftops(), parallax.MIDDLE, y=172),
        layer("cypresses", swamp.cypresses(), parallax.NEAR, y=60),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
    ]
    near = layer("mailbox", sights.mailbox(), parallax.FOREGROUND, y=326, x=2900, period=10300)
    writer.save_index(behind, [near])
