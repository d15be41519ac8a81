"""Trains that move, put together from parts. Every length is in pixels."""

from dataclasses import replace

from monorail.rules.level.classes import THINGS
from monorail.rules.level.path import Path, Repeat
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.level.terrain import Cell, Terrain, Tile
from monorail.rules.units import TILE, px, px_per_second, seconds
from monorail.rules.world import World

DECK, RAILS = 400, 448  # of a flatcar


def path(*points, speed=60, repeat="once", pause=0, ease=False):
    return Path(((0, 0), *points), px_per_second(speed), Repeat(repeat), seconds(pause), ease)


def thing(kind, x, y=DECK, tags=(), targets=(), **chosen):
    """`x` and `y` are from the corner of what it is on."""
    values = {each.name: each.default for each in THINGS[kind].properties} | chosen
    return Spawn(x, y, kind, tuple(values.items()), tags, targets)


def trigger(x, *targets, **chosen):
    return thing("trigger", x, targets=targets, width=16, height=200, **chosen)


def cells(x, y, width, height, tile=Tile.SOLID):
    columns, rows = range(x, x + width, TILE), range(y, y + height, TILE)
    return [Cell(left, top, tile) for left in columns for top in rows]


def block(x, y, width=64, height=16, path=None, *things, tile=Tile.SOLID, **more):
    """A mover that is filled with one tile."""
    terrain = Terrain(cells(0, 0, width, height, tile), width)
    return CarPlan(x, y, width, height, 0, terrain, things, path=path, **more)


def flatcar(x, width=320, *things, y=0, fuse=0, walls=(), **more):
    """`walls` are rectangles, from its corner."""
    solid = cells(0, DECK, width, TILE) + [cell for wall in walls for cell in cells(*wall)]
    terrain = Terrain(solid, width)
    return CarPlan(x, y, width, RAILS, seconds(fuse), terrain, tuple(sorted(things)), **more)


def level_of(*cars, start=(40, DECK), line=(), time=0):
    return Level(cars, 0, start, seconds(time), down_shot=True, movers=tuple(line), classic=False)


def ride(*cars, players=1, assists=None, **options):
    world = World(level_of(*cars, **options), players=players)
    world.assists = replace(world.assists, **assists or {})
    return world


def hang(hero, x, y):
    """Put him in mid-air."""
    hero.middle, hero.feet, hero.vy, hero.on_ground, hero.coyote_ticks = px(x), px(y), 0, False, 0
