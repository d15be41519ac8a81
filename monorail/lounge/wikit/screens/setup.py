"""Before the match: the seats, the length, and the way to the rules."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import BLACK, TONES
from monorail.lounge.rulebook import RulebookScene
from monorail.lounge.wikit.how_to_play import PAGES
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.rules import MOST_DROIDS, Pitch
from monorail.lounge.wikit.screens import field, words
from monorail.lounge.wikit.screens.fixture import LENGTHS, SEATS, Fixture
from monorail.lounge.wikit.screens.match import MatchScene
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.tiled import LevelError
from monorail.ui.error_panel import error_messages
from monorail.ui.headline import draw_headline
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.ui.option_rows import OptionRow, SelectorRow, value_area

MIDDLE, WIDTH, ROW_HEIGHT = 320, 340, 19
FEWEST_SEATS = 2
MARGINS = 62  # of the panel: above its rows and below them
HINTS = (Hint("left right", "change"), Hint("confirm", "choose"), Hint("back", "leave"))


class WikitScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.fixture, self.at, self.clock = Fixture(), 0, 0
        self._hints = HintBar(game.controls.label)
        self._problems: list[str] = []
        try:
            self.pitch: Pitch = load_pitch()
        except LevelError as error:
            self._problems = error_messages(error.problems)

    def on_enter(self) -> None:
        if self._problems:
            self.game.scenes.replace(
                ErrorNoticeScene(self.game, "The pitch is closed", self._problems)
            )
        else:
            self.game.play_music("title")

    @property
    def rows(self) -> list[OptionRow]:
        fixture, length = self.fixture, self.fixture.length
        return [
            OptionRow("Kick off", "Carry the ball into the target end zone.", self._kick_off),
            OptionRow("How to play", "The rules, a page at a time.", self._open_rules),
            self._setting(
                "Length",
                f"First to {length.points}, or whoever leads after {length.days} days.",
                "length",
                {each: each.name for each in LENGTHS},
            ),
            self._setting(
                "Droids a side",
                "A droid does as its team tells it.",
                "droids",
                {count: str(count) for count in range(MOST_DROIDS + 1)},
            ),
            self._setting(
                "Seats",
                "People take turns at the same controls.",
                "seats",
                {count: str(count) for count in range(FEWEST_SEATS, len(SEATS) + 1)},
            ),
            *(
                self._setting(
                    f"{name}, for {words.side(team)}",
                    f"Who chooses {name}'s moves.",
                    "computers",
                    {fixture.computers - {seat}: "Person", fixture.computers | {seat}: "Computer"},
                )
                for seat, (name, team) in enumerate(SEATS[: fixture.seats])
            ),
        ]

    def box(self, row: int) -> pygame.Rect:
        panel = self._panel()
        return pygame.Rect(
            panel.left + 24, panel.top + 20 + row * ROW_HEIGHT, WIDTH - 48, ROW_HEIGHT
        )

    def update(self, input: Input) -> None:
        self.clock += 1
        input, rows, play = self._hints.handle_input(input), self.rows, self.game.mixer.play
        pointed = next((n for n in range(len(rows)) if input.pointer.hovers(self.box(n))), None)
        at = (self.at + vertical_step(input)) % len(rows) if pointed is None else pointed
        if at != self.at:
            self.at = at
            play("menu_move")
        if UiCommand.BACK in input.commands:
            play("menu_back")
            self.game.scenes.pop()
        elif pointed is not None and input.pointer.clicked:
            play("menu_choose")
            rows[at].handle_pointer(input.pointer, value_area(self.box(at)))
        elif UiCommand.CONFIRM in input.commands:
            play("menu_choose")
            rows[at].choose()
        elif horizontal_step(input) and rows[at].adjust(horizontal_step(input)):
            play("menu_move")

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        canvas.fill(BLACK)
        field.draw_empty(canvas, self.pitch, self.clock)
        draw_headline(canvas, display_font(), "WIKIT", MIDDLE, 8)
        panel, rows = self._panel(), self.rows
        canvas.blit(nine_slice("panel", panel.size), panel)
        for number, row in enumerate(rows):
            box, lit = self.box(number), number == self.at
            if lit:
                canvas.fill(TONES[1], box)
                canvas.fill(TONES[7], (box.left, box.top, 2, box.height))
            body_font().draw(canvas, row.name, box.left + 10, box.centery - 4, 7 if lit else 5)
            row.draw_value(canvas, value_area(box), lit)
        body_font().draw(
            canvas, rows[self.at].description, MIDDLE, panel.bottom - 31, 4, align="centre"
        )
        if self.game.scenes.top is self:  # the rules have prompts of their own
            self._hints.draw(canvas, HINTS, MIDDLE, 330)

    def _panel(self) -> pygame.Rect:
        panel = pygame.Rect(0, 0, WIDTH, len(self.rows) * ROW_HEIGHT + MARGINS)
        # From a fixed top, so that adding a seat moves no row from under the mouse.
        return panel.move_to(midtop=(MIDDLE, field.AREA.top + 8))

    def _setting(self, name: str, advice: str, key: str, captions: dict[Any, str]) -> OptionRow:
        values = list(captions)
        at = values.index(getattr(self.fixture, key))

        def pick(index: int) -> None:
            self.fixture = replace(self.fixture, **{key: values[index]})

        choose = partial(pick, (at + 1) % len(values))
        return SelectorRow(name, advice, choose, list(captions.values()), at, pick)

    def _open_rules(self) -> None:
        self.game.scenes.push(RulebookScene(self.game, "Wikit", PAGES))

    def _kick_off(self) -> None:
        try:
            match = self.fixture.start(self.pitch)
        except ValueError as error:
            self.game.scenes.push(
                ErrorNoticeScene(self.game, "The match cannot start", [str(error)])
            )
        else:
            self.game.scenes.push(MatchScene(self.game, match, self.fixture.computers, Random()))
