"""The words in which a level class is declared, once, for the loader, the checker and Tiled."""

from dataclasses import dataclass

from monorail.rules.level.plan import Value


@dataclass(frozen=True, slots=True)
class Property:
    """Its type is its default's. Numbers lie within `low` and `high`; text may have `choices`."""

    name: str
    default: Value
    about: str
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ThingClass:
    """Something to place on a car. `width` and `height` are its box, in pixels above its feet."""

    name: str
    about: str
    width: int
    height: int
    properties: tuple[Property, ...] = ()
    is_area: bool = False  # drawn as a rectangle, whose `width` joins its properties
