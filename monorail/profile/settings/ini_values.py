"""Parses and formats the values in settings.ini.

A value that cannot be parsed raises ValueError, whose message says what is allowed.
"""

import re
from collections.abc import Callable

import pygame

from monorail.controls.bindings import AxisDirection, Control, StickDirection
from monorail.i18n import N_, _
from monorail.profile.settings.schema import SettingField, SettingValue

_SWITCH_WORDS = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(
    ("off", "no", "false", "0"), False
)
_NUMBER = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})? ?[%x]?")
_KEYS: dict[str, int] = {
    name.removeprefix("KSCAN_").lower(): getattr(pygame, name)
    for name in sorted(dir(pygame))
    if name.startswith("KSCAN_") and name not in ("KSCAN_UNKNOWN", "KSCAN_F11")
}
_KEY_NAMES = {scancode: name for name, scancode in _KEYS.items()}
_NONE = "none"


def normalize_name(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def parse_whole_number(text: str) -> int:
    if match := _NUMBER.fullmatch(text):
        return int(match[1])
    raise ValueError(_("a whole number"))


def format_value(value: SettingValue) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def describe_allowed(setting: SettingField, translate: Callable[[str], str] = str) -> str:
    """It is English in the file's comments, and translated in a notice."""
    if isinstance(setting.values, range):
        return translate(N_("{low} to {high}")).format(
            low=setting.values[0], high=setting.values[-1]
        )
    *others, last = map(format_value, setting.values)
    return translate(N_("{others} or {last}")).format(others=", ".join(others), last=last)


def parse_value(setting: SettingField, text: str) -> SettingValue:
    example, value = setting.values[0], None
    if isinstance(example, bool):
        return _parse_switch(text)
    if isinstance(example, int) and _NUMBER.fullmatch(text):
        value = parse_whole_number(text)
    if (parsed := normalize_name(text) if value is None else value) not in setting.values:
        raise ValueError(describe_allowed(setting, _))
    return parsed


def format_controls(controls: tuple[Control, ...], is_keyboard: bool) -> str:
    return ", ".join(_format_control(control, is_keyboard) for control in controls) or _NONE


def parse_controls(text: str, is_keyboard: bool) -> tuple[Control, ...]:
    """Only a pad, which may have too few buttons, can leave an action with none."""
    if text == _NONE and not is_keyboard:
        return ()
    words = re.split(r"[\s,]+", text.strip(", "))
    return tuple(dict.fromkeys(map(_parse_key if is_keyboard else _parse_pad_control, words)))


def _parse_switch(text: str) -> bool:
    if text not in _SWITCH_WORDS:
        raise ValueError(_("on or off"))
    return _SWITCH_WORDS[text]


def _format_control(control: Control, is_keyboard: bool) -> str:
    if isinstance(control, StickDirection):
        return control.name.lower()
    if isinstance(control, AxisDirection):
        return f"axis{control.axis + 1}{'+' if control.sign > 0 else '-'}"
    return _KEY_NAMES.get(control, f"key{control}") if is_keyboard else f"button{control + 1}"


def _parse_key(word: str) -> Control:
    if re.fullmatch(r"key[1-9][0-9]{0,2}", word):
        return int(word.removeprefix("key"))
    if word not in _KEYS:
        raise ValueError(_("keys, such as z, space or lshift"))
    return _KEYS[word]


def _parse_pad_control(word: str) -> Control:
    if match := re.fullmatch(r"button([1-9][0-9]{0,2})", word):
        return int(match[1]) - 1
    if match := re.fullmatch(r"axis([3-9]|[1-9][0-9])([+-])", word):
        return AxisDirection(int(match[1]) - 1, int(f"{match[2]}1"))
    if word.upper() not in StickDirection.__members__:
        raise ValueError(_("controls, such as button1, axis3+ or left"))
    return StickDirection[word.upper()]
