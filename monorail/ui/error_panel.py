"""A panel that lists what is wrong with a file."""

from collections.abc import Iterable

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.i18n import _
from monorail.rules.units import VIEW_WIDTH
from monorail.tiled import Problem

WIDTH = 580
MARGIN = 20
MAX_LINES = 14


def error_messages(problems: Iterable[Problem]) -> list[str]:
    """The errors, with each file's name in place of its whole path."""
    errors = [problem for problem in problems if problem.severity == "error"]
    return [str(error).replace(str(error.file), error.file.name) for error in errors]


def draw_error_panel(canvas: pygame.Surface, heading: str, messages: Iterable[str]) -> pygame.Rect:
    font = body_font()
    lines = [line for message in messages for line in font.wrap(message, WIDTH - 2 * MARGIN)]
    if len(lines) > MAX_LINES:
        lines[MAX_LINES - 1 :] = [_("… and more. The check command lists them all.")]
    panel = nine_slice("panel", (WIDTH, 2 * MARGIN + 22 + font.line_height * len(lines)))
    box = panel.get_rect(midtop=(VIEW_WIDTH // 2, 34))
    canvas.blit(panel, box)
    display_font().draw(canvas, heading, box.centerx, box.top + MARGIN - 2, align="centre")
    for row, line in enumerate(lines):
        font.draw(canvas, line, box.left + MARGIN, box.top + MARGIN + 24 + row * font.line_height)
    return box
