"""The two-way signal. A shot throws it over, and as the heroes pass it starts one of two lines."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from monorail.rules.buttons import SHOOT
from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.plan import CarPlan, Tags
from monorail.rules.state import WorldState
from monorail.rules.systems import signals
from monorail.rules.units import px, seconds

BOARDS = (
    "ahead",
    "flyover",
    "gang",
    "buffers",
    "skull",
    "hotel",
    "wash",
    "goods",
    "dollar",
    "judge",
)
LINES = (
    Property("high", "", "What it starts if its arm is up.", names_objects=True),
    Property("low", "", "What it starts if its arm is down.", names_objects=True),
)
ARM = Property("arm", "low", "Where its arm points at first.", choices=("high", "low"))
HIGH_BOARD = Property("high_board", "flyover", "The upper picture.", choices=BOARDS, cosmetic=True)
LOW_BOARD = Property("low_board", "ahead", "The lower picture.", choices=BOARDS, cosmetic=True)
SIGNAL = ThingClass(
    "signal",
    "Each burst of fire throws its arm over. Once passed, it starts the line that it points to.",
    24,
    112,
    (*LINES, ARM, HIGH_BOARD, LOW_BOARD),
    hangs=True,
    since_format=2,
)
DELAY = seconds(0.45)  # in which a car gives its sign
LOCKS_AFTER = px(20)  # past its post, so that a down-shot is still in time
# Shots this close together are one burst, or holding Shoot would leave the line to chance.
BURST_TICKS = seconds(0.3)
SWING_TICKS = seconds(0.2)  # no shot moves an arm that is still swinging


@dataclass(frozen=True, slots=True)
class Signal(Prop):
    """`used_at` is the tick when it locked."""

    shootable = True

    throws: int = 0
    thrown_at: int = NEVER
    deaf_until: int = 0  # a tick

    def update(self, world: WorldState, car: Car) -> None:
        """It waits for the rear hero, so that a partner is not left behind by his own car."""
        if self.used_at != NEVER or not car.coupled:
            return
        heroes, locks_at = world.living_heroes, car.left + self.x + LOCKS_AFTER
        if heroes and all(hero.middle >= locks_at for hero in heroes):
            self._lock(world, car)
        elif world.tick < self.deaf_until and any(hero.held & SHOOT for hero in heroes):
            self._prolong_burst(world, car)  # even if those shots go wide

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        if world.tick >= self.deaf_until:
            self.throw(world, car, BURST_TICKS)
        else:
            self._prolong_burst(world, car)
        return True

    def takes_down_shot(self, tick: int) -> bool:
        return self.used_at == NEVER and tick >= self.deaf_until

    def on_down_shot(self, world: WorldState, car: Car) -> None:
        self.throw(world, car, BURST_TICKS)

    def throw(self, world: WorldState, car: Car, deaf_ticks: int = SWING_TICKS) -> None:
        thrown = replace(
            self, throws=self.throws + 1, thrown_at=world.tick, deaf_until=world.tick + deaf_ticks
        )
        car.replace_prop(self, thrown)
        world.emit(EventKind.SIGNAL_THROWN, *car.position_of(self), source=self.kind)

    @property
    def is_high(self) -> bool:
        return (ARM.read(self.properties) == "high") != self.is_thrown

    @property
    def is_thrown(self) -> bool:
        """Whether it points the other way from at first."""
        return self.throws % 2 == 1

    @property
    def times_used(self) -> int:
        return 2 * (self.used_at != NEVER) + self.is_thrown

    @property
    def lines(self) -> tuple[Tags, Tags]:
        """What it would start now, and what it would not."""
        high, low = self.cues or ((), ())
        return (high, low) if self.is_high else (low, high)

    def _prolong_burst(self, world: WorldState, car: Car) -> None:
        if self.deaf_until - self.thrown_at > SWING_TICKS:  # a shot threw it, and not a signalman
            car.replace_prop(self, replace(self, deaf_until=world.tick + BURST_TICKS))

    def _lock(self, world: WorldState, car: Car) -> None:
        chosen, other = self.lines
        car.replace_prop(self, replace(self, used_at=world.tick))
        signals.send(world, chosen + _passed_over(other), car.index, DELAY)
        world.emit(EventKind.SIGNAL_LOCKED, *car.position_of(self), source=self.kind)


def turnout_due_at(world: WorldState, plan: CarPlan, index: int) -> int:
    """When a car's branch reaches it, even if it is not to take it; NEVER if that is not known."""
    taken = signals.due_at(world, plan.tags, index)
    return taken if taken != NEVER else signals.due_at(world, _passed_over(plan.tags), index)


def open_signals(world: WorldState) -> Iterator[tuple[Car, Signal]]:
    """Those that are live, and have yet to lock."""
    for car in world.carriers:
        for prop in car.props:
            if isinstance(prop, Signal) and prop.used_at == NEVER:
                yield car, prop


def _passed_over(tags: Tags) -> Tags:
    """Tags that nothing waits for. They record that a line went by with no car on it."""
    return tuple(-tag for tag in tags)
