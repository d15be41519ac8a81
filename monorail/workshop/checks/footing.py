"""Warnings of a thing that has no floor to stand on."""

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import HERO
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import Level, Spawn
from monorail.rules.level.terrain import Terrain
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.charge import CHARGE
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.props.crate import CRATE
from monorail.rules.props.keg import KEG
from monorail.rules.props.passenger import PASSENGER
from monorail.rules.props.pin import PIN
from monorail.rules.rides.mounted_gun import MOUNTED_GUN
from monorail.rules.rides.springboard import SPRINGBOARD
from monorail.rules.systems.streaming import spawn_car
from monorail.rules.units import TILE, px
from monorail.tiled.problems import Location, ProblemReport
from monorail.workshop.checks.carriers import Carrier, CarrierIndex, carriers_of

_FALLING_KINDS = (HERO.name, *(name for name, breed in BREEDS.items() if not breed.flies))
_STANDING = (BRAKE, PIN, AMBUSH, CRATE, KEG, SPRINGBOARD, MOUNTED_GUN, CHECKPOINT, PASSENGER)
_STANDING_KINDS = tuple(thing.name for thing in (*_STANDING, CHARGE))


class Floors:
    """Of every car and mover, crates included, as the ride starts."""

    def __init__(self, level: Level) -> None:
        carriers = carriers_of(level)
        self._index = CarrierIndex(carriers)
        self._terrains = {
            (each.car, each.number): spawn_car(each.plan, each.car).terrain for each in carriers
        }

    def drop(self, carrier: Carrier, spawn: Spawn) -> int | None:
        """From a thing's feet, in subpixels; None if there is no floor below it."""
        x, y = carrier.position_of(spawn)
        drops = []
        for each in self._index.near(x):
            # A thing on a car has no floor on the next car.
            if each.number or carrier.number or each.car == carrier.car:
                terrain = self._terrains[each.car, each.number]
                drops += _drops(terrain, spawn.kind, x - px(each.plan.x), y - px(each.plan.y))
        return min(drops, default=None)

    def check(self, carrier: Carrier, spawn: Spawn, place: Location, report: ProblemReport) -> None:
        if spawn.kind in _FALLING_KINDS and self.drop(carrier, spawn) is None:
            cause = f"This {spawn.kind} has no floor below him, and will fall off the train."
            report.warn(place, cause, "Move him over a solid or platform tile.")
        elif spawn.kind in _STANDING_KINDS:
            drop = self.drop(carrier, spawn)
            if drop is None or drop > px(TILE / 2):
                report.warn(place, f"This {spawn.kind} hangs in the air.", "Stand it on a floor.")


def _drops(terrain: Terrain, kind: str, x: int, feet: int) -> list[int]:
    half = px(THINGS[kind].width / 2)
    left, right = x - half, x + half
    return [
        floor.top - feet
        for floor in terrain.near(left, right).floors
        if floor.left < right and floor.right > left and floor.top >= feet
    ]
