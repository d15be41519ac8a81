"""The tallgrass country's layers, from back to front: ranch land, with the sun just rising."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.tallgrass import dawn, ranches


def draw() -> None:
    writer = parallax.SceneryWriter("tallgrass")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", dawn.sky(), parallax.SKY, y=0),
        layer("clouds", dawn.clouds(), parallax.CLOUDS, y=34),
        layer("geese", dawn.geese(), parallax.CLOUDS, y=70, x=260, period=1100),
        layer("hills", ranches.hills(), parallax.MOUNTAINS, y=172),
        layer("range", ranches.open_range(), parallax.BUTTES, y=160),
        layer("ranches", ranches.ranches(), parallax.MIDDLE, y=172),
        landmark("gate", ranches.gate("PRIVATE"), parallax.MIDDLE, foot=276, x=1700),
        landmark("second_gate", ranches.gate("ALSO PRIVATE"), parallax.MIDDLE, foot=276, x=3900),
        landmark("last_gate", ranches.gate("ALL OF IT"), parallax.MIDDLE, foot=276, x=6100),
        layer("grass", ranches.grass(1, 46, (4, 5)), parallax.NEAR, y=268),
        layer(
            "rail", track.rail().cut(0, 0, track.RAIL_LENGTH, 12), parallax.TRACK, y=USUAL_RAILS_Y
        ),
        layer("trail", ranches.trail(), parallax.TRACK, y=USUAL_RAILS_Y + 7),
        layer("verge", ranches.grass(2, 44, (1, 2)), parallax.BANK, y=346),
    ]
    flowers = ranches.sunflowers()
    near = layer("sunflowers", flowers, parallax.FOREGROUND, y=336, x=2400, period=9100)
    writer.save_index(behind, [near])
