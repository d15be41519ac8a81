"""Parses properties as people type them into the values that rules/ declares."""

import math
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from monorail.rules.level.classes import LEVEL_FORMAT
from monorail.rules.level.declarations import Property, Value
from monorail.rules.units import seconds
from monorail.tiled.limits import MAX_TEXT_LENGTH
from monorail.tiled.parsed_map import RawProperties
from monorail.tiled.problems import FatalReadError, Location, ProblemReport, ReadError, quoted
from monorail.tiled.read.attributes import normalize_name

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_MIN_SIMILARITY = 0.75  # one wrong letter in four


def check_format(properties: RawProperties) -> None:
    """Comes first, since any other problem found in a newer level could be wrong."""
    version = _to_float(properties.get("monorail_format", ""))
    if version > LEVEL_FORMAT:
        raise FatalReadError(
            f"This level's monorail_format is {version:g}, which is newer than the "
            f"{LEVEL_FORMAT} that this version of Monorail reads.",
            "Update Monorail to play it.",
        )


def to_ticks(duration: Value) -> int:
    """0 means never, so the shortest real duration must not round down to it."""
    return max(1, seconds(float(duration))) if duration else 0


def parse_properties(
    written: RawProperties, declared: Iterable[Property], location: Location, report: ProblemReport
) -> dict[str, Value]:
    """Every declared property, in order. Its default replaces one that is absent or bad."""
    values = {}
    for declaration in declared:
        values[declaration.name] = declaration.default
        if declaration.name in written:
            with report.catching(location):
                values[declaration.name] = _parse_value(declaration, written[declaration.name])
    for name in written:
        warn_if_misspelt("property", name, tuple(values), location, report)
    return values


def warn_if_misspelt(
    what: str, name: str, known: tuple[str, ...], location: Location, report: ProblemReport
) -> None:
    """A name that the game does not know is ignored in silence, unless it is close to one."""
    if name and name not in known and (meant := _closest_match(name, known)):
        cause = f"The {what} {quoted(name)} is unknown: did you mean {meant}?"
        report.warn(location, cause, f"It is ignored until it is spelt {meant}.")


@lru_cache(maxsize=4096)
def _closest_match(name: str, known: tuple[str, ...]) -> str | None:
    anagrams = [one for one in known if sorted(one) == sorted(name)]  # "break" for brake
    return next(iter(anagrams or get_close_matches(name, known, 1, _MIN_SIMILARITY)), None)


def _parse_value(declaration: Property, text: str) -> Value:
    if isinstance(declaration.default, str) and not declaration.choices:
        return _parse_text(declaration, text)
    if not text:
        return declaration.default
    if isinstance(declaration.default, bool):
        return _parse_choice(declaration, text, _YES + _NO, "true or false") in _YES
    if isinstance(declaration.default, str):
        return _parse_choice(
            declaration, text, declaration.choices, " or ".join(declaration.choices)
        )
    return _parse_number(declaration, text)


def _parse_text(declaration: Property, text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise _invalid_value(declaration, text, f"at most {MAX_TEXT_LENGTH:,} characters long")
    return _UNPRINTABLE.sub(" ", "\n".join(text.splitlines()))


def _parse_choice(declaration: Property, text: str, choices: tuple[str, ...], allowed: str) -> str:
    choice = normalize_name(text)
    if choice not in choices:
        meant = _closest_match(choice, choices)
        raise _invalid_value(
            declaration, text, allowed, f": did you mean {meant}?" if meant else "."
        )
    return choice


def _parse_number(declaration: Property, text: str) -> float:
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        raise _invalid_value(
            declaration, text, "a number with no comma", ", which can be read in two ways."
        )
    number, is_whole = _to_float(text), isinstance(declaration.default, int)
    if not declaration.low <= number <= declaration.high or (is_whole and not number.is_integer()):
        kind = "a whole number" if is_whole else "a number"
        raise _invalid_value(
            declaration, text, f"{kind} from {declaration.low:g} to {declaration.high:g}"
        )
    return int(number) if is_whole else number + 0.0  # adding makes -0.0 plain 0.0


def _to_float(text: str) -> float:
    text = normalize_name(text)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan


def _invalid_value(declaration: Property, text: str, allowed: str, ending: str = ".") -> ReadError:
    cause = f"The property {declaration.name} is {quoted(text)}{ending}"
    return ReadError(cause, f"Make {declaration.name} {allowed}.")
