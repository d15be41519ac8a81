"""The lines of a page of options: a name on the left, and on the right what it is set to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from monorail.controls import ButtonLabel, Pointer
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.view.hud.button_prompts import render_prompt

VALUE_WIDTH, ARROW_WIDTH = 132, 16
NOTCHES_WIDTH = 100
LEADER_REACH = 314  # of a timetable's dots, from the keys back to where a name begins


def value_area(box: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(box.right - VALUE_WIDTH - 6, box.top, VALUE_WIDTH, box.height)


@dataclass
class OptionRow:
    """By itself, a button."""

    name: str
    description: str
    choose: Callable[[], object]

    def adjust(self, way: int) -> bool:
        """Left or Right. False if it has no use for them."""
        return False

    def handle_pointer(self, pointer: Pointer, area: pygame.Rect) -> None:
        if pointer.clicked:
            self.choose()

    def draw_value(self, canvas: pygame.Surface, area: pygame.Rect, lit: bool) -> None:
        return


@dataclass
class BindingRow(OptionRow):
    labels: Sequence[ButtonLabel]

    def draw_value(self, canvas: pygame.Surface, area: pygame.Rect, lit: bool) -> None:
        caps = [_cap(label) for label in self.labels[:3]]
        x = area.right - sum(cap.width + 3 for cap in caps)
        for dot in range(x - 7, area.right - LEADER_REACH + body_font().width(self.name), -4):
            canvas.set_at((dot, area.centery + 2), TONES[4 if lit else 2])
        for cap in caps:
            x = canvas.blit(cap, (x, area.centery - 6)).right + 3
        if not caps:
            body_font().draw(canvas, "—", area.right - 4, area.centery - 3, 4, align="right")


@dataclass
class SelectorRow(OptionRow):
    """One of a few settings, between two arrows."""

    captions: Sequence[str]
    at: int
    pick: Callable[[int], object]

    def adjust(self, way: int) -> bool:
        self.pick((self.at + way) % len(self.captions))
        return True

    def handle_pointer(self, pointer: Pointer, area: pygame.Rect) -> None:
        if pointer.clicked:
            self.adjust(-1 if 0 <= pointer.position[0] - area.left < 2 * ARROW_WIDTH else 1)

    def draw_value(self, canvas: pygame.Surface, area: pygame.Rect, lit: bool) -> None:
        y, font = area.centery - 4, body_font()
        font.draw(canvas, "◀", area.left + 6, y, 7 if lit else 2)
        font.draw(canvas, "▶", area.right - 6, y, 7 if lit else 2, align="right")
        self._draw_setting(canvas, area, lit)

    def _draw_setting(self, canvas: pygame.Surface, area: pygame.Rect, lit: bool) -> None:
        caption, y = self.captions[self.at], area.centery - 5
        body_font().draw(canvas, caption, area.centerx, y, 7 if lit else 6, align="centre")
        for place in range(len(self.captions)):
            x = area.centerx + (2 * place - len(self.captions)) * 4 + 1
            canvas.fill(TONES[6 if place == self.at else 2], (x, y + 11, 6, 1))


class SliderRow(SelectorRow):
    """An amount, which stops at either end and can be dragged."""

    def adjust(self, way: int) -> bool:
        self.pick(min(max(self.at + way, 0), len(self.captions) - 1))
        return True

    def handle_pointer(self, pointer: Pointer, area: pygame.Rect) -> None:
        along = (pointer.position[0] - area.left - ARROW_WIDTH) / NOTCHES_WIDTH
        if 0 <= along <= 1:
            self.pick(round(along * (len(self.captions) - 1)))
        elif pointer.clicks(area):
            self.adjust(-1 if along < 0 else 1)

    def _draw_setting(self, canvas: pygame.Surface, area: pygame.Rect, lit: bool) -> None:
        """A length of track, laid as far as the amount."""
        left, y = area.left + ARROW_WIDTH, area.centery - 4
        laid = NOTCHES_WIDTH * self.at // (len(self.captions) - 1)
        for length, tone in ((NOTCHES_WIDTH, 2), (laid, 6 if lit else 5)):
            for x in range(2, length, 5):
                canvas.fill(TONES[max(tone - 2, 2)], (left + x, y, 2, 7))
            for rail in (1, 5):
                canvas.fill(TONES[tone], (left, y + rail, length, 1))
        canvas.fill(TONES[0], (left + laid - 3, y - 3, 6, 13))
        canvas.fill(TONES[7 if lit else 6], (left + laid - 2, y - 2, 4, 11))
        body_font().draw(
            canvas, self.captions[self.at], area.left - 2, y, 7 if lit else 5, align="right"
        )


def _cap(label: ButtonLabel) -> pygame.Surface:
    return render_prompt("{jump}", lambda _: label)
