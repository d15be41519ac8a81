"""The lounge's sprites: what a player must be able to see, and that they match their sources."""

from itertools import product

import numpy as np
import pygame
import pytest

from monorail.folders import ASSETS, LEVELS
from monorail.gfx import images
from monorail.gfx.palette import GREYS, TONES
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.view.sprites import (
    FACES,
    SQUARE,
    draw_ground,
    draw_player,
    draw_sprite,
)
from tools.art import lounge
from tools.art.drawing import sprite_sheet

GRASS = 4


def greys(canvas):
    return pygame.surfarray.array_red(canvas).astype(int)


def on_grass(draw, *what, clock=0):
    canvas = images.opaque_surface((3 * SQUARE, 3 * SQUARE))
    canvas.fill(TONES[GRASS])
    draw(canvas, *what, SQUARE, SQUARE, clock)
    return greys(canvas)[SQUARE : 2 * SQUARE, SQUARE : 2 * SQUARE]


def test_lines_are_on_the_squares_that_the_rules_call_painted():
    pitch = load_pitch()
    canvas = images.opaque_surface((pitch.width * SQUARE, pitch.height * SQUARE))
    draw_ground(canvas, pitch, (0, 0), 0)
    painted = {(x // SQUARE, y // SQUARE) for x, y in np.argwhere(greys(canvas) == GREYS[6])}
    assert painted == {*pitch.home, *product((3, pitch.width - 4), range(pitch.height))}


def test_the_teams_are_told_apart_in_every_pose():
    poses = ("idle", "step", "kick")
    for *who, clock in product((False, True), range(FACES), poses, (1, -1), (0, 5)):
        white, black = (
            on_grass(draw_player, team, *who, clock=clock) for team in ("white", "black")
        )
        assert np.count_nonzero(white - black > GREYS[5]) > SQUARE**2 / 8, who


@pytest.mark.parametrize(("team", "moves"), [("white", True), (None, False)])
def test_only_a_droid_in_a_team_is_animated(team, moves):
    first, later = (on_grass(draw_player, team, True, 0, "idle", 1, clock=at) for at in (0, 30))
    assert (first != later).any() == moves


@pytest.mark.parametrize("kind", ["ball", "flag", "pogo", "cursor", "cheerleader"])
def test_a_sprite_stands_out_from_its_square(kind):
    assert np.count_nonzero(abs(on_grass(draw_sprite, kind) - GREYS[GRASS]) > 70) > SQUARE**2 / 8


def test_the_saloon_is_clear_only_at_its_windows():
    solid = pygame.surfarray.array_colorkey(images.load(ASSETS / "lounge" / "saloon.png")) > 0
    assert solid.shape == (640, 360)
    assert solid[:, :60].all()
    assert solid[:, 190:].all()
    assert solid[:, 60:190].mean() < 0.6


def test_the_shipped_images_are_what_their_sources_draw(tmp_path, monkeypatch):
    monkeypatch.setattr(sprite_sheet, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr(lounge.interior, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr(lounge.wikit.tileset, "LEVELS", tmp_path / "levels")
    lounge.draw()

    def content(path):
        if path.suffix == ".png":
            return pygame.image.tobytes(pygame.image.load(path), "RGBA")
        return path.read_text(encoding="utf-8")

    for shipped in (ASSETS, LEVELS):
        drawn = list((tmp_path / shipped.name).rglob("*.*"))
        assert drawn
        for path in drawn:
            assert content(path) == content(shipped / path.relative_to(tmp_path / shipped.name))
