"""How a level class and its properties are declared, once, for the loader, `check` and Tiled."""

from dataclasses import dataclass, field

Value = bool | int | float | str
Properties = tuple[tuple[str, Value], ...]  # names and values, as pairs so that they are immutable


@dataclass(frozen=True, slots=True)
class Property:
    """Its type is its default's. Numbers lie within `low` and `high`; text may have `choices`."""

    name: str
    default: Value
    about: str
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()
    asset_folder: str = ""  # in place of `choices`: the folder of assets/ whose kind it names
    since_format: int = 1  # a level of an earlier format may use the name for notes of its own
    cosmetic: bool = False  # it changes no play, and so is no part of a level's identity
    names_objects: bool = False  # a reference to an object, or the names of some
    letters: str = ""  # for text: the only characters that it may have
    is_addition: bool = False  # it came after its class, though in the same format

    def read(self, properties: Properties) -> Value:
        return dict(properties).get(self.name, self.default)


@dataclass(frozen=True, slots=True)
class ThingClass:
    """Something to place on a car. `width` and `height` are its hitbox, in pixels."""

    name: str
    about: str = field(repr=False)
    width: int
    height: int
    properties: tuple[Property, ...] = field(default=(), repr=False)
    is_area: bool = False  # drawn as a rectangle, whose `width` joins its properties
    takes_signal: bool = False  # a trigger or a switch can start it; any bad guy can be woken too
    hangs: bool = False  # it needs no floor, and may be placed outside every car
    since_format: int = 1  # as for a Property
