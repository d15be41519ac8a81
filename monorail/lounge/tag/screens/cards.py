"""The cards that drop over the book."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font
from monorail.lounge.tag.rules import Match, Out, Role
from monorail.lounge.tag.screens.book import LINE, fitted
from monorail.lounge.tag.screens.party import trail_of
from monorail.ui.card import Card
from monorail.ui.menu import Menu
from monorail.view.hud.button_prompts import LabelLookup

NOTE_WIDTH, NOTE_ROWS = 380, 10
TRAIL_WIDTH, TRAIL_ROWS, NAME_WIDTH = 440, 14, 60
GAP = 6


class NoteCard(Card):
    """Its words may come from a wiki, so braces in them are never taken for prompts."""

    def __init__(self, heading: str, text: str, menu: Menu, labels: LabelLookup) -> None:
        super().__init__(heading, fitted(text, NOTE_WIDTH, NOTE_ROWS), menu, labels, delay=1)

    def body_size(self) -> tuple[int, int]:
        return max(map(body_font().width, self.lines)), LINE * len(self.lines) + 2 * GAP

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        for row, line in enumerate(self.lines):
            body_font().draw(canvas, line, middle, top + GAP + row * LINE, 6, align="centre")


class ResultCard(NoteCard):
    def __init__(self, match: Match, menu: Menu, labels: LabelLookup) -> None:
        assert match.winner is not None
        several = sum(player.role is match.winner for player in match.players) > 1
        heading = f"The {match.winner.value}{'s win' if several else ' wins'}"
        super().__init__(heading, _how_it_ended(match), menu, labels)
        rows = TRAIL_ROWS // len(match.players)
        self.trails = {
            player.name: _abridged(trail_of(match, number), rows)
            for number, player in enumerate(match.players)
        }

    def body_size(self) -> tuple[int, int]:
        width, height = super().body_size()
        height += sum(LINE * len(lines) + GAP for lines in self.trails.values())
        return max(width, self._trails_width()), height

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        super().draw_body(canvas, middle, top)
        x, y = middle - self._trails_width() // 2, top + super().body_size()[1] + 2
        for name, lines in self.trails.items():
            body_font().draw(canvas, name, x, y)
            for row, line in enumerate(lines):
                body_font().draw(canvas, line, x + NAME_WIDTH, y + row * LINE, 5)
            y += LINE * len(lines) + GAP

    def _trails_width(self) -> int:
        widths = (body_font().width(line) for lines in self.trails.values() for line in lines)
        return NAME_WIDTH + max(widths)


def _how_it_ended(match: Match) -> str:
    lines = [
        f"{each.name} {each.out.value}{f' on {each.page.title}' * (each.out is Out.TAGGED)}."
        for each in match.players
        if each.out
    ]
    if match.playing(Role.CHASER) and match.playing(Role.RUNNER):
        free = " and ".join(match.players[each].name for each in match.playing(Role.RUNNER))
        return "\n".join([*lines, f"{free} stayed free to the end of turn {match.turn}."])
    return "\n".join([*lines, f"The chase ended in turn {match.turn}."])


def _abridged(trail: Sequence[str], rows: int) -> list[str]:
    """Its start, and as much of its end as there is room for."""
    start, *steps = (body_font().shorten(title, TRAIL_WIDTH // 2) for title in trail)
    lines = body_font().wrap(" → ".join([start, *steps]), TRAIL_WIDTH)
    while len(lines) > rows:
        steps = steps[1:]
        lines = body_font().wrap(" → ".join([start, "…", *steps]), TRAIL_WIDTH)
    return lines
