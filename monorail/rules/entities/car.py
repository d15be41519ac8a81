"""A live car or mover, and the base class of the props on it. Each prop is a file in props/."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from monorail.rules.entities.body import NEVER, Body, Entity
from monorail.rules.entities.hero import Hero
from monorail.rules.level.declarations import Properties, ThingClass
from monorail.rules.level.plan import CarPlan, Tags
from monorail.rules.level.terrain import Box, Terrain
from monorail.rules.units import SUBPIXELS

if TYPE_CHECKING:
    from monorail.rules.state import WorldState

BLAST_DAMAGE = 3
LINE = -1  # in place of a car's index, for a mover that is on no car
BESIDE_THE_TRAIN = -(1 << 30)  # in place of a mover's number, for a body on the ground
OVER_THE_TRAIN = BESIDE_THE_TRAIN - 1  # the same, for one on top of a ridge


@dataclass(frozen=True, slots=True)
class Prop:
    """Immutable, so that copies of a world share it: `Car.replace_prop` is how one changes.

    Each flag says which hook the systems call.
    """

    touchable: ClassVar[bool] = False  # on_touch
    touch_margin: ClassVar[Box] = Box(0, 0, 0, 0)  # how far past each side of its hitbox
    shootable: ClassVar[bool] = False  # on_shot, until it has been used
    solid: ClassVar[bool] = False  # part of the terrain; on_damage, from shots that it stops
    updates: ClassVar[bool] = False  # update; set for any class that has its own

    thing: ThingClass  # its class in Tiled, and its hitbox
    x: int  # its foot, from the car's top left corner
    y: int
    properties: Properties = ()  # what the designer set
    used_at: int = NEVER  # the tick when it was last shot, touched or triggered
    tags: Tags = ()  # while it waits for a signal
    targets: Tags = ()
    cues: tuple[Tags, ...] = field(default=(), kw_only=True)  # its `targets`, set by set

    def __init_subclass__(cls) -> None:
        cls.updates = cls.update is not Prop.update

    def update(self, world: WorldState, car: Car) -> None:
        """Called each tick while its car is live."""

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        """Called each tick that a hero overlaps it."""

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        """A hero's shot crosses it. Returns whether the shot is stopped."""
        return False

    def on_damage(self, world: WorldState, car: Car, damage: int) -> None:
        """A blast has reached it, or a hero's shot has struck its solid side."""

    def on_signal(self, world: WorldState, car: Car) -> None:
        """A trigger or a switch that names it has fired. By default, as a blast would."""
        if self.destructible:
            self.on_damage(world, car, BLAST_DAMAGE)

    def on_car_explodes(self, world: WorldState, car: Car) -> None:
        """Its last moment: it goes with its car."""

    def takes_down_shot(self, tick: int) -> bool:
        """Whether it is a target just now."""
        return self.destructible

    def on_down_shot(self, world: WorldState, car: Car) -> None:
        """By default, as a blast would."""
        self.on_damage(world, car, BLAST_DAMAGE)

    def animation(self, tick: int) -> str | None:
        """The row of its sprite sheet that shows what has happened to it; None if nothing has."""
        return None

    @property
    def destructible(self) -> bool:
        """Whether a blast calls `on_damage` just now."""
        return False

    @property
    def kind(self) -> str:
        return self.thing.name

    @property
    def times_used(self) -> int:
        """For a prop that is used up by stages, how many have passed."""
        return 0

    @property
    def hitbox(self) -> Box:
        """From the car's top left corner."""
        half_width, height = self.thing.width * SUBPIXELS // 2, self.thing.height * SUBPIXELS
        return Box(self.x - half_width, self.y - height, self.x + half_width, self.y)

    def wall_on(self, plan: CarPlan) -> Box:
        """A solid prop's hitbox, trimmed as tiles are: collision ignores what overhangs a car."""
        left, top, right, bottom = self.hitbox
        return Box(max(left, 0), top, min(right, plan.width * SUBPIXELS), bottom)


@dataclass(slots=True)
class Car(Entity):
    """Also a mover, which is a piece of terrain with props and a path, and no couplings."""

    plan: CarPlan = field(repr=False)
    terrain: Terrain = field(repr=False)  # the plan's, and the solid props
    index: int  # its place in the train; for a mover, its car's, or LINE
    left: int
    right: int
    top: int
    props: tuple[Prop, ...]
    reached: bool = False  # a hero has been on it, and so lit its own fuse
    lit_at: int = NEVER
    cut_at: int = NEVER  # the tick when its lit fuse runs out, or when it was cut
    coupled: bool = True
    leapt_from: bool = False  # the bonus for leaping back from it has been paid
    number: int = 0  # 0 for a car; 1, 2... for a car's movers; -1, -2... for those of the line
    travelled: int = NEVER  # ticks along its path; NEVER until it starts
    path_x: int = 0  # its offset along the path, of which it has moved the whole pixels
    path_y: int = 0
    vx: int = 0  # along the path
    vy: int = 0
    rolled: int = 0  # the distance along its path, if it is one that heroes roll
    roll_speed: int = 0
    lifted: int = 0  # by a boss, if it is hoisted
    buoyed: int = 0  # how far a flood has lifted it, if it floats
    laden: int = 0  # ticks for which a hero has weighed on it since then
    warned_at: int = NEVER  # the tick when it last gave a sign that it would move
    hauled: int = NEVER  # how far it has slid, once a boss has taken the place of the drag
    exploded: bool = False  # nothing is left of it to see or to stand on
    falls_at: int = NEVER  # the tick when a mover that has been shot off leaves its path

    @property
    def x(self) -> float:
        """The left end, in map pixels."""
        return self.left / SUBPIXELS

    @property
    def y(self) -> float:
        """The top edge, in map pixels."""
        return self.top / SUBPIXELS

    @property
    def width(self) -> int:
        """In pixels."""
        return self.plan.width

    @property
    def bottom(self) -> int:
        return self.top + self.plan.height * SUBPIXELS

    @property
    def is_burning(self) -> bool:
        """Whether the spark is running along it."""
        return self.cut_at != NEVER and self.coupled and self.plan.explodes

    @property
    def wheels(self) -> int:
        """The y at which they stand."""
        return self.top + self.plan.wheels * SUBPIXELS

    def carries(self, body: Body) -> bool:
        """Whether it is what the body stands on, or last stood on."""
        return body.mover == self.number and self.index in (body.car, LINE)

    def take_aboard(self, body: Body) -> None:
        """On a mover of the line, a body keeps the car that it came from."""
        body.mover = self.number
        if self.index != LINE:
            body.car = self.index

    def position_of(self, prop: Prop) -> tuple[int, int]:
        """Its foot, on the map."""
        return self.left + prop.x, self.top + prop.y

    def hitbox_of(self, prop: Prop) -> Box:
        """On the map."""
        left, top, right, bottom = prop.hitbox
        return Box(left + self.left, top + self.top, right + self.left, bottom + self.top)

    def replace_prop(self, old: Prop, new: Prop | None) -> None:
        """A solid prop may stop being solid, but no prop may move or become so."""
        at = self.props.index(old)
        self.props = self.props[:at] + ((new,) if new else ()) + self.props[at + 1 :]
        if old.solid and not (new and new.solid):
            self.terrain = self.terrain.without_solid(old.wall_on(self.plan))
