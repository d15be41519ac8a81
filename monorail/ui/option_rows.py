"""The widgets of an options page: button, key binding, selector and slider. Each is one row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from monorail.controls import ButtonLabel, Pointer
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.view.hud.button_prompts import render_prompt

VALUE_WIDTH, ARROW_WIDTH = 132, 16
SLIDER_WIDTH = 100
NAME_OFFSET = 314  # from the right of a binding's keys back to where its name begins
MAX_KEYS_SHOWN = 3


def value_area(box: pygame.Rect) -> pygame.Rect:
    """The part of a row that shows its value. The name is to the left of it."""
    return pygame.Rect(box.right - VALUE_WIDTH - 6, box.top, VALUE_WIDTH, box.height)


@dataclass
class OptionRow:
    """A button, and the base of the other rows. Its texts are already translated."""

    name: str
    description: str
    choose: Callable[[], object]

    def adjust(self, step: int) -> bool:
        """Handles Left (-1) or Right (1). Returns False if the row has no use for them."""
        return False

    def handle_pointer(self, pointer: Pointer, area: pygame.Rect) -> None:
        if pointer.clicked:
            self.choose()

    def draw_value(self, canvas: pygame.Surface, area: pygame.Rect, selected: bool) -> None:
        return


@dataclass
class BindingRow(OptionRow):
    """The keys or buttons of one action, with a dotted line leading to them from its name."""

    labels: Sequence[ButtonLabel]

    def draw_value(self, canvas: pygame.Surface, area: pygame.Rect, selected: bool) -> None:
        keycaps = [_keycap(label) for label in self.labels[:MAX_KEYS_SHOWN]]
        x = area.right - sum(keycap.width + 3 for keycap in keycaps)
        for dot in range(x - 7, area.right - NAME_OFFSET + body_font().width(self.name), -4):
            canvas.set_at((dot, area.centery + 2), TONES[4 if selected else 2])
        for keycap in keycaps:
            x = canvas.blit(keycap, (x, area.centery - 6)).right + 3
        if not keycaps:
            body_font().draw(canvas, "—", area.right - 4, area.centery - 3, 4, align="right")


@dataclass
class SelectorRow(OptionRow):
    """One of a few values, between two arrows. It wraps round."""

    captions: Sequence[str]
    index: int
    select: Callable[[int], object]

    def adjust(self, step: int) -> bool:
        self.select((self.index + step) % len(self.captions))
        return True

    def handle_pointer(self, pointer: Pointer, area: pygame.Rect) -> None:
        if pointer.clicked:
            on_left_arrow = 0 <= pointer.position[0] - area.left < 2 * ARROW_WIDTH
            self.adjust(-1 if on_left_arrow else 1)

    def draw_value(self, canvas: pygame.Surface, area: pygame.Rect, selected: bool) -> None:
        y, tone = area.centery - 4, 7 if selected else 2
        body_font().draw(canvas, "◀", area.left + 6, y, tone)
        body_font().draw(canvas, "▶", area.right - 6, y, tone, align="right")
        self._draw_between_arrows(canvas, area, selected)

    def _draw_between_arrows(
        self, canvas: pygame.Surface, area: pygame.Rect, selected: bool
    ) -> None:
        caption, y = self.captions[self.index], area.centery - 5
        body_font().draw(canvas, caption, area.centerx, y, 7 if selected else 6, align="centre")
        for index in range(len(self.captions)):
            x = area.centerx + (2 * index - len(self.captions)) * 4 + 1
            canvas.fill(TONES[6 if index == self.index else 2], (x, y + 11, 6, 1))


class SliderRow(SelectorRow):
    """An amount, which stops at either end and can be dragged."""

    def adjust(self, step: int) -> bool:
        self.select(min(max(self.index + step, 0), len(self.captions) - 1))
        return True

    def handle_pointer(self, pointer: Pointer, area: pygame.Rect) -> None:
        fraction = (pointer.position[0] - area.left - ARROW_WIDTH) / SLIDER_WIDTH
        if 0 <= fraction <= 1:
            self.select(round(fraction * (len(self.captions) - 1)))
        elif pointer.clicks(area):
            self.adjust(-1 if fraction < 0 else 1)

    def _draw_between_arrows(
        self, canvas: pygame.Surface, area: pygame.Rect, selected: bool
    ) -> None:
        """The bar is drawn as a railway track, which is bright as far as the handle."""
        left, y = area.left + ARROW_WIDTH, area.centery - 4
        filled = SLIDER_WIDTH * self.index // (len(self.captions) - 1)
        for length, tone in ((SLIDER_WIDTH, 2), (filled, 6 if selected else 5)):
            for sleeper in range(2, length, 5):
                canvas.fill(TONES[max(tone - 2, 2)], (left + sleeper, y, 2, 7))
            for rail in (1, 5):
                canvas.fill(TONES[tone], (left, y + rail, length, 1))
        canvas.fill(TONES[0], (left + filled - 3, y - 3, 6, 13))
        canvas.fill(TONES[7 if selected else 6], (left + filled - 2, y - 2, 4, 11))
        caption = self.captions[self.index]
        body_font().draw(canvas, caption, area.left - 2, y, 7 if selected else 5, align="right")


def _keycap(label: ButtonLabel) -> pygame.Surface:
    """Any action will do as the placeholder, since each is given this label."""
    return render_prompt("{jump}", lambda _action: label)
