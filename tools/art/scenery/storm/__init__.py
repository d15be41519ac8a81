"""The storm's layers, from back to front: the prairie at night in a thunderstorm.

It is painted as lightning shows it. The rest of the time the game darkens it by two tones, in
which 3 and 2 become one, and only 7 stays bright: that is kept for the moon and for lamps.
"""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.storm import landmarks, prairie, sky


def draw() -> None:
    writer = parallax.SceneryWriter("storm")
    layer, landmark = writer.layer, writer.landmark
    wet = {1: 2, 2: 3, 3: 5, 6: 7}
    behind = [
        layer("sky", sky.sky(), parallax.SKY, y=0),
        layer("squalls", sky.squalls(), parallax.HIGH_AIR, y=126),
        layer("rags", sky.rags(), parallax.CLOUDS, y=50),
        layer("far_ceiling", sky.far_ceiling(), parallax.MOUNTAINS, y=0),
        layer("hills", prairie.hills(), parallax.MESAS, y=206),
        landmark("twister", sky.twister(), parallax.MESAS, foot=240, x=900),
        layer("ceiling", sky.ceiling(), parallax.BUTTES, y=-14),
        layer("ridge", prairie.ridge(), parallax.BUTTES, y=196),
        landmark("farm", landmarks.farm(), parallax.FAR, foot=270, x=330),
        landmark("church", landmarks.church(), parallax.FAR, foot=270, x=2300),
        landmark("oil_field", landmarks.oil_field(), parallax.FAR, foot=270, x=4500),
        landmark("mill", landmarks.mill(), parallax.FAR, foot=270, x=6500),
        layer("fields", prairie.fields(), parallax.FAR, y=244),
        layer("trees", prairie.trees(), parallax.MIDDLE, y=126),
        layer("flood", prairie.flood(), parallax.NEAR, y=268),
        layer("telegraph", track.telegraph().recoloured({3: 1, 4: 3}), parallax.POLES, y=86),
        layer("rail", track.rail().recoloured(wet), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("ditch", prairie.ditch(), parallax.BANK, y=330),
    ]
    in_front = [
        layer("thicket", prairie.thicket(), parallax.FOREGROUND, y=308, x=2400, period=6100)
    ]
    writer.save_index(behind, in_front)
