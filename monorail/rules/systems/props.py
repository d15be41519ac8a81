"""What a hero sets off by touching or passing it."""

from collections.abc import Callable

from monorail.rules.breeds import BREEDS
from monorail.rules.entities import Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.guns import GUNS
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import ambushes, arena, blasts, streaming, trackside
from monorail.rules.things import AMBUSH, ARENA, BRAKE, HEART, KEG, LOOT, RIFLE, SHOTGUN, TRACKSIDE
from monorail.rules.units import TICKS_PER_SECOND, px

LOOT_POINTS = 50
POINTS_PER_HEART = 500
POINTS_PER_SECOND = 20

_TOUCHABLE = {
    thing.name: (px(thing.width) // 2, px(thing.height))
    for thing in (LOOT, HEART, SHOTGUN, RIFLE, BRAKE)
}
_WIDEST = max(half_width for half_width, _ in _TOUCHABLE.values())
_WORKS: dict[str, Callable[[WorldState, Car, Prop], None]] = {
    AMBUSH.name: ambushes.spring,
    KEG.name: blasts.burn_keg,
    ARENA.name: arena.close_round_heroes,
    **{thing.name: trackside.summon_once_passed for thing in TRACKSIDE},
}


def touch_props(world: WorldState) -> None:
    for hero in world.standing:
        near = hero.half_width + _WIDEST
        for car in world.live_cars:
            if car.left - near < hero.middle < car.right + near:
                for prop in car.props:
                    if prop.kind in _TOUCHABLE and _touches(hero, car, prop):
                        _use(world, hero, car, prop)


def _touches(hero: Hero, car: Car, prop: Prop) -> bool:
    half_width, height = _TOUCHABLE[prop.kind]
    if abs(car.left + prop.x - hero.middle) >= hero.half_width + half_width:
        return False
    return -height < hero.feet - (car.top + prop.y) < hero.height


def _use(world: WorldState, hero: Hero, car: Car, prop: Prop) -> None:
    x, y = car.left + prop.x, car.top + prop.y
    if prop.kind == LOOT.name:
        car.change_prop(prop, None)
        world.tally.loot += LOOT_POINTS
        world.report(EventKind.LOOTED, x, y, who=hero.player, amount=LOOT_POINTS)
    elif prop.kind == HEART.name and hero.hearts < world.full_hearts:
        car.change_prop(prop, None)
        hero.hearts += 1
        world.report(EventKind.HEALED, x, y, who=hero.player)
    elif prop.kind in GUNS:
        car.change_prop(prop, None)
        hero.gun = prop.kind
        world.report(EventKind.ARMED, x, y, who=hero.player)
    elif prop.kind == BRAKE.name and not world.outcome and not _a_boss_lives(world):
        car.change_prop(prop, prop._replace(used_at=world.tick))
        world.outcome = Outcome.WON
        world.tally.hearts = POINTS_PER_HEART * sum(each.hearts for each in world.standing)
        seconds_left = max(world.deadline - world.tick, 0) // TICKS_PER_SECOND
        world.tally.time = POINTS_PER_SECOND * seconds_left
        world.report(EventKind.BRAKED, x, y, who=hero.player)


def _a_boss_lives(world: WorldState) -> bool:
    to_come = (world.level.cars[index] for index in streaming.cars_to_come(world))
    waiting = (BREEDS.get(spawn.kind) for plan in to_come for spawn in plan.spawns)
    return bool(arena.bosses(world)) or any(breed and breed.boss for breed in waiting)


def work_props(world: WorldState) -> None:
    for car in world.live_cars:
        for prop in car.props:
            if prop.kind in _WORKS:
                _WORKS[prop.kind](world, car, prop)
