"""How each value is spelt in the settings file. Whatever cannot be read raises ValueError."""

import re

import pygame

from monorail.controls.bindings import AxisDirection, Control, StickDirection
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


def folded(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def whole_number(text: str) -> int:
    if match := _NUMBER.fullmatch(text):
        return int(match[1])
    raise ValueError("a whole number")


def write_value(value: SettingValue) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def allowed(option: SettingField) -> str:
    if isinstance(option.values, range):
        return f"{option.values[0]} to {option.values[-1]}"
    *most, last = map(write_value, option.values)
    return f"{', '.join(most)} or {last}"


def read_value(option: SettingField, text: str) -> SettingValue:
    example, value = option.values[0], None
    if isinstance(example, bool):
        return _switch(text)
    if isinstance(example, int) and _NUMBER.fullmatch(text):
        value = whole_number(text)
    if (read := text if value is None else value) not in option.values:
        raise ValueError(allowed(option))
    return read


def write_controls(controls: tuple[Control, ...], on_keys: bool) -> str:
    return ", ".join(_word_for(control, on_keys) for control in controls) or _NONE


def read_controls(text: str, on_keys: bool) -> tuple[Control, ...]:
    """Only a pad, which may have too few buttons, can leave an action with none."""
    if text == _NONE and not on_keys:
        return ()
    words = re.split(r"[\s,]+", text.strip(", "))
    return tuple(dict.fromkeys(map(_key if on_keys else _pad_control, words)))


def _switch(text: str) -> bool:
    if text not in _SWITCH_WORDS:
        raise ValueError("on or off")
    return _SWITCH_WORDS[text]


def _word_for(control: Control, on_keys: bool) -> str:
    if isinstance(control, StickDirection):
        return control.name.lower()
    if isinstance(control, AxisDirection):
        return f"axis{control.axis + 1}{'+' if control.way > 0 else '-'}"
    return _KEY_NAMES.get(control, f"key{control}") if on_keys else f"button{control + 1}"


def _key(word: str) -> Control:
    if re.fullmatch(r"key[1-9][0-9]{0,2}", word):
        return int(word.removeprefix("key"))
    if word not in _KEYS:
        raise ValueError("keys, such as z, space or lshift")
    return _KEYS[word]


def _pad_control(word: str) -> Control:
    if match := re.fullmatch(r"button([1-9][0-9]{0,2})", word):
        return int(match[1]) - 1
    if match := re.fullmatch(r"axis([3-9]|[1-9][0-9])([+-])", word):
        return AxisDirection(int(match[1]) - 1, int(f"{match[2]}1"))
    if word.upper() not in StickDirection.__members__:
        raise ValueError("controls, such as button1, axis3+ or left")
    return StickDirection[word.upper()]
