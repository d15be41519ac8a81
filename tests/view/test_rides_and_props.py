"""What a player sees of rides, passengers, lines of sight and dialogue."""

import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.rules.events import EventKind
from monorail.rules.systems import bad_guy_health, safe_footing
from monorail.rules.units import px, seconds
from monorail.view.actors.door_trails import draw_door_trails
from monorail.view.actors.props import draw_props
from monorail.view.actors.sight_lines import draw_sight_lines
from monorail.view.hud.dialogue import Dialogue
from tests.rules.moves.set_pieces import (
    DECK,
    RAILS,
    block,
    flatcar,
    hang,
    path,
    ride,
    thing,
    trigger,
)
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, SHOOT, UP, only
from tests.view.test_down_shot import drawn_by
from tests.view.test_ride import is_in_our_greys, picture, play, view_of
from tools.automation.proof_frames import default_keys


def watch(*things, **options):
    world = ride(flatcar(0, 1600, *things), **options)
    return world, view_of(world)


def area_drawn_by(draw, view):
    """On the map."""
    _, ctx = drawn_by(draw, view)
    return ctx.canvas.get_bounding_rect().move(ctx.left, ctx.top)


def area_of_props(view):
    return area_drawn_by(lambda ctx: draw_props(ctx, view._ropes), view)


@pytest.mark.parametrize(
    ("kind", "y", "boards_with"),
    [("hook", DECK - 50, JUMP), ("mounted_gun", DECK, RIGHT), ("horse", DECK, DOWN | JUMP)],
)
@pytest.mark.parametrize("players", [1, 2])
def test_every_ride_has_a_picture_for_all_that_is_done_on_it(kind, y, boards_with, players):
    world, view = watch(thing(kind, 60, y), players=players, start=(56, DECK))
    play(world, view, NONE, 60)
    play(world, view, boards_with, 20)
    assert world.heroes[0].ride.kind == kind
    canvas = images.opaque_surface((640, 360))
    for buttons in (NONE, SHOOT, UP | SHOOT, LEFT, RIGHT, JUMP, NONE, NONE, NONE):
        for _ in range(2):
            play(world, view, buttons, 5)
            view.draw(canvas, 0.5)
    assert is_in_our_greys(pygame.surfarray.array3d(canvas))


def test_a_rope_goes_with_the_hero_and_swings_back_when_he_lets_go():
    world, view = watch(thing("hook", 200, DECK - 60, length=100))
    at_rest = area_of_props(view)
    hang(world.heroes[0], 200, DECK - 50)
    play(world, view, RIGHT, 14)
    held = area_drawn_by(view._heroes[0].draw, view)
    assert held.left < 200 < world.heroes[0].x < held.right
    assert not area_of_props(view)
    play(world, view, RIGHT | JUMP, 2)
    assert area_of_props(view).right > at_rest.right + 30
    play(world, view, NONE, 30)
    assert area_of_props(view).right == pytest.approx(at_rest.right, abs=8)


def test_the_pivot_of_a_rope_that_is_held_goes_with_its_mover():
    crane = block(200, DECK - 60, 16, 0, path((400, 0), speed=120), thing("hook", 0, 0))
    world = ride(flatcar(0, 1600), line=[crane])
    view = view_of(world)
    play(world, view, NONE, 60)
    hang(world.heroes[0], world.live_movers[0].x, DECK - 50)
    play(world, view, NONE, 20)
    assert world.heroes[0].ride
    drawn, ctx = drawn_by(view._heroes[0].draw, view)
    columns = drawn[:, DECK - 60 - 8 - 80 - 4 - ctx.top].nonzero()[0] + ctx.left
    assert columns.mean() == pytest.approx(world.live_movers[0].x, abs=1.5)
    assert world.live_movers[0].x > 250


def test_a_bouncer_grows_back_over_the_ticks_before_it_can_be_hit_again():
    world, view = watch(thing("bouncer", 100, 340, look="balloon"))
    hang(world.heroes[0], 100, 290)
    play(world, view, JUMP, 76)
    sizes = []
    for _ in range(4):
        sizes.append(drawn_by(lambda ctx: draw_props(ctx, view._ropes), view)[0].sum())
        play(world, view, NONE, 4)
    assert sizes == sorted(set(sizes))


def test_each_passenger_leaves_upward_as_himself():
    pictures = set()
    for look in ("lady", "gent", "child"):
        world, view = watch(thing("passenger", 40, look=look))
        play(world, view, NONE, 50)
        assert world.rescued == 1
        assert area_drawn_by(view._effects.sprites.draw, view).bottom < DECK - 30
        pictures.add(drawn_by(view._effects.sprites.draw, view)[0].tobytes())
    assert len(pictures) == 3


def test_the_umbrella_that_opens_in_the_hud_is_that_of_the_passenger_who_was_rescued():
    world, view = watch(*(thing("passenger", x) for x in (10, 100, 900)))
    play(world, view, RIGHT, 60)
    tab = picture(view)[28:73, 22:36, 0] == GREYS[7]
    assert [each.any() for each in tab.reshape(3, -1)] == [False, True, False]


def test_a_horse_that_is_left_on_a_car_drops_to_the_ground():
    world, view = watch(thing("horse", 40))
    play(world, view, NONE, 60)
    play(world, view, DOWN | JUMP, 30)
    play(world, view, NONE, 2)
    play(world, view, JUMP, 75)
    assert not world.heroes[0].ride
    assert area_drawn_by(view._effects.sprites.draw, view).bottom == pytest.approx(
        RAILS + 12, abs=6
    )


def test_a_rider_who_is_shot_leaves_one_horse_and_not_two():
    world, view = watch(thing("rider", 60))
    play(world, view, NONE, 40)
    world.events = []
    bad_guy_health.kill(world, world.live_bad_guys[0], 1, 0)
    view.update(world, world.events)
    play(world, view, NONE, 12)
    assert len(world.horses) == 1
    assert area_drawn_by(view._effects.sprites.draw, view).bottom < RAILS


def test_a_line_of_sight_runs_from_the_marksman_and_leaves_the_hero_clear():
    world, view = watch(thing("marksman", 300))
    play(world, view, NONE, 75)
    assert world.live_bad_guys[0].locked
    line, ctx = drawn_by(draw_sight_lines, view)
    assert line[70 - ctx.left : 265 - ctx.left].any(axis=1).all()
    x, y = ctx.body_position(world.heroes[0])
    assert not line[x - 6 : x + 6, y - 24 : y - 4].any()


def test_an_iris_shows_where_a_hero_has_been_set_down():
    world, view = watch()
    safe_footing.place(world, world.heroes[0], px(200), px(DECK))
    view.update(world, world.events)
    assert area_drawn_by(view._effects.sprites.draw, view).centerx == pytest.approx(200, abs=1)


def cards(world, buttons, ticks):
    """Each tick's events, and where the card then is on the screen."""
    dialogue = Dialogue(default_keys)
    for _ in range(ticks):
        dialogue.update(world, events := world.step(buttons))
        dialogue.draw(canvas := images.transparent_surface((640, 360)))
        yield events, canvas.get_bounding_rect()


@pytest.mark.parametrize("text", ["Mind the gap.", "word " * 500, "a\n" * 300], ids=len)
def test_dialogue_fits_the_screen_and_covers_neither_the_hero_nor_the_deck(text):
    world, _ = watch(trigger(40, text=text), thing("springboard", 120, height=200))
    shown = 0
    for _, card in cards(world, RIGHT, 110):
        on_map = card.move(world.camera.left // px(1), world.camera.top // px(1))
        hero = pygame.Rect(world.heroes[0].x - 6, world.heroes[0].y - 28, 12, 28)
        assert not on_map.colliderect(hero)
        assert not (card and on_map.top < DECK < on_map.bottom)
        assert card.height < 100
        shown += card.height > 20
    assert shown > 30


def test_a_line_that_follows_closely_waits_for_the_first_and_then_goes_too():
    world, _ = watch(trigger(40, text="Oh."), trigger(100, text="A much longer line."))
    seen = list(cards(world, RIGHT, seconds(4)))
    widths = [card.width for _, card in seen]
    assert sum(len(only(EventKind.SPOKE, events)) for events, _ in seen) == 2
    short, long = sorted(set(widths) - {0})[0], max(widths)
    assert min(widths.count(short), widths.count(long)) > seconds(0.75)
    assert widths[-1] == 0


def test_dots_lead_from_the_door_that_a_hero_is_at_to_its_twin_and_from_no_other():
    doors = [thing("door", x, number=number) for x, number in ((40, 1), (240, 1), (420, 2))]
    world, view = watch(*doors)
    trail = area_drawn_by(draw_door_trails, view)
    assert (trail.left, trail.right) == pytest.approx((40, 240), abs=12)
    for x in (140, 420):
        hang(world.heroes[0], x, DECK)
        play(world, view, NONE, 2)
        assert not area_drawn_by(draw_door_trails, view)
