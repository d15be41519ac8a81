"""The "How to play" screen of both games: their rules, a page at a time."""

from collections.abc import Sequence

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.scenes.game_context import GameContext, GameScene
from monorail.shell.viewport import EMPTY_RECT
from monorail.ui.cursor import Cursor
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu_input import horizontal_step, vertical_step

PANEL = pygame.Rect(90, 40, 460, 280)
TEXT = pygame.Rect(PANEL.left + 34, PANEL.top + 64, PANEL.width - 68, 168)
LINE_HEIGHT = 12
ARROWS = {
    step: pygame.Rect(PANEL.centerx + 120 * step - 20, TEXT.bottom, 40, 20) for step in (-1, 1)
}


class RulebookScene(GameScene):
    is_overlay = True

    def __init__(
        self, game: GameContext, heading: str, sections: Sequence[tuple[str, str]]
    ) -> None:
        """A section is an untranslated (title, text) pair. It takes as many pages as it needs."""
        super().__init__(game)
        self.heading = heading
        self.pages = [(_(title), lines) for title, text in sections for lines in _paginate(_(text))]
        self.cursor = Cursor(game.mixer, wraps=False, sound="card")
        self._hint_bar = HintBar(game.controls.label)

    def update(self, input: Input) -> None:
        input = self._hint_bar.handle_input(input)
        confirmed = UiCommand.CONFIRM in input.commands
        clicked = sum(step for step, box in ARROWS.items() if input.pointer.clicks(box))
        step = horizontal_step(input) or vertical_step(input) or input.pointer.wheel or clicked
        if UiCommand.BACK in input.commands:
            self._close()
        elif not self.cursor.move(step or confirmed, len(self.pages)) and confirmed:
            self._close()  # Confirm turns the pages, and closes the last

    def dirty_rect(self) -> pygame.Rect:
        return EMPTY_RECT

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        page = self.cursor.index
        title, lines = self.pages[page]
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        body_font().draw(canvas, self.heading, PANEL.centerx, PANEL.top + 18, 4, align="centre")
        display_font().draw(canvas, title, PANEL.centerx, PANEL.top + 33, align="centre")
        canvas.fill(TONES[2], (TEXT.left, TEXT.top - 10, TEXT.width, 1))
        for row, line in enumerate(lines):
            body_font().draw(canvas, line, TEXT.left, TEXT.top + row * LINE_HEIGHT, 6)
        y = TEXT.bottom + 6
        number = _("{page} of {pages}").format(page=page + 1, pages=len(self.pages))
        body_font().draw(canvas, number, PANEL.centerx, y, 4, align="centre")
        for (step, box), arrow in zip(ARROWS.items(), "◀▶", strict=True):
            tone = 7 if 0 <= page + step < len(self.pages) else 2
            body_font().draw(canvas, arrow, box.centerx, y, tone, align="centre")
        hints = Hint("left right", _("turn the page")), Hint("back", _("close"))
        self._hint_bar.draw(canvas, hints, PANEL.centerx, PANEL.bottom - 27)

    def _close(self) -> None:
        self.game.mixer.play("menu_back")
        self.game.scenes.pop()


def _paginate(text: str) -> list[list[str]]:
    lines, rows = body_font().wrap(text, TEXT.width), TEXT.height // LINE_HEIGHT
    return [lines[first : first + rows] for first in range(0, len(lines), rows)]
