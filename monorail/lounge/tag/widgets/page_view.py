"""A player's page in the chase: its text, with clickable links, and the list of its links."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.lounge.tag.rules import BAR_MESSAGES, LinkOption, Role, TagMatch
from monorail.lounge.tag.widgets import book
from monorail.lounge.tag.widgets.paged_list import ListEntry, PagedList

ORNAMENT_HEIGHT = 40


class LinkSpan(NamedTuple):
    """The part of a link that lies on one line of wrapped text."""

    link: int  # an index into the texts that were looked for
    row: int
    start: int
    end: int


class PageView:
    def __init__(self, mixer: Mixer, match: TagMatch, player: int, to_move: bool) -> None:
        self.player, self.to_move = player, to_move
        self.page, self._name = match.players[player].page, match.players[player].name
        self.options = match.options_of(match.players[player])
        alerts = _rival_alerts(match, match.players[player].role)
        self.link_list = PagedList(mixer, [_list_entry(option, alerts) for option in self.options])
        self.link_boxes: list[tuple[int, pygame.Rect]] | None = None  # found when first drawn
        legal = (index for index, option in enumerate(self.options) if option.barred is None)
        self.link_list.cursor.index = next(legal, 0)

    def handle_input(self, input: Input) -> LinkOption | None:
        """Returns the link that was chosen, from the list or by a click on it in the text."""
        boxes = self.link_boxes or ()
        hovered = next((index for index, box in boxes if input.pointer.hovers(box)), None)
        index = self.link_list.handle_input(input, hovered)
        return None if index is None else self.options[index]

    def draw_text(self, canvas: pygame.Surface) -> None:
        area = book.LEFT
        y, bottom = book.draw_title(canvas, area, self.page.title), area.bottom - 12
        lines = book.fit_text(self.page.summary, area.width, (bottom - y) // book.LINE_HEIGHT)
        if self.link_boxes is None:
            self.link_boxes = self._find_link_boxes(lines, y)
        for _index, box in self.link_boxes:
            canvas.fill(TONES[book.FAINT_INK], (box.left, box.bottom - 2, box.width, 1))
        for line in lines:
            body_font().draw(canvas, line, area.left, y, 1)
            y += book.LINE_HEIGHT
        if (room := bottom - y) >= ORNAMENT_HEIGHT:
            book.draw_ornament(canvas, area, y + room // 2 + 6)
        book.draw_footer(canvas, area, _("— {player} is here —").format(player=self._name))

    def draw_links(self, canvas: pygame.Surface, focused: bool) -> None:
        words = self.link_list.filter_text
        heading = _("Links with “{words}”").format(words=words) if words else _("Links")
        self.link_list.draw(canvas, heading, focused)

    def _find_link_boxes(self, lines: list[str], top: int) -> list[tuple[int, pygame.Rect]]:
        texts = ["" if option.backtrack else option.text for option in self.options]
        boxes = []
        for link, row, start, end in find_link_spans(self.page.summary, lines, texts):
            width = body_font().width(lines[row][start:end])
            x = book.LEFT.left + body_font().width(lines[row][:end]) - width
            y = top + row * book.LINE_HEIGHT - 2
            boxes.append((link, pygame.Rect(x, y, width, book.LINE_HEIGHT)))
        return boxes


def find_link_spans(summary: str, lines: Sequence[str], texts: Sequence[str]) -> Iterator[LinkSpan]:
    """Where the links' texts are in `lines`, which are the summary after word wrapping.

    Of two texts that begin alike, the longer wins; of two that are the same, the first.
    """
    indices = {text: n for n, text in reversed(list(enumerate(texts))) if text and text in summary}
    if not indices:
        return
    any_text = "|".join(map(re.escape, sorted(indices, key=len, reverse=True)))
    hits = list(re.finditer(rf"(?<!\w)(?:{any_text})(?!\w)", summary))
    end = 0
    for row, line in enumerate(lines):
        words = line.removesuffix("…")
        start = summary.find(words, end)
        if start < 0:
            continue
        end = start + len(words)
        for hit in hits:
            if (first := max(hit.start(), start)) < (last := min(hit.end(), end)):
                yield LinkSpan(indices[hit[0]], row, first - start, last - start)


def _rival_alerts(match: TagMatch, role: Role) -> dict[str, str]:
    """By title, for each page that the other side is on. Positions are public."""
    rivals = (match.players[index] for index in match.playing(role.other))
    return {rival.page.title: _("{player} is there!").format(player=rival.name) for rival in rivals}


def _list_entry(option: LinkOption, alerts: dict[str, str]) -> ListEntry:
    alert = alerts.get(option.target, "")
    if option.backtrack:
        text = _("Back to {title}").format(title=option.target)
        return ListEntry(text, _("A dead end"), alert=alert)
    note = "" if option.text.casefold() == option.target.casefold() else f"→ {option.target}"
    if option.barred:
        return ListEntry(option.text, note, barred=_(BAR_MESSAGES[option.barred]))
    return ListEntry(option.text, note, alert=alert)
