"""A card that drops over the ride: a heading, a few lines and a row of choices."""

from collections.abc import Sequence

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.rules.units import VIEW_WIDTH
from monorail.ui.menu import Menu
from monorail.ui.menu_input import HeldDirectionFilter
from monorail.view.hud.button_prompts import LINE_HEIGHT, LabelLookup, draw_prompt, render_prompt

TOP = 34
MARGIN = 18
SIDE_MARGIN = 44
HEADING_HEIGHT = 22
MENU_HEIGHT = 18
DROP_TICKS = 10


class Card:
    def __init__(
        self, heading: str, lines: Sequence[str], menu: Menu, labels: LabelLookup, delay: int = 0
    ) -> None:
        """Until it has dropped it takes no orders, so a last frantic jump chooses nothing."""
        self.heading, self.lines, self.menu = heading, lines, menu
        self._labels = labels
        self._age = -delay if delay else DROP_TICKS
        self._stale = HeldDirectionFilter()

    @property
    def age(self) -> int:
        """Ticks since it came to rest; negative until then."""
        return self._age - DROP_TICKS

    def update(self, input: Input) -> None:
        self._age += 1
        if self.age > 0:
            self.menu.update(self._stale.filter(input))

    def draw(self, canvas: pygame.Surface) -> None:
        if self._age < 0:
            return
        inner_width, inner_height = self.body_size()
        width = max(
            inner_width, display_font().width(self.heading), self.menu.row_width(body_font())
        )
        height = HEADING_HEIGHT + inner_height + MENU_HEIGHT + 2 * MARGIN
        panel = nine_slice("panel", (min(width + 2 * SIDE_MARGIN, VIEW_WIDTH), height))
        to_fall = (min(self.age, 0) / DROP_TICKS) ** 2
        box = panel.get_rect(midtop=(VIEW_WIDTH // 2, TOP - round((TOP + height) * to_fall)))
        canvas.blit(panel, box)
        y = box.top + MARGIN
        display_font().draw(canvas, self.heading, box.centerx, y, align="centre")
        self.draw_body(canvas, box.centerx, y + HEADING_HEIGHT)
        self.menu.draw_row(canvas, box.centerx, box.bottom - MARGIN - 8, body_font())

    def body_size(self) -> tuple[int, int]:
        widths = [render_prompt(line, self._labels, 6).width for line in self.lines]
        return max(widths, default=0), LINE_HEIGHT * len(self.lines)

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        for row, line in enumerate(self.lines):
            draw_prompt(canvas, line, self._labels, middle, top + row * LINE_HEIGHT, 6)
