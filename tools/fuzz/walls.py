"""Detects a body that is inside a wall, unless the level's designer put it there."""

from collections.abc import Iterator
from dataclasses import replace

from monorail.rules.bad_guys.brawler import Brawler
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.boss import bosses
from monorail.rules.entities import HERO, BadGuy, Body, Car, Hero
from monorail.rules.level.plan import Level, Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.units import px
from monorail.rules.world import World

# By the class that puts him in the level.
BAD_GUY_SIZES = {name: breed.thing for name, breed in BREEDS.items()} | {AMBUSH.name: Brawler.thing}


def body_in_a_wall(world: World) -> str | None:
    """Which body it is, if there is one."""
    walkers = [guy for guy in world.live_bad_guys if not guy.flies]
    # A boss who flies through walls drops his sticks from inside them too.
    bombs = [] if any(boss.flies for boss in bosses(world)) else world.bombs
    # A horse gallops in front of the walls.
    heroes = [hero for hero in world.living_heroes if not (hero.ride and hero.ride.outside)]
    for body in (*heroes, *walkers, *bombs):
        for car in world.carriers:
            left = body.middle - body.half_width - car.left
            right, feet = left + 2 * body.half_width, body.feet - car.top
            hitbox = Box(left, feet - body.height, right, feet)
            for wall in car.terrain.near(left, right).solids:
                if _overlap(hitbox, wall) and not _was_placed_in(world.level, car, wall, body):
                    return body.kind if isinstance(body, BadGuy) else type(body).__name__.lower()
    return None


def _was_placed_in(level: Level, car: Car, wall: Box, body: Body) -> bool:
    """A level loads with a head in a ceiling, or a body in a crate. Bombs count as bad guys."""
    sizes = {HERO.name: HERO} if isinstance(body, Hero) else BAD_GUY_SIZES
    for spawn, x, y in _spawns_near(level, car):
        if thing := sizes.get(spawn.kind):
            half, height = px(thing.width) // 2, px(thing.height)
            if _overlap(Box(x - half, y - height, x + half, y), wall):
                return True
    return False


def _spawns_near(level: Level, car: Car) -> Iterator[tuple[Spawn, int, int]]:
    """With their feet, from the corner of a car or a mover as it was drawn.

    A broad body can reach over several cars.
    """
    left, top = car.plan.x, car.plan.y
    if car.number > 0:
        left, top = left + level.cars[car.index].x, top + level.cars[car.index].y
    plans = [(mover, mover.x, mover.y) for mover in level.movers]
    every = range(len(level.cars))
    for index in every[max(car.index - 3, 0) : car.index + 4] if level.endless else every:
        plan = level.cars[index]
        if index == level.start_car:
            plan = replace(plan, spawns=(Spawn(*level.start, HERO.name), *plan.spawns))
        plans += [(plan, plan.x, plan.y)]
        plans += [(mover, plan.x + mover.x, plan.y + mover.y) for mover in plan.movers]
    for plan, x, y in plans:
        yield from ((one, px(x - left + one.x), px(y - top + one.y)) for one in plan.spawns)


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
