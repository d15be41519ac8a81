"""A small menu over the pitch."""

from collections.abc import Callable, Sequence

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.lounge.wikit.screens.field import AREA
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.ui.menu_input import HeldDirectionFilter
from monorail.ui.text_box import draw_text_box

MOST_ROWS = 16
LEFT, RIGHT, ABOVE, NOTE_GAP = 30, 12, 9, 16


class Popup:
    def __init__(
        self,
        speaker: Mixer,
        choices: Sequence[Choice],
        close: Callable[[], None],
        beside: pygame.Rect | None = None,
    ) -> None:
        """In the middle of the pitch, unless it is to stand beside a square."""
        self.menu, self._close = Menu(speaker, choices, back=close), close
        self._stale = HeldDirectionFilter()
        width = max(body_font().width(each.text) + body_font().width(each.note) for each in choices)
        height = min(len(choices), MOST_ROWS) * ROW_HEIGHT
        self._box = pygame.Rect(0, 0, LEFT + width + NOTE_GAP + RIGHT, height + 2 * ABOVE - 2)
        self._box.center = AREA.center
        if beside and beside.centerx < AREA.centerx:
            self._box.midleft = beside.right + 4, beside.centery
        elif beside:
            self._box.midright = beside.left - 4, beside.centery
        self._box.clamp_ip(AREA)

    def update(self, input: Input) -> None:
        outside = input.pointer.clicked and not input.pointer.clicks(self._box)
        if outside or input.commands & {UiCommand.PAUSE, UiCommand.BACK} == {UiCommand.PAUSE}:
            self._close()
        else:
            self.menu.update(self._stale.filter(input))

    def draw(self, canvas: pygame.Surface) -> None:
        draw_text_box(canvas, self._box)
        x, y, width, height = self._box
        rows = pygame.Rect(x + LEFT, y + ABOVE, width - LEFT - RIGHT, height - ABOVE)
        self.menu.draw_column(canvas, rows)
