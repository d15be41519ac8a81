"""The title card that names a boss as his arena closes."""

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.images import transparent_surface
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import BILLING
from monorail.rules.props.arena import CARD_TICKS, announced_boss
from monorail.rules.units import VIEW_WIDTH
from monorail.rules.world import World

TOP, HEIGHT = 38, 84
TITLE_SCALE = 2
TEXT_WIDTH = 440
LEAST_TEXT_WIDTH = 180  # that of the rule under the title
SIDE_MARGIN = 36
OPENING_TICKS = 8


def draw_boss_name_card(canvas: pygame.Surface, world: World) -> None:
    """It opens from its middle, and closes the same way."""
    boss = announced_boss(world)
    if boss is None or world.outcome:
        return
    title = display_font().shorten(boss.title, TEXT_WIDTH // TITLE_SCALE)
    billing = body_font().shorten(str(BILLING.read(boss.properties)), TEXT_WIDTH)
    letters = _enlarged(title)
    width = max(letters.width, body_font().width(billing), LEAST_TEXT_WIDTH) + 2 * SIDE_MARGIN
    box = pygame.Rect((VIEW_WIDTH - width) // 2, TOP, width, HEIGHT)
    age = world.tick - world.arena_closed_at
    canvas.set_clip(box.scale_by(1, min(age + 1, CARD_TICKS - age, OPENING_TICKS) / OPENING_TICKS))
    canvas.blit(nine_slice("panel", box.size), box)
    y = box.top + (28 if billing else 35)
    canvas.blit(letters, letters.get_rect(center=(box.centerx, y)))
    sprite_sheet("film_rule").draw(canvas, box.centerx, y + 22, "rule")
    body_font().draw(canvas, billing, box.centerx, y + 34, 6, align="centre")
    canvas.set_clip(None)


def _enlarged(title: str) -> pygame.Surface:
    font = display_font()
    accents = font.line_height - font.cap_height
    image = transparent_surface((font.width(title), font.cap_height + 2 * accents))
    font.draw(image, title, 0, accents)
    return pygame.transform.scale_by(image, TITLE_SCALE)
