"""Which couplings of a train could ever be cut."""

from enum import Enum, auto

from monorail.rules.bad_guys.saboteur import CARS, Saboteur
from monorail.rules.bosses.balloon import Balloon
from monorail.rules.level.plan import Level
from monorail.rules.props.pin import PIN
from monorail.workshop.checks.carriers import spawns_of


class Cut(Enum):
    NEVER = auto()
    FROM_AHEAD = auto()  # by a pin, which the hero must have passed
    FROM_ABOARD = auto()  # by a fuse or a down-shot, while he is still behind the coupling


def possible_cuts(level: Level) -> list[Cut]:
    """For the coupling at the front of each car."""
    # A saboteur on a mover may be set down anywhere.
    on_movers = (carrier.number for carrier, _ in spawns_of(level, Saboteur.thing.name))
    cuts_any = level.down_shot or any(on_movers) or any(spawns_of(level, Balloon.thing.name))
    cuts, sabotaged_until = [], 0
    for index, car in enumerate(level.cars[:-1]):
        for spawn in car.spawns:
            if spawn.kind == Saboteur.thing.name:
                sabotaged_until = max(sabotaged_until, index + int(CARS.read(spawn.properties)))
        if car.fuse or car.tags or cuts_any or index < sabotaged_until:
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
