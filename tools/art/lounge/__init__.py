"""The lounge car's interior, and the pictures of the Wikit game."""

from tools.art.lounge import interior, wikit


def draw() -> None:
    interior.draw()
    wikit.draw()
