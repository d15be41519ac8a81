"""Level streaming: loads cars just ahead of the camera, and unloads those far behind it.

A coupled car is unloaded with its props and bad guys, and loaded again if the heroes go back.
"""

from functools import lru_cache

from monorail.rules import collision
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import CAMERA_WIDTH, NEVER, BadGuy, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.plan import CarPlan, Spawn
from monorail.rules.level.terrain import Terrain
from monorail.rules.props.registry import PROPS
from monorail.rules.state import UnloadedCar, WorldState
from monorail.rules.systems import couplings
from monorail.rules.units import SUBPIXELS, px

LIVE_AHEAD = CAMERA_WIDTH + px(160)  # both from the screen's left edge
LIVE_BEHIND = px(320)
RELOAD_BEHIND = px(64)  # less than LIVE_BEHIND, so that turning round does not reload a car
FUSE_CHECK_TICKS = 30  # unloaded cars are not looked at every tick: there may be thousands

# A search loads the same car in thousands of worlds.
_with_solids = lru_cache(maxsize=256)(Terrain.with_solids)


def reload_cars(world: WorldState, first: int = 0) -> None:
    """Start afresh with the cars round the camera, from the `first` on. One is always live."""
    plans = world.level.cars
    rearmost = (world.camera.left - LIVE_BEHIND) // SUBPIXELS
    near = (n for n in range(first, len(plans)) if plans[n].x + plans[n].width >= rearmost)
    world.next_car, world.live_cars, world.live_bad_guys = next(near, len(plans) - 1), [], []
    world.unloaded_cars = ()
    load_cars_ahead(world)


def stream_cars(world: WorldState) -> None:
    load_cars_ahead(world)
    unload_cars_behind(world)
    if world.unloaded_cars and world.tick % FUSE_CHECK_TICKS == 0:
        _burn_unloaded_fuses(world)
    while world.has_cars_behind and _car_behind_is_near(world):
        _burn_unloaded_fuses(world)
        if world.has_cars_behind:
            _load_car_behind(world)


def load_cars_ahead(world: WorldState) -> None:
    plans = world.level.cars
    horizon = (world.camera.left + LIVE_AHEAD) // SUBPIXELS
    while world.next_car < len(plans) and (
        plans[world.next_car].x < horizon or not world.live_cars
    ):
        world.live_cars.append(spawn_car(plans[world.next_car], world.next_car))
        _add_new_bad_guys(world, world.live_cars[-1])
        world.next_car += 1


def unload_cars_behind(world: WorldState) -> None:
    cars = world.live_cars
    while len(cars) > 1 and cars[0].right < world.camera.left - LIVE_BEHIND:
        car = cars.pop(0)
        aboard = tuple(guy for guy in world.live_bad_guys if _unloads_with(guy, car))
        world.live_bad_guys = [guy for guy in world.live_bad_guys if not _unloads_with(guy, car)]
        if car.coupled:
            fuse_left = (car.cut_at - world.tick) * world.assists.fuses // 100
            cut_at = NEVER if car.cut_at == NEVER else world.tick + fuse_left
            world.unloaded_cars += (UnloadedCar(car, aboard, cut_at),)
        else:
            world.emit(EventKind.WRECKED, car.right, car.top, car=car.index)


def _unloads_with(guy: BadGuy, car: Car) -> bool:
    return guy.car == car.index and (guy.is_idle or not guy.flies)


def _burn_unloaded_fuses(world: WorldState) -> None:
    burnt = [each.car.index for each in world.unloaded_cars if NEVER < each.cut_at <= world.tick]
    if burnt:
        couplings.cut_unloaded(world, burnt[-1])


def _car_behind_is_near(world: WorldState) -> bool:
    rearmost, edge = world.live_cars[0], world.camera.left - RELOAD_BEHIND
    if rearmost.left < edge:
        return False
    plan = world.level.cars[rearmost.index - 1]
    return px(plan.x + plan.width) >= edge


def _load_car_behind(world: WorldState) -> None:
    index = world.live_cars[0].index - 1
    if not world.unloaded_cars:  # the ride began ahead of it
        world.live_cars.insert(0, spawn_car(world.level.cars[index], index))
        _add_new_bad_guys(world, world.live_cars[0])
        return
    unloaded, world.unloaded_cars = world.unloaded_cars[-1], world.unloaded_cars[:-1]
    car = unloaded.car.copy()
    if unloaded.cut_at != NEVER:
        car.cut_at = world.tick + (unloaded.cut_at - world.tick) * 100 // world.assists.fuses
    world.live_cars.insert(0, car)
    world.live_bad_guys += [guy.copy() for guy in unloaded.bad_guys]


def _add_new_bad_guys(world: WorldState, car: Car) -> None:
    bad_guys = spawn_bad_guys(car.plan, car.index, world.next_id)
    world.live_bad_guys += bad_guys
    world.next_id += len(bad_guys)
    for guy in bad_guys:
        if not guy.flies:
            collision.move_vertically(world, guy)  # sets `on_ground`


def spawn_car(plan: CarPlan, index: int) -> Car:
    props = tuple(_spawn_prop(spawn) for spawn in plan.spawns if spawn.kind in PROPS)
    solids = tuple(prop.wall_on(plan) for prop in props if prop.solid)
    terrain = _with_solids(plan.terrain, solids) if solids else plan.terrain
    return Car(plan, terrain, index, px(plan.x), px(plan.x + plan.width), px(plan.y), props)


def spawn_bad_guys(plan: CarPlan, index: int, first_id: int) -> list[BadGuy]:
    spawns = [spawn for spawn in plan.spawns if spawn.kind in BREEDS]
    return [
        BREEDS[spawn.kind].spawn(
            number, px(plan.x + spawn.x), px(plan.y + spawn.y), index, spawn.properties
        )
        for number, spawn in enumerate(spawns, first_id)
    ]


def _spawn_prop(spawn: Spawn) -> Prop:
    thing, behaviour = PROPS[spawn.kind]
    return behaviour(thing, px(spawn.x), px(spawn.y), spawn.properties)
