"""The desert at noon."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import landmarks, layers, plains, sky, skyline, track


def draw() -> None:
    folder = layers.Folder("desert")
    layer, landmark = folder.layer, folder.landmark
    behind = [
        layer("sky", sky.sky(), layers.SKY, y=0),
        layer("high_clouds", sky.high_clouds(), layers.HIGH_AIR, y=22),
        layer("clouds", sky.clouds(), layers.CLOUDS, y=22),
        layer("mountains", skyline.mountains(), layers.MOUNTAINS, y=150),
        layer("mesas", skyline.mesas(), layers.MESAS, y=156),
        layer("vultures", sky.vultures(), layers.BUTTES, y=52, x=1260, every=2300),
        layer("buttes", skyline.buttes(), layers.BUTTES, y=110),
        layer("far_plain", plains.far_plain(), layers.FAR, y=246),
        landmark("herd", landmarks.herd(), layers.FAR, foot=266, x=5700),
        layer("middle_plain", plains.middle_plain(), layers.MIDDLE, y=240),
        landmark("windmill", landmarks.windmill(), layers.MIDDLE, foot=284, x=2040),
        landmark("water_tower", landmarks.water_tower(), layers.MIDDLE, foot=284, x=3600),
        landmark("ghost_town", landmarks.ghost_town(), layers.MIDDLE, foot=284, x=6720),
        landmark("wagon_wreck", landmarks.wagon_wreck(), layers.MIDDLE, foot=284, x=9400),
        layer("near_plain", plains.near_plain(), layers.NEAR, y=198),
        layer("telegraph", track.telegraph(), layers.POLES, y=86),
        layer("rail", track.rail(), layers.TRACK, y=USUAL_RAILS_Y),
        layer("ballast", track.ballast(), layers.BANK, y=339),
    ]
    in_front = [
        layer("brush", track.brush(seed=34), layers.FOREGROUND, y=308, x=2600, every=7300),
        layer("more_brush", track.brush(seed=35), layers.FOREGROUND, y=308, x=6100, every=11900),
    ]
    folder.save_index(behind, in_front)
