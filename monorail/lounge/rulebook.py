"""A game's rules, a page at a time, over whatever was on screen."""

from collections.abc import Sequence

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import TONES
from monorail.scenes.game_context import GameContext, GameScene
from monorail.shell.screen_settings import EMPTY_RECT
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu_input import horizontal_step, vertical_step

PANEL = pygame.Rect(90, 40, 460, 280)
TEXT = pygame.Rect(PANEL.left + 34, PANEL.top + 64, PANEL.width - 68, 168)
LINE_HEIGHT = 12
ARROWS = {way: pygame.Rect(PANEL.centerx + 120 * way - 20, TEXT.bottom, 40, 20) for way in (-1, 1)}
HINTS = (Hint("left right", "turn the page"), Hint("back", "close"))


class RulebookScene(GameScene):
    is_overlay = True

    def __init__(self, game: GameContext, heading: str, pages: Sequence[tuple[str, str]]) -> None:
        """A page is its subheading and its text, which runs on to further leaves if it must."""
        super().__init__(game)
        self.heading, self.at = heading, 0
        self.leaves = [(title, lines) for title, text in pages for lines in _leaves(text)]
        self._hints = HintBar(game.controls.label)

    def update(self, input: Input) -> None:
        input = self._hints.handle_input(input)
        confirmed = UiCommand.CONFIRM in input.commands
        clicked = sum(way for way, box in ARROWS.items() if input.pointer.clicks(box))
        way = (
            horizontal_step(input)
            or vertical_step(input)
            or input.pointer.wheel
            or clicked
            or confirmed
        )
        at = min(max(self.at + way, 0), len(self.leaves) - 1)
        if UiCommand.BACK in input.commands or (confirmed and at == self.at):
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif at != self.at:
            self.at = at
            self.game.mixer.play("card")

    def dirty_rect(self) -> pygame.Rect:
        return EMPTY_RECT

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        title, lines = self.leaves[self.at]
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        body_font().draw(canvas, self.heading, PANEL.centerx, PANEL.top + 18, 4, align="centre")
        display_font().draw(canvas, title, PANEL.centerx, PANEL.top + 33, align="centre")
        canvas.fill(TONES[2], (TEXT.left, TEXT.top - 10, TEXT.width, 1))
        for row, line in enumerate(lines):
            body_font().draw(canvas, line, TEXT.left, TEXT.top + row * LINE_HEIGHT, 6)
        y = TEXT.bottom + 6
        count = f"{self.at + 1} of {len(self.leaves)}"
        body_font().draw(canvas, count, PANEL.centerx, y, 4, align="centre")
        for (way, box), arrow in zip(ARROWS.items(), "◀▶", strict=True):
            tone = 7 if 0 <= self.at + way < len(self.leaves) else 2
            body_font().draw(canvas, arrow, box.centerx, y, tone, align="centre")
        self._hints.draw(canvas, HINTS, PANEL.centerx, PANEL.bottom - 27)


def _leaves(text: str) -> list[list[str]]:
    lines, room = body_font().wrap(text, TEXT.width), TEXT.height // LINE_HEIGHT
    return [lines[first : first + room] for first in range(0, len(lines), room)]
