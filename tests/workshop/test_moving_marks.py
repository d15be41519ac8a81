"""What the picture and F3 show of a train that moves."""

import math
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from monorail.rules.events import EventKind
from monorail.rules.level.plan import Track
from monorail.rules.world import World
from monorail.runs.recorder import record
from monorail.tiled import Train
from monorail.workshop import picture
from monorail.workshop.debug_marks import reach_lines
from monorail.workshop.debug_overlay import draw_overlay
from monorail.workshop.picture import HEADING, draw_picture
from monorail.workshop.picture_route import down_shot_hits
from monorail.workshop.picture_rows import wrap_into_rows
from tests.rules.moves.set_pieces import DECK, RAILS, block, flatcar, level_of, path, thing, trigger
from tests.rules.text_trains import JUMP, NONE
from tests.view.test_moving_train import blank_art, drawn_by, watch

LIFT = block(300, 300, path=path((80, 0), (80, -60)), tags=(1,), track=Track.NONE)
PIT = block(420, RAILS - 24, track=Track.NONE)
CAR = flatcar(0, 800, trigger(100, 1), thing("hook", 200, 350), thing("springboard", 150))
MARKS = {
    "path": (380, 316),
    "top of the trigger": (96, DECK - 200),
    "arrow": (216, 300),
    "hook's arc": (200 + 52, 262 + 61),
    "springboard's height": (156, DECK - 112),
    "fatal depth": (452, RAILS + 24 + 5),
}


def train_of(*cars, **options):
    level = level_of(*cars, **options)
    return Train(level, blank_art(level), Path("train.tmx"), ())


def pixels_of(train, folder):
    draw_picture(train, folder / "out.png")
    return pygame.surfarray.array_red(pygame.image.load(folder / "out.png").copy())


def test_the_picture_marks_paths_triggers_rides_and_depth(tmp_path):
    train = train_of(CAR, line=[LIFT, PIT])
    (row,), pixels = wrap_into_rows(train), pixels_of(train, tmp_path)
    for name, (x, y) in MARKS.items():
        x, y = x - row.x, y - row.y + HEADING
        assert {12, 246} <= set(pixels[x - 3 : x + 4, y - 3 : y + 4].flat), name


def test_the_overlay_marks_them_too():
    _, view = watch(CAR, line=[LIFT, PIT])
    ctx = replace(drawn_by(lambda _: None, view)[1], left=0, top=150)
    draw_overlay(ctx)
    for name, (x, y) in MARKS.items():
        assert ctx.canvas.subsurface(x - 2, y - 2 - ctx.top, 5, 5).get_bounding_rect(), name


def test_a_springboards_mark_is_as_high_as_it_throws():
    board = thing("springboard", 40, height=150)
    world, highest = World(level_of(flatcar(0, 800, board))), DECK
    for _ in range(50):
        world.step(NONE)
        highest = min(highest, world.heroes[0].y)
    assert min(y for line in reach_lines(board, 0, 0) for _, y in line) == pytest.approx(
        highest, abs=8
    )


def test_a_cannons_mark_is_where_the_hero_flies():
    cannon = thing("cannon", 40, range=500)
    world, flown = World(level_of(flatcar(0, 800, cannon))), set()
    for _ in range(90):
        world.step(NONE)
        flown.add((int(world.heroes[0].x), int(world.heroes[0].y)))
    marks = [end for _, end in reach_lines(cannon, 0, 0)]
    assert len(marks) > 8
    assert all(any(math.dist(mark, place) < 2 for place in flown) for mark in marks)


def test_a_tall_train_fits_its_rows_without_all_of_its_trestle():
    cars = [flatcar(400 * n, y=-300 * n) for n in range(20)]
    balloon = block(1000, -2000, path=path((0, -200)))
    rows = wrap_into_rows(train_of(*cars, line=[balloon]))
    for x, y in [(car.x + 160, car.y + DECK) for car in cars] + [(1030, -2200)]:
        assert any(row.collidepoint(x, y) for row in rows)
    assert rows[-1].bottom < -2000


def test_a_trestle_crosses_chunks_without_seams(tmp_path, monkeypatch):
    train = train_of(flatcar(0), flatcar(500, y=-100), line=[block(100, 200, 200)])
    whole = pixels_of(train, tmp_path)
    monkeypatch.setattr(picture, "_CHUNK_SIZE", 150)
    assert (pixels_of(train, tmp_path) == whole).all()


def test_a_route_marks_each_hit_while_the_replay_keeps_to_its_track():
    level = level_of(flatcar(0, 800, thing("bouncer", 40, DECK - 4)))
    inputs = [(JUMP,)] * 14 + [(NONE,)] * 2 + [(JUMP,)] * 10
    world = World(level)
    events = [event for buttons in inputs for event in world.step(*buttons)]
    (hit,) = (event for event in events if event.what is EventKind.DOWN_SHOT_HIT)
    replay = record(level, "train.tmx", inputs)
    assert (hit.x, hit.y + 6) in {end for _, end in down_shot_hits(replay, level)}
    assert down_shot_hits(replay, replace(level, start=(44, DECK))) == []
