"""The names of sprite sheets and their rows, looked up without loading any image."""

import json
from typing import Any, NamedTuple, Self

from monorail.folders import ASSETS
from monorail.own_assets import cache_per_assets, own_file, replaces_stock

SPRITES = ASSETS / "sprites"


class SpriteName(NamedTuple):
    """One row of one sheet. A data file writes it as "sheet/row"."""

    sheet: str
    row: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError unless the row exists."""
        sheet, slash, row = text.rpartition("/")
        if not slash:
            raise ValueError(f'write a sprite as "sheet/row", not "{text}"')
        validate_sheet(sheet)
        if row not in rows_of(sheet):
            raise ValueError(f'"{sheet}" has no row "{row}"; it has {", ".join(rows_of(sheet))}')
        return cls(sheet, row)


def read_index(sheet: str) -> dict[str, Any]:
    """Empty if there is no such sheet. One that replaces a stock sheet keeps any rows it lacks."""
    path, own = SPRITES / f"{sheet}.json", json.loads(own_file(f"sprites/{sheet}.json") or "{}")
    if own and not replaces_stock(sheet):
        return dict(own)
    stock = json.loads(path.read_bytes()) if path.is_file() else {}
    return dict(stock, rows=stock["rows"] | own["rows"]) if own else stock


@cache_per_assets()
def rows_of(sheet: str) -> tuple[str, ...]:
    """From the top down. Empty if there is no such sheet."""
    return tuple(read_index(sheet).get("rows", ()))


def validate_sheet(sheet: str) -> None:
    if not rows_of(sheet):
        raise ValueError(f'there is no sheet called "{sheet}"')


def first_row_found(sheet: str, *wanted: str) -> str:
    """The first of the wanted rows that the sheet has, or else its top row."""
    rows = rows_of(sheet)
    for row in wanted:
        if row in rows:
            return row
    if not rows:
        raise FileNotFoundError(f"there is no sprite sheet {SPRITES / sheet}.json")
    return rows[0]
