"""Level streaming: loads cars just ahead of the camera, and unloads those far behind it.

A coupled car is unloaded with its props and bad guys, and loaded again if the heroes go back. So is
a mover of the line, once no part of its path is near.
"""

from functools import lru_cache

from monorail.rules import collision
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.boss import Boss
from monorail.rules.entities import CAMERA_WIDTH, LINE, NEVER, BadGuy, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.frozen_map import FrozenMap
from monorail.rules.level.plan import CarPlan, Spawn
from monorail.rules.level.terrain import Terrain
from monorail.rules.props.arena import ARENA
from monorail.rules.props.registry import PROPS
from monorail.rules.state import UnloadedCar, WorldState
from monorail.rules.systems import couplings
from monorail.rules.systems.motion.paths import catch_up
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
    near = (n for n in range(first, len(plans)) if plans[n].span[1] >= rearmost)
    world.next_car, world.live_cars, world.live_bad_guys = next(near, len(plans) - 1), [], []
    world.live_movers, world.unloaded_cars, world.unloaded_movers = [], (), FrozenMap({})
    load_cars_ahead(world)
    _stream_line_movers(world)
    if not (world.level.classic or world.level.endless):
        _bring_pursuers(world)


def _bring_pursuers(world: WorldState) -> None:
    """A ride that begins between one and his arena has passed him, though his car is not live."""
    plans, first = world.level.cars, world.live_cars[0].index
    if not (first and any(each.kind == ARENA.name for car in plans[first:] for each in car.spawns)):
        return
    for index, plan in enumerate(plans[:first]):
        if any(spawn.kind in BREEDS and BREEDS[spawn.kind].pursues for spawn in plan.spawns):
            bad_guys = spawn_bad_guys(spawn_car(plan, index), world.next_id)
            world.next_id += len(bad_guys)
            for guy in (each for each in bad_guys if each.pursues):
                guy.tags = ()
                world.live_bad_guys.append(guy)


def stream_cars(world: WorldState) -> None:
    load_cars_ahead(world)
    unload_cars_behind(world)
    if world.unloaded_cars and world.tick % FUSE_CHECK_TICKS == 0:
        _burn_unloaded_fuses(world)
    while world.has_cars_behind and _car_behind_is_near(world):
        _burn_unloaded_fuses(world)
        if world.has_cars_behind:
            _load_car_behind(world)
    if world.level.movers:
        _stream_line_movers(world)


def load_cars_ahead(world: WorldState) -> None:
    plans = world.level.cars
    horizon = (world.camera.left + LIVE_AHEAD) // SUBPIXELS
    while world.next_car < len(plans) and (
        plans[world.next_car].span[0] < horizon or not world.live_cars
    ):
        world.live_cars.append(catch_up(world, spawn_car(plans[world.next_car], world.next_car)))
        _populate(world, world.live_cars[-1])
        world.next_car += 1


def unload_cars_behind(world: WorldState) -> None:
    cars = world.live_cars
    while len(cars) > 1 and _furthest_right(world, cars[0]) < world.camera.left - LIVE_BEHIND:
        car, movers, aboard = remove_rear_car(world)
        if car.coupled:
            fuse_left = (car.cut_at - world.tick) * world.assists.fuses // 100
            cut_at = NEVER if car.cut_at == NEVER else world.tick + fuse_left
            world.unloaded_cars += (UnloadedCar(car, aboard, cut_at, movers),)
        elif not car.exploded:
            world.emit(EventKind.WRECKED, car.right, car.top, car=car.index)


def remove_rear_car(world: WorldState) -> tuple[Car, tuple[Car, ...], tuple[BadGuy, ...]]:
    """Out of the live ones. Returns it, its movers and the bad guys who were aboard."""
    car = world.live_cars.pop(0)
    movers = tuple(mover for mover in world.live_movers if mover.index == car.index)
    world.live_movers = [mover for mover in world.live_movers if mover.index != car.index]
    return car, movers, _take_bad_guys_off(world, car, *movers)


def _furthest_right(world: WorldState, car: Car) -> int:
    """That it or its movers are at, or that a path may yet bring it to."""
    if world.level.classic:
        return car.right
    right = max(px(car.plan.span[1]), car.right) if car.coupled else car.right
    for mover in world.live_movers:
        if mover.index == car.index and mover.right > right:
            right = mover.right
    return right


def _take_bad_guys_off(world: WorldState, *carriers: Car) -> tuple[BadGuy, ...]:
    """Out of the live ones. One who is on the wing stays."""
    aboard: list[BadGuy] = []
    staying: list[BadGuy] = []
    for guy in world.live_bad_guys:
        leaves = any(each.carries(guy) for each in carriers) and (guy.is_idle or not guy.flies)
        (aboard if leaves else staying).append(guy)
    world.live_bad_guys = staying
    return tuple(aboard)


def _stream_line_movers(world: WorldState) -> None:
    left = world.camera.left
    edges = (left - LIVE_BEHIND) // SUBPIXELS, (left + LIVE_AHEAD) // SUBPIXELS
    near = [-1 - index for index in world.level.movers_between(*edges)]
    live = {mover.number: mover for mover in world.live_movers if mover.index == LINE}
    if live.keys() == set(near):
        return
    unloaded = dict(world.unloaded_movers)
    for number, mover in live.items():
        if number not in near:
            unloaded[number] = UnloadedCar(mover, _take_bad_guys_off(world, mover), NEVER)
    world.live_movers = [each for each in world.live_movers if each.number not in unloaded]
    for number in near:
        if number in unloaded:
            world.live_movers.append(unloaded[number].car.copy())
            world.live_bad_guys += [guy.copy() for guy in unloaded.pop(number).bad_guys]
        elif number not in live:
            plan = world.level.movers[-1 - number]
            world.live_movers.append(catch_up(world, spawn_car(plan, LINE, number)))
            _populate(world, world.live_movers[-1])
    world.unloaded_movers = FrozenMap(unloaded)


def _burn_unloaded_fuses(world: WorldState) -> None:
    burnt = [each.car.index for each in world.unloaded_cars if NEVER < each.cut_at <= world.tick]
    if burnt:
        couplings.cut_unloaded(world, burnt[-1])


def _car_behind_is_near(world: WorldState) -> bool:
    rearmost, edge = world.live_cars[0], world.camera.left - RELOAD_BEHIND
    if world.level.classic and rearmost.left < edge:
        return False
    return px(world.level.cars[rearmost.index - 1].span[1]) >= edge


def _load_car_behind(world: WorldState) -> None:
    index = world.live_cars[0].index - 1
    if not world.unloaded_cars:  # the ride began ahead of it
        world.live_cars.insert(0, catch_up(world, spawn_car(world.level.cars[index], index)))
        _populate(world, world.live_cars[0])
        return
    unloaded, world.unloaded_cars = world.unloaded_cars[-1], world.unloaded_cars[:-1]
    car = unloaded.car.copy()
    if unloaded.cut_at != NEVER:
        car.cut_at = world.tick + (unloaded.cut_at - world.tick) * 100 // world.assists.fuses
    world.live_cars.insert(0, car)
    world.live_movers += [mover.copy() for mover in unloaded.movers]
    world.live_bad_guys += [guy.copy() for guy in unloaded.bad_guys]


def _populate(world: WorldState, car: Car) -> None:
    """Give a car or a mover that is live for the first time its movers and its bad guys."""
    movers = spawn_movers(world, car)
    world.live_movers += movers
    for carrier in (car, *movers):
        bad_guys = spawn_bad_guys(carrier, world.next_id)
        world.live_bad_guys += bad_guys
        world.next_id += len(bad_guys)
        for guy in bad_guys:
            if not guy.flies:
                collision.move_vertically(world, guy)  # sets `on_ground`
    if not world.level.classic:
        loaded = [car, *movers]
        world.live_bad_guys = [
            guy for guy in world.live_bad_guys if not _is_buried(world, guy, loaded)
        ]


def _is_buried(world: WorldState, guy: BadGuy, loaded: list[Car]) -> bool:
    """Whether he has been loaded where something that moves now is, or a wall where he now is."""
    walls = [car for car in world.carriers if car.plan.path and not car.carries(guy)]
    floor = world.carrier_of(guy)
    if floor and floor.travelled != NEVER:
        walls += loaded
    return not guy.flies and collision.is_in_wall(collision.Only(walls), collision.hitbox_of(guy))


def spawn_car(plan: CarPlan, index: int, number: int = 0) -> Car:
    props = tuple(_spawn_prop(spawn) for spawn in plan.spawns if spawn.kind in PROPS)
    solids = tuple(prop.wall_on(plan) for prop in props if prop.solid)
    terrain = _with_solids(plan.terrain, solids) if solids else plan.terrain
    left, right, top = px(plan.x), px(plan.x + plan.width), px(plan.y)
    return Car(plan, terrain, index, left, right, top, props, number=number)


def spawn_movers(world: WorldState, car: Car) -> list[Car]:
    movers = [spawn_car(plan, car.index, n) for n, plan in enumerate(car.plan.movers, 1)]
    for mover in movers:
        mover.left, mover.right = mover.left + car.left, mover.right + car.left
        mover.top += car.top
    return [catch_up(world, mover) for mover in movers]


def spawn_bad_guys(car: Car, first_id: int) -> list[BadGuy]:
    bad_guys: list[BadGuy] = []
    for spawn in car.plan.spawns:
        if breed := BREEDS.get(spawn.kind):
            x, y = car.left + px(spawn.x), car.top + px(spawn.y)
            properties = spawn.properties + spawn.cosmetics
            breed = breed.variant(properties)
            guy = breed.spawn(first_id + len(bad_guys), x, y, car.index, properties)
            guy.mover, guy.tags = car.number, spawn.tags
            if isinstance(guy, Boss):
                guy.cues = spawn.cues
            bad_guys.append(guy)
    return bad_guys


def _spawn_prop(spawn: Spawn) -> Prop:
    thing, behaviour = PROPS[spawn.kind]
    properties = spawn.properties + spawn.cosmetics
    x, y = px(spawn.x), px(spawn.y)
    return behaviour(thing, x, y, properties, NEVER, spawn.tags, spawn.targets, cues=spawn.cues)
