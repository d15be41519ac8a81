"""For each limit, a way to write a level that is just past it."""

import base64
import json
import struct
import zlib

from monorail.tiled import limits
from tests.tiled import maps
from tests.tiled.maps import Draft, child, give


def _with(markup, before="</map>", draft=None):
    """A playable map with more text put into it."""

    def write(folder):
        path = (draft() if draft else Draft()).save(folder)
        path.write_text(path.read_text().replace(before, markup() + before, 1))
        return path

    return write


def packed_layer(width, height, data, compression="zlib"):
    text = base64.b64encode(maps.PACKERS[compression](data)).decode()
    form = f'encoding="base64" compression="{compression}"'
    return f'<layer width="{width}" height="{height}"><data {form}>{text}</data></layer>'


def _layer_of(gids):
    return packed_layer(len(gids), 1, struct.pack(f"<{len(gids)}I", *gids))


def _objects(markup):
    return _with(markup, "</objectgroup>")


def png_header(width, height):
    """A PNG file that ends where its pixels would begin."""
    chunk = b"IHDR" + struct.pack(">II5B", width, height, 8, 0, 0, 0, 0)
    checksum = struct.pack(">I", zlib.crc32(chunk))
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + checksum + b"\0\0\0\1IDAT"


def _images(count, width, height, padding=0):
    """Headers alone: a decoder would call them damaged, so a refusal shows that none was run."""

    def write(folder):
        draft = Draft()
        for n in range(count):
            child(child(draft.root, "imagelayer"), "image", source=f"{n}.png")
            with (folder / f"{n}.png").open("wb") as file:
                file.truncate(file.write(png_header(width, height)) + padding)
        return draft.save(folder)

    return write


def _json(folder):
    path = folder / "train.tmj"
    path.write_text(json.dumps({"layers": [{}] * limits.JSON_RECORDS.maximum}))
    return path


def _with_tiny_tiles():
    draft = Draft()
    draft.sheet(100, "dots.png", 256, 256, tilewidth=1, tileheight=1)
    return draft


def _animated(tile_ids):
    frames = "".join(f'<frame tileid="{n}"/>' for n in tile_ids)
    return f'<tile id="0"><animation>{frames}</animation></tile>'


def _tiles_in_use(folder):
    draft = _with_tiny_tiles()
    draft.paint(100, 0, 0)
    frames = _animated(range(limits.TILES.maximum + 1))
    return _with(lambda: frames, '<image source="dots.png"', lambda: draft)(folder)


def _inherited(folder):
    draft = Draft()
    draft.template("a.tx", "loot", {f"note {n}": n for n in range(1000)})
    for _ in range(limits.PROPERTIES.maximum // 1000):
        draft.shape(None, 40, 40, template="a.tx")
    return draft.save(folder)


def _long_tune(folder):
    with (folder / "long.ogg").open("wb") as file:
        file.truncate(limits.TUNE_BYTES.maximum + 1)
    draft = Draft()
    give(draft.root, {"monorail_format": 2, "music": "long.ogg"})
    return draft.save(folder)


def _library(folder):
    draft = Draft(cars=limits.LIBRARY_CARS.maximum + 1)
    give(draft.root, {"endless": True})
    return draft.save(folder)


def _giants(count, spacing):
    giant = '<object gid="4" x="{}" width="4096" height="4096"/>'
    return _objects(lambda: "".join(giant.format(n * spacing) for n in range(count)))


def _in_format_2(markup):
    def draft():
        draft = Draft()
        give(draft.root, {"monorail_format": 2})
        return draft

    return _with(markup, "</objectgroup>", draft)


def _with_path(points):
    return _in_format_2(
        lambda: (
            f'<object name="a"><polyline points="{points()}"/></object>' + _naming("mover", "path")
        )
    )


def _with_tub_rail(points):
    return _in_format_2(lambda: f'<object type="tub_rail"><polyline points="{points()}"/></object>')


def _naming(kind, name):
    properties = f'<properties><property name="{name}" value="a"/></properties>'
    return (
        f'<object type="{kind}" name="a" x="64" y="32" width="16" height="16">{properties}</object>'
    )


def _past(limit, text):
    return lambda: text * (limit.maximum + 1)


OVERSIZED = {
    limits.FILES: _objects(
        lambda: "".join(f'<object template="{n}.tx"/>' for n in range(limits.FILES.maximum + 1))
    ),
    limits.DOCUMENT_BYTES: _with(_past(limits.DOCUMENT_BYTES, " ")),
    limits.TAGS_AND_ATTRIBUTES: _with(_past(limits.TAGS_AND_ATTRIBUTES, "<a/>")),
    limits.JSON_RECORDS: _json,
    limits.TILESETS: _with(_past(limits.TILESETS, '<tileset firstgid="99"/>')),
    limits.LAYERS: _with(_past(limits.LAYERS, "<objectgroup/>")),
    limits.CELLS: _with(lambda: packed_layer(1000, 1000, bytes(4_000_000)) * 3),
    limits.PAINTED_CELLS: _with(lambda: _layer_of([maps.SOLID] * 250_000) * 4),
    limits.TERRAIN: _objects(lambda: '<object gid="1" width="4096" height="4096"/>' * 16),
    limits.TILES: _tiles_in_use,
    limits.PAINTED_TILES: _with(
        lambda: _layer_of(
            [100 + n // 8 | n % 8 << 29 for n in range(limits.PAINTED_TILES.maximum)]
        ),
        draft=_with_tiny_tiles,
    ),
    limits.FRAMES: _with(lambda: _animated([0] * (limits.FRAMES.maximum + 1)), "</tileset>"),
    limits.OBJECTS: _objects(_past(limits.OBJECTS, "<object/>")),
    limits.CORNERS: _objects(
        lambda: f'<object><polygon points="{_past(limits.CORNERS, "1,2 ")()}"/></object>'
    ),
    limits.PROPERTIES: _inherited,
    limits.IMAGE_BYTES: _images(2, 16, 16, padding=limits.IMAGE_BYTES.maximum // 2),
    limits.TUNE_BYTES: _long_tune,
    limits.ALL_PIXELS: _images(4, 4096, 4096),
    limits.PLACED_PIXELS: _giants(limits.PLACED_PIXELS.maximum // 4096**2 + 1, spacing=4096),
    limits.LIBRARY_CARS: _library,
    limits.MOVERS: _in_format_2(_past(limits.MOVERS, '<object type="mover"/>')),
    limits.PATH_POINTS: _with_path(_past(limits.PATH_POINTS, "1,2 ")),
    limits.PATH_EXTENT: _with_path(lambda: f"0,0 0,{limits.PATH_EXTENT.maximum + 1}"),
    limits.TUB_RAILS: _in_format_2(_past(limits.TUB_RAILS, '<object type="tub_rail"/>')),
    limits.TUB_RAIL_POINTS: _with_tub_rail(_past(limits.TUB_RAIL_POINTS, "1,2 ")),
    limits.TUB_RAIL_LENGTH: _with_tub_rail(lambda: f"0,0 {limits.TUB_RAIL_LENGTH.maximum + 1},0"),
    limits.TARGETS: _in_format_2(lambda: _naming("trigger", "target") * 142),
    limits.TRAFFIC: _in_format_2(_past(limits.TRAFFIC, '<object type="hook" x="160" y="60"/>')),
    limits.OVERDRAW: _giants(limits.OVERDRAW.maximum + 1, spacing=1),
    limits.IMAGE_PIXELS: _images(1, 4097, 4096),
    limits.IMAGE_SIDE: _objects(lambda: '<object type="car" x="999" width="40000" height="16"/>'),
    limits.CROWD: _objects(_past(limits.CROWD, '<object type="keg" x="80" y="96"/>')),
    limits.CLUTTER: _objects(_past(limits.CLUTTER, '<object type="loot" x="80" y="96"/>')),
    limits.SIGNS: _objects(_past(limits.SIGNS, '<object type="sign" x="80" y="96"/>')),
    limits.NESTING: _with(lambda: "<group>" * 33 + "</group>" * 33),
}
