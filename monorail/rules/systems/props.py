"""What a hero sets off by touching or passing: loot, hearts, ambushes and the brake."""

from monorail.rules.bad_guys.brawler import BRAWLER
from monorail.rules.bad_guys.breed import become
from monorail.rules.classes import AMBUSH, BRAKE, HEART, LOOT
from monorail.rules.entities import MAX_HEARTS, NEVER, Car, Hero, Prop
from monorail.rules.events import Happening
from monorail.rules.outcome import Outcome
from monorail.rules.state import State
from monorail.rules.units import TICKS_PER_SECOND, px

LOOT_POINTS = 50
POINTS_PER_HEART = 500
POINTS_PER_SECOND = 20

SPRINGS_AFTER = px(32)  # how far past a hatch the hero is when it starts to rattle
KEEPS_CLEAR = px(28)  # nobody climbs out this near a hero
RATTLE_TICKS = 18
EMERGE_TICKS = 14

_TOUCHABLE = {
    thing.name: (px(thing.width) // 2, px(thing.height)) for thing in (LOOT, HEART, BRAKE)
}
_WIDEST = max(half_width for half_width, _ in _TOUCHABLE.values())


def touch_props(world: State) -> None:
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


def _use(world: State, hero: Hero, car: Car, prop: Prop) -> None:
    x, y = car.left + prop.x, car.top + prop.y
    if prop.kind == LOOT.name:
        car.change_prop(prop, None)
        world.tally.loot += LOOT_POINTS
        world.report(Happening.LOOTED, x, y, who=hero.player, amount=LOOT_POINTS)
    elif prop.kind == HEART.name and hero.hearts < MAX_HEARTS:
        car.change_prop(prop, None)
        hero.hearts += 1
        world.report(Happening.HEALED, x, y, who=hero.player)
    elif prop.kind == BRAKE.name and not world.outcome:
        car.change_prop(prop, prop._replace(used_at=world.tick))
        world.outcome = Outcome.WON
        world.tally.hearts = POINTS_PER_HEART * sum(each.hearts for each in world.standing)
        seconds_left = max(world.level.time - world.tick, 0) // TICKS_PER_SECOND
        world.tally.time = POINTS_PER_SECOND * seconds_left
        world.report(Happening.BRAKED, x, y, who=hero.player)


def spring_ambushes(world: State) -> None:
    for car in world.live_cars:
        for prop in car.props:
            if prop.hiding and prop.kind == AMBUSH.name and car.coupled:
                _spring(world, car, prop)


def _spring(world: State, car: Car, hatch: Prop) -> None:
    x, y = car.left + hatch.x, car.top + hatch.y
    if hatch.used_at == NEVER:
        passed = any(hero.middle > x + SPRINGS_AFTER for hero in world.standing)
        if passed and x > world.camera.left:
            car.change_prop(hatch, hatch._replace(used_at=world.tick))
            world.report(Happening.AMBUSHED, x, y)
        return
    waited = world.tick - hatch.used_at - RATTLE_TICKS
    due = waited >= 0 and waited % EMERGE_TICKS == 0
    if due and all(abs(hero.middle - x) > KEEPS_CLEAR for hero in world.standing):
        car.change_prop(hatch, hatch._replace(hiding=hatch.hiding - 1))
        guy = BRAWLER.make(world.next_id, x, y, car.index)
        guy.facing = 1
        become(world, guy, "emerge", EMERGE_TICKS)
        world.live_bad_guys.append(guy)
        world.next_id += 1
