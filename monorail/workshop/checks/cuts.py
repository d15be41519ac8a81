"""Which couplings of a train could ever be cut."""

from enum import Enum, auto

from monorail.rules.bad_guys.saboteur import CARS, Saboteur
from monorail.rules.bosses.balloon import Balloon
from monorail.rules.level.plan import Level
from monorail.rules.props.pin import PIN


class Cut(Enum):
    NEVER = auto()
    FROM_AHEAD = auto()  # by a pin, which the hero must have passed
    FROM_ABOARD = auto()  # by a fuse, which can burn out while he is still behind the coupling


def possible_cuts(level: Level) -> list[Cut]:
    """For the coupling at the front of each car."""
    has_balloon = any(s.kind == Balloon.thing.name for car in level.cars for s in car.spawns)
    cuts, sabotaged_until = [], 0
    for index, car in enumerate(level.cars[:-1]):
        for spawn in car.spawns:
            if spawn.kind == Saboteur.thing.name:
                sabotaged_until = max(sabotaged_until, index + int(CARS.read(spawn.properties)))
        if car.fuse or has_balloon or index < sabotaged_until:
            cuts.append(Cut.FROM_ABOARD)
        elif any(spawn.kind == PIN.name for spawn in level.cars[index + 1].spawns):
            cuts.append(Cut.FROM_AHEAD)
        else:
            cuts.append(Cut.NEVER)
    return [*cuts, Cut.NEVER]


def last_loose_car(level: Level) -> int:
    """The index of the foremost car that can come loose, as can all behind it; -1 if none can."""
    cuts = enumerate(possible_cuts(level))
    return max((index for index, cut in cuts if cut is not Cut.NEVER), default=-1)
