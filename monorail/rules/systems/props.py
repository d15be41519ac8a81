"""Calls the props' hooks for each tick and for a hero's touch, and moves the trackside hazards."""

from dataclasses import replace

from monorail.rules.entities import Car, Hero, Prop
from monorail.rules.state import WorldState
from monorail.rules.systems import signals
from monorail.rules.units import LAND_SPEED, SUBPIXELS, px

OVERHANG = px(16)  # half the widest prop: the furthest that one sticks out past its car
HAZARD_GONE_AFTER = px(160)  # past the screen's left edge


def touch_props(world: WorldState) -> None:
    for hero in world.living_heroes:
        if hero.ride and hero.ride.hidden:
            continue
        near = hero.half_width + OVERHANG
        for car in world.carriers:
            if car.left - near < hero.middle < car.right + near:
                for prop in car.props:
                    if prop.touchable and _touches(hero, car, prop):
                        prop.on_touch(world, car, hero)


def update_props(world: WorldState) -> None:
    for car in world.carriers:
        for prop in car.props:
            if prop.tags and signals.has_arrived(world, prop.tags, car.index):
                _signal(world, car, prop)
            elif prop.updates:
                prop.update(world, car)


def update_hazards(world: WorldState) -> None:
    for hazard in world.hazards[:]:
        hazard.left -= LAND_SPEED
        hazard.update(world)
        if hazard.left + hazard.length < world.camera.left - HAZARD_GONE_AFTER:
            world.hazards.remove(hazard)


def _signal(world: WorldState, car: Car, prop: Prop) -> None:
    if prop in car.props:  # it may have gone with another in this tick
        signalled = replace(prop, tags=())
        car.replace_prop(prop, signalled)
        signalled.on_signal(world, car)


def _touches(hero: Hero, car: Car, prop: Prop) -> bool:
    left, top, right, bottom = prop.touch_margin
    reach = hero.half_width + prop.thing.width * SUBPIXELS // 2
    if not -reach - left < hero.middle - (car.left + prop.x) < reach + right:
        return False
    below = hero.feet - (car.top + prop.y)
    return -prop.thing.height * SUBPIXELS - top < below < hero.height + bottom
