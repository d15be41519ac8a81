"""How each bad guy, boss, gun, prop and hazard looks and sounds: data-driven, from TOML files.

`assets/sprites/NAME.toml` belongs to whatever the rules call NAME. It is optional, and so is
every key in it. schema.py lists the keys, and docs/art.md explains them.
scenery.py does the same for each scenery.
"""

from functools import cache

from monorail.appearance.loader import load_appearance
from monorail.appearance.restyling import restyled
from monorail.appearance.schema import Appearance
from monorail.appearance.sprite_names import SPRITES
from monorail.own_assets import STOCK_ONLY, cache_per_assets
from monorail.rules.entities.bad_guy import SHEET
from monorail.rules.level.declarations import Properties


@cache_per_assets(256)
def appearance_of(kind: str, properties: Properties = ()) -> Appearance:
    """`properties` are the designer's, and may select one of the file's variants."""
    appearance = _load(kind)
    variants = (appearance.when.get(name, {}).get(str(it).lower()) for name, it in properties)
    return restyled(next(filter(None, variants), appearance), kind, sheet_of(kind, properties))


def sheet_of(kind: str, properties: Properties) -> str:
    return str(SHEET.read(properties)) or kind


def preload_appearances() -> None:
    """Read every file now, so that neither a delay nor an error comes in the middle of a ride."""
    for path in SPRITES.glob("*.toml"):
        _load(path.stem)


@cache
def _load(kind: str) -> Appearance:
    path = SPRITES / f"{kind}.toml"
    with STOCK_ONLY.mounted():
        return load_appearance(path) if path.exists() else Appearance()
