"""A car with a tub at its front end, and rails from there. Every length is in pixels."""

from dataclasses import replace

from monorail.rules.level.plan import CarPlan
from monorail.rules.level.terrain import Terrain
from monorail.rules.level.tramway import Rail, RailEnd, Tramway
from monorail.rules.tubs.ride import heroes_tub
from monorail.rules.world import World
from tests.rules.moves.set_pieces import DECK, flatcar, level_of, thing
from tests.rules.text_trains import RIGHT, hold_until

START, FAR_CAR = 96, 2400
# From x=900, as a designer would draw one.
LOOP = [
    (940, 0),
    (1000, -60),
    (1000, -140),
    (940, -200),
    (860, -200),
    (800, -140),
    (800, -60),
    (860, 0),
]


def rail(*points, end="open", boost=0):
    """Each point is an x, and a depth below the deck."""
    return Rail(tuple((x, DECK + down) for x, down in points), RailEnd(end), boost)


LEVEL_RAIL = rail((START, 0), (FAR_CAR + 32, 0), end="buffer")
BROKEN = rail((START, 0), (1200, 0), end="broken"), rail((1360, 0), (FAR_CAR + 32, 0), end="buffer")


def tramway(rails=(LEVEL_RAIL,), *things):
    """`things` are placed by their x on the map."""
    things = (thing("tub", START + 20), *things)
    holders = [
        CarPlan(each.x - 16, 0, 32, 16, 0, Terrain((), 32), (replace(each, x=16),))
        for each in things
    ]
    cars = flatcar(0, START), flatcar(FAR_CAR, 400, thing("brake", 360))
    return replace(level_of(*cars, line=holders), tramway=Tramway(tuple(rails)))


def aboard(rails=(LEVEL_RAIL,), *things, players=1):
    world = World(tramway(rails, *things), players=players)
    hold_until(world, RIGHT, lambda: heroes_tub(world))
    return world
