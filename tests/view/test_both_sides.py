"""What a player sees of one rail: wheels, the warning of a sweeper, and the leader on it."""

import numpy as np
import pytest

from monorail.rules.units import SUBPIXELS, seconds
from monorail.view.ride_view import RideView
from monorail.view.scenery.trackside import draw_warnings
from monorail.view.track.pivots import centre_of
from monorail.view.train.level_graphics import LevelGraphics
from tests.rules.boss_fights import make_invulnerable
from tests.rules.moves.set_pieces import path, thing
from tests.rules.text_trains import NONE, RIGHT
from tests.rules.two_sided import HUB, RAIL, leaders_arena, two_decker, wheel
from tests.view.test_moving_train import blank_art, drawn_by, watch
from tests.view.test_ride import is_in_our_greys, picture, play
from tools.automation.proof_frames import default_keys


def test_every_tub_of_a_wheel_finds_the_same_hub_and_a_straight_path_finds_none():
    for tub in wheel():
        x, y = centre_of(tub.path)
        hub = tub.x + tub.width / 2 + x, tub.y + tub.height / 2 + y
        assert hub == pytest.approx((HUB, RAIL), abs=1.5)
    assert centre_of(path((50, 0), (100, 0))) is centre_of(path((0, 80))) is None


@pytest.mark.parametrize(("kind", "side"), [("gantry", -1), ("pylon", 1)])
def test_the_warning_covers_only_the_side_that_will_be_swept(kind, side):
    world, view = watch(two_decker(0, 640, thing(kind, 48, RAIL)), scenery="high_line")
    play(world, view, RIGHT, 10)
    drawn, _ = drawn_by(draw_warnings, view)
    rows = np.flatnonzero(drawn.any(axis=0)) + world.camera.top // SUBPIXELS
    assert len(rows) > 100
    assert ((rows - RAIL) * side >= 0).all()


def test_the_leader_can_be_drawn_in_all_that_he_does_on_the_rail():
    world = leaders_arena(with_wheel=True)
    make_invulnerable(world)
    view = RideView(LevelGraphics(blank_art(world.level, "high_line")), world, default_keys)
    play(world, view, NONE, 30)
    shown = set()
    for health, length in zip((*world.boss.phase_healths, 0), (24, 10, 4), strict=True):
        world.boss.health = health
        for _ in range(seconds(length)):
            play(world, view, NONE, 1)
            if world.boss.animation not in shown:
                shown.add(world.boss.animation)
                assert is_in_our_greys(picture(view))
    assert shown >= {"strafe", "reload_under", "whistle", "doomed", "gone"}
