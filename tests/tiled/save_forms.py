"""One train, and the many ways in which it can be saved. Each form changes a draft in place."""

import json
from xml.etree.ElementTree import Element

from tests.tiled import maps
from tests.tiled.maps import FLOOR, Draft, child, give


def sample_draft(**options):
    draft = Draft(**options)
    give(draft.root, {"title": "Le Café Express", "time": 62.5})
    give(draft.cars[0], {"fuse": 2.5})
    draft.paint(maps.PLATFORM, 3, 3, across=3)
    draft.paint(maps.LADDER, 12, 2, down=4)
    draft.gunman = draft.put("gunman", 232, FLOOR, {"aim": "low"})
    draft.put("ambush", 100, FLOOR, {"count": 5})
    return draft


def class_attribute(draft):
    for element in [*draft.root.iter("object"), *draft.tileset.iter("tile")]:
        if "type" in element.attrib:
            element.set("class", element.attrib.pop("type"))


def typed_by_hand(draft):
    for element in [*draft.root.iter("object"), *draft.tileset.iter("tile")]:
        if "type" in element.attrib:
            element.set("type", f" {element.get('type').upper()} ")
    for one in draft.root.iter("property"):
        value = one.get("value").replace(".", ",").replace("low", "Low")
        one.attrib = {"name": f"{one.get('name').title()} ", "value": f" {value} "}


def nested_groups(draft):
    inner = draft.group(draft.things, name="inner", offsetx=-3.5, offsety=7.25)
    draft.group(draft.body, inner, name="outer", offsetx=20, offsety=-5)
    draft.body.attrib |= {"offsetx": "-20", "offsety": "5"}
    for one in draft.things:
        one.attrib |= {"x": str(float(one.get("x")) - 16.5), "y": str(float(one.get("y")) - 2.25)}


def templates(draft):
    point = draft.template("kit/gunman.tx", "gunman", {"aim": "high"})
    child(point, "point")
    draft.template("kit/car.tx", "car", {"fuse": 6.0}, width=128, height=112)
    for one, name in [(draft.gunman, "gunman"), *((car, "car") for car in draft.cars)]:
        one.attrib = {key: one.get(key) for key in ("id", "x", "y")} | {
            "template": f"kit/{name}.tx"
        }
        one[:] = one.findall("properties")


def tile_objects(draft):
    draft.tileset.set("objectalignment", "bottom")
    for one, gid in [(draft.hero, maps.HERO), (draft.brake, maps.BRAKE | maps.FLIP_X)]:
        one.attrib |= {"gid": str(gid), "width": "16", "height": "16"}
        one.attrib.pop("type", None)
        one[:] = []


def flipped_tiles(draft):
    cells = draft.cells[draft.body]
    for (column, row), gid in cells.items():
        cells[column, row] = gid | (column % 16) << 28


def external_tileset(draft):
    draft.tileset.find("image").set("source", "../tiles.png")
    draft.externalise(draft.tileset, "sets/tiles.tsx")


def designers_notes(draft):
    reserved = dict.fromkeys(("name", "type", "width", "visible", "version", "source"), "mine")
    for element in (draft.root, draft.body, draft.things, draft.cars[1], draft.tileset[1]):
        give(element, reserved | {"empty": ""})
        holder = element.find("properties")
        nested = child(holder, "property", name="mood", type="class", propertytype="Mood")
        give(nested, {"fuse": 1})
        child(child(holder, "property", name="ideas", type="list"), "item", value="more hats")
    child(draft.shape(None, 0, 0, width=90, height=20), "text").text = "harder here"
    child(draft.shape("idea", 0, 0), "polyline", points="0,0 5.5,-9")
    child(draft.shape(None, 0, 0, width=9, height=20), "capsule")
    child(child(draft.tileset[1], "objectgroup"), "object", id=1, kind="hero", width=16, height=8)
    child(draft.root, "imagelayer", name="sketch")
    child(draft.root, "objectgroup", name="things")
    draft.tile_layer("body")
    draft.collection(900, source=":/automap-tiles.tsx")


def hidden_layers(draft):
    draft.body.set("visible", "0")
    draft.things.set("visible", "0")


# In an order in which they can all be applied to one draft.
FORMS = (
    tile_objects,
    templates,
    typed_by_hand,
    class_attribute,
    nested_groups,
    flipped_tiles,
    designers_notes,
    hidden_layers,
    external_tileset,
)


def as_json(element: Element):
    """Enough of Tiled's JSON form for `sample_draft`. Real exports are tested with Tiled."""
    record = {key: _typed(value) for key, value in element.items()}
    for part in element:
        if part.tag == "properties":
            record["properties"] = [as_json(one) for one in part]
        elif part.tag in ("layer", "objectgroup", "group", "imagelayer"):
            kind = "tilelayer" if part.tag == "layer" else part.tag
            record.setdefault("layers", []).append(as_json(part) | {"type": kind})
        elif part.tag == "image":
            record["image"] = part.get("source")
        elif part.tag == "data":
            record |= as_json(part) | {"data": part.text}
            if record["encoding"] == "csv":
                record["data"] = json.loads(f"[{part.text}]")
        elif part.tag == "point":
            record["point"] = True
        else:
            record.setdefault(f"{part.tag}s", []).append(as_json(part))
    return record


def _typed(text):
    try:
        return json.loads(text)
    except ValueError:
        return text
