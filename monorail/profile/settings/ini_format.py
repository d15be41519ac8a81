"""Settings as text that a person can edit. docs/options.md describes it.

Each line is read by itself, where a TOML or JSON reader would give up on them all at a typo.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from monorail.controls.bindings import KEY_SETS, MAPPED_GAMEPAD, Action, ActionMap, Bindings
from monorail.controls.rebinding import (
    FIXED_TABLE,
    BindingTable,
    find_conflicts,
    to_action_maps,
    to_table,
)
from monorail.files import NewerFormatError
from monorail.profile.settings import ini_values as words
from monorail.profile.settings.schema import SETTING_FIELDS, Settings

FORMAT = 1
_HEADING = "# Monorail's settings. An edit is read at the next launch; delete a line to reset it."
_PAD = re.compile(r"pad_([0-9a-f]{32})")
_QUOTES = "\"'\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK} \t"


class ParsedSettings(NamedTuple):
    settings: Settings
    complaints: list[str]


class _Line(NamedTuple):
    number: int
    section: str
    name: str
    value: str


def to_text(settings: Settings) -> str:
    lines = [_HEADING, "", "[monorail]", f"format = {FORMAT}"]
    for section, options in groupby(SETTING_FIELDS.values(), lambda option: option.section):
        lines += ["", f"[{section}]"]
        for option in options:
            entry = f"{option.name} = {words.write_value(option.get(settings))}"
            lines.append(f"{entry:<26}# {words.allowed(option)}")
    for kind, layouts in (("keys", settings.bindings.keys), ("pad", settings.bindings.pads)):
        for name, layout in layouts.items():
            lines += ["", f"[{kind} {name}]"]
            for action, controls in layout.items():
                lines.append(f"{action} = {words.write_controls(controls, kind == 'keys')}")
    return "\n".join(lines) + "\n"


def from_bytes(data: bytes) -> ParsedSettings:
    """Raises ValueError if it is no settings file at all, or NewerFormatError."""
    # JSON's guess knows Notepad's and PowerShell's encodings, and is good for any ASCII opening.
    lines = list(_lines(data.decode(json.detect_encoding(data), errors="replace")))
    if not any(line.name in ("format", *SETTING_FIELDS, *MAPPED_GAMEPAD) for line in lines):
        raise ValueError("it holds no settings")
    reader = _Reader()
    for line in lines:
        reader.take(line)
    return reader.finish()


def _lines(text: str) -> Iterator[_Line]:
    section = ""
    for number, raw in enumerate(unicodedata.normalize("NFKC", text).lower().splitlines(), 1):
        line = re.split("[#;]", raw)[0].strip("\ufeff\x1a").strip()
        if line.startswith("["):
            section = words.folded(line.strip("[]"))
        elif line:
            name, _, value = line.replace(":", "=", 1).partition("=")
            yield _Line(number, section, words.folded(name), value.strip().strip(_QUOTES))


class _Reader:
    def __init__(self) -> None:
        self._settings = Settings()
        self._keys = to_table(KEY_SETS)
        self._pads: dict[str, BindingTable] = {}
        self._complaints: list[str] = []

    def take(self, line: _Line) -> None:
        name = f"line {line.number}: {line.name:.24}"
        try:
            if not self._understood(line):
                self._complaints.append(f"{name} is not a setting, and is ignored.")
        except NewerFormatError:
            raise
        except ValueError as wanted:
            self._complaints.append(
                f'{name} must be {wanted}, not "{line.value:.24}". It is reset.'
            )

    def finish(self) -> ParsedSettings:
        keys = self._untangled(self._keys, to_table(KEY_SETS), FIXED_TABLE)
        pads: dict[str, ActionMap] = {}
        for board in self._pads.values():
            pads |= to_action_maps(self._untangled(board, {}, {}))
        self._settings.bindings = Bindings(to_action_maps(keys), pads)
        return ParsedSettings(self._settings, self._complaints)

    def _understood(self, line: _Line) -> bool:
        key_set, pad = line.section.removeprefix("keys_"), _PAD.fullmatch(line.section)
        if line.name == "format":
            if words.whole_number(line.value) > FORMAT:
                raise NewerFormatError("it was written by a newer Monorail")
        elif line.name in KEY_SETS.get(key_set, ()):
            self._keys[key_set, Action(line.name)] = words.read_controls(line.value, on_keys=True)
        elif pad and line.name in MAPPED_GAMEPAD:
            controls = words.read_controls(line.value, on_keys=False)
            self._pads.setdefault(pad[1], {})[pad[1], Action(line.name)] = controls
        elif option := SETTING_FIELDS.get(line.name):  # whatever section it has strayed into
            option.set(self._settings, words.read_value(option, line.value))
        else:
            return False
        return True

    def _untangled(
        self, board: BindingTable, usual: BindingTable, fixed: BindingTable
    ) -> BindingTable:
        while found := find_conflicts(board | fixed):
            one, other = found[0]
            if other not in board or board[other] == usual.get(other):
                one, other = other, one
            self._complaints.append(f"the control for {other[1]} is also {one[1]}'s. It is reset.")
            del board[other]
            board = usual | board
        return board
