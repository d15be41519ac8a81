"""The options screen. Every change is made at once, and saved on the way out."""

from collections.abc import Callable
from functools import partial

import pygame

from monorail.controls import Input, Pointer, UiCommand
from monorail.controls.rebinding import BindingSlot
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.options.controls_pages import RESTORE, ControlsPage, controls_pages
from monorail.scenes.options.rebind_prompt import RebindPrompt
from monorail.scenes.options.settings_pages import PAGES, PREAMBLES, SUMMARIES, setting_rows
from monorail.shell.screen_settings import EMPTY_RECT, WHOLE_CANVAS
from monorail.ui.dimming import dim
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu import POINTER_TICKS
from monorail.ui.menu_input import HeldDirectionFilter, horizontal_step, vertical_step
from monorail.ui.option_rows import OptionRow, value_area
from monorail.view.hud.button_prompts import draw_prompt

PANEL = pygame.Rect(60, 40, 520, 296)
TABS = pygame.Rect(PANEL.left + 22, PANEL.top + 46, 112, 18)  # the first of them
PANE = pygame.Rect(TABS.right + 12, TABS.top, 350, 192)
TALLEST_ROW, PREAMBLE_HEIGHT, CAMEO_HEIGHT = 24, 36, 54
HERO_TICKS = 7  # to a frame of his animation
CHOOSING = (Hint("up down", "page"), Hint("confirm", "open"), Hint("back", "done"))
SETTING = (Hint("left right", "change"), Hint("back", "back"))
BINDING = (Hint("confirm", "change"), Hint("back", "back"))
RESTORING = (Hint("confirm", "restore"), Hint("back", "back"))


class OptionsScene(GameScene):
    def __init__(
        self,
        game: GameContext,
        draw_behind: Callable[[pygame.Surface, float], None],
        tick_behind: Callable[[], None] = lambda: None,
        page: str | None = None,
        still_behind: bool = False,
    ) -> None:
        """Given a page, it opens straight on to that one."""
        super().__init__(game)
        self._draw_behind, self._tick_behind = draw_behind, tick_behind
        self.page = page or self.pages[0]
        self.at: int | None = 0 if page else None  # the row, or None while choosing a page
        self.asking: RebindPrompt | None = None
        self.news = ""  # in place of the row's advice
        self._hints = HintBar(game.controls.label)
        self._stale = HeldDirectionFilter()
        self._dragging = self._fuse_shown = False
        self._still_behind = still_behind
        self._clock = self._drawn_at = 0

    @property
    def pages(self) -> list[str]:
        return [*PAGES, *controls_pages(self.game)]

    @property
    def rows(self) -> list[OptionRow]:
        """Made afresh, so that they show what F11 or a new pad has changed."""
        if page := controls_pages(self.game).get(self.page):
            return page.rows(partial(self._ask, page), self._tell)
        return setting_rows(self.game, self.page) if self.page in PAGES else []

    @property
    def advice(self) -> str:
        """The line under the page: about the row, or with none chosen, about the page."""
        if self.at is not None:
            return self.news or self.rows[self.at].description
        page = controls_pages(self.game).get(self.page)
        return page.summary if page else SUMMARIES[self.page]

    def tab_box(self, page: str) -> pygame.Rect:
        number = self.pages.index(page)
        return TABS.move(0, number * TABS.height + (10 if number >= len(PAGES) else 0))

    def row_boxes(self) -> list[pygame.Rect]:
        rows, top = len(self.rows), PANE.top + PREAMBLE_HEIGHT * (self.page in PREAMBLES)
        height = min(PANE.height // max(rows, 1), TALLEST_ROW)
        return [pygame.Rect(PANE.left, top + n * height, PANE.width, height) for n in range(rows)]

    def on_interrupt(self) -> None:
        self.asking = None

    def on_close(self) -> None:
        self.game.save_settings()

    def update(self, input: Input) -> None:
        self._clock += 1
        self._tick_behind()
        self._mind_the_pads()
        if self.asking:
            if (news := self.asking.update(input)) is not None:
                self.asking, self.news, self._stale = None, news, HeldDirectionFilter()
                self.game.mixer.play("menu_back")
            return
        input = self._hints.handle_input(self._stale.filter(input))
        if input.commands or input.pointer.wheel:
            self._steer(input)
        else:
            self._point(input.pointer)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self._mind_the_pads()  # a frame may come before the next tick
        self._drawn_at, self._fuse_shown = self._clock, self.asking is not None
        self._draw_behind(canvas, interpolation)
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        display_font().draw(canvas, "Options", PANEL.centerx, PANEL.top + 18, align="centre")
        canvas.fill(TONES[2], (TABS.right + 4, PANE.top, 1, PANE.height))
        canvas.fill(TONES[2], (TABS.left, PANE.bottom + 5, PANE.right - TABS.left, 1))
        self._draw_tabs(canvas)
        self._draw_rows(canvas)
        labels, tone = self.game.controls.label, 7 if self.news else 5
        draw_prompt(canvas, self.advice, labels, PANEL.centerx, PANE.bottom + 11, tone)
        self._hints.draw(canvas, self._fitting_hints(), PANEL.centerx, PANEL.bottom - 28)
        if self.asking:
            dim(canvas.subsurface(PANEL), 0.4)
            self.asking.draw(canvas, PANEL.center)

    def dirty_rect(self) -> pygame.Rect:
        now, then = self._clock, self._drawn_at
        stepped = any(now // ticks != then // ticks for ticks in (HERO_TICKS, POINTER_TICKS))
        return WHOLE_CANVAS if stepped or self._fuse_shown or not self._still_behind else EMPTY_RECT

    def _mind_the_pads(self) -> None:
        if self.page not in self.pages:  # its pad has been pulled out
            self.page, self.at, self.asking = self.pages[-1], None, None

    def _fitting_hints(self) -> tuple[Hint, ...]:
        if self.at is None:
            return CHOOSING
        if self.page in PAGES:
            return SETTING
        return RESTORING if self.rows[self.at].name == RESTORE else BINDING

    def _steer(self, input: Input) -> None:
        commands, rows, pages = input.commands, self.rows, self.pages
        way = vertical_step(input) or input.pointer.wheel
        if self.at is None:
            if UiCommand.CONFIRM in commands or horizontal_step(input) > 0:
                self._go(self.page, 0)
            elif UiCommand.BACK in commands:
                self.game.mixer.play("menu_back")
                self.game.scenes.pop()
            else:
                self._go(pages[(pages.index(self.page) + way) % len(pages)], None)
        elif UiCommand.CONFIRM in commands:
            rows[self.at].choose()
        elif UiCommand.BACK in commands:
            self._go(self.page, None)
        elif way:
            self._go(self.page, (self.at + way) % len(rows))
        elif (
            horizontal_step(input)
            and not rows[self.at].adjust(horizontal_step(input))
            and horizontal_step(input) < 0
        ):
            self._go(self.page, None)

    def _point(self, pointer: Pointer) -> None:
        self._dragging &= pointer.held
        if not (pointer.moved or pointer.clicked):
            return
        boxes = self.row_boxes()
        for page in self.pages:
            if pointer.clicks(self.tab_box(page)):
                self._go(page, None)
                return
        for number, box in enumerate(boxes):
            if pointer.hovers(box) and not self._dragging:
                self._go(self.page, number)
                self._dragging = pointer.clicked
        if self._dragging and self.at is not None:
            self.rows[self.at].handle_pointer(pointer, value_area(boxes[self.at]))

    def _go(self, page: str, at: int | None) -> None:
        if (page, at) != (self.page, self.at):
            self.page, self.at, self.news = page, at, ""
            self.game.mixer.play("menu_move")

    def _ask(self, page: ControlsPage, slot: BindingSlot) -> None:
        self.asking = RebindPrompt(page, slot)
        self.game.mixer.play("menu_choose")

    def _tell(self, news: str) -> None:
        self.news = news

    def _draw_tabs(self, canvas: pygame.Surface) -> None:
        if self.tab_box(self.pages[-1]).bottom < PANE.bottom - CAMEO_HEIGHT:
            x, y = TABS.centerx, PANE.bottom - CAMEO_HEIGHT // 2
            sprite_sheet("cameo").draw(canvas, x, y, "oval")
            sprite_sheet("hero").draw(canvas, x, y + 18, "idle", self._clock // HERO_TICKS)
        for page in self.pages:
            box, chosen = self.tab_box(page), page == self.page
            if chosen:
                _draw_bar(canvas, box, self.at is None)
            if chosen and self.at is None:
                sprite_sheet("hud").draw(
                    canvas, box.left + 3, box.top + 1, "pointer", self._clock // POINTER_TICKS
                )
            name = f"{page} ℧" if page == "Assists" and self.game.settings.assists else page
            body_font().draw(canvas, name, box.left + 24, box.centery - 4, 7 if chosen else 4)

    def _draw_rows(self, canvas: pygame.Surface) -> None:
        end = max((box.bottom for box in self.row_boxes()), default=PANE.top) + TALLEST_ROW
        if end < PANE.bottom:  # a printer's flourish closes a short page
            sprite_sheet("film_rule").draw(canvas, PANE.centerx, end, "rule")
        for number, line in enumerate(
            body_font().wrap(PREAMBLES.get(self.page, ""), PANE.width - 16)
        ):
            body_font().draw(canvas, line, PANE.left + 8, PANE.top + 5 + 12 * number, 5)
        for number, (row, box) in enumerate(zip(self.rows, self.row_boxes(), strict=True)):
            if lit := number == self.at:
                _draw_bar(canvas, box, True)
                sprite_sheet("hud").draw(
                    canvas, box.left + 3, box.centery - 8, "pointer", self._clock // POINTER_TICKS
                )
            body_font().draw(canvas, row.name, box.left + 24, box.centery - 4, 7 if lit else 5)
            row.draw_value(canvas, value_area(box), lit)


def _draw_bar(canvas: pygame.Surface, box: pygame.Rect, in_use: bool) -> None:
    pygame.draw.rect(canvas, TONES[1], box, border_radius=3)
    if in_use:
        pygame.draw.rect(canvas, TONES[3], box, 1, border_radius=3)
