"""Tiny trains from a few lines of text, one character to a tile.

    # solid   = platform   H ladder   @ hero   B brake   g gunman (h aims high, l low)
    b brawler   a ambush   p pin   $ loot   + heart   d dynamiter   u w lurker   s shieldman
    r rider   z saboteur   c crate (C with a heart)   k keg   S shotgun   R rifle
    - beam   _ spout   T tunnel   ~ gust

A column of spaces or dots from top to bottom is a gap between two cars. A thing stands at the
bottom of its cell. Two rows of wheels are added below the picture.
"""

from itertools import groupby
from textwrap import dedent

from monorail.rules.buttons import Buttons
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.level.terrain import Cell, Terrain, Tile
from monorail.rules.units import TILE, seconds
from monorail.rules.world import World

NONE = Buttons.NONE
LEFT, RIGHT, UP, DOWN, JUMP, SHOOT = Buttons

TILES = {"#": Tile.SOLID, "=": Tile.PLATFORM, "H": Tile.LADDER}
MARKS = {
    "@": ("hero", {}),
    "B": ("brake", {}),
    "g": ("gunman", {}),
    "h": ("gunman", {"aim": "high"}),
    "l": ("gunman", {"aim": "low"}),
    "b": ("brawler", {}),
    "a": ("ambush", {}),
    "p": ("pin", {}),
    "$": ("loot", {}),
    "+": ("heart", {}),
    "d": ("dynamiter", {}),
    "u": ("lurker", {}),
    "w": ("lurker", {"hides_in": "window"}),
    "s": ("shieldman", {}),
    "r": ("rider", {}),
    "z": ("saboteur", {}),
    "c": ("crate", {}),
    "C": ("crate", {"holds": "heart"}),
    "k": ("keg", {}),
    "S": ("shotgun", {}),
    "R": ("rifle", {}),
    "-": ("beam", {}),
    "_": ("spout", {}),
    "T": ("tunnel", {}),
    "~": ("gust", {}),
}


def train(picture, fuses=(), time=0, wheels=2, down_shot=False):
    """`fuses` are seconds, car by car from the rear; cars beyond them have none."""
    rows = dedent(picture).strip("\n").rstrip().splitlines()
    width = max(map(len, rows))
    columns = list(zip(*(row.ljust(width) for row in rows), strict=True))
    cars, start = [], None
    for occupied, run in groupby(range(width), lambda x: bool(set(columns[x]) - set(" ."))):
        if not occupied:
            continue
        span = list(run)
        marks = [
            ((x - span[0]) * TILE, y * TILE, mark)
            for x in span
            for y, mark in enumerate(columns[x])
        ]
        spawns = [spawn(x, y, *MARKS[mark]) for x, y, mark in marks if mark in MARKS]
        start = next(((len(cars), (s.x, s.y)) for s in spawns if s.kind == "hero"), start)
        cells = [Cell(x, y, TILES[mark]) for x, y, mark in marks if mark in TILES]
        cars.append(
            CarPlan(
                x=span[0] * TILE,
                y=0,
                width=len(span) * TILE,
                height=(len(rows) + wheels) * TILE,
                fuse=seconds(fuses[len(cars)]) if len(cars) < len(fuses) else 0,
                terrain=Terrain(cells, len(span) * TILE),
                spawns=tuple(sorted(s for s in spawns if s.kind != "hero")),
            )
        )
    return Level(
        tuple(cars), *start, time=seconds(time), down_shot=down_shot, classic=not down_shot
    )


def spawn(x, y, kind, chosen):
    properties = tuple((p.name, chosen.get(p.name, p.default)) for p in THINGS[kind].properties)
    return Spawn(x + TILE // 2, y + TILE, kind, properties)


def ride(picture, players=1, seed=0, **options):
    return World(train(picture, **options), seed=seed, players=players)


def hold(world, buttons, ticks=1):
    """Returns every event of those ticks."""
    return [event for _ in range(ticks) for event in world.step(buttons)]


def hold_until(world, buttons, done, limit=1200):
    """Returns how many ticks it took."""
    for ticks in range(1, limit + 1):
        world.step(buttons)
        if done():
            return ticks
    raise AssertionError(f"still waiting after {limit} ticks; outcome {world.outcome}")


def facing_a(mark, distance=10, beyond=3):
    """A flat car with the hero on it, and something `distance` tiles ahead of him."""
    things = "." * 12 + "@" + "." * (distance - 1) + mark + "." * beyond
    return ride(things + "\n" + "#" * len(things))


def ticks_of(what, world, buttons, ticks):
    return [world.tick for _ in range(ticks) if only(what, world.step(buttons))]


def only(what, events):
    return [event for event in events if event.what is what]


def poses(world, guy, buttons, ticks):
    """Each row of his sprite sheet that he shows, in turn, and for how many ticks."""
    shown = []
    for _ in range(ticks):
        world.step(buttons)
        shown.append(guy.animation)
    return [(pose, len(list(run))) for pose, run in groupby(shown)]
