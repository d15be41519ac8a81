"""Hit effects, which must not hide the hero."""

import pygame
import pytest

from monorail.gfx import images
from monorail.rules.events import Event, EventKind
from monorail.view.actors.heroes import HeroAnimator
from monorail.view.effects.floating_text import FloatingText, FloatingTexts
from tests.rules.text_trains import NONE, ride
from tests.view.test_ride import LONG, picture, play, view_of


def after(what, ahead):
    """The picture just after an event that far ahead of the hero, his own, and where he is."""
    world = ride(LONG)
    view, hero = view_of(world), world.heroes[0]
    play(world, view, NONE, 30)
    events = [Event(what, round(hero.x) + ahead, round(hero.y), 1, bad_guy=99)] if what else []
    view.update(world, events)
    canvas, alone = images.opaque_surface((640, 360)), images.transparent_surface((640, 360))
    ctx = view.draw(canvas, 1)
    animator = HeroAnimator(0)
    for _ in range(31):
        animator.update(world, [])
    ctx.canvas = alone
    animator.draw(ctx)
    return pygame.surfarray.array_red(canvas), alone


@pytest.mark.parametrize("ahead", [0, 8, 16])
@pytest.mark.parametrize("what", [EventKind.BAD_GUY_HIT, EventKind.CRATE_BROKE])
def test_a_burst_at_close_range_leaves_the_hero_in_view(what, ahead):
    struck, alone = after(what, ahead)
    his = pygame.surfarray.array_colorkey(alone) > 0
    assert (struck == pygame.surfarray.array_red(alone))[his].mean() > 0.9


def test_the_star_of_a_point_blank_shot_is_on_the_far_side_of_the_victim():
    (calm, alone), (struck, _) = after(None, 0), after(EventKind.BAD_GUY_HIT, 14)
    columns, _ = (calm != struck).nonzero()
    assert columns.mean() > alone.get_bounding_rect().right + 5


@pytest.mark.parametrize("player", [0, 1])
def test_the_heart_that_breaks_in_the_hud_belongs_to_the_player_who_was_hit(player):
    world = ride(LONG, players=2)
    world.heroes[player].hearts = 2
    calm, struck = view_of(world), view_of(world)
    calm.update(world, [])
    struck.update(world, [Event(EventKind.HERO_HIT, 0, 0, player=player)])
    columns, _, _ = (picture(calm) != picture(struck))[:, :22].nonzero()
    assert {column // 320 for column in columns} == {player}


def test_headlines_that_come_together_do_not_cover_each_other():
    ctx = view_of(ride(LONG)).draw(images.opaque_surface((640, 360)), 1)

    def pixels_of(*headlines):
        texts, ctx.canvas = FloatingTexts(), images.transparent_surface((640, 360))
        for behind, headline in enumerate(headlines):
            texts.add(FloatingText(ctx.left - 200 * behind, ctx.top + 200, 100, headline))
        texts.draw(ctx)
        return (pygame.surfarray.array_colorkey(ctx.canvas) > 0).sum()

    headlines = "Checkpoint", "Shotgun", "What a leap!"
    assert pixels_of(*headlines) == sum(pixels_of(each) for each in headlines)
