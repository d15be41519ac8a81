"""The two pages at which the book lies open in a chase: where a player stands, and its links."""

import re
from functools import cache

import pygame

from monorail.audio.speaker import Speaker
from monorail.lounge.tag.rules import Match, Option, Role
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.listing import Entry, Listing
from monorail.view.font import body
from monorail.view.tones import TONES

TAILPIECE_ROOM = 40


class Spread:
    def __init__(self, speaker: Speaker, match: Match, player: int, to_move: bool) -> None:
        self.player, self.to_move = player, to_move
        self.page, self._name = match.players[player].page, match.players[player].name
        self.options = match.options_of(match.players[player])
        tags = _tags(match, match.players[player].role)
        self.listing = Listing(speaker, "Links", [_entry(each, tags) for each in self.options])
        self._links_in = cache(self._find_links_in)
        is_open = (n for n, option in enumerate(self.options) if option.barred is None)
        self.listing.at = next(is_open, 0)

    def draw_page(self, canvas: pygame.Surface) -> None:
        area = book.LEFT
        y = book.draw_title(canvas, area, self.page.title)
        for line in book.fitted(self.page.blurb, area.width, (area.bottom - 12 - y) // book.LINE):
            for left, width in self._links_in(line):
                canvas.fill(TONES[book.FAINT_INK], (area.left + left, y + 8, width, 1))
            body().draw(canvas, line, area.left, y, 1)
            y += book.LINE
        if (room := area.bottom - 12 - y) >= TAILPIECE_ROOM:
            book.draw_tailpiece(canvas, area, y + room // 2 + 6)
        folio = f"— {self._name} is here —"
        body().draw(canvas, folio, area.centerx, area.bottom - 6, book.SOFT_INK, align="centre")

    def _find_links_in(self, line: str) -> list[tuple[int, int]]:
        """Where each begins and how wide it is, to be underlined."""
        texts = {link.text for link in self.page.links if link.text in line}
        hits = (hit for text in texts for hit in re.finditer(rf"\b{re.escape(text)}\b", line))
        ends = ((body().width(line[: hit.end()]), body().width(hit[0])) for hit in hits)
        return [(end - width, width) for end, width in ends]


def _tags(match: Match, role: Role) -> dict[str, str]:
    """A note for each page on which the other side stands. Everybody knows where that is."""
    other = Role.RUNNER if role is Role.CHASER else Role.CHASER
    rivals = (match.players[index] for index in match.playing(other))
    return {rival.page.title: f"{rival.name} is there!" for rival in rivals}


def _entry(option: Option, tags: dict[str, str]) -> Entry:
    if option.backtrack:
        return Entry(f"Back to {option.target}", "A dead end", alert=tags.get(option.target, ""))
    note = "" if option.text.casefold() == option.target.casefold() else f"→ {option.target}"
    if option.target in tags and not option.barred:
        return Entry(option.text, note, alert=tags[option.target])
    return Entry(option.text, note, option.barred.value if option.barred else "")
