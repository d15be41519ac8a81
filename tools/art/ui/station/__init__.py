"""The station platform of Your own trains: its wall, its furniture and its posters."""

from tools.art.ui.station import fixtures, furniture, posters, wall


def draw() -> None:
    for part in (wall, fixtures, furniture, posters):
        part.draw()
