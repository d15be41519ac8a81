"""A balloon's arena with loads for him to hoist. The first car is the one that he blows loose."""

from dataclasses import replace

from monorail.rules.level.plan import Spawn
from monorail.rules.level.terrain import Tile
from tests.rules.moves.set_pieces import DECK, block, flatcar, level_of, thing

ROPES = (50, 92, 134, 176)


def hoisting_level(ropes=ROPES, on_car=1, boss="balloon", **chosen):
    loads = tuple(
        block(140 + 12 * n, DECK, 80, 16, tile=Tile.PLATFORM, rope=rope, hoisted=True)
        for n, rope in enumerate(ropes)
    )
    arena = Spawn(80, 0, "arena", (("width", 640), ("cuts", False)))
    cars = [
        flatcar(0, 240),
        flatcar(240, 400, arena, thing(boss, 300, **chosen)),
        flatcar(640, 960, thing("brake", 900)),
    ]
    cars[on_car] = replace(cars[on_car], movers=loads)
    return level_of(*cars, start=(100, DECK))
