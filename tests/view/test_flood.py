"""What a player sees of a flood."""

import numpy as np

from monorail.gfx.palette import GREYS
from monorail.rules.flood.bathtub import is_surfing
from monorail.rules.units import SUBPIXELS
from tests.rules.moves.test_flood import LEVEL, drop_in, flooded, surf
from tests.rules.text_trains import DOWN, NONE, RIGHT
from tests.view.test_ride import is_in_our_greys, picture, play, view_of


def test_the_surface_is_a_white_line_where_the_rules_have_it_and_all_below_is_darker():
    world, _ = flooded()
    view, row = view_of(world), LEVEL - world.camera.top // SUBPIXELS
    wet = picture(view)[..., 0]
    world.flood = None
    dry = picture(view)[..., 0]
    edge, foam = wet[:, row - 7 : row + 5], wet[:, row - 6 : row + 6]
    assert ((edge <= GREYS[3]) & (foam == GREYS[7])).any(axis=1).mean() > 0.9  # but for spray
    assert np.array_equal(wet[:, : row - 24], dry[:, : row - 24])
    assert wet[:, row + 20 :].mean() < dry[:, row + 20 :].mean() - 10


def test_swimming_being_bitten_and_surfing_are_all_drawn_in_our_greys():
    world, hero = flooded(alligator=0.5, walls=[(432, 96, 320, 224)])
    view = view_of(world)
    drop_in(world)
    for buttons in (NONE,) * 4 + (RIGHT | DOWN,) * 8:
        play(world, view, buttons, 12)
        assert is_in_our_greys(picture(view, 0.5))
    assert hero.hearts < 3
    world, hero = surf()
    view = view_of(world)
    while is_surfing(hero) or world.flood.wave:
        play(world, view, RIGHT, 40)
        assert is_in_our_greys(picture(view, 0.5))
