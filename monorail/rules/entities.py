"""The things in a world: data only. What they do is in systems/ and bad_guys/.

Lengths are subpixels on the map and speeds are subpixels a tick, unless a name says otherwise.
No field holds anything mutable, so a shallow copy is an independent one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, Self

from monorail.rules.guns import REVOLVER
from monorail.rules.level.plan import CarPlan, Properties, Value
from monorail.rules.level.terrain import Terrain
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH, px

NEVER = -1
MAX_HEARTS = 3
VIEW_SPAN, VIEW_DROP = px(VIEW_WIDTH), px(VIEW_HEIGHT)


@dataclass(slots=True)
class Entity:
    def copy(self) -> Self:
        """Five times as quick as copy.copy, and a search copies worlds by the thousand."""
        return type(self)(*_field_reader(type(self))(self))  # type: ignore[arg-type]


@cache
def _field_reader(kind: type[Entity]) -> Callable[[Entity], tuple[Any, ...]]:
    names = [each.name for each in fields(kind)]
    read = attrgetter(*names)
    return read if len(names) > 1 else lambda entity: (read(entity),)


@dataclass(slots=True)
class Body(Entity):
    """A box that stands, falls and is stopped by walls."""

    middle: int
    feet: int
    half_width: int
    height: int
    car: int  # the index of the car that it stands on, or last stood on
    vx: int = 0
    vy: int = 0
    facing: int = 1
    on_ground: bool = False
    climbing: bool = False

    @property
    def x(self) -> float:
        """In map pixels."""
        return self.middle / SUBPIXELS

    @property
    def y(self) -> float:
        """The feet, in map pixels."""
        return self.feet / SUBPIXELS


@dataclass(slots=True)
class Hero(Body):
    player: int = 0
    hearts: int = MAX_HEARTS
    gun: str = REVOLVER
    fate: Outcome | None = None  # what put him down
    held: int = 0  # Buttons, as plain bits
    pressed: int = 0  # those of them that went down this tick
    ducking: bool = False
    aiming_up: bool = False
    adrift: bool = False  # his last footing was a loose car
    shot_buffered: bool = False  # a press of Shoot is waiting for the gun
    knockback: int = 0  # what is left of a hit's knock-back
    # Countdowns, in ticks.
    coyote_ticks: int = 0  # a jump still works though the ground is gone
    jump_buffer_ticks: int = 0  # a press of Jump is remembered
    reload_ticks: int = 0
    invulnerable_ticks: int = 0


@dataclass(slots=True)
class BadGuy(Body):
    """A timed state machine; bad_guys/ has each breed's states."""

    id: int = 0
    breed: str = ""
    health: int = 1
    orders: Properties = ()  # the properties that the designer gave him
    state: str = "idle"
    timer: int = 0  # ticks until the state is over
    since: int = 0  # the tick it began
    hit_at: int = NEVER
    done: int = 0  # how many times he has done his trick
    phase: int = 0  # of a boss's fight

    def order(self, name: str) -> Value:
        return dict(self.orders)[name]


@dataclass(slots=True)
class Bomb(Body):
    id: int = 0
    fuse: int = 0  # ticks left


@dataclass(slots=True)
class Shot(Entity):
    x: int
    y: int
    vx: int
    vy: int
    ticks_left: int
    gun: str = ""  # a hero's; a bad guy's shot has none
    outside: bool = False  # it flies in front of the cars, and no wall stops it


@dataclass(slots=True)
class Hazard(Entity):
    """Something at the trackside, rushing left with the land."""

    kind: str
    left: int
    length: int
    y: int  # the level that it was placed on


class Arena(NamedTuple):
    left: int
    right: int


class Prop(NamedTuple):
    """A fixture of a car, by its foot, from the car's top left corner. Replaced, never changed."""

    kind: str
    x: int
    y: int
    orders: Properties = ()  # the properties that the designer gave it
    used_at: int = NEVER
    worn: int = 0  # the hits it has taken, or the bad guys it has let out

    def order(self, name: str) -> Value:
        return dict(self.orders)[name]


@dataclass(slots=True)
class Car(Entity):
    plan: CarPlan = field(repr=False)
    terrain: Terrain = field(repr=False)  # the plan's, and the crates that still stand
    index: int
    left: int
    right: int
    top: int
    props: tuple[Prop, ...]
    reached: bool = False  # its own fuse has been lit
    lit_at: int = NEVER
    cut_at: int = NEVER  # the tick when its lit fuse runs out, or when it was cut
    coupled: bool = True
    moved: int = 0  # how far left it slid this tick
    leapt_from: bool = False

    @property
    def x(self) -> float:
        """The left end, in map pixels."""
        return self.left / SUBPIXELS

    def change_prop(self, old: Prop, new: Prop | None) -> None:
        at = self.props.index(old)
        self.props = self.props[:at] + ((new,) if new else ()) + self.props[at + 1 :]


@dataclass(slots=True)
class Camera(Entity):
    left: int = 0
    top: int = 0
    lead: int = 0  # where it wants the hero, from its left edge

    def sees(self, body: Body) -> bool:
        """Whether all of the body is on screen."""
        return (
            self.left + body.half_width <= body.middle <= self.left + VIEW_SPAN - body.half_width
            and self.top + body.height <= body.feet <= self.top + VIEW_DROP
        )


@dataclass(slots=True)
class Score(Entity):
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
