"""The Grand Junction's layers, from back to front: viaducts over viaducts, gantries and sidings."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.common.sky_gradient import banded_sky, wisps
from tools.art.scenery.junction import passengers, viaducts, yard


def draw() -> None:
    writer = parallax.SceneryWriter("junction")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", banded_sky({0: 5, 70: 6}), parallax.SKY, y=0),
        layer("clouds", wisps(151, 80), parallax.HIGH_AIR, y=24),
        layer("tangle", viaducts.tangle(), parallax.MESAS, y=44),
        layer("terminus", viaducts.terminus(), parallax.BUTTES, y=96, x=760, period=2300),
        layer("arches", viaducts.arches(), parallax.FAR, y=190),
        landmark("lost_property", passengers.lost_property(), parallax.FAR, foot=288, x=3700),
        layer("gantries", yard.gantries(), parallax.MIDDLE, y=136),
        landmark("departures", passengers.departure_board(), parallax.MIDDLE, foot=294, x=1500),
        landmark("long_wait", passengers.long_wait(), parallax.MIDDLE, foot=294, x=4600),
        layer("sidings", yard.sidings(), parallax.NEAR, y=272),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("next_road", yard.next_road(), parallax.BANK, y=340),
    ]
    in_front = [
        layer("barrow", passengers.barrow(), parallax.FOREGROUND, y=314, x=3100, period=9700)
    ]
    writer.save_index(behind, in_front)
