"""Reads pack.toml."""

import difflib
import re
from dataclasses import dataclass, field, fields
from datetime import date
from pathlib import Path
from typing import Annotated

from monorail.tiled.problems import FatalReadError, Location, ProblemReport, printable, quoted
from monorail.typed_toml import DataFileError, parse, read_toml

PACK_FORMAT = 1  # the newest
MAX_LINE_LENGTH, MAX_TEXT_LENGTH = 100, 1000
MAX_PASSENGERS = 100

_MAX_UNKNOWN_KEYS = 100  # that are reported
_SEE_MANUAL = "Correct it. docs/packs.md explains the keys."
_LEAST = 'The least that it needs is format = 1 and title = "A Name".'


def _validate_line(text: str) -> None:
    if len(text) > MAX_LINE_LENGTH:
        raise ValueError(f"it is past the limit of {MAX_LINE_LENGTH} characters")


def _validate_text(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(f"it is past the limit of {MAX_TEXT_LENGTH:,} characters")


def _validate_passengers(count: int) -> None:
    if not 0 <= count <= MAX_PASSENGERS:
        raise ValueError(f"it must be from 0 to {MAX_PASSENGERS}")


Passengers = Annotated[int, _validate_passengers]
Line = Annotated[str, _validate_line]
Text = Annotated[str, _validate_text]


@dataclass(frozen=True, slots=True)
class Manifest:
    """As it is written: a file is named by its path from the pack's folder."""

    format: int
    title: Line
    id: Line = ""  # what its records are kept under; without it, the title and the author
    author: Line = ""
    version: Line = ""
    about: Text = ""
    picture: Text = ""
    trains: tuple[Text, ...] | None = None  # without it, the maps in its folder, by name
    unlocked: bool = False  # every train, from the start
    passengers: Passengers = 0  # on each train, for menus to show until it has been loaded
    music: Text = "title"  # of the route map
    route_map: tuple[Text, ...] = ()  # its pages; one may be written without the brackets
    # Each of these is a scene's file, or else the words of one title card.
    opening: Text = ""
    before: dict[str, Text] = field(default_factory=dict)  # by train
    after: dict[str, Text] = field(default_factory=dict)
    ending: Text = ""
    credits: bool = False  # the game's own, after the ending


def read_manifest(path: Path, report: ProblemReport) -> Manifest:
    """Raises FatalReadError. An unknown key is only a warning, as a later release may know it."""
    known = [each.name for each in fields(Manifest)]
    try:
        table = {key.strip().lower(): value for key, value in read_toml(path).items()}
        table = _with_headings_as_meant(table, known)
        table = {key: _as_meant(key, value) for key, value in table.items()}
        _check_format(table.get("format"))
        for key in [key for key in table if key not in known][:_MAX_UNKNOWN_KEYS]:
            guess = "".join(difflib.get_close_matches(key, known, n=1))
            cause = f"The key {quoted(key)} is ignored." + f" Is {guess} meant?" * bool(guess)
            report.warn(Location(path), cause, f"The keys are {', '.join(known)}.")
        manifest = parse(Manifest, {key: table[key] for key in known if key in table}, path)
    except DataFileError as error:
        cure = _LEAST if error.detail.endswith("it is missing") else _SEE_MANUAL
        raise FatalReadError(f"{printable(error.detail)[:400]}.", cure) from None
    if not manifest.title.strip():
        raise FatalReadError("Its title is empty.", _LEAST)
    return manifest


def _with_headings_as_meant(table: dict[str, object], known: list[str]) -> dict[str, object]:
    """People add keys at the end, under [after], and leave the quotes off a train's file there."""
    strays: dict[str, object] = {}
    for heading in ("before", "after"):
        if isinstance(written := table.get(heading), dict):
            table[heading] = by_train = {}
            for key, value in written.items():
                if isinstance(value, dict):
                    by_train.update({f"{key}.{suffix}": scene for suffix, scene in value.items()})
                elif key.lower() in known:
                    strays[key.lower()] = value
                else:
                    by_train[key] = value
    return strays | table


def _as_meant(key: str, value: object) -> object:
    """People leave the quotes off `version = 1.2`, and put them round `format = "1"`."""
    if key in ("title", "id", "version") and type(value) in (int, float, date):
        return str(value)
    if key in ("format", "passengers") and re.fullmatch(r"\d{1,9}(\.0)?", str(value).strip()):
        return int(float(str(value)))
    if key == "route_map" and isinstance(value, str):
        return [value] if value.strip() else []
    return [value] if key == "trains" and isinstance(value, str) else value


def _check_format(version: object) -> None:
    """Before anything else, since a later format's keys may mean something else."""
    if isinstance(version, int) and not 1 <= version <= PACK_FORMAT:
        raise FatalReadError(
            f"It is a pack of format {version}, and this Monorail reads format {PACK_FORMAT}.",
            "Update Monorail." if version > PACK_FORMAT else _LEAST,
        )
