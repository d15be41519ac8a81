"""The panels below the book, one to a player: who they are, where, and how they got there."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import N_, _
from monorail.lounge.tag.match_options import TagSeat
from monorail.lounge.tag.rules import OutReason, TagMatch
from monorail.lounge.tag.widgets.book import MIDDLE, fit_text
from monorail.ui.text_box import draw_text_box

TOP, HEIGHT, TOTAL_WIDTH = 283, 54, 624
MAX_TRAIL_SHOWN = 12
NARROW_TEXT_WIDTH = 120  # up to this, the computer's label is abbreviated
OUT_LABELS = {
    OutReason.TAGGED: N_("Out: was tagged"),
    OutReason.FORFEITED: N_("Out: gave up"),
    OutReason.STRANDED: N_("Out: had no move left"),
}


def panel_box(number: int, count: int) -> pygame.Rect:
    width = TOTAL_WIDTH // count
    return pygame.Rect(MIDDLE - TOTAL_WIDTH // 2 + number * width + 2, TOP, width - 4, HEIGHT)


def draw_match_panels(
    canvas: pygame.Surface, seats: Sequence[TagSeat], match: TagMatch, highlighted: int, ticks: int
) -> None:
    for number, seat in enumerate(seats):
        box, title = panel_box(number, len(seats)), match.players[number].page.title
        own_ticks = ticks if number == highlighted else None
        draw_player_panel(canvas, box, seat, title, _details(match, number), own_ticks)


def draw_player_panel(
    canvas: pygame.Surface,
    box: pygame.Rect,
    seat: TagSeat,
    location: str,
    details: str,
    ticks: int | None = None,
) -> None:
    """Given `ticks`, the panel is highlighted and its portrait is animated."""
    highlighted, font = ticks is not None, body_font()
    draw_text_box(canvas, pygame.Rect(box.left + 24, box.top, box.width - 24, box.height))
    sprite_sheet("cameo").draw(canvas, box.left + 25, box.centery, "oval")
    sprite_sheet(seat.portrait).draw(
        canvas, box.left + 26, box.centery + 17, "idle", (ticks or 0) // 6
    )
    x, width, name = box.left + 54, box.width - 61, seat.name
    if seat.is_computer:
        label = _("{player} (computer)") if width > NARROW_TEXT_WIDTH else _("{player} (auto)")
        name = label.format(player=name)
    font.draw(canvas, f"▶ {name}" if highlighted else name, x, box.top + 7, 7 if highlighted else 4)
    font.draw(canvas, font.shorten(location, width), x, box.top + 18, 7 if highlighted else 6)
    for row, line in enumerate(fit_text(details, width, 2)):
        font.draw(canvas, line, x, box.top + 29 + 10 * row, 4)


def _details(match: TagMatch, player: int) -> str:
    if reason := match.players[player].out:
        return _(OUT_LABELS[reason])
    for move in match.waiting:
        if move.player == player:
            return _("Going to {title}").format(title=move.page.title)
    return " ".join(f"← {title}" for title in reversed(match.trail(player)[-MAX_TRAIL_SHOWN:-1]))
