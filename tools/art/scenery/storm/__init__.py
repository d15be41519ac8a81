"""The prairie at night in a thunderstorm.

It is painted as lightning shows it. The rest of the time the game darkens it by two tones, in
which 3 and 2 become one, and only 7 stays bright: that is kept for the moon and for lamps.
"""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import layers, track
from tools.art.scenery.storm import homesteads, overcast, prairie
from tools.art.scenery.strip import repainted


def draw() -> None:
    folder = layers.Folder("storm")
    layer, landmark = folder.layer, folder.landmark
    wet = {1: 2, 2: 3, 3: 5, 6: 7}
    behind = [
        layer("sky", overcast.sky(), layers.SKY, y=0),
        layer("squalls", overcast.squalls(), layers.HIGH_AIR, y=126),
        layer("rags", overcast.rags(), layers.CLOUDS, y=50),
        layer("far_ceiling", overcast.far_ceiling(), layers.MOUNTAINS, y=0),
        layer("hills", prairie.hills(), layers.MESAS, y=206),
        landmark("twister", overcast.twister(), layers.MESAS, foot=240, x=900),
        layer("ceiling", overcast.ceiling(), layers.BUTTES, y=-14),
        layer("ridge", prairie.ridge(), layers.BUTTES, y=196),
        landmark("farm", homesteads.farm(), layers.FAR, foot=270, x=330),
        landmark("church", homesteads.church(), layers.FAR, foot=270, x=2300),
        landmark("oil_field", homesteads.oil_field(), layers.FAR, foot=270, x=4500),
        landmark("mill", homesteads.mill(), layers.FAR, foot=270, x=6500),
        layer("fields", prairie.fields(), layers.FAR, y=244),
        layer("trees", prairie.trees(), layers.MIDDLE, y=126),
        layer("flood", prairie.flood(), layers.NEAR, y=268),
        layer("telegraph", repainted(track.telegraph(), {3: 1, 4: 3}), layers.POLES, y=86),
        layer("rail", repainted(track.rail(), wet), layers.TRACK, y=USUAL_RAILS_Y),
        layer("ditch", prairie.ditch(), layers.BANK, y=330),
    ]
    in_front = [layer("thicket", prairie.thicket(), layers.FOREGROUND, y=308, x=2400, every=6100)]
    folder.save_index(behind, in_front)
