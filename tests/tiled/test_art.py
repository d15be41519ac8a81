import struct
import zlib

import pytest
from PIL import Image

from monorail.tiled import read_train
from monorail.tiled.art import ImageRegion
from tests.tiled.maps import FLIP_DIAGONAL, FLIP_X, FLIP_Y, PLAIN, SOLID, child, write_image


@pytest.fixture
def paint(draft):
    """On a layer of its own, above the rest."""
    layer = draft.tile_layer("paint")
    return lambda gid, column=3, row=3, **extent: draft.paint(
        gid, column, row, layer=layer, **extent
    )


def top_tiles(train):
    return train.art.cars[0].layers[-1].tiles


def box(tile):
    return tile.x, tile.y, tile.sprite.width, tile.sprite.height


def test_each_car_has_its_own_tiles_and_they_share_one_sprite(load, tmp_path):
    rear, front = (car.layers[0].tiles for car in load().art.cars)
    assert [(x, y) for x, y, _ in rear] == [(x, 80) for x in range(0, 128, 16)]
    assert rear == front
    assert rear[0].sprite.frames[0].region == ImageRegion(tmp_path / "tiles.png", 0, 0, 16, 16)


def test_a_sheet_is_cut_round_its_margin_spacing_and_spare_pixels(draft, paint, load, tmp_path):
    image = draft.sheet(20, "odd.png", 55, 40, margin=5, spacing=2).find("image")
    image.attrib = {"source": "odd.png", "trans": "ff00fe"}
    paint(23)
    region = top_tiles(load())[0].sprite.frames[0].region
    assert region == ImageRegion(tmp_path / "odd.png", 23, 23, 16, 16, (255, 0, 254))


def test_a_sheet_that_has_grown_does_not_take_over_the_next_tileset(draft, paint, load):
    draft.sheet(9, "next.png", 16, 16)
    draft.images["tiles.png"] = 128, 64
    paint(9)
    assert top_tiles(load())[0].sprite.frames[0].region.image.name == "next.png"


def test_a_collection_has_gaps_rectangles_and_flips(draft, paint, load, tmp_path):
    tile = child(
        draft.collection(20), "tile", {"smoke": True}, id=700, x=4, y=2, width=10, height=30
    )
    draft.image(tile, "pipe.png", 40, 40)
    paint(720 | FLIP_X | FLIP_Y)
    (tile,) = top_tiles(load())
    assert box(tile) == (32, 18, 10, 30)
    assert tile.sprite.frames[0].region == ImageRegion(tmp_path / "pipe.png", 4, 2, 10, 30)
    assert (tile.sprite.flip_x, tile.sprite.flip_y, tile.sprite.flip_diagonal) == (
        True,
        True,
        False,
    )
    assert (tile.sprite.smoke, tile.sprite.rolling) == (True, False)


def test_an_animation_keeps_its_frames_when_flipped(draft, paint, load):
    animation = child(child(draft.tileset, "tile", id=PLAIN - 1), "animation")
    for tile_id, duration in ((7, 50), (PLAIN - 1, 120)):
        child(animation, "frame", tileid=tile_id, duration=duration)
    paint(PLAIN | FLIP_X)
    frames = top_tiles(load())[0].sprite.frames
    assert [(region.x, lasts) for region, lasts in frames] == [(112, 50), (48, 120)]


@pytest.mark.parametrize(
    ("tileset", "offset", "flips", "expected"),
    [
        ({}, (0, 0), 0, (32, 24, 48, 24)),
        ({}, (3, -5), 0, (35, 19, 48, 24)),
        ({}, (0, 0), FLIP_DIAGONAL, (32, 0, 24, 48)),
        ({"tilerendersize": "grid"}, (6, 3), 0, (34, 34, 16, 16)),
        ({"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}, (0, 0), 0, (32, 36, 16, 8)),
    ],
)
def test_a_big_tile_stands_on_its_cells_bottom_left_corner(
    tileset, offset, flips, expected, draft, paint, load
):
    sheet = draft.sheet(20, "big.png", 48, 24, tilewidth=48, tileheight=24, **tileset)
    child(sheet, "tileoffset", x=offset[0], y=offset[1])
    paint(20 | flips)
    assert box(top_tiles(load())[0]) == expected


def test_a_chimney_stays_with_the_car_that_it_stands_in(draft, paint, load):
    draft.sheet(20, "tall.png", 16, 80, tileheight=80)
    paint(20, row=1)
    assert box(top_tiles(load())[0]) == (32, -64, 16, 80)


@pytest.mark.parametrize(
    ("order", "first", "second"),
    [
        ("right-down", (32, 32), (48, 32)),
        ("left-down", (48, 32), (32, 32)),
        ("right-up", (32, 48), (48, 48)),
        ("left-up", (48, 48), (32, 48)),
    ],
)
def test_tiles_come_in_the_maps_render_order(order, first, second, draft, paint, load):
    draft.root.set("renderorder", order)
    paint(PLAIN, across=2, down=2)
    assert [(x, y) for x, y, _ in top_tiles(load())[:2]] == [first, second]


@pytest.mark.parametrize(("order", "rows"), [("topdown", [8, 28]), ("index", [28, 8])])
def test_tile_objects_come_in_their_layers_draw_order(order, rows, draft, load):
    draft.things.set("draworder", order)
    for y in (60, 40):
        draft.shape(None, 50, y, gid=PLAIN)
    assert [tile.y for tile in top_tiles(load())] == rows


def test_a_tile_object_is_scaled_and_turned_about_its_position(draft, load):
    draft.shape(None, 60, 40, gid=PLAIN, width=40, height=20, rotation=90)
    (tile,) = top_tiles(load())
    assert (box(tile), tile.sprite.rotation) == ((34, 34, 40, 20), 90)


def test_a_group_hands_down_its_offset_and_facade(draft, load):
    layer = draft.tile_layer("wall", offsetx=1.25, offsety=2)
    draft.paint(PLAIN, 3, 3, layer=layer)
    draft.group(layer, properties={"facade": True}, offsetx=1.5, offsety=-5)
    body, wall = load().art.cars[0].layers
    assert (body.facade, wall.facade, box(wall.tiles[0])) == (False, True, (35, 29, 16, 16))


@pytest.mark.parametrize("hiding", [{"visible": 0}, {"opacity": 0}])
def test_what_is_hidden_plays_but_is_not_drawn(hiding, draft, load):
    draft.shape(None, 80, 64, gid=SOLID, visible=0)
    sketch = child(draft.root, "imagelayer")
    child(sketch, "image", source="never shipped.png")
    draft.group(draft.body, sketch, **hiding)
    train = load()
    assert (train.art.cars[0].layers, train.art.backgrounds) == ((), ())
    assert len(train.level.cars[0].terrain.solids) == 2


def test_image_layers_lie_behind_or_in_front_with_their_parallax(draft, load):
    draft.root.attrib |= {"parallaxoriginx": "320", "parallaxoriginy": "-8"}
    hills = child(draft.root, "imagelayer", offsetx=5, offsety=-9, parallaxx=0.5, repeatx=1)
    draft.image(hills, "hills.jpg", 64, 20)
    draft.group(hills, parallaxx=0.5, parallaxy=0)
    draft.group(draft.body)
    draft.image(child(draft.root, "imagelayer"), "dust.bmp", 8, 9)
    art = load().art
    assert [
        (box(one.tiles[0]), one.parallax, one.repeat, one.in_front) for one in art.backgrounds
    ] == [
        ((5, -9, 64, 20), (0.25, 0), (True, False), False),
        ((0, 0, 8, 9), (1, 1), (False, False), True),
    ]
    assert art.parallax_origin == (320, -8)


def test_tiles_outside_every_car_or_with_parallax_are_background_layers(draft, load):
    draft.paint(PLAIN, 9, 6)
    draft.paint(PLAIN, 3, 3, layer=draft.tile_layer("poles", parallaxx=2))
    backgrounds = load().art.backgrounds
    assert [(box(one.tiles[0]), one.in_front) for one in backgrounds] == [
        ((144, 96, 16, 16), False),
        ((48, 48, 16, 16), True),
    ]


def test_a_gif_is_measured_from_its_header(draft, tmp_path):
    child(child(draft.root, "imagelayer"), "image", source="dot.gif")
    canvas, comment = b"GIF89a\x09\0\x09\0\x80\0\0" + bytes(6), b"!\xfe\2hi\0"
    frame = b",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"
    (tmp_path / "dot.gif").write_bytes(canvas + comment + frame)
    assert box(read_train(draft.save(tmp_path)).train.art.backgrounds[0].tiles[0]) == (0, 0, 1, 1)


@pytest.mark.parametrize("form", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_an_image_is_known_by_its_content(form, draft, load, tmp_path):
    child(child(draft.root, "imagelayer"), "image", source="sky.picture")
    Image.new("RGB", (30, 20)).save(tmp_path / "sky.picture", form)
    assert box(load().art.backgrounds[0].tiles[0]) == (0, 0, 30, 20)


@pytest.mark.parametrize(
    ("chunk", "checksum_error"),
    [(b"tEXta\0b", 1), (b"zTXta\0\0" + zlib.compress(bytes(3_000_000)), 0)],
    ids=["wrong checksum", "huge comment"],
)
def test_odd_metadata_does_not_spoil_a_png(chunk, checksum_error, draft, tmp_path):
    path, image = draft.save(tmp_path), tmp_path / "tiles.png"
    length, checksum = len(chunk) - 4, zlib.crc32(chunk) ^ checksum_error
    metadata = struct.pack(">I", length) + chunk + struct.pack(">I", checksum)
    image.write_bytes(image.read_bytes()[:33] + metadata + image.read_bytes()[33:])
    assert read_train(path).problems == ()


def test_a_broken_animation_matters_only_if_its_tile_is_used(draft, paint, problems):
    child(child(child(draft.tileset, "tile", id=PLAIN - 1), "animation"), "frame", tileid="next")
    assert problems() == ()
    paint(PLAIN)
    paint(PLAIN | FLIP_X, column=4)
    (problem,) = problems()
    assert problem.cause.startswith('Its tileid is "next"')


def test_a_repainted_image_is_read_afresh(draft, tmp_path):
    draft.image(child(draft.root, "imagelayer"), "sky.png", 8, 8)
    path = draft.save(tmp_path)
    assert read_train(path).train.art.backgrounds[0].tiles[0].sprite.width == 8
    write_image(tmp_path / "sky.png", 30, 8)
    assert read_train(path).train.art.backgrounds[0].tiles[0].sprite.width == 30
