"""Our drawing of a map, compared with that of Tiled's own rasterizer."""

import os
import subprocess

import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, GREYS
from monorail.tiled import load_train
from monorail.view.train.level_graphics import LevelGraphics
from monorail.workshop.new_project import YARD
from tests.real_window import require

X, Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = [x | y | diagonal for x in (0, X) for y in (0, Y) for diagonal in (0, DIAGONAL)]
SHEET, SPACED, OVERSIZED, COLLECTION, SHIFTED = 1, 101, 201, 301, 401
SIZES = {"sheet": (64, 32), "spaced": (38, 20), "large": (64, 48), "odd": (22, 38)}

MAP = """<map version="1.8" orientation="orthogonal" width="40" height="20" tilewidth="16"
  tileheight="16">
 <tileset firstgid="1" name="a" tilewidth="16" tileheight="16" columns="4" tilecount="8">
  <image source="sheet.png" width="64" height="32"/>
  <tile id="5"><animation>
   <frame tileid="5" duration="900"/><frame tileid="6" duration="900"/>
  </animation></tile>
 </tileset>
 <tileset firstgid="101" name="b" tilewidth="16" tileheight="16" margin="2" spacing="2">
  <image source="spaced.png" width="38" height="20" trans="0c0c0c"/>
 </tileset>
 <tileset firstgid="201" name="c" tilewidth="32" tileheight="48" objectalignment="center">
  <image source="large.png" width="64" height="48"/>
 </tileset>
 <tileset firstgid="301" name="d" tilewidth="22" tileheight="38" columns="0">
  <tile id="0"><image source="odd.png" width="22" height="38"/></tile>
 </tileset>
 <tileset firstgid="401" name="e" tilewidth="16" tileheight="16">
  <tileoffset x="3" y="-5"/><image source="sheet.png" width="64" height="32"/>
 </tileset>
 {}
 <objectgroup name="rules" visible="0">
  <object type="car" x="32" y="32" width="320" height="256"/>
  <object type="car" x="384" y="32" width="128" height="256"/>
  <object type="hero" x="64" y="64"/><object type="brake" x="400" y="64"/>
 </objectgroup>
</map>"""


def tiles(gids, extra="", step=4):
    cells = [0] * 800
    for n, gid in enumerate(gids):
        cells[8 * 40 + 4 + n * step] = gid
    data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
    return f'<layer name="tiles" width="40" height="20" {extra}>{data}</layer>'


def objects(gids, extra=""):
    placed = (f'<object gid="{g}" x="{90 + n * 130}" y="160" {extra}/>' for n, g in enumerate(gids))
    return f'<objectgroup name="objects">{"".join(placed)}</objectgroup>'


def flipped(gid, ways=FLIPS):
    return [gid | flip for flip in ways]


def image(extra):
    return f'<imagelayer name="image" {extra}><image source="large.png"/></imagelayer>'


MIRRORS = [0, X, Y, X | Y]
LAYERS = {
    "flipped tiles": tiles(flipped(SHEET + 1)),
    "margins and a clear colour": tiles([SHEET] * 8) + tiles(flipped(SPACED + 1)),
    "oversized tiles": tiles(flipped(OVERSIZED + 1)),
    "overlapping tiles": tiles([OVERSIZED, OVERSIZED + 1] * 4, step=1),
    "a still tile over an animated one": tiles([SHEET + 5] * 2) + tiles([SHEET], 'offsetx="5"'),
    "a collection": tiles(flipped(COLLECTION)),
    "a tileset's offset": tiles(flipped(SHIFTED)),
    "offset groups": '<group offsetx="7" offsety="-9">{}</group>'.format(
        tiles([SHEET] * 8, 'offsetx="2"')
    ),
    "a hidden layer": tiles([SHEET]) + tiles([SHEET + 1] * 8, 'visible="0"'),
    "flipped objects": objects(flipped(COLLECTION, MIRRORS)),
    "centred objects": objects(flipped(OVERSIZED, MIRRORS)),
    "offset objects": objects(flipped(SHIFTED, MIRRORS)),
    "stretched objects": objects(flipped(COLLECTION, MIRRORS), 'width="44" height="114"'),
    **{
        f"objects turned by {angle}": objects(
            [COLLECTION, COLLECTION | X, OVERSIZED, SHIFTED], f'rotation="{angle}"'
        )
        for angle in (90, 180, -90)
    },
    "image layers": image('offsetx="60" offsety="100"') + tiles([SHEET] * 8) + image(""),
    "a repeating image": image('offsetx="21" offsety="100" repeatx="1"') + tiles([SHEET] * 8),
}


def save_map(folder, layers, grain=1):
    rng = np.random.default_rng(0)
    for name, (width, height) in SIZES.items():
        greys = rng.choice(GREYS, (width, height)).repeat(grain, 0).repeat(grain, 1)
        pixels = np.dstack([greys[:width, :height]] * 3)
        pygame.image.save(pygame.surfarray.make_surface(pixels), folder / f"{name}.png")
    (folder / "map.tmx").write_text(MAP.format(layers))
    return folder / "map.tmx"


def render_with_tiled(path, *options):
    require("tmxrasterizer")
    out = path.with_name("by-tiled.png")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["tmxrasterizer", "--no-smoothing", *options, path, out]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return images.from_indexed(images.load(out))


def render_with_game(path, size, left=0, top=0):
    train, canvas = load_train(path), images.transparent_surface(size)
    graphics = LevelGraphics(train.art)
    graphics.draw_background_layers(canvas, left, top, in_front=False)
    for index, car in enumerate(train.level.cars):
        for layer in (*graphics.car(index).layers, graphics.car(index).facade):
            layer.draw(canvas, car.x - left, car.y - top)
    graphics.draw_background_layers(canvas, left, top, in_front=True)
    return canvas


def pixel_difference(theirs, ours):
    """The share of the drawn pixels that differ."""
    ours, theirs = (
        np.frombuffer(pygame.image.tobytes(each, "RGBX"), "<u4").reshape(each.height, -1) & 0xFFFFFF
        for each in (ours, theirs)
    )
    clear = int.from_bytes(COLORKEY, "little")
    return np.count_nonzero(ours != theirs) / np.count_nonzero(theirs != clear)


@pytest.mark.parametrize("name", LAYERS)
def test_we_draw_it_as_tiled_does(tmp_path, name):
    path = save_map(tmp_path, LAYERS[name])
    theirs = render_with_tiled(path)
    # The rasterizer makes room for layers that are offset.
    top = -9 if name == "offset groups" else 0
    assert pixel_difference(theirs, render_with_game(path, theirs.size, 0, top)) == 0


@pytest.mark.parametrize("saved_by", ["1.8.2", "1.11.2", "1.12.0"])
def test_a_parallax_layer_is_in_its_place_when_the_view_is_centred_on_the_origin(
    tmp_path, saved_by
):
    """As Tiled's manual says. Its rasterizer ignores parallax, so it draws each layer in place."""
    path = save_map(tmp_path, image('offsetx="60" offsety="100" parallaxx="0.5" parallaxy="0.25"'))
    theirs = render_with_tiled(path)
    origin = f'parallaxoriginx="{theirs.width / 2}" parallaxoriginy="{theirs.height / 2}"'
    path.write_text(path.read_text().replace("<map ", f'<map tiledversion="{saved_by}" {origin} '))
    assert pixel_difference(theirs, render_with_game(path, theirs.size)) == 0


def test_an_object_at_any_angle_differs_only_by_rounding(tmp_path):
    layers = objects(flipped(COLLECTION, MIRRORS), 'width="66" height="114" rotation="30"')
    path = save_map(tmp_path, layers, grain=8)
    theirs = render_with_tiled(path)
    assert pixel_difference(theirs, render_with_game(path, theirs.size)) < 0.1


def test_we_draw_every_piece_in_the_yard_as_tiled_does(starter):
    hidden = [word for name in ("rectangles", "things", "notes") for word in ("--hide-layer", name)]
    paths = sorted((starter.parent / YARD.parent).glob("*.tmx"))
    assert len(paths) > 1
    for path in paths:
        theirs = render_with_tiled(path, *hidden)
        assert pixel_difference(theirs, render_with_game(path, theirs.size)) == 0, path.name
