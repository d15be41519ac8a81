"""The saboteur runs for the coupling ahead and lights it. Drop him first, or sprint."""

from monorail.rules.bad_guys.breed import Breed, become
from monorail.rules.bad_guys.footwork import jump_or_step_down, way_is_clear
from monorail.rules.entities import BadGuy, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import decoupling
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds

SPEED = px_per_second(170)
KNEELS_WITHIN = px(22)  # of the car's front end
LIGHT_TICKS = seconds(0.45)
SPARE_TICKS = seconds(1)  # on top of the hero's running time


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    car = world.car(guy.car)
    if not guy.on_ground or car is None or guy.state == "cower":
        return
    guy.vx, guy.facing = 0, 1
    unlit = guy.phase <= car.index  # `phase` is the first car that he has not yet seen to
    if not world.camera.sees(guy):
        become(world, guy, "idle")
    elif guy.state == "light":
        if not guy.timer:
            _light(world, guy, car)
    elif unlit and (guy.done == guy.order(CARS.name) or car.index + 1 == len(world.level.cars)):
        become(world, guy, "cower")
    elif unlit and car.right - guy.middle < KNEELS_WITHIN:
        become(world, guy, "light", LIGHT_TICKS)
        world.report_of(guy, EventKind.STICK_LIT)
    else:
        become(world, guy, "run")
        guy.vx = SPEED
        if not way_is_clear(world, guy):
            jump_or_step_down(world, guy, SPEED, may_drop=True)


def _light(world: WorldState, guy: BadGuy, car: Car) -> None:
    distance = car.right - min(hero.middle for hero in world.standing)
    decoupling.light(world, car, max(distance, 0) // RUN_SPEED + SPARE_TICKS)
    guy.done, guy.phase = guy.done + 1, car.index + 1
    become(world, guy, "run")
    world.report_of(guy, EventKind.SABOTAGED)


CARS = Property("cars", 2, "How many couplings he lights before his nerve goes.", 1, 20)
SABOTEUR = Breed(
    ThingClass("saboteur", "Runs ahead, lighting couplings.", 12, 26, (CARS,)),
    health=1,
    points=300,
    think=think,
)
