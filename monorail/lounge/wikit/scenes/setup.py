"""Wikit's set-up screen: the length of the match, the droids and the seats."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import BLACK, TONES
from monorail.i18n import _, ngettext
from monorail.lounge.rulebook_scene import RulebookScene
from monorail.lounge.wikit.how_to_play import SECTIONS
from monorail.lounge.wikit.match_options import LENGTHS, SEATS, WikitMatchOptions
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.rules import MAX_DROIDS, Pitch
from monorail.lounge.wikit.scenes.match import WikitMatchScene
from monorail.lounge.wikit.view import captions, pitch_view
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.tiled import LevelError
from monorail.ui.cursor import Cursor, hovered_item
from monorail.ui.error_panel import error_messages
from monorail.ui.headline import draw_headline
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.ui.option_rows import OptionRow, SelectorRow, value_area

MIDDLE, WIDTH, ROW_HEIGHT = 320, 340, 19
# Fixed, so that adding a seat moves no row from under the mouse.
PANEL_LEFT, PANEL_TOP = MIDDLE - WIDTH // 2, pitch_view.AREA.top + 8
PANEL_PADDING = 62  # above the rows and below them, together
MIN_SEATS = 2


class WikitSetupScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.options = WikitMatchOptions()
        self.cursor = Cursor(game.mixer)
        self._hint_bar = HintBar(game.controls.label)
        self._ticks = 0
        self._errors: list[str] = []
        try:
            self.pitch: Pitch = load_pitch()
        except LevelError as error:
            self._errors = error_messages(error.problems)

    def on_enter(self) -> None:
        if self._errors:
            notice = ErrorNoticeScene(self.game, _("The pitch is closed"), self._errors)
            self.game.scenes.replace(notice)
        else:
            self.game.play_music("title")

    @property
    def rows(self) -> list[OptionRow]:
        length = self.options.length
        return [
            OptionRow(_("Kick off"), _("Carry the ball into the target end zone."), self._kick_off),
            OptionRow(_("How to play"), _("The rules, a page at a time."), self._show_rules),
            self._selector(
                _("Length"),
                ngettext(
                    "First to {points}, or whoever leads after {days} day.",
                    "First to {points}, or whoever leads after {days} days.",
                    length.days,
                ).format(points=length.points, days=length.days),
                "length",
                {each: _(each.name) for each in LENGTHS},
            ),
            self._selector(
                _("Droids a side"),
                _("A droid does as its team tells it."),
                "droids",
                {count: str(count) for count in range(MAX_DROIDS + 1)},
            ),
            self._selector(
                _("Seats"),
                _("People take turns at the same controls."),
                "seats",
                {count: str(count) for count in range(MIN_SEATS, len(SEATS) + 1)},
            ),
            *map(self._seat_row, range(self.options.seats)),
        ]

    def box(self, row: int) -> pygame.Rect:
        y = PANEL_TOP + 20 + row * ROW_HEIGHT
        return pygame.Rect(PANEL_LEFT + 24, y, WIDTH - 48, ROW_HEIGHT)

    def update(self, input: Input) -> None:
        self._ticks += 1
        input, rows, mixer = self._hint_bar.handle_input(input), self.rows, self.game.mixer
        hovered = hovered_item(input.pointer, {n: self.box(n) for n in range(len(rows))})
        self.cursor.move(vertical_step(input), len(rows), hovered)
        row = rows[self.cursor.index]
        if UiCommand.BACK in input.commands:
            mixer.play("menu_back")
            self.game.scenes.pop()
        elif hovered is not None and input.pointer.clicked:
            mixer.play("menu_choose")
            row.handle_pointer(input.pointer, value_area(self.box(hovered)))
        elif UiCommand.CONFIRM in input.commands:
            mixer.play("menu_choose")
            row.choose()
        elif (step := horizontal_step(input)) and row.adjust(step):
            mixer.play("menu_move")

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        canvas.fill(BLACK)
        pitch_view.draw_empty(canvas, self.pitch, self._ticks)
        draw_headline(canvas, display_font(), _("WIKIT"), MIDDLE, 8)
        rows = self.rows
        panel = pygame.Rect(PANEL_LEFT, PANEL_TOP, WIDTH, len(rows) * ROW_HEIGHT + PANEL_PADDING)
        canvas.blit(nine_slice("panel", panel.size), panel)
        for index, row in enumerate(rows):
            box, selected = self.box(index), index == self.cursor.index
            if selected:
                canvas.fill(TONES[1], box)
                canvas.fill(TONES[7], (box.left, box.top, 2, box.height))
            body_font().draw(canvas, row.name, box.left + 10, box.centery - 4, 7 if selected else 5)
            row.draw_value(canvas, value_area(box), selected)
        description = rows[self.cursor.index].description
        body_font().draw(canvas, description, MIDDLE, panel.bottom - 31, 4, align="centre")
        if self.game.scenes.top is self:  # the rulebook has hints of its own
            hints = (
                Hint("left right", _("change")),
                Hint("confirm", _("choose")),
                Hint("back", _("leave")),
            )
            self._hint_bar.draw(canvas, hints, MIDDLE, 330)

    def _seat_row(self, seat: int) -> OptionRow:
        name, team = _(SEATS[seat].name), captions.team_name(SEATS[seat].team)
        computers = self.options.computers
        return self._selector(
            _("{player}, for {team}").format(player=name, team=team),
            _("Who chooses {player}'s moves.").format(player=name),
            "computers",
            {computers - {seat}: _("Person"), computers | {seat}: _("Computer")},
        )

    def _selector(
        self, name: str, description: str, field: str, labels: dict[Any, str]
    ) -> OptionRow:
        """A row that sets a field of the options to one of the keys of `labels`."""
        values = list(labels)
        current = values.index(getattr(self.options, field))

        def pick(index: int) -> None:
            self.options = replace(self.options, **{field: values[index]})

        pick_next = partial(pick, (current + 1) % len(values))
        return SelectorRow(name, description, pick_next, list(labels.values()), current, pick)

    def _show_rules(self) -> None:
        self.game.scenes.push(RulebookScene(self.game, _("Wikit"), SECTIONS))

    def _kick_off(self) -> None:
        game = self.game
        try:
            match = self.options.new_match(self.pitch)
        except ValueError as error:
            game.scenes.push(ErrorNoticeScene(game, _("The match cannot start"), [str(error)]))
        else:
            game.scenes.push(WikitMatchScene(game, match, self.options.computers, Random()))
