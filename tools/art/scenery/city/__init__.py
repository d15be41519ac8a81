"""The city's layers, from back to front: its outskirts at dawn."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.city import landmarks, rail_yards, sky, skyline, streets
from tools.art.scenery.common import track


def draw() -> None:
    writer = parallax.SceneryWriter("city")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", sky.sky(), parallax.SKY, y=0),
        layer("mackerel", sky.mackerel(), parallax.HIGH_AIR, y=22),
        layer("far_skyline", skyline.far_skyline(), parallax.MOUNTAINS, y=96),
        layer("skyline", skyline.skyline(), parallax.MESAS, y=90),
        layer("mills", streets.mills(), parallax.BUTTES, y=30),
        landmark("bridge", landmarks.bridge(), parallax.BUTTES, foot=262, x=1330),
        landmark("gasometers", landmarks.gasometers(), parallax.FAR, foot=270, x=400),
        layer("tenements", streets.tenements(), parallax.FAR, y=150),
        landmark("station", landmarks.station(), parallax.FAR, foot=284, x=6100),
        landmark("grain_elevator", landmarks.grain_elevator(), parallax.MIDDLE, foot=292, x=2900),
        landmark("stockyard_gate", landmarks.stockyard_gate(), parallax.MIDDLE, foot=288, x=9900),
        layer("stockyards", rail_yards.stockyards(), parallax.MIDDLE, y=256),
        layer("sidings", rail_yards.sidings(), parallax.NEAR, y=216),
        landmark("gantry", rail_yards.gantry(), parallax.POLES, foot=324, x=4800),
        layer("signal", rail_yards.signal(), parallax.POLES, y=96, x=6500, period=7700),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("wall", rail_yards.wall(), parallax.BANK, y=337),
    ]
    in_front = [
        layer("railings", rail_yards.railings(), parallax.FOREGROUND, y=314, x=2500, period=6900)
    ]
    writer.save_index(behind, in_front)
