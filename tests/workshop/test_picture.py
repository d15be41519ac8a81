from dataclasses import replace

import numpy as np
import pygame
import pytest

from monorail.gfx.palette import GREYS
from monorail.rules.level.plan import Spawn
from monorail.runs.replay import ReplayError
from monorail.runs.replay.input_encoding import decode_track
from monorail.runs.replay.storage import save_replay
from monorail.tiled import load_train
from monorail.workshop import picture
from monorail.workshop.picture import HEADING, draw_picture
from monorail.workshop.picture_route import load_route
from monorail.workshop.picture_rows import CAPTIONS, ROW_WIDTH, wrap_into_rows
from tests.rules.text_trains import NONE
from tests.rules.text_trains import train as text_train
from tests.runs.recordings import recorded
from tools.benchmark.suites.level_loading import save_train


@pytest.fixture
def drawn(tmp_path):
    def draw(train, **run):
        draw_picture(train, tmp_path / "out.png", **run)
        return pygame.surfarray.array3d(pygame.image.load(tmp_path / "out.png"))

    return draw


def changes(train, before, after):
    """The part of the map that differs, in a picture of one row."""
    (row,) = wrap_into_rows(train)
    xs, ys = np.nonzero((before != after).any(axis=2))
    corner = row.x + xs.min(), row.y + ys.min() - HEADING
    return pygame.Rect(corner, (np.ptp(xs) + 1, np.ptp(ys) + 1))


def test_the_picture_is_in_our_greys(starter, drawn):
    assert set(np.unique(drawn(load_train(starter)))) == set(GREYS)


def test_a_route_a_death_and_a_thing_are_drawn_where_they_are(starter, drawn):
    train = load_train(starter)
    plain = drawn(train)
    route = changes(train, plain, drawn(train, route=[(300, 90), (1200.5, 100)]))
    assert route.collidepoint(302, 90)
    assert route.collidepoint(1198, 100)
    assert changes(train, plain, drawn(train, deaths=[(500, 100)])).center == (500, 100)

    caboose, *others = train.level.cars
    cars = (replace(caboose, spawns=(Spawn(170, 70, "heart"),)), *others)
    heart = changes(train, plain, drawn(replace(train, level=replace(train.level, cars=cars))))
    assert heart.inflate(0, 8).collidepoint(caboose.x + 170, caboose.y + 70)


def test_a_row_grows_to_show_a_route_that_climbs_above_it(starter, drawn):
    train = load_train(starter)
    high, higher = (drawn(train, route=[(300, y), (400, y)]) for y in (-200, -300))
    (row,) = wrap_into_rows(train)
    assert higher.shape[1] - high.shape[1] == 100
    assert higher[350 - row.x, HEADING + CAPTIONS, 0] == GREYS[-1]


def test_a_long_train_wraps_between_cars(starter):
    train = load_train(save_train(30, starter.parent))
    rows = wrap_into_rows(train)
    assert len(rows) > 1
    assert max(row.width for row in rows) <= ROW_WIDTH
    for car in train.level.cars:
        assert sum(row.left <= car.x and car.x + car.width <= row.right for row in rows) == 1


def test_chunks_join_without_seams(starter, drawn, monkeypatch):
    train = load_train(starter)
    whole = drawn(train)
    monkeypatch.setattr(picture, "_CHUNK_SIZE", 100)
    assert (drawn(train) == whole).all()


def test_a_picture_too_large_is_shrunk(starter, drawn, monkeypatch):
    monkeypatch.setattr(picture, "MAX_PIXELS", 200_000)
    width, height, _ = drawn(load_train(starter)).shape
    assert 50_000 < width * (height - HEADING) <= 200_000


@pytest.mark.parametrize("track", ["999999999999,999999999999g>*186", "0,0g> -30000,9g>*185"])
def test_a_route_that_no_hero_could_take_is_refused(track, tmp_path):
    path = tmp_path / "far.replay"
    save_replay(
        replace(
            recorded([NONE] * 185, level=text_train("@..B\n####")),
            track=(decode_track(track, 186),),
        ),
        path,
    )
    with pytest.raises(ReplayError, match=r"far\.replay.*limit of 5,000,000"):
        load_route(path)


def test_a_stroke_that_leaves_the_map_is_drawn_as_far_as_the_edge(starter, drawn):
    train = load_train(starter)
    stroke = changes(train, drawn(train), drawn(train, route=[(300, 90), (4_000_000, 90)]))
    assert (stroke.left, stroke.right) == (300, wrap_into_rows(train)[0].right)
