"""The base classes: anything that can be copied, and anything with a hitbox that physics moves."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, Self

from monorail.rules.units import SUBPIXELS

NEVER = -1  # in place of a tick


@dataclass(slots=True)
class Entity:
    def copy(self) -> Self:
        """Five times as quick as copy.copy, and a search copies worlds by the thousand."""
        kind = type(self)
        if kind not in _field_readers:
            _field_readers[kind] = _field_reader(kind)
        return kind(*_field_readers[kind](self))


_FieldReader = Callable[[Entity], tuple[Any, ...]]
_field_readers: dict[type[Entity], _FieldReader] = {}  # functools.cache adds a third to a copy


def _field_reader(kind: type[Entity]) -> _FieldReader:
    names = [each.name for each in fields(kind)]
    read = attrgetter(*names)
    return read if len(names) > 1 else lambda entity: (read(entity),)


@dataclass(slots=True)
class Body(Entity):
    """An axis-aligned hitbox that stands, falls and is stopped by walls."""

    middle: int  # the x of its centre
    feet: int  # the y of its bottom edge; y grows downward
    half_width: int
    height: int
    car: int  # the index of the car that it stands on, or last stood on
    vx: int = 0
    vy: int = 0
    facing: int = 1  # 1 is right, -1 is left
    on_ground: bool = False
    climbing: bool = False
    mover: int = 0  # the `number` of the mover that it stands on or last stood on; 0 for the car

    @property
    def x(self) -> float:
        """In map pixels."""
        return self.middle / SUBPIXELS

    @property
    def y(self) -> float:
        """The feet, in map pixels."""
        return self.feet / SUBPIXELS
