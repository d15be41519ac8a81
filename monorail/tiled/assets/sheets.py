"""A level's own sprite sheets: a picture, with an index and a style file if it has them."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Annotated

from monorail.appearance.restyling import Style
from monorail.appearance.schema import Appearance
from monorail.appearance.sprite_names import SPRITES
from monorail.rules.level.classes import THINGS
from monorail.tiled.assets.search import (
    beside,
    missing_file,
    mistakes_reported,
    pack_assets,
    read_table,
    search,
)
from monorail.tiled.assets.sounds import find_sound
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.read.context import ReadContext
from monorail.tiled.stock_assets import is_stock, sheet_names
from monorail.typed_toml import between, parse, read_toml

SUFFIXES = (".png", ".gif", ".bmp", ".webp", ".jpg", ".jpeg")
MAX_FRAME_SIDE, MAX_FRAMES, MAX_ROWS = 640, 256, 256
MAX_STILL_SIDE = 160  # a larger picture is more likely a sheet that has lost its index
MAX_PHASES = 9

_STYLE_KEYS = [each.name for each in fields(Style)]
_STOCK_ONLY_KEYS = {each.name for each in fields(Appearance)}.difference(_STYLE_KEYS)
_Side = Annotated[int, between(1, MAX_FRAME_SIDE)]
_Offset = Annotated[int, between(-MAX_FRAME_SIDE, MAX_FRAME_SIDE)]
_Frames = Annotated[int, between(1, MAX_FRAMES)]


@dataclass(frozen=True, slots=True)
class SheetIndex:
    frame: tuple[_Side, _Side]
    origin: tuple[_Offset, _Offset]
    rows: dict[str, _Frames]

    @property
    def size(self) -> tuple[int, int]:
        """Of the picture that it describes."""
        width, height = self.frame
        return width * max(self.rows.values(), default=0), height * len(self.rows)


def find_sheet(context: ReadContext, text: str, origin: Path, like: str = "") -> str:
    """`like` is the stock sheet whose index it takes if it has none, and is of the same size."""
    if (stock := text.strip().lower()) in sheet_names():
        own = like and search(context, "sprites", text, origin, SUFFIXES)
        return find_sheet(context, stock + own.suffix, origin, like) if own else stock
    if f"sprites/{text}.png" not in context.own_files:
        path = search(context, "sprites", text, origin, (*SUFFIXES, ".json"))
        if path and path.suffix.lower() == ".json":
            path = _picture_called(context, path.parent, path.stem)
        if not path:
            raise missing_file(context, "sprites", "sheet", text, sheet_names())
        _add_sheet(context, text, path, like)
        for phase in range(2, MAX_PHASES + 1) if f"{like}_2" in sheet_names() else ():
            later = _picture_called(context, path.parent, f"{path.stem}_{phase}")
            if not later:
                break
            _add_sheet(context, f"{text}_{phase}", later, like)
    return text


def add_replaced_sheets(context: ReadContext) -> None:
    """A replaced figure also stands in for its variants, such as hero_rifle and leader_2."""
    paths = pack_assets(context, "sprites", SUFFIXES)
    for name in sorted(paths.keys() & sheet_names()):
        with context.report.catching(Location(paths[name])):
            index = _add_sheet(context, name, paths[name], like=name)
            _warn_of_missing_rows(context, paths[name], index, name)
            for variant in _variants_of(name) - paths.keys():
                for suffix in (".png", ".json"):
                    content = context.own_files[f"sprites/{name}{suffix}"]
                    context.own_files[f"sprites/{variant}{suffix}"] = content


def _add_sheet(context: ReadContext, name: str, path: Path, like: str) -> SheetIndex:
    picture, size = context.images.read(path, Location(path))
    index = _index_of(context, path, size, like)
    if not is_stock(path) and (style_path := beside(context, path.parent, f"{path.stem}.toml")):
        context.own_files[f"sprites/{name}.style"] = _read_style(context, style_path, like)
    context.own_files[f"sprites/{name}.png"] = picture
    context.own_files[f"sprites/{name}.json"] = json.dumps(asdict(index)).encode()
    return index


def _index_of(context: ReadContext, picture: Path, size: tuple[int, int], like: str) -> SheetIndex:
    described = f"The sheet {quoted(picture.name)} is {size[0]}x{size[1]} pixels"
    if path := beside(context, picture.parent, f"{picture.stem}.json"):
        with mistakes_reported(path):
            index = parse(SheetIndex, read_table(context, path), path)
        if not 1 <= len(index.rows) <= MAX_ROWS:
            cure = f"Give it from 1 to {MAX_ROWS}."
            raise ReadError(f"{quoted(path.name)} has {len(index.rows)} rows.", cure)
        if index.size[0] > size[0] or index.size[1] > size[1]:
            cause = f"{described}, but its index needs {index.size[0]}x{index.size[1]}."
            raise ReadError(cause, "Correct `frame` and `rows` in its .json file.")
        if index.size[0] < size[0] and index.size[1] < size[1]:
            cause = f"{described}, but its index uses only {index.size[0]}x{index.size[1]}."
            cure = "If it has been scaled, scale it back, or correct its .json file."
            context.report.warn(Location(picture), cause, cure)
        return index
    if like and (index := _stock_index(like)).size == size:
        return index
    if max(size) > MAX_STILL_SIDE:
        cure = "Keep the size of the sheet that it was copied from, or write a .json file for it."
        raise ReadError(f"{described} and has no index.", cure)
    return SheetIndex(size, (size[0] // 2, size[1]), {"idle": 1})


def _read_style(context: ReadContext, path: Path, like: str) -> bytes:
    """It may be a copy of the stock sheet's appearance file, which has more keys."""
    table, stock_path = read_table(context, path), SPRITES / f"{like}.toml"
    stock = read_toml(stock_path) if stock_path.is_file() else {}
    for key in [key for key in table if key in _STOCK_ONLY_KEYS]:
        if table.pop(key) != stock.get(key):
            cure = f"Remove it. A pack can set {', '.join(_STYLE_KEYS)}."
            context.report.warn(Location(path), f"The key {key} is ignored.", cure)
    with mistakes_reported(path):
        sounds = parse(Style, table, path).sounds
    table["sounds"] = {event: find_sound(context, text, path) for event, text in sounds.items()}
    return json.dumps(table).encode()


def _warn_of_missing_rows(context: ReadContext, path: Path, index: SheetIndex, name: str) -> None:
    """A whole `look` may be left out, so that no pack is warned when the game gains one."""
    properties = THINGS[name].properties if name in THINGS else ()
    looks = {f"{look}_" for one in properties if one.name == "look" for look in one.choices}
    left_out = tuple(look for look in looks if not any(row.startswith(look) for row in index.rows))
    wanted = [row for row in _stock_index(name).rows if not row.startswith(left_out)]
    if missing := [row for row in wanted if row not in index.rows]:
        cause = f"It has no {', '.join(missing)}, so the game's own {name} is drawn for those."
        context.report.warn(Location(path), cause, "Add the rows, and list them in its .json file.")


def _variants_of(name: str) -> set[str]:
    """They have the same frames and rows."""
    others = (other for other in sheet_names() if other.startswith(f"{name}_"))
    rows = _stock_index(name).rows.keys()
    return {other for other in others if _stock_index(other).rows.keys() <= rows}


def _stock_index(name: str) -> SheetIndex:
    path = SPRITES / f"{name}.json"
    return parse(SheetIndex, json.loads(path.read_bytes()), path)


def _picture_called(context: ReadContext, folder: Path, stem: str) -> Path | None:
    return next(filter(None, (beside(context, folder, stem + end) for end in SUFFIXES)), None)
