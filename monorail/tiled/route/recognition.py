"""Tells a route map from a train, by what it holds."""

from xml.etree.ElementTree import Element

from monorail.rules.entities import HERO
from monorail.tiled.parsed_map import CAR
from monorail.tiled.read.attributes import get_class


def looks_like_route_map(root: Element) -> bool:
    """It has an image layer and nothing that could be a car or a hero, as every train must."""
    return (
        root.find(".//imagelayer") is not None
        and root.find("tileset") is None
        and not any(
            "template" in one.attrib or get_class(one) in (CAR, HERO.name)
            for one in root.iter("object")
        )
    )
