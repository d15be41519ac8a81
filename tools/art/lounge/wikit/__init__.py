"""Wikit's sprite sheets and its Tiled tileset."""

from tools.art.lounge.wikit import ground, objects, players, tileset


def draw() -> None:
    ground.draw()
    objects.draw()
    players.draw()
    tileset.draw()
