"""The box shown until the first press: the title, intro and objective, and who has which pad."""

import pygame

from monorail.controls import Controls
from monorail.gfx.fonts import body_font, display_font
from monorail.i18n import _
from monorail.rules.entities import HERO
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.rules.world import World
from monorail.scenes.players import tickets
from monorail.ui.text_box import draw_text_box
from monorail.view.draw_context import DrawContext
from monorail.view.hud.briefing_text import TITLE_WIDTH, fit_intro

MIDDLE, TOP = VIEW_WIDTH // 2, 44
MARGIN, HEIGHT = 24, 52
INTRO_LINE_HEIGHT, INTRO_GAP = 12, 8


def draw_briefing(
    ctx: DrawContext, seed: int, controls: Controls, intro: str, is_practice: bool, goal: str
) -> None:
    """`goal`, unless it is empty, replaces the usual objective at the start."""
    canvas, world = ctx.canvas, ctx.world
    title, objective = _title_and_objective(world, seed, is_practice, goal)
    title = display_font().shorten(title, TITLE_WIDTH)
    intro_lines = fit_intro(intro)
    intro_height = len(intro_lines) * INTRO_LINE_HEIGHT + INTRO_GAP * bool(intro_lines)
    widths = [display_font().width(title), *map(body_font().width, (objective, *intro_lines))]
    width, height = max(widths) + 2 * MARGIN, HEIGHT + intro_height
    box = pygame.Rect(0, TOP, width, height)
    two_players = len(world.heroes) > 1
    if two_players:
        box.size = max(width, tickets.WIDTH + MARGIN), height + tickets.HEIGHT + 12
    box.centerx = MIDDLE
    if world.tick and _hides_a_hero(ctx, box):
        box.bottom = VIEW_HEIGHT - MARGIN
    top = box.top
    draw_text_box(canvas, box)
    display_font().draw(canvas, title, MIDDLE, top + 12, align="centre")
    for row, line in enumerate(intro_lines):
        body_font().draw(canvas, line, MIDDLE, top + 33 + row * INTRO_LINE_HEIGHT, align="centre")
    objective_y, tone = top + 33 + intro_height, 5 if intro_lines else 6
    body_font().draw(canvas, objective, MIDDLE, objective_y, tone, align="centre")
    if two_players:
        tickets.draw_tickets(canvas, controls.seats, MIDDLE, top + height, ctx.clock)


def _hides_a_hero(ctx: DrawContext, box: pygame.Rect) -> bool:
    """A checkpoint may be high up."""
    feet = (ctx.body_position(hero) for hero in ctx.world.heroes)
    area = box.inflate(MARGIN, MARGIN)
    return any(area.clipline(x, y, x, y - HERO.height) for x, y in feet)


def _title_and_objective(world: World, seed: int, is_practice: bool, goal: str) -> tuple[str, str]:
    if world.arena:
        return _("Back to the fight"), _("It starts when you do.")
    if world.tick:
        return _("Back on the train"), _("It starts when you do.")
    if is_practice:
        return world.level.title, _("No fuses, no clock, and nothing to lose.")
    if world.level.endless:
        objective = _("No. {number} has no brake. How far can you get?")
        return world.level.title, objective.format(number=f"{seed:08}")
    return world.level.title, goal or _("Reach the locomotive and pull the brake!")
