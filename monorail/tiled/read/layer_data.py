"""Decodes a tile layer in any of Tiled's encodings, never unpacking more than it should hold."""

import base64
import sys
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from monorail.rules.units import TILE
from monorail.tiled import limits
from monorail.tiled.limits import Tally
from monorail.tiled.problems import ReadError, quoted
from monorail.tiled.read.attributes import LARGEST_GID, whole, word

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Gids = NDArray[np.uint32]

GID_BYTES = np.dtype("<u4")
_FARTHEST_CELL = limits.FARTHEST // TILE
_LEAST_CHUNK = 32 * 16  # cells; a tiny chunk takes as long to handle as one of this size
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_NO_SPACES = str.maketrans("", "", " \t\r\n")
_CHOOSE_FORMAT = "Choose another Tile Layer Format in Map Properties."


class Block(NamedTuple):
    """A whole layer, or one chunk of an infinite one."""

    column: int
    row: int
    width: int
    gids: Gids  # row by row


def blocks_of(layer: Element, is_infinite: bool, tally: Tally) -> Iterator[Block]:
    """Only those in which something is painted."""
    data = layer.find("data")
    if data is None:
        return
    holders = [(chunk, chunk) for chunk in data.iterfind("chunk")]
    if not holders and (len(data) or (data.text or "").strip() or not is_infinite):
        holders = [(layer, data)]
    for frame, holder in holders:
        column, row = (whole(frame, axis, 0, -_FARTHEST_CELL, _FARTHEST_CELL) for axis in "xy")
        width, height = whole(frame, "width"), whole(frame, "height")
        tally.add(limits.CELLS, max(width * height, _LEAST_CHUNK))
        gids = _decoded(holder, word(data, "encoding"), word(data, "compression"), width * height)
        if len(gids) != width * height:
            amount = "more" if len(gids) > width * height else "fewer"
            raise ReadError(f"Its data holds {amount} cells than its size, {width}x{height}.")
        if painted := int(np.count_nonzero(gids)):
            tally.add(limits.PAINTED, painted)
            yield Block(column, row, width, gids)


def _decoded(holder: Element, encoding: str, compression: str, count: int) -> Gids:
    if encoding == "base64":
        return _from_base64(holder.text or "", compression, count)
    if encoding == "csv":
        return _from_csv(holder.text or "", count)
    if not encoding:
        return _from_csv(",".join([tile.get("gid", "0") for tile in holder]), count)
    raise ReadError(f"Its encoding, {quoted(encoding)}, is unknown.", _CHOOSE_FORMAT)


def _from_csv(text: str, count: int) -> Gids:
    text = text.translate(_NO_SPACES).strip(",")
    if not text:
        return np.zeros(0, np.uint32)
    if text.isascii() and text.replace(",", "").isdigit() and ",," not in text:
        present = min(text.count(",") + 1, count + 1)
        gids = np.fromstring(text, np.uint64, present, sep=",")
        if gids.max() <= LARGEST_GID:
            return gids.astype(np.uint32)
    raise ReadError("Its data holds something that is not a tile's number.")


def _from_base64(text: str, compression: str, count: int) -> Gids:
    enough = (count + 1) * GID_BYTES.itemsize  # one cell too many proves the data wrong
    try:
        data = base64.b64decode(text)
        if compression:
            data = _unpacked(data, compression, enough)
        return np.frombuffer(data, GID_BYTES)
    except (ValueError, zlib.error, zstd.ZstdError) as error:
        raise ReadError(f"Its data is damaged: {error}.") from None


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    if compression not in ("zlib", "gzip", "zstd"):
        raise ReadError(f"Its compression, {quoted(compression)}, is unknown.", _CHOOSE_FORMAT)
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    unpacked = stream.decompress(data, most)
    if len(unpacked) < most and not stream.eof:
        raise ValueError("it ends too soon")
    return unpacked
