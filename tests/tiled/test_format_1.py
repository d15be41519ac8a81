"""People's levels must go on loading. The sample is never edited: a new format gets a new one."""

from pathlib import Path

from monorail.rules.units import SUBPIXELS
from monorail.tiled import read_train

SAMPLE = Path(__file__).parent / "samples" / "format-1" / "train.tmx"


def in_pixels(terrain):
    return [[tuple(edge // SUBPIXELS for edge in box) for box in boxes] for boxes in terrain.boxes]


def test_a_format_1_level_plays_as_it_always_did():
    result = read_train(SAMPLE)
    assert result.problems == ()
    level = result.train.level
    rear, front = level.cars
    assert (level.title, level.time) == ("The First Format", 2700)
    assert (level.start_car, level.start) == (0, (16, 80))
    assert [(car.x, car.y, car.width, car.height, car.fuse) for car in level.cars] == [
        (0, 0, 112, 112, 150),
        (144, 0, 112, 112, 360),
    ]
    assert in_pixels(rear.terrain) == [[(0, 80, 112, 96)], [(32, 32, 80, 48)], [(80, 32, 96, 80)]]
    assert in_pixels(front.terrain) == [[(0, 80, 112, 96)], [], []]
    assert [[(one.kind, one.x, one.y) for one in car.spawns] for car in level.cars] == [
        [("loot", 40, 28), ("ambush", 56, 80), ("heart", 64, 28)],
        [("pin", 6, 80), ("brawler", 32, 80), ("gunman", 56, 80), ("brake", 84, 80)],
    ]
    assert (rear.spawns[1]["count"], front.spawns[2]["aim"]) == (2, "high")


def test_a_format_1_level_looks_as_it_always_did():
    art = read_train(SAMPLE).train.art
    rear, front = art.cars
    assert (art.scenery, art.backgrounds) == ("desert", ())
    assert rear.signs == ((24, 80, "{jump} to jump"),)
    assert [(len(layer.tiles), layer.facade) for layer in rear.layers] == [(15, False), (6, True)]
    tiles = front.layers[0].tiles
    assert [(x, y) for x, y, sprite in tiles if sprite.rolling] == [(16, 96), (80, 96)]
    assert [(x, y) for x, y, sprite in tiles if sprite.smoke] == [(96, 64)]
