"""Reads an image's size from its header, so that a huge one is refused without being decoded."""

import struct

Size = tuple[int, int]

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_SEGMENTS = 1024


def size_of(data: bytes) -> Size | None:
    """None unless it begins as a PNG, JPEG, GIF, BMP or WebP file does."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n") and data[12:16] == b"IHDR":
            return _pair(">II", data, 16)
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"GIF8"):
            return _gif(data)
        if data.startswith(b"BM"):
            return _pair("<HH" if data[14] == 12 else "<ii", data, 18)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return _webp(data)
    except (struct.error, IndexError):
        pass
    return None


def _pair(layout: str, data: bytes, at: int) -> Size:
    first, second = struct.unpack_from(layout, data, at)
    return abs(first), abs(second)  # a BMP stored from the top down has a negative height


def _jpeg(data: bytes) -> Size | None:
    at = 2
    for _ in range(_MOST_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            break
        if marker in _JPEG_FRAMES:
            height, width = _pair(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    return None


def _gif(data: bytes) -> Size | None:
    """The first frame's size, which is what gets decoded, whatever the header's canvas says."""
    at = 13 + (6 << (data[10] & 7) if data[10] & 0x80 else 0)
    in_extension = False
    for _ in range(_MOST_SEGMENTS):
        if in_extension:
            in_extension = data[at] > 0
            at += 1 + data[at]
        elif data[at] == ord("!"):
            in_extension = True
            at += 2
        else:
            return _pair("<HH", data, at + 5) if data[at] == ord(",") else None
    return None


def _webp(data: bytes) -> Size:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        bits = int.from_bytes(data[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
