"""Midtown's layers, from back to front: skyscrapers under a full moon, at one in the morning."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.city import rail_yards
from tools.art.scenery.common import track
from tools.art.scenery.midtown import landmarks, night_sky, skyscrapers

_DARKER = {2: 1, 3: 2, 4: 2, 5: 3}


def draw() -> None:
    writer = parallax.SceneryWriter("midtown")
    layer, landmark = writer.layer, writer.landmark
    behind = [
        layer("sky", night_sky.sky(), parallax.SKY, y=0),
        layer("clouds", night_sky.clouds(), parallax.CLOUDS, y=40),
        layer("far_towers", skyscrapers.far_towers(), parallax.MOUNTAINS, y=60),
        layer("towers", skyscrapers.towers(), parallax.BUTTES, y=30),
        landmark("clock_tower", landmarks.clock_tower(), parallax.BUTTES, foot=290, x=330),
        landmark("office", landmarks.assurance_office(), parallax.BUTTES, foot=290, x=2130),
        landmark("airship", landmarks.airship(), parallax.BUTTES, foot=290, x=3300),
        layer("rooftops", skyscrapers.rooftops(), parallax.MIDDLE, y=190),
        layer("sidings", rail_yards.sidings().recoloured(_DARKER), parallax.NEAR, y=216),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("wall", rail_yards.wall(), parallax.BANK, y=337),
    ]
    in_front = [
        layer("railings", rail_yards.railings(), parallax.FOREGROUND, y=314, x=2500, period=6900)
    ]
    writer.save_index(behind, in_front)
