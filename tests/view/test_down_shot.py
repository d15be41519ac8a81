"""What a player sees of the down-shot, steam and the jolt."""

from dataclasses import replace

import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.rules.events import EventKind
from monorail.rules.systems.hero import steam
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.effects.down_shot.aim import draw_aim
from monorail.view.effects.down_shot.blasts import Blasts
from monorail.view.effects.effect_sprites import EffectSprites
from monorail.view.effects.particles import Particles
from tests.rules.text_trains import JUMP, NONE, RIGHT, hold, only, ride
from tests.view.test_ride import is_in_our_greys, picture, play, view_of
from tools.comfort import MAX_FLASHES, FlashMeter

FLAT = "..@" + "." * 77 + "\n" + "#" * 80
CRATE = "..@.......c" + "." * 29 + "\n" + "#" * 40
TWO_CARS = "..g.....@...  ......g...................\n############  ##########################"


def hovering(train, x, height, **options):
    """The hero is in the air, this many pixels above the deck."""
    world = ride(train, down_shot=True, **options)
    hold(world, NONE, 6)
    lift(world, x, height)
    return world


def lift(world, x, height):
    hero = world.heroes[0]
    hero.middle, hero.feet, hero.vy = px(x), px(16 - height), 0
    hero.on_ground, hero.coyote_ticks = False, 0


def drawn_by(draw, view):
    """Only what `draw` adds, as a mask, and the draw context."""
    ctx = view.draw(images.opaque_surface((640, 360)), 1)
    ctx.canvas = images.transparent_surface((640, 360))
    draw(ctx)
    return pygame.surfarray.array_colorkey(ctx.canvas) > 0, ctx


def column_of(world, **settings):
    blasts, view = Blasts(EffectSprites(), Particles()), view_of(world)
    view.accessibility = AccessibilitySettings(**settings)
    blasts.update(world, events := world.step(JUMP))
    view.update(world, events)
    mask, ctx = drawn_by(blasts.draw, view)
    return ctx.canvas.get_bounding_rect().move(ctx.left, ctx.top), mask


@pytest.mark.parametrize(("height", "ends_at"), [(150, 16 - 150 + 112), (60, 16)])
def test_the_column_is_as_wide_as_the_shot_and_ends_where_it_does(height, ends_at):
    area, _ = column_of(hovering(FLAT, 200, height))
    assert area.centerx == 200
    assert area.width == pytest.approx(28, abs=2)
    assert area.bottom == pytest.approx(ends_at, abs=2)


def test_reduced_flashing_thins_the_column_of_a_hit():
    _, usual = column_of(hovering(CRATE, 168, 120))
    area, reduced = column_of(hovering(CRATE, 168, 120), reduced_flashing=True)
    assert 0 < reduced.sum() < 0.8 * usual.sum()
    assert area.width == pytest.approx(28, abs=2)


@pytest.mark.parametrize("height", [34, 50, 110])
@pytest.mark.parametrize("mark", "cgk")
def test_nothing_that_a_hit_starts_covers_the_hero(mark, height):
    world = hovering(CRATE.replace("c", mark), 168, height)
    view = view_of(world)
    steam.set_steam(world, world.heroes[0], 3)
    for tick in range(0, 12, 3):
        events = world.step(JUMP)
        assert tick or only(EventKind.DOWN_SHOT_HIT, events)
        view.update(world, events)
        his, ctx = drawn_by(view._heroes[0].draw, view)
        assert (picture(view) == pygame.surfarray.array3d(ctx.canvas))[his].all()
        play(world, view, JUMP, 2)


@pytest.mark.parametrize("x", range(130, 210, 6))
def test_brackets_are_round_a_target_just_when_a_press_would_hit_it(x):
    world = hovering(CRATE, x, 90)
    marks, ctx = drawn_by(draw_aim, view_of(world))
    beside_its_foot = marks[:, 16 - ctx.top].any()
    assert beside_its_foot == bool(only(EventKind.DOWN_SHOT_HIT, world.step(JUMP)))


def test_the_mark_under_his_feet_goes_when_the_gun_is_empty():
    world = hovering(FLAT, 200, 90)
    assert drawn_by(draw_aim, view_of(world))[0].any()
    hold(world, JUMP, 8)
    assert not drawn_by(draw_aim, view_of(world))[0].any()


@pytest.mark.parametrize("behind", "g.")
def test_a_coupling_is_marked_only_if_it_can_be_cut(behind):
    train = f"..{behind}.....@...  ........\n############  ########"
    world = ride(train, down_shot=True)
    hold(world, NONE, 30)
    marks, ctx = drawn_by(draw_aim, view_of(world))
    assert marks[208 - ctx.left].any() == (behind == "g")


@pytest.mark.parametrize(("shake", "moves"), [(100, True), (0, False)])
def test_the_jolt_and_the_kick_follow_the_setting_for_shake(shake, moves):
    world = ride(TWO_CARS, down_shot=True)
    hold(world, NONE, 20)
    lift(world, 208, 50)
    view, canvas, hops, kicks = view_of(world), images.opaque_surface((640, 360)), [], []
    view.accessibility = AccessibilitySettings(shake=shake)
    for _ in range(14):
        play(world, view, JUMP | RIGHT, 1)
        ctx = view.draw(canvas, 1)
        hops.append(ctx.sway(world.car(1)))
        kicks.append(world.camera.top // px(1) - ctx.top)
    assert not world.car(0).coupled
    assert (min(hops) < -2, max(kicks) > 1) == (moves, moves)
    assert not ctx.hops


def test_the_gauge_reads_higher_with_each_notch_and_only_a_down_shot_train_has_one():
    def white_in_gauge(world):
        return (picture(view_of(world))[526:566, 24:62, 0] == GREYS[7]).sum()

    world, readings = ride(FLAT, down_shot=True), []
    for notches in range(5):
        steam.set_steam(world, world.heroes[0], notches)
        readings.append(white_in_gauge(world))
    assert readings == sorted(set(readings))
    plain = World(replace(world.level, down_shot=False))
    assert not (picture(view_of(plain))[526:566, 24:62, 0] == GREYS[0]).any()


def test_the_quickest_chain_on_a_dark_night_keeps_within_the_flash_limit():
    world = hovering("..@" + "." * 9 + "c" * 24 + "\n" + "#" * 36, 200, 60)
    view, meter, links = view_of(world, "storm"), FlashMeter(), 0
    canvas = images.opaque_surface((640, 360))
    for tick in range(72):
        if tick % 12 == 0:
            lift(world, world.heroes[0].x, 100)
        play(world, view, RIGHT | (JUMP if tick % 12 < 6 else NONE), 1)
        view.draw(canvas, 1)
        meter.add_frame(pygame.surfarray.pixels_red(canvas))
        links = max(links, world.heroes[0].chain)
    assert links >= 5
    assert meter.worst <= MAX_FLASHES
    assert is_in_our_greys(pygame.surfarray.array3d(canvas))
