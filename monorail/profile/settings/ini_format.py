"""Parses and serializes settings.ini. docs/options.md describes the format.

Each line is parsed by itself, where a TOML or JSON parser would reject the whole file for one typo.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from monorail.controls.bindings import KEY_SETS, MAPPED_GAMEPAD, Action, ActionMap, Bindings
from monorail.controls.pads.identity import bindings_name
from monorail.controls.rebinding import (
    FIXED_TABLE,
    BindingTable,
    find_conflicts,
    to_action_maps,
    to_table,
)
from monorail.files import NewerFormatError, decode_ascii_format
from monorail.i18n import _
from monorail.profile.settings import ini_values
from monorail.profile.settings.schema import SETTING_FIELDS, Settings

FORMAT = 2
_HEADING = "# Monorail's settings. An edit is read at the next launch; delete a line to reset it."
_PAD_SECTION = re.compile(r"pad_([0-9a-f]{32})(?:_([1-9][0-9]?))?")
_QUOTES = "\"'\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK} \t"


class ParsedSettings(NamedTuple):
    settings: Settings
    warnings: list[str]


class _IniLine(NamedTuple):
    number: int
    section: str
    name: str
    value: str


def to_text(settings: Settings) -> str:
    lines = [_HEADING, "", "[monorail]", f"format = {FORMAT}"]
    for section, fields in groupby(SETTING_FIELDS.values(), lambda setting: setting.section):
        lines += ["", f"[{section}]"]
        for setting in fields:
            entry = f"{setting.name} = {ini_values.format_value(setting.get(settings))}"
            lines.append(f"{entry:<26}# {ini_values.describe_allowed(setting)}")
    for kind, action_maps in (("keys", settings.bindings.keys), ("pad", settings.bindings.pads)):
        for name, action_map in action_maps.items():
            lines += ["", f"[{kind} {name}]"]
            for action, controls in action_map.items():
                lines.append(f"{action} = {ini_values.format_controls(controls, kind == 'keys')}")
    return "\n".join(lines) + "\n"


def from_bytes(data: bytes) -> ParsedSettings:
    """Raises ValueError if it is no settings file at all, or NewerFormatError."""
    lines = list(_split_lines(decode_ascii_format(data)))
    if not any(line.name in ("format", *SETTING_FIELDS, *MAPPED_GAMEPAD) for line in lines):
        raise ValueError(_("it holds no settings"))
    parser = _SettingsParser()
    for line in lines:
        parser.parse_line(line)
    return parser.finish()


def _split_lines(text: str) -> Iterator[_IniLine]:
    section = ""
    for number, raw in enumerate(unicodedata.normalize("NFKC", text).lower().splitlines(), 1):
        line = re.split("[#;]", raw)[0].strip("\ufeff\x1a").strip()
        if line.startswith("["):
            section = ini_values.normalize_name(line.strip("[]"))
        elif line:
            name, _separator, value = line.replace(":", "=", 1).partition("=")
            name, value = ini_values.normalize_name(name), value.strip().strip(_QUOTES)
            yield _IniLine(number, section, name, value)


class _SettingsParser:
    def __init__(self) -> None:
        self._settings = Settings()
        self._keys = to_table(KEY_SETS)
        self._pads: dict[str, BindingTable] = {}
        self._warnings: list[str] = []

    def parse_line(self, line: _IniLine) -> None:
        details = {"number": line.number, "name": line.name[:24], "value": line.value[:24]}
        try:
            if not self._apply_line(line):
                warning = _("line {number}: {name} is not a setting, and is ignored.")
                self._warnings.append(warning.format(**details))
        except NewerFormatError:
            raise
        except ValueError as allowed:
            warning = _('line {number}: {name} must be {allowed}, not "{value}". It is reset.')
            self._warnings.append(warning.format(allowed=allowed, **details))

    def finish(self) -> ParsedSettings:
        keys = self._reset_conflicts(self._keys, to_table(KEY_SETS), FIXED_TABLE)
        pads: dict[str, ActionMap] = {}
        for table in self._pads.values():
            pads |= to_action_maps(self._reset_conflicts(table, {}, {}))
        self._settings.bindings = Bindings(to_action_maps(keys), pads)
        return ParsedSettings(self._settings, self._warnings)

    def _apply_line(self, line: _IniLine) -> bool:
        """Returns False if the line names no setting."""
        key_set, pad = line.section.removeprefix("keys_"), _PAD_SECTION.fullmatch(line.section)
        if line.name == "format":
            if ini_values.parse_whole_number(line.value) > FORMAT:
                raise NewerFormatError("it was written by a newer Monorail")
        elif line.name in KEY_SETS.get(key_set, ()):
            controls = ini_values.parse_controls(line.value, is_keyboard=True)
            self._keys[key_set, Action(line.name)] = controls
        elif pad and line.name in MAPPED_GAMEPAD:
            controls = ini_values.parse_controls(line.value, is_keyboard=False)
            name = bindings_name(pad[1], int(pad[2])) if pad[2] else pad[1]
            self._pads.setdefault(name, {})[name, Action(line.name)] = controls
        elif setting := SETTING_FIELDS.get(line.name):  # in whichever section it is
            setting.set(self._settings, ini_values.parse_value(setting, line.value))
        else:
            return False
        return True

    def _reset_conflicts(
        self, table: BindingTable, defaults: BindingTable, fixed: BindingTable
    ) -> BindingTable:
        while conflicts := find_conflicts(table | fixed):
            one, other = conflicts[0]
            if other not in table or table[other] == defaults.get(other):
                one, other = other, one
            warning = _("the control for {action} is also {other}'s. It is reset.")
            self._warnings.append(warning.format(action=other[1], other=one[1]))
            del table[other]
            table = defaults | table
        return table
