"""Below the pitch: what the cursor's square offers, the latest news, and the short cuts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.controls import Pointer
from monorail.gfx.fonts import body_font
from monorail.lounge.wikit.rules import Square
from monorail.lounge.wikit.screens import words
from monorail.lounge.wikit.screens.field import AREA
from monorail.lounge.wikit.screens.table import Table
from monorail.view.hud.button_prompts import LabelLookup, render_prompt

LINES, SHORTCUTS = (AREA.bottom + 9, AREA.bottom + 22), AREA.bottom + 37
GAP = 16


class Shortcut(NamedTuple):
    button: str
    text: str
    action: Callable[[], object]
    usable: bool


def lines(table: Table, cursor: Square, news: str, waiting: bool) -> tuple[str, str]:
    match = table.match
    if match.over or (waiting and table.persons_turn):
        return "", news
    if not table.persons_turn:
        return f"The computer moves for {match.players[match.turn].name}.", news
    moves = table.offers.get(cursor, [])
    offered = "  ·  ".join(f"{words.label(match, move)}: {words.cost(move)}" for move in moves)
    here = offered or words.contents(match, cursor)
    if match.duty:
        return words.duty(match, match.duty), here
    if table.spent:
        return "Nothing is left to do but end the turn.", news or here
    if not table.offers:
        return f"{match.players[table.actor].name} is done: switch player, or end the turn.", here
    return here, news or words.aim(match)


class Footer:
    def __init__(self, labels: LabelLookup) -> None:
        self._labels = labels
        self.boxes: dict[str, pygame.Rect] = {}

    def clicked(self, pointer: Pointer) -> set[str]:
        return {button for button, box in self.boxes.items() if pointer.clicks(box)}

    def draw(
        self, canvas: pygame.Surface, lines: tuple[str, str], shortcuts: Sequence[Shortcut]
    ) -> None:
        for line, y, tone in zip(lines, LINES, (7, 5), strict=True):
            text = body_font().shorten(line, AREA.width)
            body_font().draw(canvas, text, AREA.centerx, y, tone, align="centre")
        pictures = [
            render_prompt(f"{{{each.button}}} {each.text}", self._labels, 6 if each.usable else 2)
            for each in shortcuts
        ]
        x = AREA.centerx - (sum(picture.width + GAP for picture in pictures) - GAP) // 2
        self.boxes = {}
        for each, picture in zip(shortcuts, pictures, strict=True):
            self.boxes[each.button] = canvas.blit(picture, (x, SHORTCUTS)).inflate(GAP, 4)
            x += picture.width + GAP
