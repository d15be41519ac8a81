"""The tables of docs/level-reference.md that come from the code, each between two markers."""

import re
from collections.abc import Iterable, Sequence

from monorail.folders import LEVELS
from monorail.rules.entities import HERO
from monorail.rules.entities.bad_guy import HEALTH
from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import Property
from monorail.rules.systems.hero.climbing import CLIMB_SPEED
from monorail.rules.systems.hero.movement import COYOTE_TICKS, NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, TILE, px
from monorail.tiled.stock_assets import choices_of
from monorail.workshop.checks.jump_heights import best_jump, heights
from monorail.workshop.new_project import PALETTE
from tools.kit.classes import TiledClass, every_class, things
from tools.kit.tiled_xml import format_value

MANUAL = LEVELS.parent / "docs" / "level-reference.md"
JUMP_HEIGHT = best_jump().height
_MARKED = re.compile(r"(<!-- tools.kit: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def update_tables(manual: str) -> str:
    tables = {"hero": _hero, "reach": _reach, "classes": _classes, "properties": _properties}
    return _MARKED.sub(lambda found: f"{found[1]}{tables[found[2]]()}{found[3]}", manual)


def widest_gap(rise: int) -> int:
    """In pixels, to a solid floor that is `rise` pixels higher."""
    gap = 0
    while best_jump().best_height(px(gap + 1) - 2 * HALF_WIDTH + 2) + NUDGE >= px(rise):
        gap += 1
    return gap


def _hero() -> str:
    run, climb = (speed * TICKS_PER_SECOND // SUBPIXELS for speed in (RUN_SPEED, CLIMB_SPEED))
    airborne = next(tick for tick, height in enumerate(heights()) if tick and height <= 0)
    rows = [
        ("Needs a space of", f"{HERO.width}x{HERO.height} px, even when ducking"),
        ("Runs", f"{run} px/s, so a car of 14 tiles takes {14 * TILE / run:.1f} s"),
        ("Climbs", f"{climb} px/s"),
        ("Jumps", f"{JUMP_HEIGHT // SUBPIXELS} px high, for {airborne / TICKS_PER_SECOND:.1f} s"),
        ("Gets onto a solid ledge", f"{(JUMP_HEIGHT + NUDGE) // SUBPIXELS} px up"),
        ("Can still jump", f"{COYOTE_TICKS / TICKS_PER_SECOND:g} s after leaving an edge"),
    ]
    return _table(("The hero", ""), rows)


def _reach() -> str:
    rows = []
    for tiles in range((JUMP_HEIGHT + NUDGE) // px(TILE), -5, -1):
        side = f"{abs(tiles)} {'higher' if tiles > 0 else 'lower'}" if tiles else "level"
        gap = widest_gap(tiles * TILE)
        rows.append((side, str(gap), str(gap // TILE)))
    return _table(("Far side, in tiles", "Widest gap, px", "In whole tiles"), rows)


def _classes() -> str:
    rows = [
        (_picture(kind), f"`{kind.name}`", _box(kind), _meaning(kind))
        for kind in every_class()
        if {"object", "tile"} & set(kind.use_as)
    ]
    return _table(("", "Class", "Box, px", "What it is"), rows)


def _properties() -> str:
    owners: dict[Property, list[str]] = {}
    for kind in every_class():
        for declared in kind.properties:
            owner = f"`{kind.name}`" if "object" in kind.use_as else kind.use_as[0]
            owners.setdefault(declared, []).append(owner)
    rows = [
        (
            "any bad guy" if p is HEALTH else ", ".join(dict.fromkeys(on)),
            f"`{p.name}`",
            _values(p),
            format_value(p.default),
            _meaning(p),
        )
        for p, on in owners.items()
    ]
    return _table(("On", "Property", "Values", "Default", "Meaning"), rows)


def _meaning(declared: Property | TiledClass) -> str:
    needs = f" *Format {declared.since_format}.*" if declared.since_format > 1 else ""
    return declared.about + needs


def _picture(kind: TiledClass) -> str:
    path = f"../levels/{PALETTE.with_suffix('').as_posix()}/{kind.name}.png"
    return f"![]({path})" if "tile" in kind.use_as else ""


def _box(kind: TiledClass) -> str:
    if kind in things():
        return f"{THINGS[kind.name].width}x{THINGS[kind.name].height}"
    return f"{TILE}x{TILE}" if "tile" in kind.use_as else "as drawn"


def _values(declared: Property) -> str:
    if declared.names_objects:
        return "an object, or text"
    if isinstance(declared.default, bool):
        return "true, false"
    if declared.asset_folder == "sprites":
        return "[a sheet](pack-art.md#bad-guys)"
    if declared.asset_folder:
        return f"{', '.join(choices_of(declared))}, or [your own](pack-art.md)"
    if isinstance(declared.default, str):
        return ", ".join(choices_of(declared)) or "text"
    whole = ", whole" if isinstance(declared.default, int) else ""
    return f"{declared.low:g} to {declared.high:g}{whole}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
