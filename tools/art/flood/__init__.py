"""All that comes with a flood: splashes, river life, the wave, the bathtub and the diver."""

from tools.art.flood import alligator, bathtub, dam, diver, fan, great_wave, river_life, splashes


def draw() -> None:
    for module in (alligator, bathtub, dam, diver, fan, great_wave, river_life, splashes):
        module.draw()
