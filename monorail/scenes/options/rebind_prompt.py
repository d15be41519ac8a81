"""The "press a key" dialog, which waits for the key or button to bind to an action."""

import pygame

from monorail.controls import Input, UiCommand
from monorail.controls.bindings import KEYBOARD
from monorail.controls.input import RawPress
from monorail.controls.rebinding import BindingSlot
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.rules.units import seconds
from monorail.scenes.options.controls_pages import ACTION_NAMES, ControlsPage
from monorail.ui.text_box import draw_text_box

# Any of a pad's buttons might be the answer, so none can cancel: the prompt times out instead.
TIMEOUT_TICKS = seconds(5)
SIZE, TIMER_WIDTH = (260, 84), 200
_ESCAPE = RawPress(KEYBOARD, pygame.KSCAN_ESCAPE)


class RebindPrompt:
    def __init__(self, page: ControlsPage, slot: BindingSlot) -> None:
        self._page, self._slot = page, slot
        self._ticks_left = TIMEOUT_TICKS
        self.heard_other_pad = False  # two pads of one model have pages that look the same

    def update(self, input: Input) -> str | None:
        """None while it waits. Once it is over, a message for the player, which may be empty."""
        self._ticks_left -= 1
        if not self._ticks_left or input.pointer.clicked or _ESCAPE in input.raw_presses:
            return ""
        for device, control in input.raw_presses:
            if device == self._page.device:
                return self._page.bind(self._slot, control)
            self.heard_other_pad |= self._page.pad is not None and device != KEYBOARD
        return "" if UiCommand.BACK in input.commands else None  # from some other device

    def draw(self, canvas: pygame.Surface, centre: tuple[int, int]) -> None:
        if self._page.pad:
            request, how_to_cancel = _("Press a button, or push a stick, for"), _("Wait to cancel")
        else:
            request, how_to_cancel = _("Press a key for"), _("Press Esc, or wait, to cancel")
        if self.heard_other_pad:
            request = _("That was not {page}. Use {page} for").format(page=self._page.title())
        _map_name, action = self._slot
        box = pygame.Rect((0, 0), SIZE).move_to(center=centre)
        draw_text_box(canvas, box)
        body_font().draw(canvas, request, box.centerx, box.top + 13, 6, align="centre")
        display_font().draw(
            canvas, _(ACTION_NAMES[action]), box.centerx, box.top + 28, align="centre"
        )
        self._draw_timer(canvas, box.centerx - TIMER_WIDTH // 2, box.top + 53)
        body_font().draw(canvas, how_to_cancel, box.centerx, box.top + 64, 4, align="centre")

    def _draw_timer(self, canvas: pygame.Surface, left: int, y: int) -> None:
        remaining = TIMER_WIDTH * self._ticks_left // TIMEOUT_TICKS
        canvas.fill(TONES[1], (left, y, TIMER_WIDTH, 2))
        canvas.fill(TONES[5], (left, y, remaining, 2))
        body_font().draw(canvas, "★", left + remaining, y - 3, align="centre")
