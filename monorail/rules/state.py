"""Everything that the systems read and write. `World` adds the tick and the public interface."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from monorail.rules.assists import UNASSISTED, Assists
from monorail.rules.entities import (
    CAMERA_WIDTH,
    BadGuy,
    Body,
    Bomb,
    Camera,
    Car,
    Entity,
    Hazard,
    Hero,
    Horse,
    Shot,
)
from monorail.rules.entities.flood import Flood
from monorail.rules.entities.race import Race
from monorail.rules.entities.steed import Steed
from monorail.rules.entities.tornado import Tornado
from monorail.rules.events import NONE, Event, EventKind
from monorail.rules.frozen_map import FrozenMap
from monorail.rules.level.declarations import Properties
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.rng import Rng
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TOP_SPEED


class Arena(NamedTuple):
    """The stretch of the map that a boss fight is held to."""

    left: int
    right: int

    @property
    def camera_left(self) -> int:
        """Where it holds the screen's left edge."""
        return (self.left + self.right - CAMERA_WIDTH) // 2


class Place(NamedTuple):
    """Names a prop in any ride of a level: its car, its mover, and its foot on that."""

    car: int
    mover: int
    x: int
    y: int


@dataclass(frozen=True, slots=True, eq=False)
class UnloadedCar:
    """A car or a mover that is far away, as it was left. Copies of a world share it unchanged."""

    car: Car
    bad_guys: tuple[BadGuy, ...]
    cut_at: int  # when its fuse runs out, allowing for assists; NEVER if it is not lit
    movers: tuple[Car, ...] = ()


@dataclass(slots=True)
class ScoreBreakdown(Entity):
    """The score, by how it was earned."""

    bad_guys: int = 0
    leaps: int = 0
    pins: int = 0
    loot: int = 0
    hearts: int = 0
    time: int = 0

    @property
    def total(self) -> int:
        return self.bad_guys + self.leaps + self.pins + self.loot + self.hearts + self.time


_EMPTY: FrozenMap[Any, Any] = FrozenMap({})


@dataclass(slots=True, eq=False)
class WorldState:
    """A field is an `Entity`, a list of them, or immutable: `World.copy` relies on that."""

    level: Level = field(repr=False)
    rng: Rng
    tick: int = 0
    deadline: int = 0  # the tick of the crash; 0 is never
    time_given: int = 0  # added to it by checkpoints, arenas and assists; it earns no points
    outcome: Outcome | None = None
    heroes: list[Hero] = field(default_factory=list)
    # Only the cars near the camera are live, so a long train costs no more than a short one.
    live_cars: list[Car] = field(default_factory=list)
    live_bad_guys: list[BadGuy] = field(default_factory=list)
    live_movers: list[Car] = field(default_factory=list)  # of the live cars, and of the line
    unloaded_cars: tuple[UnloadedCar, ...] = ()  # rear to front
    unloaded_movers: FrozenMap[int, UnloadedCar] = _EMPTY  # of the line, by number
    signals: FrozenMap[tuple[int, int], int] = _EMPTY  # see systems/signals.py
    last_signal_at: int = 0
    first_coupled_car: int = 0  # an index: every car behind it has been cut loose
    next_car: int = 0
    next_id: int = 0
    shots: list[Shot] = field(default_factory=list)
    bombs: list[Bomb] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    horses: list[Horse] = field(default_factory=list)
    steeds: list[Steed] = field(default_factory=list)  # one for each hero, or none
    flood: Flood | None = None
    race: Race | None = None
    tornado: Tornado | None = None
    rescued_from: tuple[Place, ...] = ()
    checkpoint_due: bool = False
    # What triggers have set, for the picture and the sound. Each is empty until one does.
    dialogue: str = field(default="", repr=False)
    scenery: str = field(default="", repr=False)
    music: str = field(default="", repr=False)
    arena: Arena | None = None  # while a boss holds the heroes in it
    arena_bosses: tuple[int, ...] = ()  # the ids of those who stood in it
    arena_closed_at: int = 0
    encore_ticks: int = 0  # for which it is still to stay closed, once they have gone
    arena_allows_cuts: bool = False
    boss_damage: int = 0  # in the whole ride
    arena_ticks: int = 0  # in the whole ride
    steam_ticks: int = 0  # until a notch is lost
    camera: Camera = field(default_factory=Camera)
    score_breakdown: ScoreBreakdown = field(default_factory=ScoreBreakdown)
    events: list[Event] = field(default_factory=list, repr=False)  # this tick's; never copied
    assists: Assists = field(default=UNASSISTED, repr=False)
    full_hearts: int = field(default=UNASSISTED.hearts, repr=False)  # as of the last tick

    @property
    def living_heroes(self) -> list[Hero]:
        """While nobody is dead this is `heroes` itself, which saves a list in most systems."""
        for hero in self.heroes:
            if hero.death:
                return [each for each in self.heroes if not each.death]
        return self.heroes

    @property
    def carriers(self) -> list[Car]:
        """All that has terrain and props: the live cars, and then the live movers."""
        return self.live_cars + self.live_movers if self.live_movers else self.live_cars

    @property
    def rescued(self) -> int:
        """How many passengers, in this ride."""
        return len(self.rescued_from)

    @property
    def steam(self) -> int:
        return self.heroes[0].steam if self.heroes else 0

    @property
    def top_speed(self) -> int:
        """The fastest that a hero can run on this train."""
        return RUN_SPEED if self.level.classic else TOP_SPEED

    @property
    def cars_to_come(self) -> range:
        """The indexes of those not yet live. An endless train has too many to list."""
        return range(self.next_car, 0 if self.level.endless else len(self.level.cars))

    @property
    def has_cars_behind(self) -> bool:
        """Whether the train goes on behind the live cars."""
        return self.first_coupled_car < self.live_cars[0].index

    def car(self, index: int) -> Car | None:
        """A live car by its place in the train."""
        at = index - self.live_cars[0].index
        return self.live_cars[at] if 0 <= at < len(self.live_cars) else None

    def is_on_loose_car(self, body: Body) -> bool:
        """Whether the car that the body last stood on has been cut loose."""
        for car in self.live_cars:
            if car.index == body.car:
                return not car.coupled and body.mover >= 0
        return body.mover >= 0

    def carrier_of(self, body: Body) -> Car | None:
        """The car or mover that the body last stood on, if it is live."""
        if not body.mover:
            return self.car(body.car)
        return next((mover for mover in self.live_movers if mover.carries(body)), None)

    def with_steam(self, points: int) -> int:
        """Each notch of steam is one more multiple of the points earned."""
        return points * (1 + self.steam)

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def remove_bad_guy(self, guy: BadGuy) -> None:
        # Not `list.remove`, which would compare him field by field with everyone before him.
        self.live_bad_guys = [other for other in self.live_bad_guys if other is not guy]

    def emit(
        self,
        what: EventKind,
        x: int,
        y: int,
        facing: int = 0,
        *,
        amount: int = 0,
        cause: Outcome | None = None,
        source: str = "",
        player: int = NONE,
        bad_guy: int = NONE,
        car: int = NONE,
        aboard: int = 0,
        properties: Properties = (),
    ) -> None:
        """Add an `Event` to this tick's, at a position in subpixels."""
        x, y = x // SUBPIXELS, y // SUBPIXELS
        self.events.append(
            Event(
                what, x, y, facing, amount, cause, source, player, bad_guy, car, aboard, properties
            )
        )

    def emit_from(self, body: Hero | BadGuy, what: EventKind, amount: int = 0) -> None:
        """An event at a hero's or a bad guy's feet."""
        place = body.middle, body.feet, body.facing
        if isinstance(body, Hero):
            self.emit(what, *place, amount=amount, player=body.player)
        else:
            self.emit(what, *place, amount=amount, source=body.kind, bad_guy=body.id)
