"""Scatters things of every declared class over a train. Only what each level needs is named."""

from random import Random

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import HERO
from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import ThingClass
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.arena import ARENA
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.triggers import SWITCH, TRIGGER
from monorail.rules.units import TILE, VIEW_WIDTH
from monorail.tiled.limits import CROWD
from tools.fuzz.cars import DraftCar
from tools.fuzz.draft import ROWS, Draft

# Each is chosen from at random, so a value that is repeated is likelier.
THINGS_TO_A_SCREEN = (1, 3, 3, 6, 6, 15)
HEAPS = (2, 12, 60, CROWD.maximum - 50)
AMBUSH_HEAPS = (2, 12, 20)  # each counts as up to 12 bad guys
HOVERS = (0,) * 12 + (-3, 1, 20, 90, 250, 2000)  # pixels above a floor
STRAYS = 120  # pixels
AREA_SIDES = (1, 16, 16, 64, 200, 200, 3000)
ARENA_WIDTHS = (160, 161, 320, 480, VIEW_WIDTH - 1, VIEW_WIDTH)


def add_things(
    rng: Random, draft: Draft, cars: list[DraftCar], movers: list[DraftCar], endless: bool
) -> None:
    """Swarm testing: a level has only some of the classes, so that each pair meets more often."""
    _place(rng, draft, HERO, cars[0] if rng.random() < 0.8 else rng.choice(cars + movers))
    if not endless:
        _place(rng, draft, BRAKE, cars[-1] if rng.random() < 0.9 else rng.choice(cars + movers))
    others = [thing for thing in THINGS.values() if thing is not HERO]
    swarm = rng.sample(others, rng.choice((2, 4, 8, len(others))))
    if movers:
        swarm += [TRIGGER, SWITCH]
    density = rng.choice(THINGS_TO_A_SCREEN) * TILE / VIEW_WIDTH
    for car in cars + movers:
        for _ in range(int(len(car.columns) * density + rng.random())):
            _place(rng, draft, rng.choice(swarm), car)
    if rng.random() < 0.15:
        _add_heap(rng, draft, rng.choice(swarm), rng.choice(cars[:3]))
    if rng.random() < 0.4:
        _add_boss_fight(rng, draft, rng.choice(cars[:4]))


def _add_heap(rng: Random, draft: Draft, thing: ThingClass, car: DraftCar) -> None:
    """Many of one class: all over the car, on one spot, or stacked."""
    x, y = _spot(rng, car)
    scattered, step = rng.random() < 0.5, rng.choice((0, thing.height))
    for number in range(rng.choice(AMBUSH_HEAPS if thing is AMBUSH else HEAPS)):
        _add(rng, draft, thing, *(_spot(rng, car) if scattered else (x, y - number * step)))


def _add_boss_fight(rng: Random, draft: Draft, car: DraftCar) -> None:
    """Chance alone would seldom put a boss inside an arena."""
    x, y = _spot(rng, car)
    _add(rng, draft, rng.choice([each.thing for each in BREEDS.values() if each.is_boss]), x, y)
    _add(rng, draft, ARENA, x, y)


def _place(rng: Random, draft: Draft, thing: ThingClass, car: DraftCar) -> None:
    _add(rng, draft, thing, *_spot(rng, car))


def _spot(rng: Random, car: DraftCar) -> tuple[int, int]:
    column, row = rng.choice(car.floors())
    along = rng.choice((0, TILE // 2, TILE, rng.randrange(TILE)))
    return column * TILE + along, row * TILE - rng.choice(HOVERS)


def _add(rng: Random, draft: Draft, thing: ThingClass, x: int, y: int) -> None:
    """The one place that knows which shape a class is drawn as. An area covers the spot."""
    if thing.hangs and rng.random() < 0.3:  # perhaps over a gap, or below the rails
        x, y = x + rng.randint(-STRAYS, STRAYS), y + rng.randint(-STRAYS, STRAYS)
    if thing.is_area and thing is not ARENA:
        width, height = rng.choice(AREA_SIDES), rng.choice(AREA_SIDES)
        drafted = draft.add(thing.name, x - rng.randrange(width), y - height, width, height)
    elif thing.is_area:
        width = rng.choice(ARENA_WIDTHS)
        behind = rng.choice((0, width, rng.randrange(width), rng.randrange(width)))
        drafted = draft.add(thing.name, x - behind, 0, width, ROWS * TILE)
    else:
        drafted = draft.add(thing.name, x, y)
    drafted.declarations = thing.properties
