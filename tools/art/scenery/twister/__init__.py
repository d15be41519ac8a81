"""Three sceneries for a tornado: the graveyard that it crosses, its inside, and its eye.

They are nights that the game does not darken. The dark is painted at the top of the sky, and the
band behind the train is left pale.
"""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.common import track
from tools.art.scenery.parallax import ParallaxRate
from tools.art.scenery.storm import landmarks, prairie
from tools.art.scenery.twister import graveyard, inside


def draw() -> None:
    _draw_graveyard()
    _draw_whirlwind()
    _draw_eye()


def _draw_graveyard() -> None:
    writer = parallax.SceneryWriter("graveyard")
    layer, landmark = writer.layer, writer.landmark
    haze = {1: 2, 7: 6}
    behind = [
        layer("sky", graveyard.sky(), parallax.SKY, y=0),
        layer("rags", graveyard.rags(), parallax.CLOUDS, y=44),
        layer("ceiling", graveyard.ceiling(), parallax.MESAS._replace(parallax_y=0.03), y=-6),
        layer("hills", graveyard.hills(), parallax.MESAS, y=214),
        landmark("church", landmarks.church().recoloured(haze), parallax.BUTTES, foot=296, x=520),
        landmark("farm", landmarks.farm().recoloured(haze), parallax.BUTTES, foot=296, x=1400),
        landmark("mill", landmarks.mill().recoloured(haze), parallax.BUTTES, foot=296, x=2500),
        layer("graves", graveyard.graves(), parallax.MIDDLE, y=226),
        layer("mist", graveyard.mist(), parallax.NEAR, y=284),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("ditch", prairie.ditch(), parallax.BANK, y=330),
    ]
    thicket = layer("thicket", prairie.thicket(), parallax.FOREGROUND, y=308, x=2400, period=6100)
    writer.save_index(behind, [thicket])


def _draw_whirlwind() -> None:
    """Its far wall goes the opposite way to the near one."""
    writer = parallax.SceneryWriter("whirlwind")
    behind = [
        writer.layer("gloom", inside.gloom(), parallax.SKY, y=0),
        writer.layer("far_wall", inside.far_wall(), ParallaxRate(-3 / 8, 0.12), y=-80),
        writer.layer("wreckage", inside.wreckage(), ParallaxRate(-1 / 4, 0), y=10),
        writer.layer("top", inside.near_wall(91, flipped=True), ParallaxRate(5 / 8, 0), y=8),
        writer.layer("bottom", inside.near_wall(92), ParallaxRate(7 / 8, 0), y=296),
    ]
    writer.save_index(behind, [])


def _draw_eye() -> None:
    writer = parallax.SceneryWriter("eye")
    behind = [
        writer.layer("sky", inside.clear_sky(), parallax.SKY, y=0),
        writer.layer("far_clouds", inside.clouds(93, 22, 6), parallax.HIGH_AIR, y=176),
        writer.layer("clouds", inside.clouds(94, 34, 5), parallax.CLOUDS, y=250),
    ]
    writer.save_index(behind, [])
