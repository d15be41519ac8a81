from dataclasses import replace

import pygame
import pytest

from monorail.controls import ButtonLabel
from monorail.gfx import images
from monorail.gfx.palette import GREYS, TONES, WHITE
from monorail.rules.bosses.leader_base import LeaderState
from monorail.rules.systems.couplings import WARNING_BEAT
from monorail.rules.systems.hero.health import INVULNERABLE_TICKS
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.actors.heroes import WINCE_TICKS
from monorail.view.actors.hit_flash import FLASH_TONE
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.floating_text import LIFETIME, FloatingText, FloatingTexts
from monorail.view.effects.fuse_warnings import draw_fuse_warnings
from monorail.view.hud.boss_health_bar import BOSS_BAR
from monorail.view.hud.top_bar import HEIGHT
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics
from tests.scenes import sample_levels
from tests.tiled.maps import Draft

pytestmark = pytest.mark.parametrize("reduced", [False, True])


@pytest.fixture
def ride(tmp_path, reduced):
    def ride(draft):
        train = load_train(draft.save(tmp_path))
        world = World(train.level)
        world.step()
        view = RideView(
            LevelGraphics(train.art), world, lambda action: ButtonLabel(action, is_key=True)
        )
        view.accessibility = AccessibilitySettings(reduced_flashing=reduced)
        return world, view

    return ride


def shot(view):
    return view.draw(images.opaque_surface((640, 360)), 1)


def whites(canvas):
    return pygame.mask.from_threshold(canvas, WHITE, (1, 1, 1)).count()


def count_of(tone, draw, ctx):
    ctx = replace(ctx, canvas=images.opaque_surface((640, 360)))
    draw(ctx)
    return pygame.mask.from_threshold(ctx.canvas, TONES[tone], (1, 1, 1)).count()


def test_a_hurt_hero_is_marked_without_blinking(ride, reduced):
    world, view = ride(sample_levels.flatcar())
    unhurt, looks = whites(shot(view).canvas), set()
    for world.heroes[0].invulnerable_ticks in range(1, INVULNERABLE_TICKS - WINCE_TICKS, 4):
        looks.add(whites(shot(view).canvas) > unhurt)
    assert looks == ({True} if reduced else {True, False})


def test_a_hit_bad_guy_is_jolted_rather_than_flashed(ride, reduced):
    world, view = ride(sample_levels.with_a("brawler"))
    before = shot(view).canvas
    world.live_bad_guys[0].hit_at = world.tick
    after = shot(view).canvas
    assert pygame.image.tobytes(after, "RGB") != pygame.image.tobytes(before, "RGB")
    was, now = (pygame.surfarray.array_red(each) == GREYS[FLASH_TONE] for each in (before, after))
    assert ((now & ~was).sum() < 150) == reduced
    assert whites(after) < whites(before) + 40


def test_an_exploding_car_is_not_white(ride, reduced):
    world, view = ride(sample_levels.powder_car())
    before = whites(shot(view).canvas)
    for _ in range(59):
        view.update(world, world.step())
    assert world.car(0).exploded
    for _ in range(8):
        view.update(world, [])
    assert (whites(shot(view).canvas) < before + 3000) is reduced


def test_a_boss_bar_does_not_blink(ride, reduced):
    world, view = ride(sample_levels.with_a("leader"))
    boss = world.live_bad_guys[0]
    boss.state, boss.hit_at = LeaderState.STALK, world.tick
    assert (shot(view).canvas.get_at(BOSS_BAR[:2])[:3] == WHITE[:3]) is reduced


def test_a_fuses_warnings_do_not_blink(ride, reduced):
    world, view = ride(Draft(cars=2))
    car, marks, couplings = world.live_cars[0], set(), set()
    for left in range(1, WARNING_BEAT + 1):
        car.lit_at, car.cut_at = -9999, world.tick + left
        ctx = shot(view)
        marks.add(count_of(7, draw_fuse_warnings, ctx))
        couplings.add(whites(ctx.canvas.subsurface(0, 0, 640, HEIGHT)))
    assert 0 not in marks
    assert len(marks) == len(couplings) == (1 if reduced else 2)


def test_the_fallen_do_not_flash_nor_their_points_blink(ride, reduced):
    _, view = ride(sample_levels.flatcar())
    ctx, effect_sprites, bodies, points = shot(view), EffectSprites(), [], set()
    x, y = ctx.left + 300, ctx.top + 150
    effect_sprites.add(EffectSprite("brawler", "hurt", x, y, flashes=True))
    texts = FloatingTexts()
    texts.add(FloatingText(x, y, 100))
    for _ in range(LIFETIME):
        bodies.append(count_of(FLASH_TONE, effect_sprites.draw, ctx))
        points.add(count_of(6, texts.draw, ctx) > 0)
        effect_sprites.update(view.scroll, 9999)
        texts.update()
    assert (bodies[0] < bodies[2] + 40) is reduced
    assert points == ({True} if reduced else {True, False})
