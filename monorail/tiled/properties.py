"""Parses properties as people type them into the values that rules/ declares."""

import math
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from monorail.rules.level.classes import (
    CAR_PROPERTIES,
    LAYER_PROPERTIES,
    LEVEL_FORMAT,
    MAP_PROPERTIES,
    MOVER_FORMAT,
    MOVER_PROPERTIES,
    OWN_ASSETS_FORMAT,
    THINGS,
    TILE_PROPERTIES,
)
from monorail.rules.level.declarations import Property, Value
from monorail.rules.tubs.rolling import BOOST, END, RAIL
from monorail.rules.units import seconds
from monorail.tiled.limits import MAX_TEXT_LENGTH
from monorail.tiled.parsed_map import CAR, MOVER, RawProperties
from monorail.tiled.problems import FatalReadError, Location, ProblemReport, ReadError, quoted
from monorail.tiled.read.attributes import normalize_name
from monorail.tiled.stock_assets import choices_of

AssetFinder = Callable[[str, str, str], str]  # from a folder of assets/, a text and its owner

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_MIN_SIMILARITY = 0.75  # one wrong letter in four
_OTHER_OWNERS = {
    "map": MAP_PROPERTIES,
    "layer": LAYER_PROPERTIES,
    "tile": TILE_PROPERTIES,
    CAR: CAR_PROPERTIES,
    MOVER: MOVER_PROPERTIES,
    RAIL: (END, BOOST),
}


def parse_format(properties: RawProperties) -> int:
    """The map's level format. Comes first, since any other problem in a newer level could be wrong.

    A value that is no format counts as 1 here, and is reported with the map's other properties.
    """
    version = _to_float(properties.get("monorail_format", ""))
    if version > LEVEL_FORMAT:
        raise FatalReadError(
            f"This level's monorail_format is {version:g}, which is newer than the "
            f"{LEVEL_FORMAT} that this version of Monorail reads.",
            "Update Monorail to play it.",
        )
    return int(version) if version >= 1 and version.is_integer() else 1


def thing_names(level_format: int) -> tuple[str, ...]:
    return tuple(name for name, thing in THINGS.items() if thing.since_format <= level_format)


def first_format_of(kind: str) -> int | None:
    """For the class of a mover, a tub rail or a thing; None for any other."""
    if kind in (MOVER, RAIL):
        return MOVER_FORMAT
    return THINGS[kind].since_format if kind in THINGS else None


def takes_property(owner: str, name: str) -> bool:
    declared = THINGS[owner].properties if owner in THINGS else _OTHER_OWNERS[owner]
    return any(one.name == name for one in declared)


def to_ticks(duration: Value) -> int:
    """0 means never, so the shortest real duration must not round down to it."""
    return max(1, seconds(float(duration))) if duration else 0


class PropertyParser:
    """For one level, whose format decides which of the declared names mean anything."""

    def __init__(
        self, level_format: int, report: ProblemReport, find_asset: AssetFinder | None = None
    ) -> None:
        """Without `find_asset`, a property can name only the game's stock."""
        self.level_format = level_format
        self._find_asset = find_asset if level_format >= OWN_ASSETS_FORMAT else None
        self._report = report
        self._owners: dict[str, dict[str, Property]] = {}  # by the property's name
        things = {name: THINGS[name].properties for name in thing_names(level_format)}
        for owner, declared in (_OTHER_OWNERS | things).items():
            for one in declared:
                if one.since_format <= level_format:
                    self._owners.setdefault(one.name, {})[owner] = one

    def parse(
        self,
        written: RawProperties,
        declared: Sequence[Property],
        location: Location,
        owner: str | None = None,
    ) -> dict[str, Value]:
        """Every declared property, in order. Its default replaces one that is absent or bad.

        `owner` is what they are written on. Without it, another owner's property is let be.
        """
        values = {one.name: one.default for one in declared}
        if not written:
            return values
        for one in declared:
            if one.since_format > self.level_format:
                if not _is_default(one, written.get(one.name, "")):
                    self.warn_of_later_format("property", one.name, one.since_format, location)
            elif one.asset_folder and self._find_asset and written.get(one.name):
                with self._report.catching(location):
                    text = _parse_text(one, written[one.name])
                    values[one.name] = self._find_asset(one.asset_folder, text, owner or "")
            elif one.name in written:
                with self._report.catching(location):
                    values[one.name] = _parse_value(one, written[one.name])
        known = tuple(one.name for one in declared if one.since_format <= self.level_format)
        for name, text in written.items():
            if name in values:
                continue
            if owner and (rightful := self._owners_of(name, text)):
                cause = (
                    f"The property {name} does nothing on this {owner}: "
                    f"it belongs on {' or '.join(map(_with_article, rightful))}."
                )
                self._report.warn(location, cause, "Move it there, or rename it if it is a note.")
            else:
                self.warn_if_misspelt("property", name, known, location)
        return values

    def _owners_of(self, name: str, text: str) -> list[str]:
        """Those that take it. Where they take no phrase, a phrase is the designer's own note."""
        owners = self._owners.get(name, {})
        return [owner for owner, declared in owners.items() if _looks_like_value(declared, text)]

    def warn_if_misspelt(
        self, what: str, name: str, known: tuple[str, ...], location: Location
    ) -> None:
        """A name that the game does not know is ignored in silence, unless it is close to one."""
        if name and name not in known and (meant := closest_match(name, known)):
            cause = f"The {what} {quoted(name)} is unknown: did you mean {meant}?"
            self._report.warn(location, cause, f"It is ignored until it is spelt {meant}.")

    def warn_of_later_format(self, what: str, name: str, needed: int, location: Location) -> None:
        self._report.warn(
            location,
            f"The {what} {name} is ignored: it came with level format {needed}, "
            f"and this map's format is {self.level_format}.",
            f"To use it, set the map's monorail_format to {needed}. A note of your own can stay.",
        )


@lru_cache(maxsize=4096)
def closest_match(name: str, known: tuple[str, ...]) -> str | None:
    anagrams = [one for one in known if sorted(one) == sorted(name)]  # "break" for brake
    return next(iter(anagrams or get_close_matches(name, known, 1, _MIN_SIMILARITY)), None)


def _with_article(owner: str) -> str:
    return "the map" if owner == "map" else f"{'an' if owner[0] in 'aeiou' else 'a'} {owner}"


def _looks_like_value(declared: Property, text: str) -> bool:
    """One word or a number, even a bad one; or any words, for a property that takes them."""
    words = text.split()
    if declared.letters:
        return bool(words) and not text.strip().strip(declared.letters)
    if isinstance(declared.default, str) and not (choices_of(declared) or declared.names_objects):
        return bool(words)
    return len(words) == 1 or bool(_NUMBER.match(text.strip()))


def _is_default(declared: Property, text: str) -> bool:
    """A project's classes hand their defaults down to maps of every format."""
    try:
        return _parse_value(declared, text) == declared.default
    except ReadError:
        return False


def _parse_value(declared: Property, text: str) -> Value:
    choices = choices_of(declared)
    if isinstance(declared.default, str) and not choices:
        return _parse_text(declared, text)
    if not text:
        return declared.default
    if isinstance(declared.default, bool):
        return _parse_choice(declared, text, _YES + _NO, "true or false") in _YES
    if isinstance(declared.default, str):
        return _parse_choice(declared, text, choices, " or ".join(choices))
    return _parse_number(declared, text)


def _parse_text(declared: Property, text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise _invalid_value(declared, text, f"at most {MAX_TEXT_LENGTH:,} characters long")
    if declared.letters and (stray := text.strip().strip(declared.letters)):
        allowed = f"a line of these alone: {' '.join(declared.letters)}"
        raise _invalid_value(declared, text, allowed, f", which has {quoted(stray[0])} in it.")
    if declared.letters:
        return text.strip()
    return _UNPRINTABLE.sub(" ", "\n".join(text.splitlines()))


def _parse_choice(declared: Property, text: str, choices: tuple[str, ...], allowed: str) -> str:
    choice = normalize_name(text)
    if choice not in choices:
        meant = closest_match(choice, choices)
        raise _invalid_value(declared, text, allowed, f": did you mean {meant}?" if meant else ".")
    return choice


def _parse_number(declared: Property, text: str) -> float:
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        raise _invalid_value(
            declared, text, "a number with no comma", ", which can be read in two ways."
        )
    number, is_whole = _to_float(text), isinstance(declared.default, int)
    if not declared.low <= number <= declared.high or (is_whole and not number.is_integer()):
        kind = "a whole number" if is_whole else "a number"
        raise _invalid_value(declared, text, f"{kind} from {declared.low:g} to {declared.high:g}")
    return int(number) if is_whole else number + 0.0  # adding makes -0.0 plain 0.0


def _to_float(text: str) -> float:
    text = normalize_name(text)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan


def _invalid_value(declared: Property, text: str, allowed: str, ending: str = ".") -> ReadError:
    cause = f"The property {declared.name} is {quoted(text)}{ending}"
    return ReadError(cause, f"Make {declared.name} {allowed}.")
