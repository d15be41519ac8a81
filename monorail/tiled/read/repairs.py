"""Workarounds for what pytmx crashes on or misreads. Each changes one XML element in place.

The repairs to a tile layer's data are in `layer_data.py`.
"""

from xml.etree.ElementTree import Element

import pytmx

from monorail.tiled import limits
from monorail.tiled.limits import LimitCounter
from monorail.tiled.parsed_map import ParsedTile
from monorail.tiled.problems import ReadError
from monorail.tiled.read.attributes import (
    get_bool,
    get_class,
    get_float,
    get_int,
    get_name,
    parse_float,
)
from monorail.tiled.read.json_to_xml import CLASS_OR_LIST
from monorail.tiled.read.project import TiledProject


class GidKeepingMap(pytmx.TiledMap):  # type: ignore[misc]
    """The parent that pytmx's layers, objects and tilesets report their gids to.

    A plain TiledMap numbers every gid afresh, however many there are, and loses the flips of a
    collection's tiles. This one leaves them as Tiled wrote them.
    """

    register_gid_check_flags = int  # called for every cell, where a method would be slow

    def register_gid(self, gid: int) -> int:
        return gid

    def map_gid2(self, gid: int) -> list[tuple[int, None]]:
        return [(gid, None)]


def keep_only(element: Element, *child_tags: str, **attributes: object) -> None:
    """Leave only the given children, and the given attributes, which the caller has validated.

    pytmx converts attributes with a bare `int` or `float`, and lets any of them overwrite its own
    fields. It also parses children that the game ignores, such as collision shapes.
    """
    element.attrib = {name: str(value) for name, value in attributes.items() if value is not None}
    element[:] = [child for child in element if child.tag in child_tags]


# Properties


def repair_properties(owner: Element, project: TiledProject) -> None:
    for index, element in enumerate(one for some in owner.findall("properties") for one in some):
        _property_to_text(element, project)
        _number_property_name(element, index)


def _property_to_text(element: Element, project: TiledProject) -> None:
    """pytmx crashes on a class, a list, or a number such as `2,5`, and knows no enums."""
    value = CLASS_OR_LIST if len(element) else None
    if "value" in element.attrib:
        value = project.text_of(element.attrib)
    keep_only(element, name=element.get("name", ""), value=value)


def _number_property_name(element: Element, index: int) -> None:
    """Turn `width` into `0:width`: pytmx confuses a property with an attribute of that name."""
    element.set("name", f"{index}:{element.get('name')}")


# Tilesets


def repair_tileset(element: Element) -> dict[int, Element]:
    """Takes its tiles out and returns them by id, so that only those in use need be parsed."""
    image, grid = element.find("image"), {}
    if image is not None:
        for name in ("tilewidth", "tileheight"):
            grid[name] = get_int(element, name, low=1, high=limits.IMAGE_SIDE.maximum)
        grid |= {name: get_int(element, name, 0) for name in ("margin", "spacing")}
        _complete_image(image, get_int(image, "width", 0), height=0)
    tiles = {get_int(tile, "id"): tile for tile in element.findall("tile")}
    keep_only(element, "image", name=get_name(element), **grid)
    return tiles


def repair_tile(tile: Element, is_in_sheet: bool, project: TiledProject) -> ReadError | None:
    """Returns the error in its animation, which matters only if the tile is used."""
    _repair_tile_attributes(tile, is_in_sheet)
    repair_properties(tile, project)
    return _complete_animation(tile)


def _repair_tile_attributes(tile: Element, is_in_sheet: bool) -> None:
    tile_id, kind, image = get_int(tile, "id"), get_class(tile), tile.find("image")
    if is_in_sheet or image is None:
        keep_only(tile, "properties", "animation", id=tile_id, type=kind)
        return
    x, y, width, height = (get_int(tile, name, 0) for name in ("x", "y", "width", "height"))
    _complete_image(image, width, height)  # pytmx takes a tile's size from its image
    keep_only(tile, "properties", "animation", "image", id=tile_id, type=kind, x=x, y=y)


def _complete_image(image: Element, width: int, height: int) -> None:
    """pytmx crashes on an image that states no size. 0 stands for the size of its file."""
    source, trans = image.get("source", ""), image.get("trans")
    keep_only(image, source=source, trans=trans, width=width, height=height)


def _complete_animation(tile: Element) -> ReadError | None:
    """pytmx crashes on a frame that states no duration. A broken animation is emptied."""
    for animation in tile.findall("animation"):
        try:
            for frame in animation:
                tile_id, duration = get_int(frame, "tileid"), get_int(frame, "duration", 0)
                keep_only(frame, tileid=tile_id, duration=duration)
        except ReadError as error:
            animation.clear()
            return error
    return None


# Objects


def repair_object(element: Element, project: TiledProject, counter: LimitCounter) -> None:
    """Leaves only the attributes that it states, so that a template can supply the rest."""
    keep_only(
        element,
        *("properties", "point", "polygon", "polyline", "text"),
        width=get_float(element, "width") or None,
        height=get_float(element, "height") or None,
        type=get_class(element) or None,
        name=get_name(element) or None,
        rotation=get_float(element, "rotation") if "rotation" in element.attrib else None,
        visible=get_bool(element, "visible", True) if "visible" in element.attrib else None,
        gid=get_int(element, "gid", 0) or None,
    )
    _text_to_attribute(element)
    _polygon_to_box(element, counter)
    _point_to_polygon(element)
    repair_properties(element, project)


def _text_to_attribute(element: Element) -> None:
    """pytmx drops what a text object shows, but keeps any attribute."""
    if (text := element.find("text")) is not None:
        element.set("text", limits.trim_text(text.text or ""))


def _polygon_to_box(element: Element, counter: LimitCounter) -> None:
    """pytmx gives a polygon or polyline a wrong size, so it gets the bounding box instead.

    The corners, which a path needs, are kept in an attribute.
    """
    for shape in element:
        if shape.tag in ("polygon", "polyline"):
            written = shape.get("points", "").replace(",", " ")
            coordinates = written.split(maxsplit=2 * limits.CORNERS.maximum)
            counter.add(limits.CORNERS, (len(coordinates) + 1) // 2)
            numbers = [parse_float("corner", one) for one in coordinates]
            element.attrib |= {"outline": " ".join(map(str, numbers or [0, 0])), "shape": shape.tag}
            xs, ys = numbers[::2] or [0], numbers[1::2] or [0]
            corners = (f"{x},{y}" for x in (min(xs), max(xs)) for y in (min(ys), max(ys)))
            shape.tag, shape.attrib = "polygon", {"points": " ".join(corners)}
            element.attrib |= {"width": str(max(xs) - min(xs)), "height": str(max(ys) - min(ys))}


def _point_to_polygon(element: Element) -> None:
    """pytmx takes a point for a rectangle, of whatever size is written on it."""
    if (point := element.find("point")) is not None:
        point.tag, point.attrib = "polygon", {"points": "0,0"}


def apply_template(element: Element, template: Element) -> None:
    """pytmx ignores templates. Of two polygons it reads the first, which is the object's own."""
    element.attrib = template.attrib | element.attrib
    element.extend(template.findall("polygon")[:1])


def apply_tile(element: Element, tile: ParsedTile) -> None:
    """pytmx does not give a tile object the class and size of its tile."""
    width, height = map(str, tile.geometry.size)
    element.attrib = {"type": tile.kind, "width": width, "height": height} | element.attrib
