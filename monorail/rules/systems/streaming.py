"""Brings cars to life just ahead of the camera, and forgets those far behind it."""

from monorail.rules import collision
from monorail.rules.breeds import BREEDS
from monorail.rules.crates import terrain_with_crates
from monorail.rules.entities import VIEW_SPAN, BadGuy, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.plan import CarPlan
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, px

LIVE_AHEAD = VIEW_SPAN + px(160)
LIVE_BEHIND = px(320)


def gather_cars(world: WorldState) -> None:
    """Start afresh with the cars round the camera, wherever it is. One is always live."""
    plans = world.level.cars
    rearmost = (world.camera.left - LIVE_BEHIND) // SUBPIXELS
    near = (index for index, plan in enumerate(plans) if plan.x + plan.width >= rearmost)
    world.next_car, world.live_cars, world.live_bad_guys = next(near, len(plans) - 1), [], []
    admit_cars(world)


def admit_cars(world: WorldState) -> None:
    plans = world.level.cars
    horizon = (world.camera.left + LIVE_AHEAD) // SUBPIXELS
    while world.next_car < len(plans) and (
        plans[world.next_car].x < horizon or not world.live_cars
    ):
        plan = plans[world.next_car]
        gang = gang_of(plan, world.next_car, world.next_id)
        world.live_cars.append(car_of(plan, world.next_car))
        world.live_bad_guys += gang
        for guy in gang:
            if not BREEDS[guy.breed].flies:
                collision.move_vertically(world, guy)
        world.next_car += 1
        world.next_id += len(gang)


def drop_cars(world: WorldState) -> None:
    cars = world.live_cars
    while len(cars) > 1 and cars[0].right < world.camera.left - LIVE_BEHIND:
        car = cars.pop(0)
        world.live_bad_guys = [
            guy
            for guy in world.live_bad_guys
            if guy.car != car.index or (BREEDS[guy.breed].flies and guy.state != "idle")
        ]
        if not car.coupled:
            world.report(EventKind.WRECKED, car.right, car.top, who=car.index)


def cars_to_come(world: WorldState) -> range:
    """An endless train has too many to list."""
    return range(world.next_car, 0 if world.level.endless else len(world.level.cars))


def car_of(plan: CarPlan, index: int) -> Car:
    props = tuple(
        Prop(spawn.kind, px(spawn.x), px(spawn.y), spawn.properties)
        for spawn in plan.spawns
        if spawn.kind not in BREEDS
    )
    terrain = terrain_with_crates(plan.terrain, props)
    return Car(plan, terrain, index, px(plan.x), px(plan.x + plan.width), px(plan.y), props)


def gang_of(plan: CarPlan, index: int, first_id: int) -> list[BadGuy]:
    spawns = [spawn for spawn in plan.spawns if spawn.kind in BREEDS]
    return [
        BREEDS[spawn.kind].make(
            number, px(plan.x + spawn.x), px(plan.y + spawn.y), index, spawn.properties
        )
        for number, spawn in enumerate(spawns, first_id)
    ]
