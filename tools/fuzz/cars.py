"""Makes up a train's cars: stock ones, and heaps of blocks of any size."""

from dataclasses import dataclass
from random import Random

from monorail.rules.level.classes import CAR_PROPERTIES
from monorail.rules.level.terrain import Tile
from monorail.rules.units import TILE
from monorail.tiled.parsed_map import CAR
from tools.art.cars.catalog import PIECES, tile_id
from tools.fuzz.draft import ROWS, Draft, TileRef, block
from tools.kit.map_builder import WALL

# Each is chosen from at random, so a value that is repeated is likelier.
CAR_COUNTS = (1, 2, 3, 4, 6, 6, 9, 9, 30)
COLUMNS = (1, 2, 3, 6, 10, 14, 14, 20, 20, 40, 41, 120)
GAPS = (0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 6)
WIDE_GAPS = (8, 12, 70)
DECKS = (1, 2, 2, 2, 3, 4)  # rows above the rails
HIGH_DECKS = (12, 20, 36)
BLOCK_SIDES = (1, 1, 1, 2, 3, 8)

STOCK_CARS = [
    piece for piece in PIECES.values() if piece.frames > 1 and piece.on_wheels and not piece.is_load
]

Terrain = dict[tuple[int, int], Tile]  # by column and row of the map


@dataclass
class DraftCar:
    columns: range
    terrain: Terrain

    def floors(self) -> list[tuple[int, int]]:
        """The cells that can be stood on, however little room is over them."""
        return [(x, y) for x, y in self.terrain if self.terrain.get((x, y - 1)) is not Tile.SOLID]


def add_cars(rng: Random, draft: Draft, least: int) -> list[DraftCar]:
    stock_share, clutter = rng.choice((0, 0, 0.5, 1)), rng.choice((0, 0.1, 0.3, 0.8))
    lift = 0 if stock_share or rng.random() < 0.8 else rng.choice(HIGH_DECKS)
    cars, rear = [], 0
    for _ in range(max(rng.choice(CAR_COUNTS), least)):
        if rng.random() < stock_share:
            car = _stock_car(rng, draft, rear)
        else:
            car = _block_car(rng, draft, rear, lift + rng.choice(DECKS), clutter)
        _add_rectangle(rng, draft, car)
        if clutter and rng.random() < 0.2:
            _add_block_off_the_grid(rng, draft, car)
        cars.append(car)
        rear = car.columns.stop + rng.choice(WIDE_GAPS if rng.random() < 0.03 else GAPS)
    return cars


def _stock_car(rng: Random, draft: Draft, rear: int) -> DraftCar:
    piece = rng.choice(STOCK_CARS)
    columns = rng.choice((piece.shortest, piece.columns, piece.columns + 15 * piece.step))
    terrain = {}
    for row, kinds in enumerate(piece.classes):
        for x, column in enumerate(piece.stretched(columns), rear):
            cell = x, ROWS - piece.rows + row
            # Blank tiles too: `layout` leaves them out, but has to paint the car to find them.
            for layer, name in (("cars", piece.name), ("walls", piece.name + WALL)):
                if name in PIECES:
                    number = tile_id(PIECES[name], column, row)
                    draft.layers[layer].cells[cell] = TileRef(piece.tileset, number)
            if kind := kinds[column]:
                terrain[cell] = Tile(kind)
    return DraftCar(range(rear, rear + columns), terrain)


def _block_car(rng: Random, draft: Draft, rear: int, deck: int, clutter: float) -> DraftCar:
    columns, floor = range(rear, rear + rng.choice(COLUMNS)), ROWS - deck
    deck_tile = rng.choice((Tile.SOLID, Tile.SOLID, *Tile))
    terrain = {(x, floor): deck_tile for x in columns}
    for _ in range(round(len(columns) * clutter * rng.random())):
        tile, left, bottom = rng.choice(list(Tile)), rng.choice(columns), floor - rng.randrange(7)
        right = min(left + rng.choice(BLOCK_SIDES), columns.stop)
        top = max(bottom - rng.choice(BLOCK_SIDES), 0)
        terrain |= {(x, y): tile for x in range(left, right) for y in range(top, bottom)}
    if rng.random() < clutter / 3:
        terrain.pop((rng.choice(columns[1:] or [-1]), floor), None)  # a hole in the deck
    draft.layers["blocks"].cells |= {cell: block(tile) for cell, tile in terrain.items()}
    return DraftCar(columns, terrain)


def _add_rectangle(rng: Random, draft: Draft, car: DraftCar) -> None:
    """Now and then it ends just under its terrain, and so is out of line with the rails."""
    rows = [y for _, y in car.terrain]
    top = rng.choice((0, min(rows), max(min(rows) - 4, 0)))
    bottom = max(rows) + 1 if rng.random() < 0.1 else ROWS
    x, width = car.columns.start * TILE, len(car.columns) * TILE
    draft.add(CAR, x, top * TILE, width, (bottom - top) * TILE).declarations = CAR_PROPERTIES


def _add_block_off_the_grid(rng: Random, draft: Draft, car: DraftCar) -> None:
    """A tile object, which leaves gaps and steps of any number of pixels."""
    tile, (column, row) = rng.choice(list(Tile)), rng.choice(car.floors())
    x, y = column * TILE + rng.randrange(TILE), row * TILE - rng.randrange(-TILE, 3 * TILE)
    draft.add(tile.value, x, y, TILE * rng.choice(BLOCK_SIDES), TILE).tile = block(tile)
