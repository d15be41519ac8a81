"""Arenas for the bosses, and a player who goes only by what is on screen."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.bosses.boss import fight_bounds
from monorail.rules.events import Event, EventKind
from monorail.rules.level.plan import Spawn
from monorail.rules.units import LAND_SPEED, TILE, px, seconds
from monorail.rules.world import World
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, SHOOT, UP, only, spawn, train

# X marks the boss. The arena starts at the left end, and is as wide as the picture or the screen.
ONE_CAR = """
    .@...................X.........B
    ################################
"""
TWO_CARS = """
    .@...................X......p.........B.
    ##########################..############
"""
THREE_CARS = """
    .@...................X................B.
    ############..############..############
"""
TENDER_AND_CAB = """
    .........................=====..##..#...
    .@...............X............##########
    ..###################.........##########
    #######################....B..##########
    #######################..###############
"""
BEST_ARENA = {"gatling": TWO_CARS, "balloon": THREE_CARS, "leader": ONE_CAR}
SKY = 8  # rows


def arena(boss, picture, players=1, **options):
    rows = [row.strip() for row in picture.strip().splitlines()]
    rows = ["." * len(rows[0])] * SKY + rows
    level = train("\n".join(rows), **options)
    (row,) = (n for n, marks in enumerate(rows) if "X" in marks)
    x, width = rows[row].index("X") * TILE, min(len(rows[0]) * TILE, 640)
    cars = list(level.cars)
    for n, car in enumerate(cars):
        added = [Spawn(width // 2, 0, "arena", (("width", width),))] if n == 0 else []
        if car.x <= x < car.x + car.width:
            added.append(spawn(x - car.x, row * TILE, boss, {}))
        cars[n] = replace(car, spawns=tuple(sorted([*car.spawns, *added])))
    return World(replace(level, cars=tuple(cars)), players=players)


def reflexes(world, hero):
    """Ducks what comes high, jumps what comes low, steps away from sticks, and else attacks."""
    boss = world.live_bad_guys[0]
    if not world.arena:
        return RIGHT
    coming = _incoming_heights(world, hero, boss)
    if hero.on_ground and "high" in coming:
        return DOWN | SHOOT
    spot, aim = _target_position(world, hero, boss)
    way = collision.sign(spot - hero.middle) * (abs(spot - hero.middle) > px(8))
    if not (hero.on_ground or way or collision.floor_under(world, hero, drop=px(80))):
        way = hero.facing
    blocked = way and not collision.floor_under(world, hero, way * px(10), px(16))
    blocked |= collision.room_beside(world, hero, way * px(10)) != way * px(10)
    jump = ("low" in coming or blocked) and not hero.held & JUMP if hero.on_ground else hero.vy < 0
    if not way and aim and aim != hero.facing:
        way = aim
    stick = {1: RIGHT, -1: LEFT, 0: NONE if aim else UP}[way]
    return stick | SHOOT | (JUMP if jump else NONE)


def _incoming_heights(world, hero, boss):
    things = [
        (shot.x, shot.vx, "high" if hero.feet - shot.y > px(14) else "low")
        for shot in world.shots
        if not shot.gun
    ]
    things += [
        (each.left + each.length // 2, -LAND_SPEED, "high" if each.kind == "beam" else "low")
        for each in world.hazards
    ]
    things += [(guy.middle, guy.vx, "low") for guy in world.live_bad_guys[1:] if guy.vx]  # logs
    if boss.animation == "swoop":
        things.append((boss.tether_end(world)[0], boss.vx or boss.facing, "low"))
    return {
        height
        for x, vx, height in things
        if (-4 if height == "high" else 0) < (hero.middle - x) / vx < 12
    }


def _target_position(world, hero, boss):
    """The x to stand at, and which way to point the gun: 0 is up."""
    left, right = fight_bounds(world)
    lit = [car.right + px(80) for car in world.live_cars if car.coupled and car.cut_at > 0]
    aim = 1 if boss.middle > hero.middle else -1
    if found := boss.kind == "gatling" and boss.finishing_prop(world):
        wanted, aim = found[0].left + found[1].x + px(40), -1
    elif boss.animation == "stoke":
        wanted, aim = boss.middle, 0
    elif boss.kind == "balloon":
        wanted = hero.middle if boss.animation == "swoop" else (left + right) // 2 + px(60)
    else:
        wanted = boss.middle - aim * min(max(abs(boss.middle - hero.middle), px(90)), px(200))
    sticks = [bomb.middle + bomb.vx * max(bomb.fuse - 30, 0) for bomb in world.bombs]
    rear, near = max([left, *lit]), hero.middle if sticks else wanted

    def is_safe(x):
        floors = (
            collision.floor_below(world, at, at + 1, 0, px(400)) for at in (x - px(9), x + px(9))
        )
        return rear < x < right and all(abs(x - each) > px(46) for each in sticks) and all(floors)

    spots = sorted(
        (wanted, *range(rear + px(16), right - px(8), px(8))), key=lambda x: abs(x - near)
    )
    return next(filter(is_safe, spots), wanted), aim


class FightTick(NamedTuple):
    world: World
    events: list[Event]

    @property
    def boss(self):
        return self.world.live_bad_guys[0]


@cache
def fight(name, picture=None, players=1):
    """Every tick of a good player's fight, up to the boss's end."""
    world, ticks = arena(name, picture or BEST_ARENA[name], players), []
    while not (ticks and only(EventKind.BOSS_DOWN, ticks[-1].events)):
        assert not world.outcome
        assert world.tick < seconds(70)
        events = world.step(*(reflexes(world, hero) for hero in world.heroes))
        ticks.append(FightTick(world.copy(), events))
    return ticks


def first(name, wanted):
    """A copy of the world at the first tick of the fight that is as wanted."""
    return next(tick for tick in fight(name) if wanted(tick)).world.copy()


def times_of(what, ticks):
    return [tick.world.tick for tick in ticks if only(what, tick.events)]


def make_invulnerable(world):
    world.heroes[0].invulnerable_ticks = seconds(600)
