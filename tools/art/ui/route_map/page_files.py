"""Saves a route map as a designer would have it: a picture, and a Tiled map that holds the line."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from monorail.tiled.route.page import PAGE_HEIGHT, PAGE_WIDTH
from monorail.tiled.route.reading import CARTOUCHE, SHOW_PACK_TITLE, TITLE
from tools.art.drawing.canvas import Point
from tools.art.drawing.curves import spline
from tools.art.ui.route_map.background import MapPainter, name_box
from tools.art.ui.route_map.decorations import BLANK_SIZE
from tools.art.ui.route_map.geography import Geography

GRID = 4  # pixels; both sides of a page are a whole number of these
CORNER_SPACING = 10  # pixels along the line, which the game's rounding makes a smooth curve again
# A land with no line of its own gets one with few corners, which is easy to change.
PLAIN_LINE = ((10, 200), (130, 200), (210, 160), (310, 170), (400, 160), (480, 110), (630, 110))


def save_page(land: Geography, path: Path) -> None:
    MapPainter(land).paint().save(path.with_suffix(".png"))
    objects = [_line(land)]
    for x, y in land.stations:
        objects.append(_element("object", x=x, y=y))
        SubElement(objects[-1], "point")
    for name, middle in land.names.items():
        x, y, width, height = name_box(name, middle)
        objects.append(_element("object", x=x, y=y, width=width, height=height))
        SubElement(objects[-1], "text", _text(pixelsize=9, halign="center")).text = name
    if not land.reel:
        (x, y), (width, height) = land.cartouche, BLANK_SIZE
        objects.append(_element("object", name=CARTOUCHE, x=x, y=y, width=width, height=height))
    for number, one in enumerate(objects, 1):
        one.attrib = {"id": str(number)} | one.attrib

    shows_title = "false" if land.reel else "true"
    title = f"{land.reel.first_line} {land.reel.second_line}" if land.reel else ""
    root = _element("map", version=1.8, orientation="orthogonal", renderorder="right-down")
    root.attrib |= _text(width=PAGE_WIDTH // GRID, height=PAGE_HEIGHT // GRID, infinite=0)
    root.attrib |= _text(tilewidth=GRID, tileheight=GRID)
    root.attrib |= _text(nextlayerid=3, nextobjectid=len(objects) + 1)
    SubElement(root, "properties").extend(
        [
            _element("property", name=SHOW_PACK_TITLE.name, type="bool", value=shows_title),
            _element("property", name=TITLE.name, value=title),
        ]
    )
    picture = SubElement(root, "imagelayer", _text(id=1, name="Picture", locked=1))
    SubElement(
        picture, "image", _text(source=f"{path.stem}.png", width=PAGE_WIDTH, height=PAGE_HEIGHT)
    )
    SubElement(root, "objectgroup", _text(id=2, name="Route", color="#e02020")).extend(objects)
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def _line(land: Geography) -> Element:
    corners: list[Point] = list(PLAIN_LINE)
    if land.line:
        curve = spline(land.line)
        corners = [*curve[: -CORNER_SPACING // 2 : CORNER_SPACING], land.line[-1]]
    line = _element("object", name="line", x=0, y=0)
    SubElement(line, "polyline", points=" ".join(f"{x:.4g},{y:.4g}" for x, y in corners))
    return line


def _element(tag: str, **attributes: object) -> Element:
    return Element(tag, _text(**attributes))


def _text(**attributes: object) -> dict[str, str]:
    return {key: str(value) for key, value in attributes.items()}
