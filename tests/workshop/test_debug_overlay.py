import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Interpolator
from monorail.workshop.debug_overlay import draw_overlay, jump_arc
from tests.rules.text_trains import JUMP, NONE, RIGHT, hold, ride

PICTURE = """
    .........................
    .........................
    .........................
    ..@........=..H.$.....g.B
    ##################..#####
"""


def drawn(world, tone):
    canvas = images.opaque_surface((640, 360))
    canvas.fill(tone)
    draw_overlay(DrawContext(canvas, world, Interpolator(world), 1, 0, 0, -200, 0))
    return pygame.surfarray.array_red(canvas)


def test_the_arc_is_the_jump_that_the_hero_then_makes():
    world = ride(PICTURE)
    hold(world, RIGHT, 10)
    hero = world.heroes[0]
    for point in list(jump_arc(world, hero)):
        world.step(RIGHT | JUMP)
        assert point == (int(hero.x), int(hero.y))
    assert hero.on_ground


@pytest.mark.parametrize("tone", TONES)
def test_the_hero_is_boxed_in_black_and_white_on_every_grey(tone):
    world = ride(PICTURE)
    hero, digest = world.heroes[0], world.digest()
    left, chest = int(hero.x) - 6, int(hero.y) + 200 - 14
    assert list(drawn(world, tone)[left - 1 : left + 1, chest]) == [TONES[0][0], TONES[7][0]]
    assert world.digest() == digest


def test_a_lit_fuse_counts_down_and_an_unlit_one_does_not():
    world = ride(PICTURE, fuses=[5])
    before = drawn(world, TONES[5])[:, :60]
    hold(world, NONE, 30)
    changed = before != drawn(world, TONES[5])[:, :60]
    assert changed[:288].any()
    assert not changed[288:].any()
