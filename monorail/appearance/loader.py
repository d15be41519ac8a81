"""Loads one appearance file, with its variants."""

from dataclasses import replace
from pathlib import Path

from monorail.appearance.schema import Appearance
from monorail.appearance.sprite_names import SpriteName
from monorail.typed_toml import parse, parse_fields, read_toml


def load_appearance(path: Path) -> Appearance:
    """Raises DataFileError, which names the file and the key."""
    table = read_toml(path)
    variant_tables = table.pop("when", {})
    base = parse(Appearance, table, path)
    _validate_rows(base, path, "")
    variants: dict[str, dict[str, Appearance]] = {}
    for name, values in parse(dict, variant_tables, path, "when").items():
        for value, overrides in parse(dict, values, path, f"when.{name}").items():
            key = f"when.{name}.{value}"
            variant = replace(base, **parse_fields(Appearance, overrides, path, key))
            _validate_rows(variant, path, f"{key}.")
            variants.setdefault(name, {})[value.lower()] = variant
    return replace(base, when=variants)


def _validate_rows(appearance: Appearance, path: Path, key_prefix: str) -> None:
    """A state without a row falls back to another, but a row that is named must exist."""
    rows = {
        f"animations.{name}.row": (animation.sheet or path.stem, animation.row)
        for name, animation in appearance.animations.items()
    }
    rows["left_behind"] = path.stem, appearance.left_behind
    for name, effect in appearance.effects.items():
        rows[f"effects.{name}.then"] = effect.sprite.sheet, effect.then
    for name in ("row", "row_up", "row_firing"):
        rows[f"ride.{name}"] = "hero", getattr(appearance.ride, name)
    for key, (sheet, row) in rows.items():
        if row:
            parse(SpriteName, f"{sheet}/{row}", path, key_prefix + key)
