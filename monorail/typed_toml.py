"""Parses TOML into dataclasses, validating each value against its field's type annotation."""

import math
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from monorail.files import cause_of, decode_text, read_limited

MAX_BYTES = 2**20
MAX_KEY_DOTS = 32
_TYPE_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}
_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')  # one left open ends with its line
_FILE_NAME = re.compile(
    r'"[^"]*\.(tm[xj]|json|toml|png|jpe?g|gif|bmp|webp|ogg|mp3|flac|wav)"', re.I
)
_BACKSLASHES = re.compile(r"\\\\|\\(?!u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8})")
_QUOTED_OR_CURLY = re.compile(rf"{_QUOTED.pattern}|[“”„\xa0]")
_DOTTED_KEY = re.compile(
    rf"""\.(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){{{MAX_KEY_DOTS}}}"""
)
_PLAIN = {"“": '"', "”": '"', "„": '"', "\xa0": " "}

_HINTS = {  # by the start of tomllib's message
    "Cannot overwrite": ": that key is already set above",
    "Cannot declare": ": that heading is already above; a [[shot]] takes double brackets",
    "Unclosed array": ": a comma or a ] is missing",
    "Invalid value": ": text goes in quotes, and true and false have no capital",
}

T = TypeVar("T")


class DataFileError(ValueError):
    def __init__(self, path: Path, key: str, problem: object) -> None:
        self.detail = f"{key}: {problem}" if key else str(problem)
        super().__init__(f"{path.name}: {self.detail}")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        data = read_limited(path, MAX_BYTES)
    except (OSError, ValueError) as error:
        raise DataFileError(path, "", cause_of(error)) from None
    return parse_toml(data, path)


def parse_toml(data: bytes, path: Path) -> dict[str, Any]:
    try:
        return _loads(as_strict_toml(decode_text(data)))
    except (ValueError, RecursionError) as error:
        hints = (hint for start, hint in _HINTS.items() if str(error).startswith(start))
        raise DataFileError(path, "", cause_of(error) + next(hints, "")) from None


def between(low: float, high: float) -> Callable[[float], None]:
    """A validator, for `Annotated[int, between(1, 9)]`."""

    def validate(number: float) -> None:
        if not low <= number <= high:
            raise ValueError(f"it must be from {low:,} to {high:,}")

    return validate


def as_strict_toml(text: str) -> str:
    """Mends what people type: Windows paths, and a word processor's quotes and spaces."""
    text = _QUOTED.sub(_with_forward_slashes, re.sub(r"\r\n?", "\n", text))
    with suppress(tomllib.TOMLDecodeError):
        _loads(text)
        return text
    # Curly quotes are text wherever they are inside straight ones.
    text = _QUOTED_OR_CURLY.sub(lambda found: _PLAIN.get(found[0], found[0]), text)
    return _QUOTED.sub(_with_forward_slashes, text)


def _loads(text: str) -> dict[str, Any]:
    """tomllib's time and memory grow with the square of the parts in a key such as a.b.c."""
    if _DOTTED_KEY.search(text):
        raise ValueError(f"a key is past the limit of {MAX_KEY_DOTS} dots")
    return tomllib.loads(text)


def _with_forward_slashes(quoted: re.Match[str]) -> str:
    """In a file's name, TOML would take the \\n of "maps\\night.tmx" for a line break."""
    return _BACKSLASHES.sub("/", quoted[0]) if _FILE_NAME.fullmatch(quoted[0]) else quoted[0]


def parse(expected: type[T], value: object, path: Path, key: str = "") -> T:
    """`value` as the expected type. `path` and `key` say where it is, for an error message."""
    try:
        parsed: T = _convert(expected, value, path, key)
    except DataFileError:
        raise
    except ValueError as error:
        raise DataFileError(path, key, error) from None
    return parsed


def parse_fields(expected: type, table: object, path: Path, key: str) -> dict[str, Any]:
    """A table's entries, as keyword arguments for the expected dataclass."""
    types = _field_types(expected)
    parsed = {}
    for name, value in parse(dict, table, path, key).items():
        if name not in types:
            problem = f"unknown key; the keys here are {', '.join(types)}"
            raise DataFileError(path, _join(key, name), problem)
        parsed[name] = parse(types[name], value, path, _join(key, name))
    return parsed


def _convert(expected: Any, value: Any, path: Path, key: str) -> Any:
    origin, arguments = get_origin(expected), get_args(expected)
    if origin in (Union, UnionType):  # `X | None`. TOML has no null, so this is an X.
        return parse(arguments[0], value, path, key)
    if origin is Annotated:  # `Annotated[X, validate]`, where `validate` raises ValueError
        parsed = parse(arguments[0], value, path, key)
        arguments[1](parsed)
        return parsed
    if origin is Literal:
        if value not in arguments:
            raise ValueError(f"it must be one of {', '.join(map(str, arguments))}")
        return value
    if origin is tuple:
        return _convert_list(arguments, _require(list, value), path, key)
    if origin is dict:
        name_type, item_type = arguments
        return {
            parse(name_type, name, path, _join(key, name)): parse(
                item_type, item, path, _join(key, name)
            )
            for name, item in _require(dict, value).items()
        }
    if isinstance(expected, type) and is_dataclass(expected):
        return _convert_table(expected, value, path, key)
    if hasattr(expected, "parse"):  # a type that is written as text, and parses that itself
        return expected.parse(_require(str, value))
    return _require(expected, value)


def _convert_list(types: tuple[Any, ...], items: list[Any], path: Path, key: str) -> Any:
    if types[-1] is Ellipsis:
        types = types[:1] * len(items)
    if len(items) != len(types):
        raise ValueError(f"it must be a list of {len(types)} values")
    return tuple(
        parse(item_type, item, path, f"{key}[{number}]")
        for number, (item_type, item) in enumerate(zip(types, items, strict=True), start=1)
    )


def _convert_table(expected: type, table: object, path: Path, key: str) -> Any:
    parsed = parse_fields(expected, table, path, key)
    for field in fields(expected):
        if field.name not in parsed and field.default is field.default_factory is MISSING:
            raise DataFileError(path, _join(key, field.name), "it is missing")
    return expected(**parsed)


def _require(expected: type, value: Any) -> Any:
    if expected is int and type(value) is float and value.is_integer():  # as 64.0
        return int(value)
    # Not isinstance(), by which a bool is an int.
    is_number = type(value) is int or (type(value) is float and math.isfinite(value))
    if not (is_number if expected is float else type(value) is expected):
        raise ValueError(f"it must be {_TYPE_NAMES[expected]}")
    return value


@cache
def _field_types(dataclass: type) -> dict[str, Any]:
    return get_type_hints(dataclass, include_extras=True)


def _join(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name
