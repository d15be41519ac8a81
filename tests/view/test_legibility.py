"""The rules that make a busy frame readable. The trains here use nothing newer than format 1."""

import numpy as np
import pygame
import pytest

from monorail.appearance.sprite_names import rows_of
from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.gatling import Gatling
from monorail.rules.entities import CommonState, Shot
from monorail.rules.events import Event, EventKind
from monorail.rules.systems.dynamite import BLAST_RADIUS
from monorail.rules.systems.shots import BAD_GUY_SHOT_RADIUS
from monorail.rules.units import SUBPIXELS, px
from monorail.view.actors.bad_guys import draw_bad_guys
from monorail.view.actors.bosses import draw_bosses
from monorail.view.actors.fading import faded
from monorail.view.actors.projectiles import BAD_GUY_SHOT, Projectiles
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.event_effects import EventEffects
from monorail.view.effects.floating_text import FloatingText, FloatingTexts
from monorail.view.hud.brake_marker import draw_brake_markers
from monorail.view.scenery.scrolling import TrackScroll
from tests.rules.text_trains import NONE, SHOOT, ride
from tests.view.test_ride import LONG, picture, view_of

CLEAR = -1


def tones(surface):
    solid = pygame.surfarray.array_colorkey(surface) > 0
    return np.where(solid, np.searchsorted(GREYS, pygame.surfarray.array_red(surface)), CLEAR)


def context(world):
    return view_of(world).draw(images.opaque_surface((640, 360)), 1)


def alone(ctx, draw):
    """The tones of one layer."""
    ctx.canvas = images.transparent_surface((640, 360))
    draw(ctx)
    return tones(ctx.canvas)


def extent(layer):
    return tuple(int(np.ptp(axis)) + 1 for axis in (layer != CLEAR).nonzero())


def frames(name, row):
    sheet = sprite_sheet(name)
    return [sheet.frame(row, number) for number in range(sheet.frame_counts[row])]


def test_a_bad_guys_shot_is_black_over_its_hit_box_and_has_enough_white_for_the_dark():
    (x, y), radius = sprite_sheet(BAD_GUY_SHOT.sheet).origin, BAD_GUY_SHOT_RADIUS // SUBPIXELS
    spins = [tones(frame) for frame in frames(*BAD_GUY_SHOT)]
    for spin in spins:
        hit_box = spin[x - radius : x + radius, y - radius : y + radius]
        assert (hit_box == 0).sum() >= hit_box.size - 4  # all but its eye
        assert min((spin == 0).sum(), (spin == 7).sum()) > 60
    assert len({spin.tobytes() for spin in spins}) == len(spins)


@pytest.mark.parametrize(("vx", "vy"), [(-2, 0), (2, 0), (0, -2)])
def test_a_bad_guys_shot_grows_a_trail_behind_it(vx, vy):
    world, projectiles = ride(LONG), Projectiles()
    shot = Shot(px(300), world.heroes[0].feet - px(20), px(vx), px(vy), 99)
    world.shots.append(shot)
    lengths = []
    for ticks in (1, 30):
        for _ in range(ticks):
            world.step(NONE)
            projectiles.update(world)
        lengths.append(extent(alone(context(world), projectiles.draw))[bool(vy)])
    assert lengths[0] < 20
    assert 35 < lengths[1] < 50


def test_a_stick_that_has_landed_shows_how_far_its_blast_reaches():
    world, projectiles, landed = ride("......@.......d....B\n" + "#" * 20), Projectiles(), 0
    while landed < 10 and world.tick < 600:
        world.step(NONE)
        projectiles.update(world)
        landed += any(bomb.on_ground for bomb in world.bombs)
    width, _ = extent(alone(context(world), projectiles.draw))
    assert width == pytest.approx(2 * BLAST_RADIUS / SUBPIXELS, abs=5)


@pytest.mark.parametrize("name", ["puffs/pale", "puffs/mid", "bursts/dust", "bursts/step"])
def test_dust_and_smoke_are_never_white(name):
    assert max(tones(frame).max() for frame in frames(*name.split("/"))) <= 5


@pytest.mark.parametrize(("ahead", "palest"), [(0, 5), (150, 7)])
def test_a_blast_is_white_unless_a_hero_is_in_front_of_it(ahead, palest):
    world, sprites = ride(LONG), EffectSprites()
    hero = world.heroes[0]
    sprites.add(EffectSprite("bursts", "blast", hero.x + ahead, hero.y - 14, age=6))
    assert alone(context(world), sprites.draw).max() == palest


@pytest.mark.parametrize("mark", "gbd")
def test_nothing_that_is_left_of_a_dead_man_is_black_or_white(mark):
    world, effects = ride(f"..@......{mark}.........B\n" + "#" * 20), EventEffects()
    while world.live_bad_guys:
        effects.update(world, world.step(SHOOT), TrackScroll(world, 0))
    for _ in range(16):  # until the star of the hit is over
        effects.update(world, [], TrackScroll(world, 0))
    layer = alone(context(world), effects.sprites.draw)
    assert (layer != CLEAR).sum() > 200
    assert set(np.unique(layer)) <= {CLEAR, 1, 2, 3, 4}


def test_a_man_who_has_given_up_loses_his_rim():
    world = ride("..@......g.........B\n" + "#" * 20)
    palest = []
    for state in (CommonState.IDLE, CommonState.PANIC):
        world.live_bad_guys[0].state = state
        palest.append(alone(context(world), lambda ctx: draw_bad_guys(ctx, "train")).max())
    assert palest == [7, 4]


def test_the_lion_is_black_and_white_only_while_he_attacks():
    for row in set(rows_of("lion")) - {"idle", "cage", "grille"}:
        for frame in frames("lion", row):
            extremes = set(np.unique(tones(frame))) & {0, 7}
            assert extremes == ({0, 7} if row in ("crouch", "pounce") else set()), row


def test_a_boss_darkens_behind_a_hero_and_keeps_his_rim():
    pale = []
    for ahead in (200, 0):
        world = ride(LONG)
        hero = world.heroes[0]
        world.live_bad_guys.append(Gatling.spawn(99, hero.middle + px(ahead), hero.feet, 0))
        layer = alone(context(world), draw_bosses)
        pale.append(set(np.unique(layer[layer > 3])))
    assert pale == [{4, 5, 6, 7}, {7}]


def test_fading_takes_the_rim_off_and_leaves_the_sheet_as_it_was():
    frame = sprite_sheet("gunman").frame(rows_of("gunman")[0])
    before = tones(frame)
    assert extent(tones(faded(frame)))[0] == extent(before)[0] - 2
    assert (tones(frame) == before).all()


def test_a_horse_that_runs_off_has_no_rim():
    world, effects = ride(LONG), EventEffects()
    event = Event(EventKind.HORSE_RAN_OFF, 300, round(world.heroes[0].y), source="horse")
    effects.update(world, [event], TrackScroll(world, 0))
    assert alone(context(world), effects.sprites.draw).max() == 4


def texts_layer(*texts):
    ctx, floating = context(ride(LONG)), FloatingTexts()
    for x, y, *rest in texts:
        floating.add(FloatingText(ctx.left + x, ctx.top + y, *rest))
    return alone(ctx, floating.draw)


def test_points_won_close_together_become_one_sum():
    assert (texts_layer((300, 150, 100), (320, 160, 250)) == texts_layer((320, 160, 350))).all()


def test_points_and_a_headline_do_not_cover_each_other():
    texts = (300, 150, 100), (300, 155, 500, "What a leap!"), (310, 150, 200, "Checkpoint")
    apart = sum((texts_layer(text) != CLEAR).sum() for text in texts)
    assert (texts_layer(*texts) != CLEAR).sum() == apart


@pytest.mark.parametrize("text", [(100,), (0, "Checkpoint")])
def test_text_dims_behind_a_hero(text):
    x, y = context(ride(LONG)).hero_boxes[0].center
    assert texts_layer((x, y, *text)).max() == 4
    assert texts_layer((x + 200, y, *text)).max() == 6


@pytest.mark.parametrize("row", ["idle", "run", "fall"])
def test_the_players_differ_in_shape_and_tone_and_both_have_more_white_than_anybody(row):
    his, hers = (tones(sprite_sheet(name).frame(row)) for name in ("hero", "partner"))
    assert ((his == CLEAR) != (hers == CLEAR)).sum() > 120
    thighs = np.s_[:, 40:44]
    assert (hers[thighs] >= 5).sum() < (his[thighs] >= 5).sum()
    passenger = tones(sprite_sheet("passenger").frame("unused"))
    assert min((his == 7).sum(), (hers == 7).sum()) > 2 * (passenger == 7).sum()


@pytest.mark.parametrize(("player", "corner"), [(0, np.s_[:104]), (1, np.s_[536:])])
@pytest.mark.parametrize("change", [("hearts", 1), ("gun", "rifle")])
def test_each_player_has_a_corner_of_the_top_bar(player, corner, change):
    plain = ride(LONG, players=2, time=60)
    changed = plain.copy()
    setattr(changed.heroes[player], *change)
    differs = (picture(view_of(plain)) != picture(view_of(changed)))[:, :40]
    assert 0 < differs[corner].sum() == differs.sum()


def marks(world):
    """Whether the brake has its sign, and the pixels over the hero's head that are white."""
    ctx = context(world)
    layer, hero = alone(ctx, draw_brake_markers), ctx.hero_boxes[0]
    overhead = layer[hero.centerx - 20 : hero.centerx + 20, : hero.top].copy()
    return (layer != CLEAR).sum() - (overhead != CLEAR).sum() > 1500, overhead == 7


def test_a_brake_is_marked_only_while_it_works():
    world = ride("..@.........B......\n" + "#" * 19)
    has_sign, arrow = marks(world)
    assert has_sign
    assert not arrow.any()
    world.live_bad_guys.append(Gatling.spawn(99, px(400), world.heroes[0].feet, 0))
    assert not marks(world)[0]


def test_an_arrow_points_back_to_a_brake_that_has_been_passed():
    has_sign, arrow = marks(ride("....B.........@....\n" + "#" * 19))
    heights = np.trim_zeros(arrow.sum(axis=1))
    assert has_sign
    assert heights[0] < heights[-1] < heights.max()  # its tip, its shaft and its barbs
