"""Crates: terrain for as long as they stand."""

from functools import lru_cache

from monorail.rules.entities import Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Box, Terrain
from monorail.rules.state import WorldState
from monorail.rules.things import CRATE, HOLDS
from monorail.rules.units import px

STRENGTH = 3


def box_of(crate: Prop) -> Box:
    half = px(CRATE.width) // 2
    return Box(crate.x - half, crate.y - px(CRATE.height), crate.x + half, crate.y)


def terrain_with_crates(terrain: Terrain, props: tuple[Prop, ...]) -> Terrain:
    boxes = tuple(box_of(prop) for prop in props if prop.kind == CRATE.name)
    return _with_solids(terrain, boxes) if boxes else terrain


@lru_cache(maxsize=256)
def _with_solids(terrain: Terrain, boxes: tuple[Box, ...]) -> Terrain:
    return terrain.with_solids(boxes)


def batter(world: WorldState, car: Car, crate: Prop, damage: int) -> None:
    if crate not in car.props:  # it came down with the one beneath it
        return
    x, y = car.left + crate.x, car.top + crate.y
    if crate.worn + damage < STRENGTH:
        car.change_prop(crate, crate._replace(worn=crate.worn + damage, used_at=world.tick))
        world.report(EventKind.CRATE_HIT, x, y)
        return
    holds = str(crate.order(HOLDS.name))
    prize = None if holds == HOLDS.default else Prop(holds, crate.x, crate.y - px(6))
    car.change_prop(crate, prize)
    car.terrain = terrain_with_crates(car.plan.terrain, car.props)
    world.report(EventKind.CRATE_BROKE, x, y)
    for above in car.props:
        rests_on_it = above.y == box_of(crate).top and abs(above.x - crate.x) < px(CRATE.width)
        if above.kind == CRATE.name and rests_on_it:
            batter(world, car, above, STRENGTH)
    for guy in world.live_bad_guys:
        if guy.car == car.index and guy.feet == car.top + box_of(crate).top:
            guy.on_ground = False
