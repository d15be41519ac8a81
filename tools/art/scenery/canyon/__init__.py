"""The canyon's layers, from back to front: a timber trestle high above a gorge."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.canyon import bluffs, gorge, landmarks, trestle
from tools.art.scenery.common import birds, sky_gradient

FAR_SIDE_OF_TRESTLE = parallax.ParallaxRate(7 / 8, 1)


def draw() -> None:
    writer = parallax.SceneryWriter("canyon")
    layer, landmark = writer.layer, writer.landmark
    depths = gorge.inner_gorge()
    stack = bluffs.pinnacle(seed=115, height=280)
    behind = [
        layer(
            "sky", sky_gradient.banded_sky({14: 3, 44: 4, 66: 5, 84: 6, 98: 7}), parallax.SKY, y=0
        ),
        layer("clouds", gorge.thunderheads(), parallax.HIGH_AIR, y=24),
        layer("far_rim", gorge.far_rim(), parallax.CLOUDS, y=92),
        layer("far_temples", gorge.far_temples(), parallax.MOUNTAINS, y=98),
        layer("temples", gorge.temples(), parallax.MESAS, y=78),
        layer("vultures", birds.vultures(), parallax.BUTTES, y=66, x=440, period=4300),
        layer("inner_gorge", depths, parallax.BUTTES, y=360 - depths.height),
        landmark("waterfall", landmarks.waterfall(), parallax.MIDDLE, foot=360, x=1300),
        landmark("cliff_dwellings", landmarks.cliff_dwellings(), parallax.MIDDLE, foot=360, x=3700),
        landmark("rope_bridge", landmarks.rope_bridge(), parallax.MIDDLE, foot=360, x=6200),
        landmark("mine", landmarks.mine(), parallax.MIDDLE, foot=360, x=8900),
        landmark("pinnacle", stack, parallax.MIDDLE, foot=360, x=11800),
        layer("far_bents", trestle.far_bents(), FAR_SIDE_OF_TRESTLE, y=USUAL_RAILS_Y),
        layer("refuge", trestle.refuge(), parallax.TRACK, y=110, x=1500, period=4160),
        layer("deck", trestle.deck(), parallax.TRACK, y=USUAL_RAILS_Y),
    ]
    in_front = [layer("spires", bluffs.spires(), parallax.FOREGROUND, y=306, x=4600, period=9700)]
    writer.save_index(behind, in_front)
