"""The finale: one iron beam, high above the clouds at sunset."""

from random import Random

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import layers
from tools.art.scenery.skyway import aircraft, heights, sunset, trestle
from tools.art.scenery.vapour import Shading, cloud_bank


def draw() -> None:
    folder = layers.Folder("skyway")
    layer, landmark = folder.layer, folder.landmark
    chance = Random(70)
    # Even the nearest cloud is a long way down, so it drifts by while the iron flies.
    horizon = cloud_bank(chance, 1630, 8, 2, Shading(7, 6, 6))
    far = cloud_bank(chance, 2510, 18, 2, Shading(6, 5, 5))
    middle = cloud_bank(chance, 4270, 30, 1, Shading(6, 5, 5))
    near = cloud_bank(chance, 5330, 38, 2, Shading(5, 5, 4))
    nearest = cloud_bank(chance, 4730, 40, 2, Shading(4, 3, 3))
    behind = [
        layer("sky", sunset.sky(), layers.SKY, y=0),
        layer("high_clouds", sunset.high_clouds(), layers.HIGH_AIR, y=22),
        layer("thunderheads", sunset.thunderheads(), layers.CLOUDS, y=84),
        layer("horizon", horizon, layers.MOUNTAINS, y=186),
        landmark("airship", aircraft.airship(), layers.MESAS, foot=116, x=110),
        layer("peaks", heights.peaks(), layers.MESAS, y=122),
        layer("far_clouds", far, layers.MESAS, y=194),
        landmark("viaduct", trestle.viaduct(), layers.BUTTES, foot=280, x=-470),
        landmark("citadel", heights.citadel(), layers.BUTTES, foot=270, x=1750),
        landmark("balloons", aircraft.balloons(), layers.BUTTES, foot=160, x=3150),
        layer("middle_clouds", middle, layers.BUTTES, y=224),
        layer("spires", heights.spires(), layers.FAR, y=140),
        landmark("beacon", heights.beacon(), layers.FAR, foot=310, x=4900),
        layer("near_clouds", near, layers.FAR, y=252),
        layer("nearest_clouds", nearest, layers.MIDDLE, y=316),
        layer("pylons", trestle.pylons(), layers.TRACK, y=USUAL_RAILS_Y - trestle.PYLON_HEIGHT),
        layer("beam", trestle.beam(), layers.TRACK, y=USUAL_RAILS_Y),
    ]
    in_front = [layer("scud", sunset.scud(), layers.FOREGROUND, y=326, x=2300, every=6700)]
    folder.save_index(behind, in_front)
