"""Packs each typeface into a PNG, with a JSON index that says where every character is."""

import json

from monorail.folders import ASSETS
from tools.art.drawing.canvas import Canvas
from tools.art.fonts.typeface import Typeface

BODY = Typeface("body", cap_height=7, headroom=3, descent=2, spacing=1)
DISPLAY = Typeface("display", cap_height=14, headroom=4, descent=3, spacing=1, capitals_only=True)

_SHEET_WIDTH = 320
_WANTED = (
    range(0x20, 0x180),  # ASCII, Latin-1 and Latin Extended-A
    range(0x218, 0x21C),  # Romanian
    range(0x386, 0x3CF),  # Greek
    range(0x400, 0x492),  # Cyrillic
    range(0x2010, 0x2027),  # dashes, quotes and the ellipsis
)


def draw() -> None:
    for typeface in (BODY, DISPLAY):
        _save(typeface)


def _save(typeface: Typeface) -> None:
    wanted = {chr(code) for block in _WANTED for code in block} | set(typeface.drawn_characters)
    glyphs = {character: glyph for character in wanted if (glyph := typeface.glyph(character))}
    sheet = Canvas(_SHEET_WIDTH, len(glyphs) * typeface.height)
    places: dict[bytes, tuple[int, int, int]] = {}  # characters that look alike share a place
    index = {}
    x = y = 0
    for character, glyph in sorted(glyphs.items()):
        pixels = glyph.tones.tobytes()
        if pixels not in places:
            if x + glyph.width > sheet.width:
                x, y = 0, y + typeface.height + 1
            sheet.paste(glyph, x, y)
            places[pixels] = (x, y, glyph.width)
            x += glyph.width + 1
        index[character] = places[pixels]

    path = ASSETS / "fonts" / f"{typeface.name}.png"
    sheet.cut(0, 0, sheet.width, y + typeface.height).save(path)
    metrics = {
        "cap_height": typeface.cap_height,
        "line_height": typeface.height,
        "headroom": typeface.headroom,
        "spacing": typeface.spacing,
        "glyphs": index,
    }
    text = json.dumps(metrics, ensure_ascii=False)
    path.with_suffix(".json").write_text(text + "\n", encoding="utf-8")
