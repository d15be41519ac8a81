"""The signalman stands by a signal, and throws it back. Have the last word, or shoot him."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.entities import BadGuy, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.junction.signal import open_signals
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds


class SignalmanState(StrEnum):
    HEAVE = auto()
    GLOAT = auto()
    COWER = auto()  # he has no signal left to work


REACH = px(96)  # along either axis, from his feet to the signal's
HEAVE_TICKS, GLOAT_TICKS = seconds(0.4), seconds(0.3)


@dataclass(slots=True)
class Signalman(BadGuy):
    thing = ThingClass(
        "signalman", "Throws back a signal that is within 96 px.", 14, 28, since_format=2
    )
    points = 300

    state: SignalmanState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.timer:
            return
        for car, signal in open_signals(world):
            x, y = car.position_of(signal)
            if abs(x - self.middle) > REACH or abs(y - self.feet) > REACH:
                continue
            if not (signal.is_thrown and world.camera.sees(self)):
                self.enter(world, CommonState.IDLE)
            elif self.state is SignalmanState.HEAVE:
                signal.throw(world, car)
                self.enter(world, SignalmanState.GLOAT, GLOAT_TICKS)
            else:
                self.enter(world, SignalmanState.HEAVE, HEAVE_TICKS)
                world.emit_from(self, EventKind.WOUND_UP)
            return
        self.enter(world, SignalmanState.COWER)
