"""The high line's layers, from back to front: one rail, hung from balloons, far above the clouds.

It is for a train with an `underside`, so the horizon is low and both sides of the rail are calm.
"""

from random import Random

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common.clouds import CloudTones, cloud_bank
from tools.art.scenery.high_line import rail, sky
from tools.art.scenery.skyway import aircraft, peaks
from tools.art.scenery.skyway.sky import high_clouds, scud


def draw() -> None:
    writer = parallax.SceneryWriter("high_line")
    layer, landmark = writer.layer, writer.landmark
    rng = Random(100)
    horizon = cloud_bank(rng, 1630, 4, 2, CloudTones(7, 6, 6))
    far = cloud_bank(rng, 1910, 7, 3, CloudTones(6, 5, 5))
    middle = cloud_bank(rng, 2510, 11, 3, CloudTones(6, 5, 5))
    near = cloud_bank(rng, 3270, 17, 2, CloudTones(5, 4, 4))
    nearest = cloud_bank(rng, 3730, 24, 1, CloudTones(5, 4, 3))
    behind = [
        layer("sky", sky.sky(), parallax.SKY, y=0),
        layer("high_clouds", high_clouds(), parallax.HIGH_AIR, y=6),
        layer("horizon", horizon, parallax.CLOUDS, y=sky.HORIZON - 6),
        layer("summits", sky.summits(), parallax.MOUNTAINS, y=sky.HORIZON - 26),
        layer("far_clouds", far, parallax.MOUNTAINS, y=sky.HORIZON + 4),
        landmark("airship", sky.hazy(aircraft.airship()), parallax.MESAS, foot=128, x=420),
        layer("middle_clouds", middle, parallax.MESAS, y=sky.HORIZON + 20),
        landmark("balloons", sky.hazy(aircraft.balloons()), parallax.MESAS, foot=372, x=20),
        landmark("citadel", sky.hazy(peaks.citadel()), parallax.BUTTES, foot=380, x=520),
        layer("near_clouds", near, parallax.BUTTES, y=sky.HORIZON + 46),
        layer("nearest_clouds", nearest, parallax.FAR, y=sky.HORIZON + 70),
        layer("lifts", rail.balloons(), parallax.TRACK, y=USUAL_RAILS_Y - rail.BALLOON_HEIGHT),
        layer("girder", rail.girder(), parallax.TRACK, y=USUAL_RAILS_Y),
    ]
    in_front = [layer("scud", scud(), parallax.FOREGROUND, y=340, x=2300, period=6700)]
    writer.save_index(behind, in_front)
