"""Everything that the systems read and write. `World` adds the tick and the public face."""

from dataclasses import dataclass, field

from monorail.rules.assists import UNASSISTED, Assists
from monorail.rules.entities import (
    Arena,
    BadGuy,
    Body,
    Bomb,
    Camera,
    Car,
    Hazard,
    Hero,
    Score,
    Shot,
)
from monorail.rules.events import Event, EventKind
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.rng import Rng
from monorail.rules.units import SUBPIXELS


@dataclass(slots=True, eq=False)
class WorldState:
    level: Level = field(repr=False)
    rng: Rng
    tick: int = 0
    deadline: int = 0  # the tick of the crash; 0 is never
    outcome: Outcome | None = None
    heroes: list[Hero] = field(default_factory=list)
    # Only the cars near the camera are live, so a long train costs no more than a short one.
    live_cars: list[Car] = field(default_factory=list)
    live_bad_guys: list[BadGuy] = field(default_factory=list)
    next_car: int = 0
    next_id: int = 0
    shots: list[Shot] = field(default_factory=list)
    bombs: list[Bomb] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    arena: Arena | None = None  # while a boss holds the heroes in it
    boss_damage: int = 0  # in the whole ride
    arena_ticks: int = 0  # likewise
    camera: Camera = field(default_factory=Camera)
    tally: Score = field(default_factory=Score)
    events: list[Event] = field(default_factory=list, repr=False)
    assists: Assists = field(default=UNASSISTED, repr=False)
    full_hearts: int = field(default=UNASSISTED.hearts, repr=False)  # as of the last tick

    @property
    def standing(self) -> list[Hero]:
        """The heroes who are still in the fight. Nearly always that is `heroes` itself."""
        for hero in self.heroes:
            if hero.fate:
                return [each for each in self.heroes if not each.fate]
        return self.heroes

    def car(self, index: int) -> Car | None:
        """A live car by its place in the train."""
        at = index - self.live_cars[0].index
        return self.live_cars[at] if 0 <= at < len(self.live_cars) else None

    def is_adrift(self, body: Body) -> bool:
        """Whether the car that the body last stood on is no longer part of the train."""
        car = self.car(body.car)
        return car is None or not car.coupled

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def report(
        self, what: EventKind, x: int, y: int, facing: int = 0, who: int = 0, amount: int = 0
    ) -> None:
        self.events.append(Event(what, x // SUBPIXELS, y // SUBPIXELS, facing, who, amount))

    def report_of(self, body: Hero | BadGuy, what: EventKind, amount: int = 0) -> None:
        who = body.player if isinstance(body, Hero) else body.id
        self.report(what, body.middle, body.feet, body.facing, who, amount)
