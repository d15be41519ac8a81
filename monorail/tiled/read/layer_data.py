"""Has pytmx decode a tile layer, once its data is bounded and in a form that pytmx knows."""

import base64
import sys
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import pytmx

from monorail.rules.units import TILE
from monorail.tiled import limits
from monorail.tiled.limits import LimitCounter
from monorail.tiled.problems import ReadError, quoted
from monorail.tiled.read.attributes import GID_DTYPE, MAX_GID, get_int, get_keyword
from monorail.tiled.read.repairs import GidKeepingMap

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_MAX_CELL = limits.MAX_COORDINATE // TILE
_MIN_CHUNK_COST = 32 * 16  # cells; a tiny chunk takes as long to handle as one of this size
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_NO_SPACES = str.maketrans("", "", " \t\r\n")
_CHOOSE_FORMAT = "Choose another Tile Layer Format in Map Properties."


class LayerChunk(NamedTuple):
    """A whole finite layer, or one chunk of an infinite one, ready for pytmx."""

    column: int
    row: int
    width: int
    data: Element

    def decode(self) -> list[tuple[int, int, int]]:
        """The column, row and gid of each painted cell."""
        layer = Element("layer", width=str(self.width))
        layer.append(self.data)
        rows = pytmx.TiledTileLayer(GidKeepingMap(), layer).data
        return [
            (column, row, gid)
            for row, gids in enumerate(rows, self.row)
            for column, gid in enumerate(gids, self.column)
            if gid
        ]


def repair_layer(layer: Element, is_infinite: bool, counter: LimitCounter) -> Iterator[LayerChunk]:
    """Checks the data against its size and the limits. Yields the chunks that are not blank."""
    for area, data in _split_into_chunks(layer, is_infinite):
        column, row = (get_int(area, axis, 0, -_MAX_CELL, _MAX_CELL) for axis in "xy")
        width, height = get_int(area, "width"), get_int(area, "height")
        counter.add(limits.CELLS, max(width * height, _MIN_CHUNK_COST))
        cells, painted = _repair_data(data, width * height)
        if cells != width * height:  # pytmx would return ragged rows
            amount = "more" if cells > width * height else "fewer"
            raise ReadError(f"Its data holds {amount} cells than its size, {width}x{height}.")
        if painted:
            counter.add(limits.PAINTED_CELLS, painted)
            yield LayerChunk(column, row, width, data)


def _split_into_chunks(layer: Element, is_infinite: bool) -> Iterator[tuple[Element, Element]]:
    """pytmx refuses infinite maps. Yields the element that states each area, and its <data>."""
    data = layer.find("data")
    if data is None:
        return
    chunks = data.findall("chunk")
    for chunk in chunks:
        own_data = Element("data", data.attrib)
        own_data.text, own_data[:] = chunk.text, chunk
        yield chunk, own_data
    if not chunks and (len(data) or (data.text or "").strip() or not is_infinite):
        yield layer, data


def _repair_data(data: Element, expected: int) -> tuple[int, int]:
    """Leaves it as plain CSV or Base64, and counts its cells and its painted cells."""
    encoding, compression = get_keyword(data, "encoding"), get_keyword(data, "compression")
    if not encoding:
        _xml_cells_to_csv(data)
    elif encoding not in ("csv", "base64"):
        raise ReadError(f"Its encoding, {quoted(encoding)}, is unknown.", _CHOOSE_FORMAT)
    data.attrib, data[:] = {"encoding": encoding or "csv"}, []
    if encoding == "base64":
        return _decompress(data, compression, expected)
    return _tidy_csv(data, expected)


def _xml_cells_to_csv(data: Element) -> None:
    """pytmx refuses the format that has a <tile> for each cell."""
    data.text = ",".join([tile.get("gid", "0") for tile in data])


def _tidy_csv(data: Element, expected: int) -> tuple[int, int]:
    """pytmx crashes on a comma at the end, and takes any number for a gid."""
    text = data.text = (data.text or "").translate(_NO_SPACES).strip(",")
    if not text:
        return 0, 0
    if text.isascii() and text.replace(",", "").isdigit() and ",," not in text:
        cells = np.fromstring(text, np.uint64, min(text.count(","), expected) + 1, sep=",")
        if cells.max() <= MAX_GID:
            return len(cells), int(np.count_nonzero(cells))
    raise ReadError("Its data holds something that is not a tile's number.")


def _decompress(data: Element, compression: str, expected: int) -> tuple[int, int]:
    """pytmx knows no Zstandard, and would unpack a few kilobytes into gigabytes."""
    enough = (expected + 1) * GID_DTYPE.itemsize  # one cell too many proves the data wrong
    try:
        gids = base64.b64decode(data.text or "")
        if compression:
            gids = _decompress_at_most(gids, compression, enough)
        data.text = base64.b64encode(gids).decode()
        cells = np.frombuffer(gids, GID_DTYPE)
        return len(cells), int(np.count_nonzero(cells))
    except (ValueError, zlib.error, zstd.ZstdError) as error:
        raise ReadError(f"Its data is damaged: {error}.") from None


def _decompress_at_most(packed: bytes, compression: str, max_bytes: int) -> bytes:
    if compression not in ("zlib", "gzip", "zstd"):
        raise ReadError(f"Its compression, {quoted(compression)}, is unknown.", _CHOOSE_FORMAT)
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    unpacked = stream.decompress(packed, max_bytes)
    if len(unpacked) < max_bytes and not stream.eof:
        raise ValueError("it ends too soon")
    return unpacked
