"""The desert's layers, from back to front: noon over buttes and plains."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import birds, track
from tools.art.scenery.desert import landmarks, plains, sky, skyline


def draw() -> None:
    writer = parallax.SceneryWriter("desert")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", sky.sky(), parallax.SKY, y=0),
        layer("high_clouds", sky.high_clouds(), parallax.HIGH_AIR, y=22),
        layer("clouds", sky.clouds(), parallax.CLOUDS, y=22),
        layer("mountains", skyline.mountains(), parallax.MOUNTAINS, y=150),
        layer("mesas", skyline.mesas(), parallax.MESAS, y=156),
        layer("vultures", birds.vultures(), parallax.BUTTES, y=52, x=1260, period=2300),
        layer("buttes", skyline.buttes(), parallax.BUTTES, y=110),
        layer("far_plain", plains.far_plain(), parallax.FAR, y=246),
        landmark("herd", landmarks.herd(), parallax.FAR, foot=266, x=5700),
        layer("middle_plain", plains.middle_plain(), parallax.MIDDLE, y=240),
        landmark("windmill", landmarks.windmill(), parallax.MIDDLE, foot=284, x=2040),
        landmark("water_tower", landmarks.water_tower(), parallax.MIDDLE, foot=284, x=3600),
        landmark("ghost_town", landmarks.ghost_town(), parallax.MIDDLE, foot=284, x=6720),
        landmark("wagon_wreck", landmarks.wagon_wreck(), parallax.MIDDLE, foot=284, x=9400),
        layer("near_plain", plains.near_plain(), parallax.NEAR, y=198),
        layer("telegraph", track.telegraph(), parallax.POLES, y=86),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("ballast", track.ballast(), parallax.BANK, y=339),
    ]
    in_front = [
        layer("brush", track.brush(seed=34), parallax.FOREGROUND, y=308, x=2600, period=7300),
        layer("more_brush", track.brush(seed=35), parallax.FOREGROUND, y=308, x=6100, period=11900),
    ]
    writer.save_index(behind, in_front)
