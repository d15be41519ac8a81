"""things.tsx: a tile for everything that can be placed, and plain blocks for sketching."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import parse

import pygame

from monorail.rules.level.terrain import Tile
from monorail.rules.units import TILE
from monorail.workshop.new_project import PALETTE
from monorail.workshop.thumbnails import thumbnail
from tools.art.drawing.canvas import Canvas
from tools.kit.classes import things
from tools.kit.tiled_xml import VERSION, add_element, add_properties, defaults, save_xml

SKY = "#b2b2b2"


def tile_ids(kit: Path) -> dict[str, int]:
    """Maps refer to tiles by id, so those in the palette stay, and a new class takes the next."""
    tiles = parse(kit / PALETTE).iter("tile") if (kit / PALETTE).exists() else ()
    ids = {tile.attrib["type"]: int(tile.attrib["id"]) for tile in tiles}
    for kind in (*(tile.value for tile in Tile), *(thing.name for thing in things())):
        ids.setdefault(kind, max(ids.values(), default=-1) + 1)
    return ids


def save_palette(kit: Path) -> None:
    ids, folder = tile_ids(kit), kit / PALETTE.with_suffix("")
    declared = {thing.name: thing.first_properties for thing in things()}
    sizes = {tile.value: (TILE, TILE) for tile in Tile}
    for tile in Tile:
        with _unless_unchanged(folder / f"{tile.value}.png") as path:
            _block(tile).save(path)
    for kind in declared:
        picture = pygame.Surface(thumbnail(kind).size, pygame.SRCALPHA)
        picture.blit(thumbnail(kind))
        with _unless_unchanged(folder / f"{kind}.png") as path:
            pygame.image.save(picture, path)
        sizes[kind] = picture.size

    root = add_element(
        None,
        "tileset",
        version=VERSION,
        name=PALETTE.stem,
        tilewidth=max(width for width, _ in sizes.values()),
        tileheight=max(height for _, height in sizes.values()),
        tilecount=len(sizes),
        columns=0,
        objectalignment="bottom",
        backgroundcolor=SKY,
    )
    add_element(root, "grid", orientation="orthogonal", width=1, height=1)
    for kind in sorted(sizes, key=ids.__getitem__):
        element = add_element(root, "tile", id=ids[kind], type=kind)
        properties = declared.get(kind, ())
        add_properties(element, kind, properties, defaults(properties))
        width, height = sizes[kind]
        add_element(
            element, "image", width=width, height=height, source=f"{folder.name}/{kind}.png"
        )
    save_xml(root, kit / PALETTE)


@contextmanager
def _unless_unchanged(path: Path) -> Iterator[Path]:
    """Gives a draft to save a picture to, which replaces `path` only if their pixels differ.

    The bytes of a PNG depend on the build of zlib, so the same picture would show up as a change.
    """
    draft = path.with_suffix(".draft.png")
    yield draft
    if path.exists() and _pixels(path) == _pixels(draft):
        draft.unlink()
    else:
        draft.replace(path)


def _pixels(path: Path) -> tuple[tuple[int, int], bytes]:
    picture = pygame.image.load(path)
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def _block(tile: Tile) -> Canvas:
    block = Canvas(TILE, TILE)
    if tile is Tile.LADDER:
        for y in range(1, TILE, 4):
            block.rect(3, y, TILE - 6, 2, 1)
            block.rect(3, y, TILE - 6, 1, 4)
        for x in (2, TILE - 4):
            block.rect(x, 0, 2, TILE, 0)
        return block
    depth = TILE if tile is Tile.SOLID else 5
    block.rect(0, 0, TILE, depth, 0)
    block.rect(0, 0, TILE - 1, depth - 1, 2)
    block.rect(0, 0, TILE, 1, 4 if tile is Tile.SOLID else 7)
    return block
