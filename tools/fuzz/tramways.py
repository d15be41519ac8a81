"""Lays rails of any shape from the tubs that a level has, and puts the gang on them."""

from random import Random

from monorail.rules.tubs.boulder import Boulder
from monorail.rules.tubs.ride import TUB
from monorail.rules.tubs.rolling import BOOST, END, RAIL
from monorail.rules.tubs.timbers import CROSSBAR, LINTEL
from monorail.rules.tubs.tubman import Tubman
from tools.fuzz.draft import Draft

MOST_RUNS = 4
RUNS, RISES = (-90, 0, 1, 60, 200, 200, 500), (-300, -60, 0, 0, 1, 60, 300)  # of a side, in pixels
BREAKS = (0, 0, 3, 80, 400)


def add_tramway(rng: Random, draft: Draft) -> None:
    for tub in [each for each in draft.objects if each.kind == TUB.name][:MOST_RUNS]:
        x, y = tub.x - 20, tub.y
        for _ in range(rng.randint(1, 3)):
            rail = draft.add(RAIL, x, y)
            rail.declarations, rail.points = (END, BOOST), [(0, 0), (80, 0)]
            for _ in range(rng.randrange(6)):
                across, down = rail.points[-1]
                rail.points.append((across + rng.choice(RUNS), down + rng.choice(RISES)))
                thing = rng.choice((CROSSBAR, LINTEL, Tubman.thing, Boulder.thing))
                draft.add(thing.name, x + across, y + down).declarations = thing.properties
            x, y = x + rail.points[-1][0] + rng.choice(BREAKS), y + rail.points[-1][1]
