"""A context menu over the pitch: a `Menu` in a box, which a click outside it closes."""

from collections.abc import Callable, Sequence

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.lounge.wikit.view.pitch_view import AREA
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.ui.menu_input import HeldDirectionFilter
from monorail.ui.text_box import draw_text_box

MAX_ROWS = 16
LEFT_PADDING, RIGHT_PADDING, TOP_PADDING, NOTE_GAP = 30, 12, 9, 16


class PopupMenu:
    def __init__(
        self,
        mixer: Mixer,
        choices: Sequence[Choice],
        close: Callable[[], None],
        beside: pygame.Rect | None = None,
    ) -> None:
        """In the middle of the pitch, unless it is given a square's rectangle to go beside."""
        self.menu, self._close = Menu(mixer, choices, back=close), close
        self._held_directions = HeldDirectionFilter()
        text_width = max(
            body_font().width(each.text) + body_font().width(each.note) for each in choices
        )
        width = LEFT_PADDING + text_width + NOTE_GAP + RIGHT_PADDING
        height = min(len(choices), MAX_ROWS) * ROW_HEIGHT + 2 * TOP_PADDING - 2
        self._box = pygame.Rect(0, 0, width, height).move_to(center=AREA.center)
        if beside and beside.centerx < AREA.centerx:
            self._box.midleft = beside.right + 4, beside.centery
        elif beside:
            self._box.midright = beside.left - 4, beside.centery
        self._box.clamp_ip(AREA)

    def update(self, input: Input) -> None:
        clicked_outside = input.pointer.clicked and not input.pointer.clicks(self._box)
        only_paused = UiCommand.PAUSE in input.commands and UiCommand.BACK not in input.commands
        if clicked_outside or only_paused:
            self._close()
        else:
            self.menu.update(self._held_directions.filter(input))

    def draw(self, canvas: pygame.Surface) -> None:
        draw_text_box(canvas, self._box)
        x, y, width, height = self._box
        size = width - LEFT_PADDING - RIGHT_PADDING, height - TOP_PADDING
        self.menu.draw_column(canvas, pygame.Rect((x + LEFT_PADDING, y + TOP_PADDING), size))
