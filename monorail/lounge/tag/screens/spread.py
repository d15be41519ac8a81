"""The two pages at which the book lies open in a chase: where a player stands, and its links."""

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.lounge.tag.rules import Match, Option, Role
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.listing import Entry, Listing
from monorail.lounge.tag.screens.prose import find_links

TAILPIECE_ROOM = 40


class Spread:
    def __init__(self, speaker: Mixer, match: Match, player: int, to_move: bool) -> None:
        self.player, self.to_move = player, to_move
        self.page, self._name = match.players[player].page, match.players[player].name
        self.options = match.options_of(match.players[player])
        tags = _tags(match, match.players[player].role)
        self.listing = Listing(speaker, "Links", [_entry(each, tags) for each in self.options])
        self.link_boxes: list[tuple[int, pygame.Rect]] | None = None  # found when first drawn
        is_open = (n for n, option in enumerate(self.options) if option.barred is None)
        self.listing.at = next(is_open, 0)

    def draw_page(self, canvas: pygame.Surface) -> None:
        area = book.LEFT
        y = book.draw_title(canvas, area, self.page.title)
        lines = book.fitted(self.page.blurb, area.width, (area.bottom - 12 - y) // book.LINE)
        if self.link_boxes is None:
            self.link_boxes = self._find_link_boxes(lines, y)
        for _, box in self.link_boxes:
            canvas.fill(TONES[book.FAINT_INK], (box.left, box.bottom - 2, box.width, 1))
        for line in lines:
            body_font().draw(canvas, line, area.left, y, 1)
            y += book.LINE
        if (room := area.bottom - 12 - y) >= TAILPIECE_ROOM:
            book.draw_tailpiece(canvas, area, y + room // 2 + 6)
        folio = f"— {self._name} is here —"
        body_font().draw(
            canvas, folio, area.centerx, area.bottom - 6, book.SOFT_INK, align="centre"
        )

    def update(self, input: Input) -> Option | None:
        """The link that has been chosen, from the list or by a click on its words in the text."""
        boxes = self.link_boxes or ()
        pointed = next((number for number, box in boxes if input.pointer.hovers(box)), None)
        number = self.listing.update(input, pointed)
        return None if number is None else self.options[number]

    def _find_link_boxes(self, lines: list[str], top: int) -> list[tuple[int, pygame.Rect]]:
        texts = ["" if option.backtrack else option.text for option in self.options]
        boxes = []
        for link, row, start, end in find_links(self.page.blurb, lines, texts):
            width = body_font().width(lines[row][start:end])
            left = book.LEFT.left + body_font().width(lines[row][:end]) - width
            boxes.append((link, pygame.Rect(left, top + row * book.LINE - 2, width, book.LINE)))
        return boxes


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
