"""Draws a pack's title and author on an ornamental plate, in the largest letters that fit."""

import pygame

from monorail.gfx.fonts import Font, body_font, display_font
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.tiled.route.page import PAGE_HEIGHT, PAGE_WIDTH, Pixel

TEXT_WIDTH = 174
LEADING = 3
MAX_LARGE_LINES, MAX_SMALL_LINES = 3, 4
RULE_HEIGHT = 13  # with the space above and below it
MAX_HEIGHT = 54  # of all the lettering


def draw_cartouche(canvas: pygame.Surface, centre: Pixel, title: str, author: str) -> None:
    plate = sprite_sheet("route_cartouche")
    box = pygame.Rect(0, 0, plate.width, plate.height).move_to(center=centre)
    x, y = box.clamp(0, 0, PAGE_WIDTH, PAGE_HEIGHT).center
    plate.draw(canvas, x, y, "blank")
    font, lines = _set_title(title, MAX_LARGE_LINES - bool(author))
    pitch, small = font.cap_height + LEADING, body_font()
    height = len(lines) * pitch - LEADING + (small.cap_height if author else 0)
    has_rule = height + RULE_HEIGHT <= MAX_HEIGHT
    gap = RULE_HEIGHT if has_rule else LEADING + 1
    y -= (height + gap - (0 if author else LEADING + 1)) // 2
    for line in lines:
        if font is not small:
            font.draw(canvas, line, x + 1, y + 1, 5, align="centre")
        font.draw(canvas, line, x, y, 0, align="centre")
        y += pitch
    if has_rule:
        _draw_scale_bar(canvas, x, y + 2)
    if author:
        credit = small.shorten(_("by {author}").format(author=author), TEXT_WIDTH - 12)
        small.draw(canvas, credit, x, y - LEADING + gap, 1, align="centre")


def _set_title(title: str, max_large_lines: int) -> tuple[Font, list[str]]:
    large, small = display_font(), body_font()
    lines = large.wrap(title, TEXT_WIDTH)
    no_word_is_split = " ".join(lines) == title
    has_the_letters = len(large.missing(title)) <= len(small.missing(title))
    if len(lines) <= max_large_lines and no_word_is_split and has_the_letters:
        return large, lines
    lines = small.wrap(title, TEXT_WIDTH)
    last = small.shorten(" ".join(lines[MAX_SMALL_LINES - 1 :]), TEXT_WIDTH)
    return small, [*lines[: MAX_SMALL_LINES - 1], *filter(None, [last])]


def _draw_scale_bar(canvas: pygame.Surface, x: int, y: int) -> None:
    canvas.fill(TONES[1], (x - 28, y, 56, 3))
    for left in range(x - 20, x + 20, 16):
        canvas.fill(TONES[7], (left, y + 1, 8, 1))
