from unittest.mock import Mock

import pygame
import pytest

from monorail.controls import ButtonLabel
from monorail.gfx import images
from monorail.tiled import limits
from monorail.tiled.art import PlacedSign
from monorail.view.train import signs


@pytest.fixture
def rendered(monkeypatch):
    monkeypatch.setattr(signs, "render_spans", Mock(wraps=signs.render_spans))
    return signs.render_spans


def draw(*placed, key="Z"):
    canvas = images.transparent_surface((640, 360))
    for sign in placed:
        signs.draw_sign(canvas, sign, 0, 0, lambda _action: ButtonLabel(key, True))
    return canvas


def test_a_crowd_of_signs_is_rendered_once_and_only_near_the_screen(rendered):
    near = [PlacedSign(n, 100, f"near {n}") for n in range(2 * limits.SIGNS.maximum)]
    far = [PlacedSign(1000 + n, 100, f"far {n}") for n in range(1000)]
    draw(*near, *far)
    draw(*near, *far)
    assert rendered.call_count == len(near)


def test_a_sign_follows_a_change_of_key():
    sign = PlacedSign(100, 100, "{jump}")
    assert pygame.image.tobytes(draw(sign), "RGB") != pygame.image.tobytes(
        draw(sign, key="X"), "RGB"
    )


def test_a_sign_that_hangs_into_the_screen_is_drawn():
    assert draw(PlacedSign(-20, 380, "a long way to go " * 9)).get_bounding_rect()
