"""The saboteur runs for the coupling ahead and lights it. Shoot him first, or sprint."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.bad_guys.walking_and_melee import is_walled_off, jump_if_needed, way_is_clear
from monorail.rules.entities import BadGuy, Car, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.props.triggers import Switch
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds


class SaboteurState(StrEnum):
    RUN = auto()
    JUMP = auto()
    LIGHT = auto()
    TAMPER = auto()  # with a switch
    COWER = auto()  # he has finished


SPEED = px_per_second(170)
KNEELS_WITHIN = px(22)  # of the car's front end
LIGHT_TICKS = seconds(0.45)
SPARE_TICKS = seconds(1)  # on top of the hero's running time

CARS = Property("cars", 2, "How many couplings he lights before his nerve goes.", 1, 20)
THROWS_SWITCHES = Property(
    "throws_switches", False, "He stops to throw each switch that he comes to.", since_format=2
)


@dataclass(slots=True)
class Saboteur(BadGuy):
    thing = ThingClass(
        "saboteur", "Runs ahead, lighting couplings.", 12, 26, (CARS, THROWS_SWITCHES)
    )
    points = 300

    state: SaboteurState | CommonState = CommonState.IDLE
    couplings_lit: int = 0
    first_unlit_car: int = 0  # an index

    def update(self, world: WorldState, hero: Hero) -> None:
        car = world.car(self.car)
        if not self.on_ground or car is None or self.mover < 0 or self.state is SaboteurState.COWER:
            return
        self.vx, self.facing = 0, 1
        unlit = car.index >= self.first_unlit_car
        if not world.camera.sees(self):
            self.enter(world, CommonState.IDLE)
        elif self.state is SaboteurState.LIGHT:
            if not self.timer:
                self._light_coupling(world, car)
        elif self.state is SaboteurState.TAMPER and self.timer:
            return
        elif switch := self._switch_at_hand(car):
            if self.state is SaboteurState.TAMPER:
                switch.fire(world, car)
            else:
                self.enter(world, SaboteurState.TAMPER, LIGHT_TICKS)
                world.emit_from(self, EventKind.WOUND_UP)
        elif unlit and self._has_finished(world, car):
            self.enter(world, SaboteurState.COWER)
        elif unlit and car.right - self.middle < KNEELS_WITHIN:
            self.enter(world, SaboteurState.LIGHT, LIGHT_TICKS)
            world.emit_from(self, EventKind.STICK_LIT)
        elif is_walled_off(world, self):
            self.enter(world, SaboteurState.COWER)
        else:
            self.enter(world, SaboteurState.RUN)
            self.vx = SPEED
            if not way_is_clear(world, self) and jump_if_needed(world, self, SPEED, may_drop=True):
                self.enter(world, SaboteurState.JUMP)

    def _switch_at_hand(self, car: Car) -> Switch | None:
        for prop in car.props if THROWS_SWITCHES.read(self.properties) else ():
            if isinstance(prop, Switch) and prop.destructible:
                x, y = car.position_of(prop)
                if 0 < x - self.middle < KNEELS_WITHIN and abs(y - self.feet) < self.height:
                    return prop
        return None

    def _has_finished(self, world: WorldState, car: Car) -> bool:
        on_locomotive = car.index + 1 == len(world.level.cars)
        return on_locomotive or self.couplings_lit == CARS.read(self.properties)

    def _light_coupling(self, world: WorldState, car: Car) -> None:
        distance = car.right - min(hero.middle for hero in world.living_heroes)
        couplings.light(world, car, max(distance, 0) // RUN_SPEED + SPARE_TICKS)
        self.couplings_lit += 1
        self.first_unlit_car = car.index + 1
        self.enter(world, SaboteurState.RUN)
        world.emit_from(self, EventKind.SABOTAGED)
