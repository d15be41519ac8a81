"""The panels that open over the wall: a question or a notice, and the naming of a new train."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from monorail.controls import Input, UiCommand
from monorail.controls.input import ERASE
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.dimming import dim
from monorail.ui.menu import Choice, Menu
from monorail.ui.text_box import draw_text_box

WIDTH, MARGIN, MIDDLE_Y = 440, 28, 150
MAX_NAME_LENGTH, FIELD_HEIGHT, BLINK_TICKS = 40, 34, 30


class DialogScene(GameScene):
    """It closes before a choice's action is called. `dismiss` is the choice that only closes it."""

    is_overlay = True

    def __init__(
        self,
        game: GameContext,
        heading: str,
        text: str,
        choices: Sequence[Choice],
        dismiss: str,
        starts_on_dismiss: bool = False,
    ) -> None:
        super().__init__(game)
        self.heading, self.text = heading, text
        closing = [Choice(each.text, partial(self._close_for, each.action)) for each in choices]
        self.menu = Menu(game.mixer, [*closing, Choice(dismiss, game.scenes.pop)], game.scenes.pop)
        self.menu.cursor.index = len(choices) if starts_on_dismiss else 0

    def update(self, input: Input) -> None:
        self.menu.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self._draw_panel(canvas, 0)

    def _draw_panel(self, canvas: pygame.Surface, gap: int) -> int:
        """Returns the top of the gap that is left between the text and the choices."""
        dim(canvas, 0.5)
        font, middle = body_font(), VIEW_WIDTH // 2
        lines = font.wrap(self.text, WIDTH - 2 * MARGIN)
        panel = nine_slice("panel", (WIDTH, 84 + len(lines) * font.line_height + gap))
        box = canvas.blit(panel, panel.get_rect(center=(middle, MIDDLE_Y)))
        display_font().draw(canvas, self.heading, middle, box.top + 20, align="centre")
        for row, line in enumerate(lines):
            font.draw(
                canvas, line, middle, box.top + 44 + row * font.line_height, 6, align="centre"
            )
        self.menu.draw_row(canvas, middle, box.bottom - 28, font)
        return box.top + 46 + len(lines) * font.line_height

    def _close_for(self, action: Callable[[], object]) -> None:
        self.game.scenes.pop()
        action()


class NameEntryScene(DialogScene):
    """The name starts as a suggestion, so that a pad needs no keys. Typing replaces it."""

    def __init__(self, game: GameContext, suggestion: str, accept: Callable[[str], None]) -> None:
        build = Choice(_("Build it"), lambda: accept(self.name.strip() or suggestion))
        text = _("What shall we paint on the side? Type a name, or take this one.")
        super().__init__(game, _("New train"), text, [build], _("Cancel"))
        self.name, self._is_suggestion, self._clock = suggestion, True, 0

    def update(self, input: Input) -> None:
        self._clock += 1
        self.game.controls.request_text_input()
        for character in input.typed:
            name = "" if self._is_suggestion else self.name
            self.name = name[:-1] if character == ERASE else (name + character)[:MAX_NAME_LENGTH]
            self._is_suggestion, self._clock = False, 0
        if ERASE in input.typed:  # Backspace is also bound to Back, but here it only erases
            input = replace(input, commands=input.commands - {UiCommand.BACK})
        super().update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        field = pygame.Rect(0, self._draw_panel(canvas, FIELD_HEIGHT), WIDTH - 2 * MARGIN, 30)
        field.centerx = VIEW_WIDTH // 2
        draw_text_box(canvas, field)
        font = display_font()
        if font.missing(self.name) or font.width(self.name) > field.width - 24:
            font = body_font()
        text = pygame.Rect(0, 0, font.width(self.name), font.cap_height)
        text.center = field.center
        if self._is_suggestion:
            canvas.fill(TONES[2], text.inflate(6, 6))
        elif self._clock // BLINK_TICKS % 2 == 0:
            canvas.fill(TONES[7], (text.right + 2, text.top - 2, 2, text.height + 4))
        font.draw(canvas, self.name, *text.topleft)
