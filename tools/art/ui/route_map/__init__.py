"""The campaign's route map."""

from tools.art.ui.route_map import background, markers


def draw() -> None:
    background.draw()
    markers.draw()
