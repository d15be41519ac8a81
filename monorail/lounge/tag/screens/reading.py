"""What Tag's screens share: a card, a keyboard or a wait, any of which takes over the book."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.lounge.rulebook import RulebookScene
from monorail.lounge.tag.how_to_play import PAGES
from monorail.lounge.tag.pages import LibraryError
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.cards import NoteCard
from monorail.lounge.tag.screens.errand import send_for
from monorail.lounge.tag.screens.keyboard import Keyboard
from monorail.lounge.tag.screens.prompts import Prompt, PromptLine
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.card import Card
from monorail.ui.dimming import dim
from monorail.ui.menu import Choice, Menu
from monorail.ui.text_box import draw_text_box

T = TypeVar("T")
Deed = Callable[[], object]

NAME = "Wikipedian Tag"
RUMBLE = 0.25
UNNOTICED_TICKS = 15  # a shorter wait shows nothing, so the offline book never flickers
WAIT_BOX = pygame.Rect(book.MIDDLE - 130, 126, 260, 40)


def carry_on() -> None:
    """The answer that changes nothing."""


class Wait(NamedTuple):
    caption: str
    errand: Future[Any]
    since: int
    then: Callable[[Any], object]
    again: Deed
    otherwise: Deed


class ReadingScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.card: Card | None = None
        self.keyboard: Keyboard | None = None
        self.wait: Wait | None = None
        self.prompt_line = PromptLine(game.controls.label)
        self.clock = 0

    @abstractmethod
    def prompts(self) -> list[Prompt]: ...

    @abstractmethod
    def heed(self, input: Input) -> None:
        """A tick in which nothing lies over the book and no prompt was pressed."""

    @abstractmethod
    def draw_pages(self, canvas: pygame.Surface) -> None: ...

    def on_enter(self) -> None:
        self.game.play_music("title", RUMBLE)

    def update(self, input: Input) -> None:
        self.clock += 1
        self._route(input)
        if self.keyboard:
            self.game.controls.request_text_input()

    def _route(self, input: Input) -> None:
        if self.keyboard:  # first, or the last letters would be lost to an Enter in the same tick
            was_open = self.keyboard
            self.keyboard.update(input)
            if self.keyboard is not was_open:
                return
        called = self.prompt_line.called_for(input, self._prompts_in_force())
        if called and called.work:
            self.game.mixer.play("menu_back" if called.action == "back" else "menu_choose")
            called.work()
        elif self.card:
            self.card.update(input)
        elif self.wait:
            self._collect(self.wait)
        elif not self.keyboard:
            self.heed(self.prompt_line.heed(input))

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self.draw_pages(canvas)
        if self.game.scenes.top is not self:
            dim(canvas, 0.45)
        elif self.card:
            dim(canvas, 0.45)
            self.card.draw(canvas)
        else:
            self._draw_wait(canvas)
            self.prompt_line.draw(canvas, self._prompts_in_force())

    def send(
        self, caption: str, work: Callable[[], T], then: Callable[[T], object], otherwise: Deed
    ) -> None:
        """Do slow work off the main thread. `otherwise` follows if the player gives it up."""

        def again() -> None:
            self.wait = Wait(caption, send_for(work), self.clock, then, again, otherwise)

        again()

    def ask(self, heading: str, text: str, *choices: Choice, back: Deed = carry_on) -> None:
        """Drop a card, which goes as soon as it is answered."""

        def dismissing(deed: Deed) -> Deed:
            def answer() -> None:
                self.card = None
                deed()

            return answer

        answers = [Choice(each.text, dismissing(each.action)) for each in choices]
        menu = Menu(self.game.mixer, answers, dismissing(back))
        self.card = NoteCard(heading, text, menu, self.game.controls.label)
        self.game.mixer.play("card")

    def write(self, heading: str, text: str, then: Callable[[str | None], object]) -> None:
        def finish(written: str | None) -> None:
            self.keyboard = None
            then(written)

        self.keyboard = Keyboard(self.game, heading, text, finish)

    def ask_to_leave(self, stay: Deed = carry_on) -> None:
        choices = Choice("Stay", stay), Choice("Leave", self.game.scenes.pop)
        self.ask("Leave the table?", "This match will not be kept.", *choices, back=stay)

    def show_rules(self) -> None:
        self.game.scenes.push(RulebookScene(self.game, NAME, PAGES))

    def report(self, trouble: str, wait: Wait) -> None:
        leave = Choice("Leave", lambda: self.ask_to_leave(lambda: self.report(trouble, wait)))
        choices = Choice("Try again", wait.again), Choice("Choose another", wait.otherwise), leave
        self.ask("No luck", trouble, *choices, back=wait.otherwise)

    def stop_waiting(self, wait: Wait) -> None:
        wait.otherwise()

    def _prompts_in_force(self) -> list[Prompt]:
        if self.card:
            return []
        if self.wait:
            return [Prompt("back", "stop waiting" * self._is_kept_waiting(), self._give_up)]
        return self.keyboard.prompts if self.keyboard else self.prompts()

    def _is_kept_waiting(self) -> bool:
        return self.wait is not None and self.clock - self.wait.since > UNNOTICED_TICKS

    def _give_up(self) -> None:
        wait, self.wait = self.wait, None
        if wait:
            self.stop_waiting(wait)

    def _collect(self, wait: Wait) -> None:
        if not wait.errand.done():
            return
        self.wait = None
        try:
            result = wait.errand.result()
        except LibraryError as error:
            self.report(str(error), wait)
        else:
            wait.then(result)

    def _draw_wait(self, canvas: pygame.Surface) -> None:
        if self.wait and self._is_kept_waiting():
            draw_text_box(canvas, WAIT_BOX)
            x, y = WAIT_BOX.midleft
            sprite_sheet("hats").draw(canvas, x + 22, y, "hero", self.clock // 5)
            caption = body_font().shorten(f"{self.wait.caption}…", WAIT_BOX.width - 56)
            body_font().draw(canvas, caption, WAIT_BOX.centerx + 12, y - 4, align="centre")
