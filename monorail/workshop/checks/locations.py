"""Where in Tiled a warning points."""

from monorail.rules.level.plan import Spawn
from monorail.rules.units import TILE
from monorail.tiled import Train
from monorail.tiled.problems import Location
from monorail.workshop.checks.carriers import Carrier


def car_location(train: Train, car: int) -> Location:
    object_id, layer = train.car_ids[car]
    return Location(train.path, layer, object_id)


def floor_location(train: Train, car: int, x: int, y: int) -> Location:
    """The car's rectangle, and the tile just above a point on a floor."""
    return car_location(train, car)._replace(tile=(x // TILE, (y - 1) // TILE))


def carrier_location(train: Train, carrier: Carrier) -> Location:
    _, index, number, _, _ = carrier
    object_id, layer = train.mover_ids[index, number] if number else train.car_ids[index]
    return Location(train.path, layer, object_id)


def spawn_location(train: Train, carrier: Carrier, spawn: Spawn) -> Location:
    """The rectangle of its car or mover, and the tile just above its foot."""
    plan = carrier.plan
    tile = (plan.x + spawn.x) // TILE, (plan.y + spawn.y - 1) // TILE
    return carrier_location(train, carrier)._replace(tile=tile)
