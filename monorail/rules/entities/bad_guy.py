"""The base class of every bad guy and boss: a finite state machine with a timer.

A breed is a subclass in bad_guys/ or bosses/, with a state enum and fields of its own.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from monorail.rules.entities.body import NEVER, Body
from monorail.rules.entities.hero import Hero
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.level.plan import Tags
from monorail.rules.units import px

if TYPE_CHECKING:
    from monorail.rules.entities.car import Car
    from monorail.rules.state import WorldState

HEALTH = Property(
    "health", 0, "Hits to fell him; 0 means his breed's usual.", 0, 1000, since_format=2
)
SHEET = Property(
    "sheet",
    "",
    "The sprite sheet that he is drawn from; empty means his breed's.",
    asset_folder="sprites",
    since_format=2,
    cosmetic=True,
)


class CommonState(StrEnum):
    """The states that the systems may put any breed in. Its `update` must handle each of them."""

    IDLE = auto()  # in this state, his `update` is called only while he is on screen
    HURT = auto()  # flinching from a hit that did not kill him
    PANIC = auto()  # on a loose car


class HitResult(Enum):
    """What comes of a hero's shot reaching a bad guy."""

    WOUND = auto()
    BLOCK = auto()
    MISS = auto()  # it passes through him, and so do blasts and trackside hazards


class Sight(NamedTuple):
    """What a bad guy is aiming at, for the picture."""

    end: tuple[int, int]  # on the map
    ticks_to_shot: int | None = None  # None until it has locked on
    fired: bool = False


@dataclass(slots=True)
class BadGuy(Body):
    thing: ClassVar[ThingClass]  # his class in Tiled, and his hitbox
    full_health: ClassVar[int] = 1
    points: ClassVar[int]
    flinches: ClassVar[bool] = True  # the jolt staggers him
    flinches_when_hit: ClassVar[bool] = True  # and so does a wound
    flies: ClassVar[bool] = False  # he moves by vx and vy alone, ignoring terrain and loose cars
    dives: ClassVar[bool] = False  # no flood washes him off
    can_block: ClassVar[bool] = False  # whether `blocks_heroes` is ever true
    mortal: ClassVar[bool] = True  # if not, a wound takes no health and nothing kills him
    rides_lift: ClassVar[bool] = False  # its ropes and its shaft block heroes at every height
    down_shot_damage: ClassVar[int] = 1
    is_boss: ClassVar[bool] = False
    pursues: ClassVar[bool] = False  # a boss who follows the heroes, and takes his arena along

    id: int = 0
    health: int = 1
    max_health: int = 1
    properties: Properties = ()  # what the designer set
    tags: Tags = ()  # he does nothing until one of them is signalled
    state: StrEnum = CommonState.IDLE
    state_since: int = 0  # the tick when it began
    timer: int = 0  # ticks until it is over
    hit_at: int = NEVER
    awake: bool = False  # he has been on screen

    @classmethod
    def variant(cls, properties: Properties) -> type[BadGuy]:
        """The class to spawn, for a breed that a property changes altogether."""
        return cls

    @classmethod
    def spawn(cls, id: int, x: int, y: int, car: int, properties: Properties = ()) -> Self:
        half_width, height = px(cls.thing.width) // 2, px(cls.thing.height)
        guy = cls(x, y, half_width, height, car, facing=-1, id=id, properties=properties)
        guy.health = guy.max_health = int(HEALTH.read(properties)) or cls.full_health
        return guy

    def update(self, world: WorldState, hero: Hero) -> None:
        """One tick of his behaviour, given the nearest hero. Physics then applies his speed."""
        raise NotImplementedError

    def update_alone(self, world: WorldState) -> None:
        """In place of `update`, when the ride is over."""
        if self.flies:
            self.vx = self.vy = 0
        elif self.on_ground:
            self.vx = 0
            self.enter(world, CommonState.IDLE)

    def on_checkpoint(self, world: WorldState) -> None:
        """A lost ride may start again from this tick."""

    def meets_shot(self, direction: int) -> HitResult:
        """What a shot would do to him now. `direction` is the way it flies: 1, -1, or 0 for up."""
        return HitResult.WOUND

    def meets_down_shot(self) -> HitResult:
        """No shield covers a head."""
        return HitResult.MISS if self.meets_shot(0) is HitResult.MISS else HitResult.WOUND

    def on_death(self, world: WorldState) -> None:
        """He has just been removed from the world."""

    def sight(self) -> Sight | None:
        """None unless he has a line of sight to show."""
        return None

    def rope_to(self, load: Car) -> int | None:
        """The length of rope by which he holds a mover just now; None if he does not."""
        return None

    def top_to_show(self) -> int | None:
        """A y that the camera should look up to, as far as the heroes allow."""
        return None

    def blocks_heroes(self) -> bool:
        """Whether he is solid to them just now."""
        return self.can_block

    @property
    def kind(self) -> str:
        return self.thing.name

    @property
    def men(self) -> int:
        """How many he adds to the count that a cut announces. It pays for him as for one."""
        return 1

    @property
    def animation(self) -> str:
        """The row of his sprite sheet that shows his state."""
        return self.state

    @property
    def is_idle(self) -> bool:
        return self.state is CommonState.IDLE

    def enter(self, world: WorldState, state: StrEnum, ticks: int = 0) -> None:
        """Change state, and set the timer. Entering the same state keeps `state_since`."""
        if state is not self.state:
            self.state, self.state_since = state, world.tick
        self.timer = ticks

    def face(self, hero: Hero) -> None:
        self.facing = 1 if hero.middle > self.middle else -1
