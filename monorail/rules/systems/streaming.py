"""Level streaming: loads cars just ahead of the camera, and unloads those far behind it."""

from monorail.rules import collision
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import CAMERA_WIDTH, BadGuy, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.plan import CarPlan, Spawn
from monorail.rules.props.registry import PROPS
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, px

LIVE_AHEAD = CAMERA_WIDTH + px(160)  # both from the screen's left edge
LIVE_BEHIND = px(320)


def reload_cars(world: WorldState) -> None:
    """Start afresh with the cars round the camera, wherever it is. One is always live."""
    plans = world.level.cars
    rearmost = (world.camera.left - LIVE_BEHIND) // SUBPIXELS
    near = (index for index, plan in enumerate(plans) if plan.x + plan.width >= rearmost)
    world.next_car, world.live_cars, world.live_bad_guys = next(near, len(plans) - 1), [], []
    load_cars_ahead(world)


def load_cars_ahead(world: WorldState) -> None:
    plans = world.level.cars
    horizon = (world.camera.left + LIVE_AHEAD) // SUBPIXELS
    while world.next_car < len(plans) and (
        plans[world.next_car].x < horizon or not world.live_cars
    ):
        plan = plans[world.next_car]
        bad_guys = spawn_bad_guys(plan, world.next_car, world.next_id)
        world.live_cars.append(spawn_car(plan, world.next_car))
        world.live_bad_guys += bad_guys
        for guy in bad_guys:
            if not guy.flies:
                collision.move_vertically(world, guy)  # sets `on_ground`
        world.next_car += 1
        world.next_id += len(bad_guys)


def unload_cars_behind(world: WorldState) -> None:
    cars = world.live_cars
    while len(cars) > 1 and cars[0].right < world.camera.left - LIVE_BEHIND:
        car = cars.pop(0)
        world.live_bad_guys = [
            guy
            for guy in world.live_bad_guys
            if guy.car != car.index or (guy.flies and not guy.is_idle)
        ]
        if not car.coupled:
            world.emit(EventKind.WRECKED, car.right, car.top, car=car.index)


def spawn_car(plan: CarPlan, index: int) -> Car:
    props = tuple(_spawn_prop(spawn) for spawn in plan.spawns if spawn.kind in PROPS)
    car = Car(plan, plan.terrain, index, px(plan.x), px(plan.x + plan.width), px(plan.y), props)
    car.rebuild_terrain()
    return car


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
