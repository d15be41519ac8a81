"""The card: a modal dialog with a heading, a few lines and a menu, that drops in from the top."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.rules.units import VIEW_WIDTH
from monorail.ui.mash_guard import READING_TICKS, MashGuard
from monorail.ui.menu import Menu
from monorail.ui.menu_input import HeldDirectionFilter
from monorail.view.hud.button_prompts import LINE_HEIGHT, LabelLookup, draw_prompt, render_prompt

TOP = 34
MARGIN = 18
SIDE_MARGIN = 44
HEADING_HEIGHT = 22
MENU_HEIGHT = 18
DROP_TICKS = 10
TEXT_TONE = 6


class Card:
    """A subclass shows something other than lines by overriding `body_size` and `draw_body`."""

    def __init__(
        self,
        heading: str,
        lines: Sequence[str],
        menu: Menu,
        labels: LabelLookup,
        delay: int = 0,
        reading_ticks: int = READING_TICKS,
    ) -> None:
        """It drops in after `delay` ticks, or with no delay is in place at once.

        It ignores input until it has dropped, and mashed buttons for `reading_ticks` more.
        """
        self.heading, self.lines, self.menu = heading, lines, menu
        self._labels = labels
        self._drop_ticks = -delay if delay else DROP_TICKS  # since it began to drop
        self._held_directions = HeldDirectionFilter()
        self._mash_guard = MashGuard(-self.age, reading_ticks)

    @property
    def age(self) -> int:
        """Ticks since it came to rest; negative until then."""
        return self._drop_ticks - DROP_TICKS

    def update(self, input: Input) -> None:
        self._drop_ticks += 1
        if self._mash_guard.blocks(input):
            input = replace(input, commands=frozenset())
        if self.age > 0:
            self.handle_input(self._held_directions.filter(input))

    def handle_input(self, input: Input) -> None:
        self.menu.update(input)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._drop_ticks < 0:
            return
        body_width, body_height = self.body_size()
        width = max(
            body_width, display_font().width(self.heading), self.menu.row_width(body_font())
        )
        height = HEADING_HEIGHT + body_height + MENU_HEIGHT + 2 * MARGIN
        panel = nine_slice("panel", (min(width + 2 * SIDE_MARGIN, VIEW_WIDTH), height))
        drop_left = (min(self.age, 0) / DROP_TICKS) ** 2  # quadratic ease-out
        box = panel.get_rect(midtop=(VIEW_WIDTH // 2, TOP - round((TOP + height) * drop_left)))
        canvas.blit(panel, box)
        y = box.top + MARGIN
        display_font().draw(canvas, self.heading, box.centerx, y, align="centre")
        self.draw_body(canvas, box.centerx, y + HEADING_HEIGHT)
        self.menu.draw_row(canvas, box.centerx, box.bottom - MARGIN - 8, body_font())

    def dirty_rect(self) -> pygame.Rect:
        """Once it has come to rest."""
        return self.menu.dirty_rect()

    def body_size(self) -> tuple[int, int]:
        widths = [render_prompt(line, self._labels, TEXT_TONE).width for line in self.lines]
        return max(widths, default=0), LINE_HEIGHT * len(self.lines)

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        for row, line in enumerate(self.lines):
            draw_prompt(canvas, line, self._labels, middle, top + row * LINE_HEIGHT, TEXT_TONE)
