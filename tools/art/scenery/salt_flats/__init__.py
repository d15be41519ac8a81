"""The salt flats' layers, from back to front: a dark sky, the new jail, and a white plain."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.salt_flats import flats, jail, landmarks


def draw() -> None:
    writer = parallax.SceneryWriter("salt_flats")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", flats.sky(), parallax.SKY, y=0),
        layer("range", flats.far_range(), parallax.HIGH_AIR, y=flats.HORIZON - flats.RANGE_ROWS),
        layer(
            "jail", jail.jail(), parallax.CLOUDS, y=flats.HORIZON + 6 - jail.FOOT, x=300, period=900
        ),
        layer("heaps", flats.heaps(), parallax.BUTTES, y=226),
        layer("far_crust", flats.crust(71, 2310, 80, 10), parallax.FAR, y=254),
        landmark("steamer", landmarks.steamer(), parallax.FAR, foot=262, x=2300),
        landmark("tunnel", landmarks.escape_tunnel(), parallax.MIDDLE, foot=274, x=900),
        landmark("hitchhiker", landmarks.hitchhiker(), parallax.MIDDLE, foot=274, x=6900),
        layer("near_crust", flats.crust(72, 3600, 190, 22), parallax.NEAR, y=284),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("ballast", track.ballast(), parallax.BANK, y=339),
    ]
    in_front = [
        layer("brush", track.brush(seed=36), parallax.FOREGROUND, y=308, x=3100, period=9100)
    ]
    writer.save_index(behind, in_front)
