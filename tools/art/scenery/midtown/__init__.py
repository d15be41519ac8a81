"""Midtown's layers, from back to front: skyscrapers under a full moon, at one in the morning."""

from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.art.scenery import parallax
from tools.art.scenery.city import rail_yards
from tools.art.scenery.common import track
from tools.art.scenery.midtown import night_sky, skyscrapers

_DARKER = {2: 1, 3: 2, 4: 2, 5: 3}


def draw() -> None:
    writer = parallax.SceneryWriter("midtown")
    layer = writer.layer
    behind = [
        layer("sky", night_sky.sky(), parallax.SKY, y=0),
        layer("clouds", night_sky.clouds(), parallax.CLOUDS, y=40),
        layer("far_towers", skyscrapers.far_towers(), parallax.MOUNTAINS, y=60),
        layer("towers", skyscrapers.towers(), parallax.BUTTES, y=30),
        layer("rooftops", skyscrapers.rooftops(), parallax.MIDDLE, y=190),
        layer("sidings", rail_yards.sidings().recoloured(_DARKER), parallax.NEAR, y=216),
        layer("rail", track.rail(), parallax.TRACK, y=USUAL_RAILS_Y),
        layer("wall", rail_yards.wall(), parallax.BANK, y=337),
    ]
    writer.save_index(behind, [])
