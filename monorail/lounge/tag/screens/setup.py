"""Tag's first screen: who plays, for how long, and in which book."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.lounge.tag.rules import Role
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.chase import ChaseScene
from monorail.lounge.tag.screens.party import Party
from monorail.lounge.tag.screens.places import draw_place, place_box
from monorail.lounge.tag.screens.prompts import Prompt
from monorail.lounge.tag.screens.reading import NAME, Deed, ReadingScene, Wait, carry_on
from monorail.lounge.tag.screens.start import StartScene
from monorail.lounge.tag.screens.terms import Book, Terms
from monorail.scenes.game_context import GameContext
from monorail.ui.menu import Choice
from monorail.ui.menu_input import horizontal_step, vertical_step

ROW_HEIGHT, VALUE_WIDTH, ARROW_WIDTH = 18, 140, 24
PREFACE = (
    "A chase through an encyclopedia, from link to link. The chaser follows two links a turn. "
    "The runner follows one, and it must be a single word. When both stand on the same page, "
    "the runner is tagged."
)
ABOUT_THE_BOOK = {
    Book.OURS: "You will play in our own small encyclopedia of the railway. Nothing goes online.",
    Book.WIKIPEDIA: "This goes online. Once you begin, the game asks en.wikipedia.org for each "
    "page and search, and that site sees your internet address.",
    Book.OTHER: "This goes online. Once you begin, the game asks the MediaWiki at your address "
    "for each page and search, and that site sees your internet address.",
}
PARTS = {
    Role.CHASER: "Two links a turn, of any length.",
    Role.RUNNER: "One link a turn, of one word.",
}


class Line(NamedTuple):
    name: str
    value: str = ""
    turn: Callable[[int], object] | None = None
    choose: Deed | None = None


class TagScene(ReadingScene):
    def __init__(self, game: GameContext, wiki: str | None = None) -> None:
        """`wiki` is an address to have ready. Nothing is asked of it until the match begins."""
        super().__init__(game)
        self.terms = Terms(wiki)
        self.at = 0

    @property
    def lines(self) -> list[Line]:
        terms = self.terms
        begin = "Begin" if terms.book is Book.OURS else "Go online and begin"
        lines = [
            Line(begin, choose=self._begin),
            Line("How to play", choose=self.show_rules),
            Line("Book", terms.book.value, terms.turn_book),
        ]
        if terms.book is Book.OTHER:
            lines.append(Line("Address", terms.address or "None yet", choose=self._ask_address))
        lines.append(Line("Turns", str(terms.turns or "No limit"), terms.turn_turns))
        for role, count in terms.counts.items():
            lines.append(
                Line(f"{role.value.title()}s", str(count), partial(terms.turn_count, role))
            )
        for seat in terms.seats:
            who = "The computer" if seat.is_computer else "A person"
            lines.append(Line(f"{seat.name} is", who, partial(terms.turn_seat, seat)))
        return lines

    def box(self, row: int) -> pygame.Rect:
        y = book.RIGHT.top + 2 + row * ROW_HEIGHT + 10 * (row >= 2)
        return pygame.Rect(book.RIGHT.left - 4, y, book.RIGHT.width + 8, ROW_HEIGHT)

    def prompts(self) -> list[Prompt]:
        turns = self.lines[self.at].turn
        first = Prompt("{left}{right}", "change") if turns else Prompt("confirm", "choose")
        return [first, Prompt("back", "leave", self.game.scenes.pop)]

    def heed(self, input: Input) -> None:
        lines, pointer, before = self.lines, input.pointer, self.at
        pointed = [row for row in range(len(lines)) if pointer.hovers(self.box(row))]
        self.at = (
            pointed[0]
            if pointed
            else (self.at + (vertical_step(input) or pointer.wheel)) % len(lines)
        )
        line, way = lines[self.at], horizontal_step(input)
        chosen = UiCommand.CONFIRM in input.commands or bool(pointed and pointer.clicked)
        if chosen:
            from_arrow = pointer.position[0] - (book.RIGHT.right - VALUE_WIDTH)
            way = -1 if pointer.clicked and abs(from_arrow) < ARROW_WIDTH else 1
        if line.turn and way:
            line.turn(way)
        if chosen and line.choose:
            self.game.mixer.play("menu_choose")
            line.choose()
        elif self.at != before or (line.turn and way):
            self.game.mixer.play("menu_move")

    def report(self, trouble: str, wait: Wait) -> None:
        choices = Choice("Try again", wait.again), Choice("Choose another", wait.otherwise)
        self.ask("The book will not open", trouble, *choices)

    def draw_pages(self, canvas: pygame.Surface) -> None:
        book.draw_book(canvas, "The lounge car")
        area, seats = book.LEFT, self.terms.seats
        if self.keyboard:
            self.keyboard.draw(canvas)
        else:
            y = book.draw_title(canvas, area.move(0, 14), NAME)
            body_font().draw(
                canvas, "A game by Jeremy P. Bushnell", area.centerx, y, 3, align="centre"
            )
            book.draw_text(canvas, area, PREFACE, y + 26, 6)
            book.draw_tailpiece(canvas, area, area.bottom - 60)
            book.draw_text(canvas, area, ABOUT_THE_BOOK[self.terms.book], area.bottom - 42, 4)
        book.draw_rule(canvas, book.RIGHT, self.box(2).top - 5)
        for row, line in enumerate(self.lines):
            _draw_line(canvas, self.box(row), line, row == self.at)
        for number, seat in enumerate(seats):
            where = ["Waiting to begin"]
            draw_place(canvas, place_box(number, len(seats)), seat, where, note=PARTS[seat.role])

    def _ask_address(self) -> None:
        def keep(address: str | None) -> None:
            if address is not None:
                self.terms.address = address.strip()

        self.write("The wiki's address", self.terms.address, keep)

    def _begin(self) -> None:
        if self.terms.book is Book.OTHER and not self.terms.address:
            self._ask_address()
        else:
            self.send("Opening the book", self.terms.gather, self._sit_down, carry_on)

    def _sit_down(self, party: Party) -> None:
        self.game.scenes.push(_new_match(self.game, party))


def _new_match(game: GameContext, party: Party) -> StartScene:
    def rematch() -> None:
        game.scenes.replace(_new_match(game, party))

    return StartScene(
        game, party, lambda match: game.scenes.replace(ChaseScene(game, party, match, rematch))
    )


def _draw_line(canvas: pygame.Surface, box: pygame.Rect, line: Line, lit: bool) -> None:
    font, y, ink = body_font(), box.top + 5, 7 if lit else book.INK
    if lit:
        book.draw_highlight(canvas, box.inflate(0, -2))
    if not line.value:
        font.draw(canvas, line.name, box.centerx, y, ink, align="centre")
        return
    left, right = book.RIGHT.right - VALUE_WIDTH, book.RIGHT.right
    font.draw(canvas, line.name, book.RIGHT.left, y, ink)
    for x in range(left - 6, book.RIGHT.left + font.width(line.name) + 4, -4):
        canvas.set_at((x, y + 6), TONES[book.FAINT_INK])
    value = font.shorten(line.value, VALUE_WIDTH)
    font.draw(canvas, value, (left + right) // 2, y, ink, align="centre")
    if line.turn:
        font.draw(canvas, "◀", left, y, 7 if lit else book.FAINT_INK)
        font.draw(canvas, "▶", right, y, 7 if lit else book.FAINT_INK, align="right")
