"""What is on screen until the first press: the train, the job, and who has which device."""

import pygame

from monorail.controls import Controls
from monorail.gfx.fonts import body_font, display_font
from monorail.rules.units import VIEW_WIDTH
from monorail.rules.world import World
from monorail.scenes.play import player_devices
from monorail.ui.text_box import draw_text_box
from monorail.view.draw_context import DrawContext

MIDDLE, TOP = VIEW_WIDTH // 2, 44
MARGIN, HEIGHT = 24, 52


def draw_briefing(ctx: DrawContext, seed: int, controls: Controls) -> None:
    canvas, world = ctx.canvas, ctx.world
    title, order = _orders(world, seed)
    title = display_font().shorten(title, VIEW_WIDTH - 4 * MARGIN)
    box = pygame.Rect(
        0, TOP, max(display_font().width(title), body_font().width(order)) + 2 * MARGIN, HEIGHT
    )
    pair = len(world.heroes) > 1
    if pair:
        box.size = max(box.width, player_devices.WIDTH), HEIGHT + player_devices.HEIGHT + 18
    box.centerx = MIDDLE
    draw_text_box(canvas, box)
    display_font().draw(canvas, title, MIDDLE, TOP + 12, align="centre")
    body_font().draw(canvas, order, MIDDLE, TOP + 33, 6, align="centre")
    if pair:
        player_devices.draw_seats(canvas, controls, MIDDLE, TOP + HEIGHT + 2, ctx.clock)


def _orders(world: World, seed: int) -> tuple[str, str]:
    if world.arena:
        return "Back to the fight", "It starts when you do."
    if world.level.endless:
        return world.level.title, f"No. {seed:08} has no brake. How far can you get?"
    return world.level.title, "Reach the locomotive and pull the brake!"
