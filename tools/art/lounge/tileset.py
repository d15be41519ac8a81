"""The tileset that the pitch is painted with in Tiled. The map itself is never overwritten."""

from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from monorail.folders import LEVELS
from monorail.lounge.wikit.pitch_view import SQUARE
from tools.art.canvas import Canvas
from tools.art.lounge import ground, things
from tools.art.lounge.cell import LEFT, TOP

COLUMNS = 4


def draw() -> None:
    rows = ground.tiles()
    classed = {
        "wall": rows.pop("wall")[0],
        "hole": rows.pop("hole")[0],
        "pogo": things.pogo(0).cut(LEFT, TOP, SQUARE, SQUARE),
        "flag": things.flag(0).cut(LEFT, TOP, SQUARE, SQUARE),
    }
    shelves = [list(classed.values()), *rows.values()]
    picture = Canvas(COLUMNS * SQUARE, len(shelves) * SQUARE)
    for row, shelf in enumerate(shelves):
        for column, tile in enumerate(shelf):
            picture.paste(tile, column * SQUARE, row * SQUARE)
    picture.save(LEVELS / "lounge" / "pitch.png")

    side = str(SQUARE)
    tileset = Element("tileset", version="1.8", name="pitch", tilewidth=side, tileheight=side)
    tileset.attrib |= {"tilecount": str(COLUMNS * len(shelves)), "columns": str(COLUMNS)}
    size = {"width": str(picture.width), "height": str(picture.height)}
    SubElement(tileset, "image", size, source="pitch.png")
    for number, kind in enumerate(classed):
        SubElement(tileset, "tile", id=str(number), type=kind)
    indent(tileset, " ")
    ElementTree(tileset).write(LEVELS / "lounge" / "pitch.tsx", "UTF-8", xml_declaration=True)
