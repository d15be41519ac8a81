"""The two pages at which the book lies open in a chase: where a player stands, and its links."""

import pygame

from monorail.audio.speaker import Speaker
from monorail.lounge.tag.rules import Match, Option
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.listing import Entry, Listing
from monorail.view.font import body


class Spread:
    def __init__(self, speaker: Speaker, match: Match, player: int, to_move: bool) -> None:
        self.player, self.to_move = player, to_move
        self.page, self._name = match.players[player].page, match.players[player].name
        links = (Option(*link) for link in self.page.links)
        self.options = match.options() if to_move else tuple(links)
        self.listing = Listing(speaker, "Links", [_entry(option) for option in self.options])
        is_open = (n for n, option in enumerate(self.options) if option.barred is None)
        self.listing.at = next(is_open, 0)

    def draw_page(self, canvas: pygame.Surface) -> None:
        area = book.LEFT
        y = book.draw_title(canvas, area, self.page.title)
        book.draw_text(canvas, area, self.page.blurb, y, (area.bottom - 12 - y) // book.LINE)
        folio = f"— {self._name} is here —"
        body().draw(canvas, folio, area.centerx, area.bottom - 6, book.SOFT_INK, align="centre")


def _entry(option: Option) -> Entry:
    if option.backtrack:
        return Entry(f"Back to {option.target}", "A dead end")
    note = "" if option.text.casefold() == option.target.casefold() else f"→ {option.target}"
    return Entry(option.text, note, option.barred.value if option.barred else "")
