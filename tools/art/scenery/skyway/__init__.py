"""The skyway's layers, from back to front: one iron beam above the clouds at sunset."""

from random import Random

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common.clouds import CloudTones, cloud_bank
from tools.art.scenery.skyway import aircraft, peaks, sky, track


def draw() -> None:
    writer = parallax.SceneryWriter("skyway")
    layer, landmark = writer.layer, writer.landmark
    rng = Random(70)
    # Even the nearest cloud is a long way down, so it drifts by while the iron flies.
    horizon = cloud_bank(rng, 1630, 8, 2, CloudTones(7, 6, 6))
    far = cloud_bank(rng, 2510, 18, 2, CloudTones(6, 5, 5))
    middle = cloud_bank(rng, 4270, 30, 1, CloudTones(6, 5, 5))
    near = cloud_bank(rng, 5330, 38, 2, CloudTones(5, 5, 4))
    nearest = cloud_bank(rng, 4730, 40, 2, CloudTones(4, 3, 3))
    behind = [
        layer("sky", sky.sky(), parallax.SKY, y=0),
        layer("high_clouds", sky.high_clouds(), parallax.HIGH_AIR, y=22),
        layer("thunderheads", sky.thunderheads(), parallax.CLOUDS, y=84),
        layer("horizon", horizon, parallax.MOUNTAINS, y=186),
        landmark("airship", aircraft.airship(), parallax.MESAS, foot=116, x=110),
        layer("peaks", peaks.peaks(), parallax.MESAS, y=122),
        layer("far_clouds", far, parallax.MESAS, y=194),
        landmark("viaduct", track.viaduct(), parallax.BUTTES, foot=280, x=-470),
        landmark("citadel", peaks.citadel(), parallax.BUTTES, foot=270, x=1750),
        landmark("balloons", aircraft.balloons(), parallax.BUTTES, foot=160, x=3150),
        layer("middle_clouds", middle, parallax.BUTTES, y=224),
        layer("spires", peaks.spires(), parallax.FAR, y=140),
        landmark("beacon", peaks.beacon(), parallax.FAR, foot=310, x=4900),
        layer("near_clouds", near, parallax.FAR, y=252),
        layer("nearest_clouds", nearest, parallax.MIDDLE, y=316),
        layer("pylons", track.pylons(), parallax.TRACK, y=USUAL_RAILS_Y - track.PYLON_HEIGHT),
        layer("beam", track.beam(), parallax.TRACK, y=USUAL_RAILS_Y),
    ]
    in_front = [layer("scud", sky.scud(), parallax.FOREGROUND, y=326, x=2300, period=6700)]
    writer.save_index(behind, in_front)
