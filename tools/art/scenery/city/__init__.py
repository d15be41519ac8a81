"""The edge of the city at dawn."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import layers, track
from tools.art.scenery.city import dawn, monuments, streets, yards


def draw() -> None:
    folder = layers.Folder("city")
    layer, landmark = folder.layer, folder.landmark
    behind = [
        layer("sky", dawn.sky(), layers.SKY, y=0),
        layer("mackerel", dawn.mackerel(), layers.HIGH_AIR, y=22),
        layer("far_skyline", dawn.far_skyline(), layers.MOUNTAINS, y=96),
        layer("skyline", dawn.skyline(), layers.MESAS, y=90),
        layer("mills", streets.mills(), layers.BUTTES, y=30),
        landmark("bridge", monuments.bridge(), layers.BUTTES, foot=262, x=1330),
        landmark("gasometers", monuments.gasometers(), layers.FAR, foot=270, x=400),
        layer("tenements", streets.tenements(), layers.FAR, y=150),
        landmark("station", monuments.station(), layers.FAR, foot=284, x=6100),
        landmark("grain_elevator", monuments.grain_elevator(), layers.MIDDLE, foot=292, x=2900),
        landmark("stockyard_gate", monuments.stockyard_gate(), layers.MIDDLE, foot=288, x=9900),
        layer("stockyards", yards.stockyards(), layers.MIDDLE, y=256),
        layer("sidings", yards.sidings(), layers.NEAR, y=216),
        landmark("gantry", yards.gantry(), layers.POLES, foot=324, x=4800),
        layer("signal", yards.signal(), layers.POLES, y=96, x=6500, every=7700),
        layer("rail", track.rail(), layers.TRACK, y=USUAL_RAILS_Y),
        layer("wall", yards.wall(), layers.BANK, y=337),
    ]
    in_front = [layer("railings", yards.railings(), layers.FOREGROUND, y=314, x=2500, every=6900)]
    folder.save_index(behind, in_front)
