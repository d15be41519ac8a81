"""A timber trestle, high above a stepped gorge and its river."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import clear_sky, layers, sky
from tools.art.scenery.canyon import bluffs, gorge, sights, viaduct

FAR_SIDE_OF_TRESTLE = layers.Depth(7 / 8, 1)


def draw() -> None:
    folder = layers.Folder("canyon")
    layer, landmark = folder.layer, folder.landmark
    depths = gorge.inner_gorge()
    stack = bluffs.pinnacle(seed=115, height=280)
    behind = [
        layer("sky", clear_sky.banded_sky({14: 3, 44: 4, 66: 5, 84: 6, 98: 7}), layers.SKY, y=0),
        layer("clouds", gorge.thunderheads(), layers.HIGH_AIR, y=24),
        layer("far_rim", gorge.far_rim(), layers.CLOUDS, y=92),
        layer("far_temples", gorge.far_temples(), layers.MOUNTAINS, y=98),
        layer("temples", gorge.temples(), layers.MESAS, y=78),
        layer("vultures", sky.vultures(), layers.BUTTES, y=66, x=440, every=4300),
        layer("inner_gorge", depths, layers.BUTTES, y=360 - depths.height),
        landmark("waterfall", sights.waterfall(), layers.MIDDLE, foot=360, x=1300),
        landmark("cliff_dwellings", sights.cliff_dwellings(), layers.MIDDLE, foot=360, x=3700),
        landmark("rope_bridge", sights.rope_bridge(), layers.MIDDLE, foot=360, x=6200),
        landmark("mine", sights.mine(), layers.MIDDLE, foot=360, x=8900),
        landmark("pinnacle", stack, layers.MIDDLE, foot=360, x=11800),
        layer("far_bents", viaduct.far_bents(), FAR_SIDE_OF_TRESTLE, y=USUAL_RAILS_Y),
        layer("refuge", viaduct.refuge(), layers.TRACK, y=110, x=1500, every=4160),
        layer("deck", viaduct.deck(), layers.TRACK, y=USUAL_RAILS_Y),
    ]
    in_front = [layer("spires", bluffs.spires(), layers.FOREGROUND, y=306, x=4600, every=9700)]
    folder.save_index(behind, in_front)
