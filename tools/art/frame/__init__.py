"""The frame round the game: the route map, the medals, and the silent film's ornaments."""

from tools.art.frame import counters, film, medals, route_map


def draw() -> None:
    counters.draw()
    film.draw()
    medals.draw()
    route_map.draw()
