"""Makes up movers and paths, and joins the properties that name objects to them."""

from random import Random

from monorail.rules.level.branch import BRANCH, GAINS
from monorail.rules.level.classes import MOTION_PROPERTIES, MOVER_PROPERTIES, PATH, THINGS
from monorail.rules.level.terrain import Tile
from monorail.rules.units import TILE
from monorail.tiled.parsed_map import CAR, MOVER
from tools.fuzz.cars import DraftCar
from tools.fuzz.draft import ROWS, Draft, DraftObject, block

# Each is chosen from at random, so a value that is repeated is likelier.
MOVERS_TO_A_CAR = (0, 0, 0.3, 1, 1, 3)
MOVER_COLUMNS, MOVER_ROWS = (1, 1, 2, 4, 4, 14, 50), (1, 1, 1, 2, 4, 9)
RISES = (-3, 0, 0, 0, 1, 2, 2, 3, 5, 14)  # rows from a floor to a mover's bottom edge
MOVING_CAR_SHARES = (0, 0, 0.1, 0.6)
PATH_POINTS, PATH_REACHES = (2, 2, 2, 3, 5, 60), (2, 16, 48, 48, 120, 120, 400, 5000)
ROTATIONS = (0, 0, 0, 90, 33.3)
BRANCH_SHARE = 0.4
BRANCHES = (
    ("_", 0),
    ("_|", 0),
    ("^^___|", 100),
    ("^^^^vvvv", 250),
    ("///" + "_" * 30 + "v\\", 1900),
)
NAMES = ("", "", "", "a", "b", "Big Gang")


def add_movers(rng: Random, draft: Draft, cars: list[DraftCar]) -> list[DraftCar]:
    """On, in and between the cars. Returns those that things can be put on."""
    movers = []
    for _ in range(round(len(cars) * rng.choice(MOVERS_TO_A_CAR))):
        column, row = rng.choice(rng.choice(cars).floors())
        left, bottom = max(column + rng.randint(-4, 4), 0), row - rng.choice(RISES)
        bottom = min(max(bottom, 1), ROWS)
        columns = range(left, left + rng.choice(MOVER_COLUMNS))
        rows = range(max(bottom - rng.choice(MOVER_ROWS), 0), bottom)
        box = left * TILE, rows.start * TILE, len(columns) * TILE, len(rows) * TILE
        draft.add(MOVER, *box).declarations = MOVER_PROPERTIES
        if rng.random() < 0.8:  # or else it has only what it takes from the cars
            tile = rng.choice((Tile.SOLID, *Tile))
            cells = [(x, y) for x in columns for y in rows if y == rows[-1] or x == left]
            draft.layers["movers"].cells |= dict.fromkeys(cells, block(tile))
            movers.append(DraftCar(columns, dict.fromkeys(cells, tile)))
    return movers


def add_references(rng: Random, draft: Draft) -> None:
    shares = {MOVER: 0.9, CAR: rng.choice(MOVING_CAR_SHARES)}
    for drafted in draft.objects[:]:
        drafted.name = rng.choice(NAMES)
        if rng.random() < shares.get(drafted.kind, 0):
            line = _add_line(rng, draft)
            drafted.values[PATH.name] = rng.choice((line.id, line.name))
        if drafted.kind == CAR:
            _set_branch(rng, drafted)
    startable = [drafted for drafted in draft.objects if _can_start(drafted)]
    names = sorted({drafted.name for drafted in startable} - {""})
    for drafted in draft.objects:
        for declared in drafted.declarations:
            if declared.names_objects and declared != PATH and rng.random() < 0.9:
                listed = ", ".join(rng.sample(names, rng.randint(0, len(names))))
                drafted.values[declared.name] = rng.choice((rng.choice(startable).id, listed))


def _set_branch(rng: Random, car: DraftObject) -> None:
    """Random letters would seldom be a valid one, and a car that is refused is lost."""
    course = car.values.pop(BRANCH.name, "")
    if course and rng.random() < BRANCH_SHARE:
        for other in (PATH, *MOTION_PROPERTIES):
            car.values.pop(other.name, None)
        car.values[BRANCH.name], car.values[GAINS.name] = rng.choice(BRANCHES)


def _can_start(drafted: DraftObject) -> bool:
    if drafted.kind in THINGS:
        return THINGS[drafted.kind].takes_signal
    return drafted.kind == CAR or PATH.name in drafted.values


def _add_line(rng: Random, draft: Draft) -> DraftObject:
    line, reach = draft.add("", rng.randrange(640), rng.randrange(640)), rng.choice(PATH_REACHES)
    across, down = rng.choice(((reach, 0), (0, reach), (reach, reach)))
    line.points = [(0, 0), (rng.choice((-across, across)), rng.choice((-down, down)))]
    for _ in range(rng.choice(PATH_POINTS) - 2):
        line.points.append((rng.randint(-across, across), rng.randint(-down, down)))
    line.name, line.shape = f"line {line.id}", rng.choice(("polyline", "polygon"))
    line.rotation = rng.choice(ROTATIONS)
    return line
