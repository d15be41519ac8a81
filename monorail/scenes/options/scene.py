"""The options screen: tabs on the left, and the selected page's rows on the right.

Every change takes effect at once, and is saved when the screen closes.
"""

from collections.abc import Callable

import pygame

from monorail.controls import Input, Pointer, UiCommand
from monorail.controls.rebinding import BindingSlot
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.options.controls_pages import ControlsPage, controls_pages
from monorail.scenes.options.page import OptionsPage
from monorail.scenes.options.rebind_prompt import RebindPrompt
from monorail.scenes.options.settings_pages import SETTINGS_PAGES, SettingsPage, SettingsPageText
from monorail.shell.viewport import EMPTY_RECT, WHOLE_CANVAS
from monorail.ui.cursor import Cursor, hovered_item
from monorail.ui.dimming import dim
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu import CURSOR_FRAME_TICKS
from monorail.ui.menu_input import HeldDirectionFilter, horizontal_step, vertical_step
from monorail.ui.option_rows import OptionRow, value_area
from monorail.view.hud.button_prompts import draw_prompt

PANEL = pygame.Rect(60, 40, 520, 296)
FIRST_TAB = pygame.Rect(PANEL.left + 22, PANEL.top + 46, 112, 18)
PANE = pygame.Rect(FIRST_TAB.right + 12, FIRST_TAB.top, 350, 192)  # holds the rows
TAB_GROUP_GAP = 10  # between the settings' tabs and the controls'
MAX_ROW_HEIGHT, INTRO_HEIGHT, PORTRAIT_HEIGHT = 24, 36, 54
PORTRAIT_FRAME_TICKS = 7


class OptionsScene(GameScene):
    def __init__(
        self,
        game: GameContext,
        draw_background: Callable[[pygame.Surface, float], None],
        update_background: Callable[[], None] = lambda: None,
        open_page: SettingsPageText | None = None,
        background_is_still: bool = False,
    ) -> None:
        super().__init__(game)
        self._draw_background, self._update_background = draw_background, update_background
        self._background_is_still = background_is_still
        self._tab_cursor = Cursor(game.mixer, SETTINGS_PAGES.index(open_page) if open_page else 0)
        self.row_cursor = Cursor(game.mixer) if open_page else None  # None while on the tabs
        self.rebind_prompt: RebindPrompt | None = None
        self.message = ""  # shown in place of the row's description
        self._hint_bar = HintBar(game.controls.label)
        self._held_directions = HeldDirectionFilter()
        self._dragging = self._prompt_was_drawn = False
        self._clock = self._drawn_at = 0

    @property
    def pages(self) -> list[OptionsPage]:
        """Built on each call, since a pad can be plugged in or pulled out at any time."""
        return [
            *(SettingsPage(self.game, text) for text in SETTINGS_PAGES),
            *controls_pages(self.game, self._start_rebinding, self._show_message),
        ]

    @property
    def page(self) -> OptionsPage:
        return self.pages[self._tab_cursor.index]

    @property
    def row(self) -> OptionRow | None:
        return self.page.rows()[self.row_cursor.index] if self.row_cursor else None

    @property
    def description(self) -> str:
        """The line under the page: about the selected row, or with none, about the page."""
        row = self.row
        return (self.message or row.description) if row else self.page.summary()

    def tab_boxes(self) -> dict[int, pygame.Rect]:
        boxes = {}
        for index in range(len(self.pages)):
            gap = TAB_GROUP_GAP if index >= len(SETTINGS_PAGES) else 0
            boxes[index] = FIRST_TAB.move(0, index * FIRST_TAB.height + gap)
        return boxes

    def row_boxes(self) -> dict[int, pygame.Rect]:
        page = self.page
        count, top = len(page.rows()), PANE.top + (INTRO_HEIGHT if page.intro() else 0)
        height = min((PANE.bottom - top) // count, MAX_ROW_HEIGHT)
        return {
            n: pygame.Rect(PANE.left, top + n * height, PANE.width, height) for n in range(count)
        }

    def on_interrupt(self) -> None:
        self.rebind_prompt = None

    def on_close(self) -> None:
        self.game.save_settings()

    def update(self, input: Input) -> None:
        self._clock += 1
        self._update_background()
        self._leave_unplugged_pads_page()
        if self.rebind_prompt:
            if (message := self.rebind_prompt.update(input)) is not None:
                self.rebind_prompt, self.message = None, message
                self._held_directions = HeldDirectionFilter()
                self.game.mixer.play("menu_back")
            return
        input = self._hint_bar.handle_input(self._held_directions.filter(input))
        if not (input.commands or input.pointer.wheel):
            self._handle_pointer(input.pointer)
        elif self.row_cursor:
            self._handle_row_input(input, self.row_cursor)
        else:
            self._handle_tab_input(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self._leave_unplugged_pads_page()  # a frame may come before the next tick
        self._drawn_at, self._prompt_was_drawn = self._clock, self.rebind_prompt is not None
        self._draw_background(canvas, interpolation)
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        display_font().draw(canvas, _("Options"), PANEL.centerx, PANEL.top + 18, align="centre")
        canvas.fill(TONES[2], (FIRST_TAB.right + 4, PANE.top, 1, PANE.height))
        canvas.fill(TONES[2], (FIRST_TAB.left, PANE.bottom + 5, PANE.right - FIRST_TAB.left, 1))
        self._draw_tabs(canvas)
        self._draw_rows(canvas)
        labels, tone = self.game.controls.label, 7 if self.message else 5
        draw_prompt(canvas, self.description, labels, PANEL.centerx, PANE.bottom + 11, tone)
        self._hint_bar.draw(canvas, self._hints(), PANEL.centerx, PANEL.bottom - 28)
        if self.rebind_prompt:
            dim(canvas.subsurface(PANEL), 0.4)
            self.rebind_prompt.draw(canvas, PANEL.center)

    def dirty_rect(self) -> pygame.Rect:
        new_frame = any(
            self._clock // ticks != self._drawn_at // ticks
            for ticks in (PORTRAIT_FRAME_TICKS, CURSOR_FRAME_TICKS)
        )
        changed = new_frame or self._prompt_was_drawn or not self._background_is_still
        return WHOLE_CANVAS if changed else EMPTY_RECT

    def _leave_unplugged_pads_page(self) -> None:
        last = len(self.pages) - 1
        if self._tab_cursor.index > last:
            self._tab_cursor.index = last
            self.row_cursor = self.rebind_prompt = None

    def _handle_tab_input(self, input: Input) -> None:
        if UiCommand.CONFIRM in input.commands or horizontal_step(input) > 0:
            self._focus_row(0)
        elif UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif self._tab_cursor.move(vertical_step(input) or input.pointer.wheel, len(self.pages)):
            self.message = ""

    def _handle_row_input(self, input: Input, cursor: Cursor) -> None:
        rows = self.page.rows()
        if UiCommand.CONFIRM in input.commands:
            rows[cursor.index].choose()
        elif UiCommand.BACK in input.commands:
            self._focus_tab(self._tab_cursor.index)
        elif step := vertical_step(input) or input.pointer.wheel:
            if cursor.move(step, len(rows)):
                self.message = ""
        elif step := horizontal_step(input):
            adjusted = rows[cursor.index].adjust(step)
            if not adjusted and step < 0:
                self._focus_tab(self._tab_cursor.index)

    def _handle_pointer(self, pointer: Pointer) -> None:
        self._dragging &= pointer.held
        if not (pointer.moved or pointer.clicked):
            return
        if pointer.clicked and (tab := hovered_item(pointer, self.tab_boxes())) is not None:
            self._focus_tab(tab)
            return
        boxes = self.row_boxes()
        if not self._dragging and (hovered := hovered_item(pointer, boxes)) is not None:
            self._focus_row(hovered)
            self._dragging = pointer.clicked
        if self._dragging and self.row_cursor:
            index = self.row_cursor.index
            self.page.rows()[index].handle_pointer(pointer, value_area(boxes[index]))

    def _focus_tab(self, index: int) -> None:
        if self.row_cursor:
            self.row_cursor, self._tab_cursor.index, self.message = None, index, ""
            self.game.mixer.play("menu_move")
        elif self._tab_cursor.move_to(index):
            self.message = ""

    def _focus_row(self, index: int) -> None:
        if self.row_cursor is None:
            self.row_cursor, self.message = Cursor(self.game.mixer, index), ""
            self.game.mixer.play("menu_move")
        elif self.row_cursor.move_to(index):
            self.message = ""

    def _start_rebinding(self, page: ControlsPage, slot: BindingSlot) -> None:
        self.rebind_prompt = RebindPrompt(page, slot)
        self.game.mixer.play("menu_choose")

    def _show_message(self, message: str) -> None:
        self.message = message

    def _hints(self) -> list[Hint]:
        if row := self.row:
            return [self.page.usage_hint(row), Hint("back", _("back"))]
        return [Hint("up down", _("page")), Hint("confirm", _("open")), Hint("back", _("done"))]

    def _draw_tabs(self, canvas: pygame.Surface) -> None:
        boxes = self.tab_boxes()
        if boxes[len(boxes) - 1].bottom < PANE.bottom - PORTRAIT_HEIGHT:
            x, y = FIRST_TAB.centerx, PANE.bottom - PORTRAIT_HEIGHT // 2
            sprite_sheet("cameo").draw(canvas, x, y, "oval")
            sprite_sheet("hero").draw(
                canvas, x, y + 18, "idle", self._clock // PORTRAIT_FRAME_TICKS
            )
        for index, page in enumerate(self.pages):
            box, selected = boxes[index], index == self._tab_cursor.index
            if selected:
                self._draw_highlight(canvas, box, focused=self.row_cursor is None)
            body_font().draw(
                canvas, page.tab_label(), box.left + 24, box.centery - 4, 7 if selected else 4
            )

    def _draw_rows(self, canvas: pygame.Surface) -> None:
        page, boxes = self.page, self.row_boxes()
        ornament_y = boxes[len(boxes) - 1].bottom + MAX_ROW_HEIGHT
        if ornament_y < PANE.bottom:
            sprite_sheet("film_rule").draw(canvas, PANE.centerx, ornament_y, "rule")
        for index, line in enumerate(body_font().wrap(page.intro(), PANE.width - 16)):
            body_font().draw(canvas, line, PANE.left + 8, PANE.top + 5 + 12 * index, 5)
        for index, row in enumerate(page.rows()):
            box = boxes[index]
            selected = self.row_cursor is not None and index == self.row_cursor.index
            if selected:
                self._draw_highlight(canvas, box, focused=True)
            body_font().draw(canvas, row.name, box.left + 24, box.centery - 4, 7 if selected else 5)
            row.draw_value(canvas, value_area(box), selected)

    def _draw_highlight(self, canvas: pygame.Surface, box: pygame.Rect, focused: bool) -> None:
        pygame.draw.rect(canvas, TONES[1], box, border_radius=3)
        if focused:
            pygame.draw.rect(canvas, TONES[3], box, 1, border_radius=3)
            frame = self._clock // CURSOR_FRAME_TICKS
            sprite_sheet("hud").draw(canvas, box.left + 3, box.centery - 8, "pointer", frame)
