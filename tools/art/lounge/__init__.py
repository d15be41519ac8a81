"""The lounge car, and Wikit's pitch with all that stands on it."""

from tools.art.lounge import ground, players, things, tileset


def draw() -> None:
    for part in (ground, players, things, tileset):
        part.draw()
