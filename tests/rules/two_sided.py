"""Trains with an `underside`: a deck above the rail, and floors that hang below it."""

from dataclasses import replace
from math import cos, sin, tau

from monorail.rules.level.plan import Track
from monorail.rules.level.terrain import Terrain, Tile
from monorail.rules.world import World
from tests.rules.moves.set_pieces import DECK, RAILS, block, cells, flatcar, level_of, path, thing

UNDERSIDE = 160
RAIL = RAILS - UNDERSIDE
UPPER, LOWER = RAIL - 48, DECK
HUB, RADIUS, TUBS = 320, 112, 8


def two_decker(x, width, *things, floors=(UPPER, LOWER), **more):
    terrain = [cell for y in floors for cell in cells(0, y, width, 16, Tile.PLATFORM)]
    car = flatcar(x, width, *things, underside=UNDERSIDE, **more)
    return replace(car, terrain=Terrain(terrain, width))


def wheel(**more):
    """Its tubs, round a hub at the rail."""
    rim = [
        (round(RADIUS * cos(tau * n / 32)), round(RADIUS * sin(tau * n / 32))) for n in range(32)
    ]
    tubs = []
    for first in range(0, len(rim), len(rim) // TUBS):
        (x, y), *rest = rim[first:] + rim[:first]
        way = path(*((to_x - x, to_y - y) for to_x, to_y in rest), repeat="loop")
        corner = HUB + x - 24, RAIL + y - 8
        tubs.append(block(*corner, 48, 16, way, tile=Tile.PLATFORM, track=Track.PIVOT, **more))
    return tuple(tubs)


def leaders_arena(with_wheel=False, players=1):
    """The lower floor is a still mover. The leader's third phase starts the wheel."""
    leader = replace(thing("leader", 500, UPPER), cues=((), (1,), ()))
    arena = thing("arena", 320, width=640)
    cradle = block(0, LOWER, 640, tile=Tile.PLATFORM, track=Track.ABOVE)
    movers = (cradle, *(wheel(tags=(1,)) if with_wheel else ()))
    car = two_decker(0, 640, leader, arena, floors=[UPPER], movers=movers)
    return World(level_of(car, start=(60, UPPER)), players=players)
