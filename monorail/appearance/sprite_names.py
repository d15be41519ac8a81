"""The names of sprite sheets and their rows, looked up without loading any image."""

import json
from functools import cache
from typing import NamedTuple, Self

from monorail.folders import ASSETS

SPRITES = ASSETS / "sprites"


class SpriteName(NamedTuple):
    """One row of one sheet. A data file writes it as "sheet/row"."""

    sheet: str
    row: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError unless the row exists."""
        sheet, slash, row = text.partition("/")
        if not slash:
            raise ValueError(f'write a sprite as "sheet/row", not "{text}"')
        validate_sheet(sheet)
        if row not in rows_of(sheet):
            raise ValueError(f'"{sheet}" has no row "{row}"; it has {", ".join(rows_of(sheet))}')
        return cls(sheet, row)


@cache
def rows_of(sheet: str) -> tuple[str, ...]:
    """From the top down. Empty if there is no such sheet."""
    index = SPRITES / f"{sheet}.json"
    return tuple(json.loads(index.read_bytes())["rows"]) if index.is_file() else ()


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
