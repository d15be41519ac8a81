"""The lake's layers, from back to front: a morning sky, the far shore, boats, and a causeway."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.lakeshore import boats, lake


def draw() -> None:
    writer = parallax.SceneryWriter("lakeshore")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", lake.sky(), parallax.SKY, y=0),
        layer("clouds", lake.clouds(), parallax.HIGH_AIR, y=34),
        layer("shore", lake.far_shore(), parallax.CLOUDS, y=lake.HORIZON - lake.SHORE_ROWS),
        layer("island", boats.lighthouse(), parallax.MESAS, y=176, x=520, period=1300),
        layer("regatta", boats.regatta(), parallax.BUTTES, y=224),
        layer("far_ripples", lake.ripples(121, 1700, 26, 30), parallax.FAR, y=256),
        landmark("serpent", boats.serpent(), parallax.FAR, foot=274, x=1900),
        landmark("steamer", boats.steamer(), parallax.FAR, foot=272, x=3900),
        landmark("angler", boats.angler(), parallax.MIDDLE, foot=284, x=1500),
        layer("near_ripples", lake.ripples(122, 2900, 34, 80), parallax.NEAR, y=284),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("water", lake.near_water(), parallax.BANK, y=339),
    ]
    near = layer("grandstand", boats.grandstand(), parallax.FOREGROUND, y=330, x=2700, period=9700)
    writer.save_index(behind, [near])
