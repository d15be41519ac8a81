"""Tag's modal cards: a message with choices, and the result of a match."""

from collections.abc import Sequence
from functools import reduce

import pygame

from monorail.gfx.fonts import body_font
from monorail.i18n import N_, _, ngettext
from monorail.lounge.tag.rules import OutReason, Role, TagMatch
from monorail.lounge.tag.widgets.book import LINE_HEIGHT, fit_text
from monorail.ui.card import Card
from monorail.ui.menu import Menu
from monorail.view.hud.button_prompts import LabelLookup

MESSAGE_WIDTH, MESSAGE_ROWS = 380, 10
TRAIL_WIDTH, TRAIL_ROWS, NAME_WIDTH = 440, 14, 60
GAP = 6
OUT_SUMMARIES = {
    OutReason.TAGGED: N_("{player} was tagged on {title}."),
    OutReason.FORFEITED: N_("{player} gave up."),
    OutReason.STRANDED: N_("{player} had no move left."),
}


class MessageCard(Card):
    """Its text may come from a wiki, so braces in it are never drawn as button prompts."""

    def __init__(self, heading: str, text: str, menu: Menu, labels: LabelLookup) -> None:
        lines = fit_text(text, MESSAGE_WIDTH, MESSAGE_ROWS)
        super().__init__(heading, lines, menu, labels, delay=1)

    def body_size(self) -> tuple[int, int]:
        return max(map(body_font().width, self.lines)), LINE_HEIGHT * len(self.lines) + 2 * GAP

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        for row, line in enumerate(self.lines):
            body_font().draw(canvas, line, middle, top + GAP + row * LINE_HEIGHT, 6, align="centre")


class TagResultCard(MessageCard):
    def __init__(self, match: TagMatch, menu: Menu, labels: LabelLookup) -> None:
        super().__init__(_winner_heading(match), _summary(match), menu, labels)
        rows = TRAIL_ROWS // len(match.players)
        self.trails = [
            (player.name, _fit_trail(match.trail(number), rows))
            for number, player in enumerate(match.players)
        ]

    def body_size(self) -> tuple[int, int]:
        width, height = super().body_size()
        height += sum(LINE_HEIGHT * len(lines) + GAP for _name, lines in self.trails)
        return max(width, self._trails_width()), height

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        super().draw_body(canvas, middle, top)
        x, y = middle - self._trails_width() // 2, top + super().body_size()[1] + 2
        for name, lines in self.trails:
            body_font().draw(canvas, name, x, y)
            for row, line in enumerate(lines):
                body_font().draw(canvas, line, x + NAME_WIDTH, y + row * LINE_HEIGHT, 5)
            y += LINE_HEIGHT * len(lines) + GAP

    def _trails_width(self) -> int:
        return NAME_WIDTH + max(
            body_font().width(line) for _name, lines in self.trails for line in lines
        )


def _winner_heading(match: TagMatch) -> str:
    winners = sum(player.role is match.winner for player in match.players)
    if match.winner is Role.CHASER:
        return ngettext("The chaser wins", "The chasers win", winners)
    return ngettext("The runner wins", "The runners win", winners)


def _summary(match: TagMatch) -> str:
    lines = [
        _(OUT_SUMMARIES[player.out]).format(player=player.name, title=player.page.title)
        for player in match.players
        if player.out
    ]
    free = [match.players[index].name for index in match.playing(Role.RUNNER)]
    if free and match.playing(Role.CHASER):
        ending = ngettext(
            "{players} stayed free to the end of turn {turn}.",
            "{players} stayed free to the end of turn {turn}.",
            len(free),
        ).format(players=reduce(_join_with_and, free), turn=match.turn)
    else:
        ending = _("The chase ended in turn {turn}.").format(turn=match.turn)
    return "\n".join([*lines, ending])


def _join_with_and(first: str, second: str) -> str:
    return _("{first} and {second}").format(first=first, second=second)


def _fit_trail(trail: Sequence[str], rows: int) -> list[str]:
    """Its start, and as much of its end as there is room for."""
    start, *steps = (body_font().shorten(title, TRAIL_WIDTH // 2) for title in trail)
    lines = body_font().wrap(" → ".join([start, *steps]), TRAIL_WIDTH)
    while len(lines) > rows:
        steps = steps[1:]
        lines = body_font().wrap(" → ".join([start, "…", *steps]), TRAIL_WIDTH)
    return lines
