"""The lounge car, and Wikit's pitch with all that stands on it."""

from tools.art.lounge import ground, players, saloon, things, tileset


def draw() -> None:
    for part in (ground, players, saloon, things, tileset):
        part.draw()
