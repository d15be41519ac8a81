"""The place cards on the table below the book: who is who, where they are, and how they came."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.lounge.tag.screens.book import MIDDLE, fitted
from monorail.lounge.tag.screens.party import Seat
from monorail.ui.text_box import draw_text_box

TOP, HEIGHT, SPAN = 283, 54, 624
STEPS_SHOWN = 12
ROOMY = 120  # pixels for the words


def place_box(number: int, places: int) -> pygame.Rect:
    width = SPAN // places
    return pygame.Rect(MIDDLE - SPAN // 2 + number * width + 2, TOP, width - 4, HEIGHT)


def draw_place(
    canvas: pygame.Surface,
    box: pygame.Rect,
    seat: Seat,
    trail: Sequence[str],
    clock: int | None = None,
    note: str = "",
) -> None:
    """Only whoever has the turn is given a clock. A note takes the place of the earlier steps."""
    lit, font = clock is not None, body_font()
    draw_text_box(canvas, pygame.Rect(box.left + 24, box.top, box.width - 24, box.height))
    sprite_sheet("cameo").draw(canvas, box.left + 25, box.centery, "oval")
    sprite_sheet(seat.figure).draw(
        canvas, box.left + 26, box.centery + 17, "idle", (clock or 0) // 6
    )
    x, width = box.left + 54, box.width - 61
    machine = " (computer)" if width > ROOMY else " (auto)"
    name = "▶ " * lit + seat.name + machine * seat.is_computer
    font.draw(canvas, name, x, box.top + 7, 7 if lit else 4)
    font.draw(canvas, font.shorten(trail[-1], width), x, box.top + 18, 7 if lit else 6)
    behind = " ".join(f"← {title}" for title in reversed(trail[-STEPS_SHOWN:-1]))
    for row, line in enumerate(fitted(note or behind, width, 2)):
        font.draw(canvas, line, x, box.top + 29 + 10 * row, 4)
