"""Waits for the key or button that an action is to have."""

import pygame

from monorail.controls import Input, UiCommand
from monorail.controls.bindings import KEYBOARD
from monorail.controls.input import RawPress
from monorail.controls.rebinding import BindingSlot
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.rules.units import seconds
from monorail.scenes.options.controls_pages import NAMES, ControlsPage
from monorail.ui.text_box import draw_text_box

PATIENCE = seconds(5)  # any of a pad's buttons might be the answer, so none can mean "never mind"
SIZE, FUSE_WIDTH = (260, 84), 200
_ESCAPE = RawPress(KEYBOARD, pygame.KSCAN_ESCAPE)


class RebindPrompt:
    def __init__(self, page: ControlsPage, slot: BindingSlot) -> None:
        self._page, self._slot = page, slot
        self._ticks_left = PATIENCE

    def update(self, input: Input) -> str | None:
        """None while it waits, and then whatever the player should be told."""
        self._ticks_left -= 1
        if not self._ticks_left or input.pointer.clicked or _ESCAPE in input.raw_presses:
            return ""
        for device, control in input.raw_presses:
            if device == self._page.device:
                return self._page.bind(self._slot, control)
        return "" if UiCommand.BACK in input.commands else None  # from some other device

    def draw(self, canvas: pygame.Surface, centre: tuple[int, int]) -> None:
        box = pygame.Rect((0, 0), SIZE).move_to(center=centre)
        draw_text_box(canvas, box)
        wanted = "Press a button, or push a stick, for" if self._page.pad else "Press a key for"
        body_font().draw(canvas, wanted, box.centerx, box.top + 13, 6, align="centre")
        display_font().draw(canvas, NAMES[self._slot[1]], box.centerx, box.top + 28, align="centre")
        left, y = box.centerx - FUSE_WIDTH // 2, box.top + 53
        unburnt = FUSE_WIDTH * self._ticks_left // PATIENCE
        canvas.fill(TONES[1], (left, y, FUSE_WIDTH, 2))
        canvas.fill(TONES[5], (left, y, unburnt, 2))
        body_font().draw(canvas, "★", left + unburnt, y - 3, align="centre")
        way_out = "Wait to cancel" if self._page.pad else "Press Esc, or wait, to cancel"
        body_font().draw(canvas, way_out, box.centerx, y + 11, 4, align="centre")
