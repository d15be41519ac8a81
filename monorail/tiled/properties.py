"""Turns properties as people type them into the values that the classes declare."""

import math
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from monorail.rules.level.classes import LEVEL_FORMAT
from monorail.rules.level.declarations import Property
from monorail.rules.level.plan import Value
from monorail.rules.units import seconds
from monorail.tiled.limits import LONGEST_TEXT
from monorail.tiled.problems import FatalReadError, Location, ProblemReport, ReadError, quoted
from monorail.tiled.read.attributes import normalize_name
from monorail.tiled.read.project import Properties

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_CLOSE = 0.75  # one wrong letter in four


def check_format(properties: Properties) -> None:
    """Comes first, since any other finding about a newer level could be wrong."""
    version = _as_number(properties.get("monorail_format", ""))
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
    written: Properties, declared: Iterable[Property], place: Location, report: ProblemReport
) -> dict[str, Value]:
    """Every declared property, in order. Its default stands in for one that is absent or bad."""
    values = {}
    for wanted in declared:
        values[wanted.name] = wanted.default
        if wanted.name in written:
            with report.catching(place):
                values[wanted.name] = _value(wanted, written[wanted.name])
    for name in written:
        suggest("property", name, tuple(values), place, report)
    return values


def suggest(
    what: str, name: str, ours: tuple[str, ...], place: Location, report: ProblemReport
) -> None:
    """A name that is not ours is the designer's own business, unless it looks like a slip."""
    if name and name not in ours and (meant := _nearest(name, ours)):
        cause = f"The {what} {quoted(name)} is unknown: did you mean {meant}?"
        report.warn(place, cause, f"It is ignored until it is spelt {meant}.")


@lru_cache(maxsize=4096)
def _nearest(name: str, ours: tuple[str, ...]) -> str | None:
    shuffled = [one for one in ours if sorted(one) == sorted(name)]  # "break" for brake
    return next(iter(shuffled or get_close_matches(name, ours, 1, _CLOSE)), None)


def _value(wanted: Property, text: str) -> Value:
    if isinstance(wanted.default, str) and not wanted.choices:
        return _text(wanted, text)
    if not text:
        return wanted.default
    if isinstance(wanted.default, bool):
        return _choice(wanted, text, _YES + _NO, "true or false") in _YES
    if isinstance(wanted.default, str):
        return _choice(wanted, text, wanted.choices, " or ".join(wanted.choices))
    return _number(wanted, text)


def _text(wanted: Property, text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise _bad(wanted, text, f"at most {LONGEST_TEXT:,} characters long")
    return _UNPRINTABLE.sub(" ", "\n".join(text.splitlines()))


def _choice(wanted: Property, text: str, choices: tuple[str, ...], allowed: str) -> str:
    choice = normalize_name(text)
    if choice not in choices:
        meant = _nearest(choice, choices)
        raise _bad(wanted, text, allowed, f": did you mean {meant}?" if meant else ".")
    return choice


def _number(wanted: Property, text: str) -> float:
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        raise _bad(wanted, text, "a number with no comma", ", which can be read in two ways.")
    number, counts = _as_number(text), isinstance(wanted.default, int)
    if not wanted.low <= number <= wanted.high or (counts and not number.is_integer()):
        kind = "a whole number" if counts else "a number"
        raise _bad(wanted, text, f"{kind} from {wanted.low:g} to {wanted.high:g}")
    return int(number) if counts else number + 0.0  # adding makes -0.0 plain 0.0


def _as_number(text: str) -> float:
    text = normalize_name(text)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan


def _bad(wanted: Property, text: str, allowed: str, ending: str = ".") -> ReadError:
    cause = f"The property {wanted.name} is {quoted(text)}{ending}"
    return ReadError(cause, f"Make {wanted.name} {allowed}.")
