"""The tileset that the pitch is painted with in Tiled. The map itself is never overwritten."""

from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from monorail.folders import LEVELS
from monorail.lounge.wikit.view.sprites import SQUARE
from tools.art.drawing.sprite_sheet import pack_rows
from tools.art.lounge.wikit import ground, objects
from tools.art.lounge.wikit.sprite_frame import LEFT, TOP


def draw() -> None:
    rows = ground.tiles()
    with_class = {
        "wall": rows.pop("wall")[0],
        "hole": rows.pop("hole")[0],
        "pogo": objects.pogo(0).cut(LEFT, TOP, SQUARE, SQUARE),
        "flag": objects.flag(0).cut(LEFT, TOP, SQUARE, SQUARE),
    }
    picture = pack_rows([list(with_class.values()), *rows.values()])
    picture.save(LEVELS / "lounge" / "pitch.png")

    columns = picture.width // SQUARE
    side = str(SQUARE)
    tileset = Element("tileset", version="1.8", name="pitch", tilewidth=side, tileheight=side)
    tileset.attrib |= {
        "tilecount": str(columns * picture.height // SQUARE),
        "columns": str(columns),
    }
    size = {"width": str(picture.width), "height": str(picture.height)}
    SubElement(tileset, "image", size, source="pitch.png")
    for number, kind in enumerate(with_class):
        SubElement(tileset, "tile", id=str(number), type=kind)
    indent(tileset, " ")
    ElementTree(tileset).write(LEVELS / "lounge" / "pitch.tsx", "UTF-8", xml_declaration=True)
