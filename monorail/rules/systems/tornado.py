"""The tornado takes each car that the heroes have left, and lights the fuse of any that it reaches.

So its only threat is a fuse, which gives the usual warning.
"""

from monorail.rules.entities import Car
from monorail.rules.entities.tornado import Tornado, TornadoMode
from monorail.rules.events import EventKind
from monorail.rules.props.passenger import Passenger
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings, streaming
from monorail.rules.units import px, px_per_second, seconds

FUSE = seconds(2.5)
LEFT_BEHIND = px(80)  # a car goes once every hero is this far past it
NEAREST = px(120)  # it comes no closer to a hero while his car is coupled
RUSH = px_per_second(720)  # as it comes into view
LEAD_SHARE = 4  # it is never further back than one part in so many from the screen's edge to him


def update_tornado(world: WorldState) -> None:
    tornado = world.tornado
    if tornado is None or tornado.mode is TornadoMode.LEAVES or world.arena:
        return
    if tornado.mode is TornadoMode.CHASES and world.living_heroes:
        _chase(world, tornado)
        if tornado.x < world.camera.left:  # it takes nothing until it is seen
            return
    while len(world.live_cars) > 1 and _is_abandoned(world, world.live_cars[0]):
        _take_rear_car(world)


def _chase(world: WorldState, tornado: Tornado) -> None:
    nearest = min(hero.middle for hero in world.living_heroes) - NEAREST
    furthest = world.camera.left + world.camera.lead // LEAD_SHARE
    gaining, keeping_up = min(tornado.x + tornado.speed, nearest), min(tornado.x + RUSH, furthest)
    x = max(tornado.x, gaining, keeping_up)
    world.tornado = tornado._replace(x=x)
    for car in world.live_cars:
        if car.coupled and car.left < x:
            couplings.light(world, car, FUSE)


def _is_abandoned(world: WorldState, car: Car) -> bool:
    if heroes := world.living_heroes:
        return all(hero.middle > car.right + LEFT_BEHIND for hero in heroes)
    return not car.coupled


def _take_rear_car(world: WorldState) -> None:
    if world.live_cars[0].coupled:
        couplings.cut(world, world.live_cars[0])
    car, movers, _ = streaming.remove_rear_car(world)
    for carrier in (car, *movers):
        for prop in carrier.props:
            if isinstance(prop, Passenger):
                prop.bail_out(world, carrier)
    world.emit(EventKind.WHIRLED_AWAY, (car.left + car.right) // 2, car.bottom, car=car.index)
