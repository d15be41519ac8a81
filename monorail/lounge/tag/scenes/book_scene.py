"""The base of Tag's screens: the hint bar, and a modal card, keyboard or background task."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.lounge.rulebook_scene import RulebookScene
from monorail.lounge.tag.how_to_play import SECTIONS
from monorail.lounge.tag.page_source import PageSourceError
from monorail.lounge.tag.scenes.background_task import start_task
from monorail.lounge.tag.widgets import book
from monorail.lounge.tag.widgets.cards import MessageCard
from monorail.lounge.tag.widgets.onscreen_keyboard import OnScreenKeyboard
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.card import Card
from monorail.ui.dimming import dim
from monorail.ui.hint_bar import Hint, HintBar, triggered_hint
from monorail.ui.menu import Choice, Menu
from monorail.ui.text_box import draw_text_box

T = TypeVar("T")
Callback = Callable[[], object]

RUMBLE = 0.25
SPINNER_DELAY = 15  # ticks; a shorter task shows nothing, so the offline game never flickers
SPINNER_BOX = pygame.Rect(book.MIDDLE - 130, 126, 260, 40)
HINTS_Y = VIEW_HEIGHT - 16


def do_nothing() -> None:
    """The callback for a choice that only closes its card."""


class PendingTask(NamedTuple):
    caption: str
    future: Future[Any]
    start_tick: int
    on_done: Callable[[Any], object]
    on_cancel: Callback
    retry: Callback


class BookScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.card: Card | None = None
        self.keyboard: OnScreenKeyboard | None = None
        self.task: PendingTask | None = None
        self.hint_bar = HintBar(game.controls.label)
        self.ticks = 0

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    @abstractmethod
    def handle_input(self, input: Input) -> None:
        """Called in each tick in which nothing modal is open and no hint was triggered."""

    @abstractmethod
    def draw_pages(self, canvas: pygame.Surface) -> None: ...

    def on_enter(self) -> None:
        self.game.play_music("title", RUMBLE)

    def update(self, input: Input) -> None:
        self.ticks += 1
        self._dispatch(input)
        if self.keyboard:
            self.game.controls.request_text_input()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self.draw_pages(canvas)
        if self.game.scenes.top is not self:
            dim(canvas, 0.45)
        elif self.card:
            dim(canvas, 0.45)
            self.card.draw(canvas)
        else:
            self._draw_spinner(canvas)
            hints = self._active_hints()
            left = (VIEW_WIDTH - self.hint_bar.width(hints)) // 2
            self.hint_bar.draw(canvas, hints, left, HINTS_Y, centred=False)

    def run_task(
        self,
        caption: str,
        work: Callable[[], T],
        on_done: Callable[[T], object],
        on_cancel: Callback = do_nothing,
    ) -> None:
        """Do slow work off the main thread. The callbacks run on the main thread."""

        def start() -> None:
            future = start_task(work)
            self.task = PendingTask(caption, future, self.ticks, on_done, on_cancel, retry=start)

        start()

    def task_cancelled(self, task: PendingTask) -> None:
        """The player has stopped waiting for it."""
        task.on_cancel()

    def task_failed(self, task: PendingTask, message: str) -> None:
        def leave() -> None:
            self.confirm_leaving(stay=lambda: self.task_failed(task, message))

        choices = (
            Choice(_("Try again"), task.retry),
            Choice(_("Choose another"), task.on_cancel),
            Choice(_("Leave"), leave),
        )
        self.show_card(_("No luck"), message, *choices, back=task.on_cancel)

    def show_card(
        self, heading: str, text: str, *choices: Choice, back: Callback = do_nothing
    ) -> None:
        """The card closes as soon as a choice is made."""

        def after_closing(callback: Callback) -> Callback:
            def close_and_call() -> None:
                self.card = None
                callback()

            return close_and_call

        closing = [Choice(choice.text, after_closing(choice.action)) for choice in choices]
        menu = Menu(self.game.mixer, closing, after_closing(back))
        self.card = MessageCard(heading, text, menu, self.game.controls.label)
        self.game.mixer.play("card")

    def show_keyboard(
        self, heading: str, text: str, on_done: Callable[[str | None], object]
    ) -> None:
        def close(entered: str | None) -> None:
            self.keyboard = None
            on_done(entered)

        self.keyboard = OnScreenKeyboard(self.game, heading, text, close)

    def show_rules(self) -> None:
        self.game.scenes.push(RulebookScene(self.game, _("Wikipedian Tag"), SECTIONS))

    def confirm_leaving(self, stay: Callback = do_nothing) -> None:
        choices = Choice(_("Stay"), stay), Choice(_("Leave"), self.game.scenes.pop)
        text = _("This match will not be kept.")
        self.show_card(_("Leave the table?"), text, *choices, back=stay)

    def _dispatch(self, input: Input) -> None:
        if self.keyboard:  # first, or the last letters would be lost to an Enter in the same tick
            was_open = self.keyboard
            self.keyboard.update(input)
            if self.keyboard is not was_open:
                return
        hint = triggered_hint(self._active_hints(), self.hint_bar.pressed_actions(input))
        if hint and hint.callback:
            self.game.mixer.play("menu_back" if hint.action == "back" else "menu_choose")
            hint.callback()
        elif self.card:
            self.card.update(input)
        elif self.task:
            self._poll_task(self.task)
        elif not self.keyboard:
            self.handle_input(self.hint_bar.handle_input(input))

    def _active_hints(self) -> list[Hint]:
        if self.card:
            return []
        if self.task:
            text = _("stop waiting") if self._is_task_slow() else ""
            return [Hint("back", text, self._cancel_task)]
        return self.keyboard.hints() if self.keyboard else self.hints()

    def _is_task_slow(self) -> bool:
        return self.task is not None and self.ticks - self.task.start_tick > SPINNER_DELAY

    def _cancel_task(self) -> None:
        task, self.task = self.task, None
        if task:
            self.task_cancelled(task)

    def _poll_task(self, task: PendingTask) -> None:
        if not task.future.done():
            return
        self.task = None
        try:
            result = task.future.result()
        except PageSourceError as error:
            self.task_failed(task, str(error))
        else:
            task.on_done(result)

    def _draw_spinner(self, canvas: pygame.Surface) -> None:
        if self.task and self._is_task_slow():
            draw_text_box(canvas, SPINNER_BOX)
            x, y = SPINNER_BOX.midleft
            sprite_sheet("hats").draw(canvas, x + 22, y, "hero", self.ticks // 5)
            caption = body_font().shorten(self.task.caption, SPINNER_BOX.width - 56)
            body_font().draw(canvas, caption, SPINNER_BOX.centerx + 12, y - 4, align="centre")
