"""How a level's own sheet changes an actor's appearance."""

import json
from dataclasses import dataclass, field, fields, is_dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from monorail.appearance.schema import Appearance, EventName
from monorail.appearance.sprite_names import SpriteName, rows_of
from monorail.own_assets import own_file
from monorail.typed_toml import between, parse

_Length = Annotated[int, between(-640, 640)]


@dataclass(frozen=True, slots=True)
class Style:
    """NAME.toml beside a level's own sheet. Whatever it leaves out is as the game has it."""

    frame_ticks: dict[str, Annotated[int, between(1, 600)]] = field(default_factory=dict)
    sounds: dict[EventName, str] = field(default_factory=dict)
    glints: dict[str, tuple[_Length, _Length]] = field(default_factory=dict)
    muzzle: tuple[_Length, _Length] | None = None


def restyled(appearance: Appearance, kind: str, sheet: str) -> Appearance:
    if sheet != kind:
        appearance = _with_rows_from(sheet, appearance)
    if not (data := own_file(f"sprites/{sheet}.style")):
        return appearance
    style = parse(Style, json.loads(data), Path(sheet))
    paced = {
        state: replace(appearance.animation(state), frame_ticks=ticks)
        for state, ticks in style.frame_ticks.items()
    }
    return replace(
        appearance,
        animations=appearance.animations | paced,
        sounds=appearance.sounds | style.sounds,
        glints=appearance.glints | style.glints,
        muzzle=style.muzzle or appearance.muzzle,
    )


def _with_rows_from(sheet: str, value: Any) -> Any:
    """A piece that comes off him, such as a shield, is from his sheet if that has the row."""
    if isinstance(value, SpriteName):
        return value._replace(sheet=sheet) if value.row in rows_of(sheet) else value
    if isinstance(value, tuple):
        return tuple(_with_rows_from(sheet, item) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {it.name: _with_rows_from(sheet, getattr(value, it.name)) for it in fields(value)}
        return replace(value, **parts)
    return value
