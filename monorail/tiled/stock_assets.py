"""The sceneries and tunes that a level can name, found by listing assets/."""

from monorail import folders
from monorail.rules.level.declarations import Property

# Tiled's list and error messages give these first, in this order. Any others follow by name.
_FIRST_SCENERIES = ("desert", "canyon", "pines", "storm", "snow", "city", "skyway")


def scenery_names() -> tuple[str, ...]:
    found = {path.name for path in (folders.ASSETS / "scenery").iterdir() if path.is_dir()}
    first = [name for name in _FIRST_SCENERIES if name in found]
    return *first, *sorted(found.difference(first))


def tune_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (folders.ASSETS / "music").glob("*.ogg")))


_LISTERS = {"scenery": scenery_names, "music": tune_names}


def choices_of(declared: Property) -> tuple[str, ...]:
    """The values that a text property allows. Empty if it allows any text."""
    return _LISTERS[declared.asset_folder]() if declared.asset_folder else declared.choices
