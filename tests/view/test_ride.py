"""What a player sees of a ride."""

import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.profile.level_catalog import campaign
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.tiled.art import CarArt, TrainArt
from monorail.view.hud.button_prompts import render_prompt
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics
from tests.rules.text_trains import MARKS, NONE, RIGHT, SHOOT, ride
from tests.tiled.maps import Draft, give
from tools.automation.proof_frames import default_keys, play_proof

LONG = "..@" + "." * 56 + "B\n" + "#" * 60


def view_of(world, scenery="desert"):
    art = TrainArt(
        tuple(CarArt() for _ in world.level.cars),
        scenery,
        movers=(CarArt(),) * len(world.level.movers),
    )
    return RideView(LevelGraphics(art), world, default_keys)


def play(world, view, buttons, ticks):
    for _ in range(ticks):
        view.update(world, world.step_aftermath() if world.outcome else world.step(buttons))


def picture(view, interpolation=1):
    canvas = images.opaque_surface((640, 360))
    view.draw(canvas, interpolation)
    return pygame.surfarray.array3d(canvas)


def is_in_our_greys(pixels):
    return np.isin(pixels[..., 0], GREYS).all() and (pixels == pixels[..., :1]).all()


@pytest.mark.parametrize("path", campaign(), ids=lambda path: path.stem)
def test_every_train_is_drawn_in_the_eight_greys_from_start_to_stop(path):
    canvas = images.opaque_surface((640, 360))
    for world, view in play_proof(path, aftermath=200):
        if world.tick % 7 == 0:
            view.draw(canvas, 0.5)
        if world.tick % 210 == 0:
            assert is_in_our_greys(pygame.surfarray.array3d(canvas)), world.tick


@pytest.mark.parametrize("mark", [mark for mark in MARKS if mark != "@"])
def test_everything_has_a_picture_for_all_that_it_does_and_suffers(mark):
    for fuse, buttons in ((3, NONE), (0, RIGHT | SHOOT)):
        world = ride(f"..@....{mark}..................\n{'#' * 20}..####", fuses=[fuse])
        view, canvas = view_of(world), images.opaque_surface((640, 360))
        for _ in range(60):
            play(world, view, buttons, 4)
            view.draw(canvas, 1)
        assert is_in_our_greys(pygame.surfarray.array3d(canvas))


def test_drawing_changes_nothing_in_the_world_or_in_the_next_picture():
    world = ride(LONG)
    view = view_of(world)
    play(world, view, RIGHT | SHOOT, 30)
    digest, first = world.digest(), picture(view)
    assert np.array_equal(picture(view), first)
    assert world.digest() == digest


def test_between_two_ticks_things_are_drawn_between_their_two_places():
    world = ride(LONG)
    view, canvas = view_of(world), images.opaque_surface((640, 360))
    play(world, view, RIGHT, 60)
    moments = [view.draw(canvas, interpolation) for interpolation in (0, 1 / 3, 2 / 3, 1)]
    on_the_map = [ctx.left + ctx.body_position(world.heroes[0])[0] for ctx in moments]
    assert np.diff(on_the_map).tolist() == [1, 1, 1]
    assert np.diff([ctx.travelled for ctx in moments]) == pytest.approx([8 / 3] * 3)


@pytest.mark.parametrize("time", [0, 60, 5.8])
def test_the_brake_stops_the_train_just_short_of_the_end_of_the_line(time):
    world = ride(LONG, time=time)
    view = view_of(world)
    play(world, view, RIGHT, 520)
    assert (world.outcome, view.scroll.speed) == (Outcome.WON, 0)
    assert 0 < view.scroll.remaining < 24


def test_the_crash_is_a_scene_of_its_own_with_the_real_cars(tmp_path):
    draft = Draft()
    give(draft.root, {"time": 0.5})
    train = load_train(draft.save(tmp_path))
    world = World(train.level)
    view = RideView(LevelGraphics(train.art), world, default_keys)
    play(world, view, NONE, 29)
    before = picture(view)
    play(world, view, NONE, 40)
    assert is_in_our_greys(picture(view))
    assert np.mean(picture(view) != before) > 0.3


@pytest.mark.parametrize(
    ("change", "part"),
    [
        (lambda world: setattr(world.heroes[0], "hearts", 2), np.s_[27:76]),
        (lambda world: setattr(world, "deadline", 900), np.s_[390:540]),
        (lambda world: setattr(world.score_breakdown, "loot", 5000), np.s_[540:]),
        (lambda world: setattr(world.live_cars[0], "coupled", False), np.s_[116:364]),
    ],
)
def test_the_hud_shows_hearts_the_line_left_the_score_and_the_train(change, part):
    plain = ride("@...B\n##.##", time=60)
    changed = plain.copy()
    change(changed)
    differs = (picture(view_of(plain)) != picture(view_of(changed)))[:, :22]
    assert differs[part].any()
    differs[part] = False
    assert not differs.any()


def test_the_score_goes_back_at_once_in_a_rewind():
    world = ride(LONG)
    before, view = world.copy(), view_of(world)
    world.score_breakdown.leaps = 5000
    play(world, view, NONE, 60)
    view.rewind(before, 60)
    assert (picture(view)[520:, :22] == picture(view_of(before))[520:, :22]).all()


def test_a_signs_placeholders_become_keys_and_any_other_braces_stay_text():
    def pixels(text):
        return pygame.image.tobytes(render_prompt(text, default_keys), "RGB")

    assert pixels("{ JUMP }") == pixels("{jump}") != pixels("{shoot}")
    assert render_prompt("{jump}", default_keys).width == 14
    assert render_prompt("{0.__class__}", default_keys).width > 50
