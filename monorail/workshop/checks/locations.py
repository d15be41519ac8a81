"""Where in Tiled a warning points."""

from monorail.rules.level.plan import Spawn
from monorail.rules.units import TILE
from monorail.tiled import Train
from monorail.tiled.problems import Location


def car_location(train: Train, car: int) -> Location:
    object_id, layer = train.car_ids[car]
    return Location(train.path, layer, object_id)


def floor_location(train: Train, car: int, x: int, y: int) -> Location:
    """The car's rectangle, and the tile just above a point on a floor."""
    return car_location(train, car)._replace(tile=(x // TILE, (y - 1) // TILE))


def spawn_location(train: Train, car: int, spawn: Spawn) -> Location:
    plan = train.level.cars[car]
    return floor_location(train, car, plan.x + spawn.x, plan.y + spawn.y)
