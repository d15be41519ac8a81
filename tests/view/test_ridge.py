"""What a player sees of a ridge, and of the cable that takes him up it."""

import pytest

from monorail.rules.hazards.ridge_course import COURSE
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.cables import HANGER, Cables
from monorail.view.scenery import trackside
from tests.rules.moves.ridges import on_top_of
from tests.rules.moves.set_pieces import block, flatcar, path, ride, thing
from tests.rules.text_trains import NONE, RIGHT
from tests.view.test_ride import is_in_our_greys, picture, play, view_of
from tests.view.test_rides_and_props import area_drawn_by


def test_every_letter_of_a_course_is_drawn_in_our_greys():
    world = on_top_of(f"_///{COURSE.letters}", assists={"keep_hearts": True})
    view = view_of(world, "pines")
    while world.hazards:
        play(world, view, RIGHT, 24)
        assert is_in_our_greys(picture(view))


def test_its_ground_is_drawn_at_his_feet():
    world = on_top_of("_" * 12)
    view = view_of(world)
    play(world, view, NONE, 60)
    top = area_drawn_by(trackside.draw_ridges, view).top
    assert top == pytest.approx(world.hazards[0].brow // SUBPIXELS - 4, abs=5)


@pytest.mark.parametrize("letter", "_ocB.")
def test_a_sign_warns_of_whatever_must_be_jumped(letter):
    world = on_top_of(f"{'_' * 9}{letter}___")
    view = view_of(world)
    play(world, view, NONE, 10)
    assert bool(area_drawn_by(trackside.draw_warnings, view)) == (letter != "_")


@pytest.mark.parametrize("mount", ["cords", "cable"])
def test_a_cable_is_drawn_along_the_path_of_a_hook_that_runs_on_one(mount):
    hook = thing("hook", 0, 0, length=64, mount=mount)
    world = ride(flatcar(0, 1600), line=[block(100, 340, 16, 0, path((300, 20)), hook)])
    area = area_drawn_by(Cables(world.level).draw, view_of(world))
    if mount == "cable":
        assert area.bottom == pytest.approx(360 - 8 - 64 - HANGER, abs=3)
    else:
        assert not area
