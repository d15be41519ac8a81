"""How each bad guy, boss, gun, prop and hazard looks and sounds: data-driven, from TOML files.

`assets/sprites/NAME.toml` belongs to whatever the rules call NAME. It is optional, and so is
every key in it. schema.py lists the keys, and docs/art.md explains them.
scenery.py does the same for each scenery.
"""

from functools import cache, lru_cache

from monorail.appearance.loader import load_appearance
from monorail.appearance.schema import Appearance
from monorail.appearance.sprite_names import SPRITES
from monorail.rules.level.declarations import Properties


@lru_cache(maxsize=256)
def appearance_of(kind: str, properties: Properties = ()) -> Appearance:
    """`properties` are the designer's, and may select one of the file's variants."""
    appearance = _load(kind)
    for name, value in properties:
        if variant := appearance.when.get(name, {}).get(str(value).lower()):
            return variant
    return appearance


def preload_appearances() -> None:
    """Read every file now, so that neither a delay nor an error comes in the middle of a ride."""
    for path in SPRITES.glob("*.toml"):
        _load(path.stem)


@cache
def _load(kind: str) -> Appearance:
    path = SPRITES / f"{kind}.toml"
    return load_appearance(path) if path.exists() else Appearance()
