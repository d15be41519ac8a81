"""Tag's set-up screen: who plays, for how long, and in which book."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.i18n import N_, _, pgettext
from monorail.lounge.tag.match_options import SourceKind, TagMatchOptions, TagSession
from monorail.lounge.tag.rules import Role, TagMatch
from monorail.lounge.tag.scenes.book_scene import BookScene, Callback, PendingTask
from monorail.lounge.tag.scenes.chase import ChaseScene
from monorail.lounge.tag.scenes.start_page import StartPageScene
from monorail.lounge.tag.widgets import book
from monorail.lounge.tag.widgets.player_panels import draw_player_panel, panel_box
from monorail.scenes.game_context import GameContext
from monorail.ui.cursor import Cursor, hovered_item, is_confirmed
from monorail.ui.hint_bar import Hint
from monorail.ui.menu import Choice
from monorail.ui.menu_input import horizontal_step, vertical_step

ROW_HEIGHT, VALUE_WIDTH, ARROW_WIDTH = 18, 140, 24
BUTTON_ROWS = 2  # above the divider
INTRODUCTION = N_(
    "A chase through an encyclopedia, from link to link. The chaser follows two links a turn. "
    "The runner follows one, and it must be a single word. When both stand on the same page, "
    "the runner is tagged."
)
SOURCE_NAMES = {
    SourceKind.ENCYCLOPEDIA: N_("Ours (offline)"),
    SourceKind.WIKIPEDIA: N_("Wikipedia (online)"),
    SourceKind.OTHER_WIKI: N_("Another wiki (online)"),
}
PRIVACY_NOTES = {
    SourceKind.ENCYCLOPEDIA: N_(
        "You will play in our own small encyclopedia of the railway. Nothing goes online."
    ),
    SourceKind.WIKIPEDIA: N_(
        "This goes online. Once you begin, the game asks en.wikipedia.org for each "
        "page and search, and that site sees your internet address."
    ),
    SourceKind.OTHER_WIKI: N_(
        "This goes online. Once you begin, the game asks the MediaWiki at your address "
        "for each page and search, and that site sees your internet address."
    ),
}
SIDE_NAMES = {Role.CHASER: N_("Chasers"), Role.RUNNER: N_("Runners")}
ROLE_SUMMARIES = {
    Role.CHASER: N_("Two links a turn, of any length."),
    Role.RUNNER: N_("One link a turn, of one word."),
}


class TagSetupRow(NamedTuple):
    name: str
    value: str = ""
    adjust: Callable[[int], object] | None = None
    choose: Callback | None = None


class TagSetupScene(BookScene):
    def __init__(self, game: GameContext, wiki: str | None = None) -> None:
        """`wiki` is an address to preselect. Nothing is sent to it until the match begins."""
        super().__init__(game)
        self.options = TagMatchOptions(wiki)
        self.cursor = Cursor(game.mixer, sound=None)  # `handle_input` plays one sound a tick

    @property
    def rows(self) -> list[TagSetupRow]:
        options, kind = self.options, self.options.source_kind
        begin = _("Begin") if kind is SourceKind.ENCYCLOPEDIA else _("Go online and begin")
        rows = [
            TagSetupRow(begin, choose=self._begin),
            TagSetupRow(_("How to play"), choose=self.show_rules),
            TagSetupRow(pgettext("noun", "Book"), _(SOURCE_NAMES[kind]), options.adjust_source),
        ]
        if kind is SourceKind.OTHER_WIKI:
            address = options.address or _("None yet")
            rows.append(TagSetupRow(_("Address"), address, choose=self._edit_address))
        turns = str(options.turns or _("No limit"))
        rows.append(TagSetupRow(_("Turns"), turns, options.adjust_turns))
        for role, count in options.counts.items():
            adjust = partial(options.adjust_count, role)
            rows.append(TagSetupRow(_(SIDE_NAMES[role]), str(count), adjust))
        for seat in options.seats:
            # Translators: the row's value is "A person" or "The computer".
            name = _("{player} is").format(player=seat.name)
            value = _("The computer") if seat.is_computer else _("A person")
            rows.append(TagSetupRow(name, value, partial(options.adjust_seat, seat)))
        return rows

    def box(self, row: int) -> pygame.Rect:
        y = book.RIGHT.top + 2 + row * ROW_HEIGHT + 10 * (row >= BUTTON_ROWS)
        return pygame.Rect(book.RIGHT.left - 4, y, book.RIGHT.width + 8, ROW_HEIGHT)

    def hints(self) -> list[Hint]:
        adjustable = self.rows[self.cursor.index].adjust
        first = Hint("left right", _("change")) if adjustable else Hint("confirm", _("choose"))
        return [first, Hint("back", _("leave"), self.game.scenes.pop)]

    def handle_input(self, input: Input) -> None:
        rows, pointer = self.rows, input.pointer
        hovered = hovered_item(pointer, {index: self.box(index) for index in range(len(rows))})
        moved = self.cursor.move(vertical_step(input) or pointer.wheel, len(rows), hovered)
        row, step = rows[self.cursor.index], horizontal_step(input)
        confirmed = is_confirmed(input, hovered)
        if confirmed:
            from_left_arrow = pointer.position[0] - (book.RIGHT.right - VALUE_WIDTH)
            step = -1 if pointer.clicked and abs(from_left_arrow) < ARROW_WIDTH else 1
        if row.adjust and step:
            row.adjust(step)
        if confirmed and row.choose:
            self.game.mixer.play("menu_choose")
            row.choose()
        elif moved or (row.adjust and step):
            self.game.mixer.play("menu_move")

    def task_failed(self, task: PendingTask, message: str) -> None:
        choices = Choice(_("Try again"), task.retry), Choice(_("Choose another"), task.on_cancel)
        self.show_card(_("The book will not open"), message, *choices)

    def draw_pages(self, canvas: pygame.Surface) -> None:
        book.draw_book(canvas, _("The lounge car"))
        if self.keyboard:
            self.keyboard.draw(canvas)
        else:
            self._draw_title_page(canvas)
        book.draw_divider(canvas, book.RIGHT, self.box(BUTTON_ROWS).top - 5)
        for index, row in enumerate(self.rows):
            _draw_row(canvas, self.box(index), row, index == self.cursor.index)
        seats = self.options.seats
        for number, seat in enumerate(seats):
            box, summary = panel_box(number, len(seats)), _(ROLE_SUMMARIES[seat.role])
            draw_player_panel(canvas, box, seat, _("Waiting to begin"), summary)

    def _draw_title_page(self, canvas: pygame.Surface) -> None:
        area = book.LEFT
        y = book.draw_title(canvas, area.move(0, 14), _("Wikipedian Tag"))
        body_font().draw(
            canvas, _("A game by Jeremy P. Bushnell"), area.centerx, y, 3, align="centre"
        )
        book.draw_text(canvas, area, _(INTRODUCTION), y + 26, 6)
        book.draw_ornament(canvas, area, area.bottom - 60)
        note = _(PRIVACY_NOTES[self.options.source_kind])
        book.draw_text(canvas, area, note, area.bottom - 42, 4)

    def _edit_address(self) -> None:
        def set_address(address: str | None) -> None:
            if address is not None:
                self.options.address = address.strip()

        self.show_keyboard(_("The wiki's address"), self.options.address, set_address)

    def _begin(self) -> None:
        if self.options.source_kind is SourceKind.OTHER_WIKI and not self.options.address:
            self._edit_address()
        else:
            self.run_task(_("Opening the book…"), self.options.open_session, self._start_match)

    def _start_match(self, session: TagSession) -> None:
        self.game.scenes.push(_first_scene_of_match(self.game, session))


def _first_scene_of_match(game: GameContext, session: TagSession) -> StartPageScene:
    def chase(match: TagMatch) -> None:
        game.scenes.replace(ChaseScene(game, session, match, rematch))

    def rematch() -> None:
        game.scenes.replace(_first_scene_of_match(game, session))

    return StartPageScene(game, session, chase)


def _draw_row(canvas: pygame.Surface, box: pygame.Rect, row: TagSetupRow, selected: bool) -> None:
    font, y, tone = body_font(), box.top + 5, 7 if selected else book.INK
    if selected:
        book.draw_highlight(canvas, box.inflate(0, -2))
    if not row.value:
        font.draw(canvas, row.name, box.centerx, y, tone, align="centre")
        return
    left, right = book.RIGHT.right - VALUE_WIDTH, book.RIGHT.right
    font.draw(canvas, row.name, book.RIGHT.left, y, tone)
    for x in range(left - 6, book.RIGHT.left + font.width(row.name) + 4, -4):
        canvas.set_at((x, y + 6), TONES[book.FAINT_INK])
    value = font.shorten(row.value, VALUE_WIDTH)
    font.draw(canvas, value, (left + right) // 2, y, tone, align="centre")
    if row.adjust:
        arrow_tone = 7 if selected else book.FAINT_INK
        font.draw(canvas, "◀", left, y, arrow_tone)
        font.draw(canvas, "▶", right, y, arrow_tone, align="right")
