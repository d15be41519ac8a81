"""The box shown until the first press: the train's title, the objective, and who has which pad."""

import pygame

from monorail.controls import Controls
from monorail.gfx.fonts import body_font, display_font
from monorail.i18n import _
from monorail.rules.units import VIEW_WIDTH
from monorail.rules.world import World
from monorail.scenes.play import player_devices
from monorail.ui.text_box import draw_text_box
from monorail.view.draw_context import DrawContext

MIDDLE, TOP = VIEW_WIDTH // 2, 44
MARGIN, HEIGHT = 24, 52


def draw_briefing(ctx: DrawContext, seed: int, controls: Controls) -> None:
    canvas, world = ctx.canvas, ctx.world
    title, objective = _title_and_objective(world, seed)
    title = display_font().shorten(title, VIEW_WIDTH - 4 * MARGIN)
    width = max(display_font().width(title), body_font().width(objective)) + 2 * MARGIN
    box = pygame.Rect(0, TOP, width, HEIGHT)
    two_players = len(world.heroes) > 1
    if two_players:
        box.size = max(width, player_devices.WIDTH), HEIGHT + player_devices.HEIGHT + 18
    box.centerx = MIDDLE
    draw_text_box(canvas, box)
    display_font().draw(canvas, title, MIDDLE, TOP + 12, align="centre")
    body_font().draw(canvas, objective, MIDDLE, TOP + 33, 6, align="centre")
    if two_players:
        player_devices.draw_player_devices(canvas, controls, MIDDLE, TOP + HEIGHT + 2, ctx.clock)


def _title_and_objective(world: World, seed: int) -> tuple[str, str]:
    if world.arena:
        return _("Back to the fight"), _("It starts when you do.")
    if world.level.endless:
        objective = _("No. {number} has no brake. How far can you get?")
        return world.level.title, objective.format(number=f"{seed:08}")
    return world.level.title, _("Reach the locomotive and pull the brake!")
