"""What the leader aims at from the rail: a hero on a moving floor, and the floors themselves."""

from monorail.rules.bosses.boss import fight_bounds, floor_height_under
from monorail.rules.entities import NEVER, Car, Hero
from monorail.rules.level.path import Repeat
from monorail.rules.rails import one_rail
from monorail.rules.state import WorldState
from monorail.rules.systems.motion.paths import is_under_way

FEWEST_TUBS = 4  # that he leaves on a wheel


def where_he_will_stand(world: WorldState, hero: Hero, ticks: int) -> tuple[int, int]:
    """If he stays where he is on his floor for so long."""
    floor = world.carrier_of(hero)
    if floor and floor.plan.path and is_under_way(floor) and hero.on_ground:
        x, y = floor.plan.path.offset(floor.travelled + ticks)
        return hero.middle + x - floor.path_x, hero.feet + y - floor.path_y
    return hero.middle, floor_height_under(world, hero, hero.feet)


def hub(world: WorldState) -> int | None:
    """The x of the middle of the arena's wheel, once that is turning."""
    for tub in _tubs(world):
        assert tub.plan.path
        left, _, right, _ = tub.plan.path.bounds
        return (tub.left + tub.right + left + right) // 2 - tub.path_x
    return None


def to_shoot_off(world: WorldState, hero: Hero) -> list[Car]:
    """First all the still movers under the rail, and then the hero's tub or the nearest.

    Nothing unless a wheel is turning, and never a tub beside a gap, so there is always a way off.
    """
    tubs, rail = _tubs(world), one_rail(world)
    still = [
        mover
        for mover in _movers_in_the_fight(world)
        if not mover.plan.path and mover.top > rail and mover.falls_at == NEVER
        if any(mover.terrain.boxes)
    ]
    if not tubs or still:
        return still if tubs else []
    whole = [tub for tub in tubs if tub.falls_at == NEVER]
    if len(whole) <= FEWEST_TUBS:
        return []
    spare = [tub for tub in whole if all(each in whole for each in _neighbours(tub, tubs))]
    return sorted(spare, key=lambda tub: _apart(tub, hero.middle, hero.feet))[:1]


def _movers_in_the_fight(world: WorldState) -> list[Car]:
    left, right = fight_bounds(world)
    return [mover for mover in world.live_movers if left < (mover.left + mover.right) // 2 < right]


def _tubs(world: WorldState) -> list[Car]:
    """Those that have been shot off too."""
    return [
        mover
        for mover in _movers_in_the_fight(world)
        if mover.plan.path and mover.plan.path.repeat is Repeat.LOOP and mover.travelled != NEVER
    ]


def _neighbours(tub: Car, tubs: list[Car]) -> list[Car]:
    """As they were drawn, which those that have fallen still remember."""
    x, y = tub.plan.x, tub.plan.y
    return sorted(tubs, key=lambda each: (each.plan.x - x) ** 2 + (each.plan.y - y) ** 2)[1:3]


def _apart(tub: Car, x: int, y: int) -> int:
    return abs((tub.left + tub.right) // 2 - x) + abs((tub.top + tub.bottom) // 2 - y)
