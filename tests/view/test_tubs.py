"""What a player sees of a tramway."""

import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics
from monorail.view.tubs.rails import RailRenderer
from monorail.view.tubs.turning import STEPS, draw_turned
from tests.rules.moves.set_pieces import thing
from tests.rules.moves.tramways import FAR_CAR, LOOP, START, rail, tramway
from tests.rules.text_trains import RIGHT
from tests.view.test_moving_train import blank_art
from tests.view.test_ride import is_in_our_greys, picture, play
from tools.automation.proof_frames import default_keys

LOOPED = rail((START, 0), *LOOP, (FAR_CAR + 32, 0), end="buffer")


def test_the_white_line_is_where_the_wheels_run():
    canvas, left, top = images.opaque_surface((640, 360)), 600, 100
    RailRenderer(tramway([LOOPED]).tramway).draw(canvas, left, top)
    for along in range(px(520), px(1600), px(7)):
        x, y = (each // SUBPIXELS for each in LOOPED.point_at(along))
        near = [
            (x - left + across, y - top + down) for across in range(-1, 3) for down in range(-1, 3)
        ]
        assert any(canvas.get_at(each) == pygame.Color(WHITE) for each in near)


@pytest.mark.parametrize(("quarters", "side"), [(1, "right"), (2, "top"), (3, "left")])
def test_a_tub_turns_about_its_wheels(quarters, side):
    canvas, sheet = images.transparent_surface((200, 200)), sprite_sheet("tub")
    draw_turned(canvas, sheet.frame("roll"), sheet.origin, (100, 100), quarters * STEPS // 4)
    assert getattr(canvas.get_bounding_rect(), side) == pytest.approx(100, abs=2)


def test_a_chase_round_a_loop_in_the_dark_is_drawn_in_our_greys():
    gang = thing("ore_boulder", 300), thing("tubman", 420, armed=False), thing("lintel", 1700)
    world = World(tramway([LOOPED], *gang))
    view = RideView(LevelGraphics(blank_art(world.level, "deep_drift")), world, default_keys)
    for _ in range(8):
        play(world, view, RIGHT, 28)
        assert is_in_our_greys(picture(view))
