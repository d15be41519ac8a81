"""The screen of records: a table of the trains, a shelf of prizes, and what is left to find."""

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.scenes.extras.collection import Collection
from monorail.scenes.extras.prize_shelf import COLUMNS, PrizeShelf
from monorail.scenes.extras.train_table import TrainTable
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.record_text import REST_TICKS
from monorail.scenes.menus.route_map.panel import PANEL, TITLE_X
from monorail.scenes.play.records import describe_endless_record
from monorail.scenes.series.run import Series, describe_best
from monorail.ui.cursor import Cursor, hovered_item
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.view.hud.button_prompts import render_prompt

TOTALS = pygame.Rect(434, 184, 192, 100)
TOTALS_PITCH = 14


class RecordsScene(GameScene):
    def __init__(self, game: GameContext, collection: Collection) -> None:
        super().__init__(game)
        self.table, self.shelf = TrainTable(collection), PrizeShelf(collection)
        self.focus: TrainTable | PrizeShelf = self.table
        self.cursor, self.hint_bar = Cursor(game.mixer), HintBar(game.controls.label)
        self._totals = _totals(game, collection)
        self._rest_ticks = 0

    def update(self, input: Input) -> None:
        input = self.hint_bar.handle_input(input)
        before = self.focus, self.cursor.index
        self._move(input)
        self._rest_ticks = self._rest_ticks + 1 if before == (self.focus, self.cursor.index) else 0
        if self._rest_ticks == REST_TICKS and self.focus is self.table:
            self.table.refresh(self.cursor.index, may_load=True)
        if UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        canvas.fill(BLACK)
        for part in (self.table, self.shelf):
            part.draw(canvas, self.cursor.index if part is self.focus else None)
        for row, (name, value) in enumerate(self._totals):
            y = TOTALS.top + row * TOTALS_PITCH
            body_font().draw(canvas, name, TOTALS.left, y, 4)
            body_font().draw(canvas, value, TOTALS.right, y, align="right")
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        heading, remark, text = self.focus.describe(self.cursor.index)
        display_font().draw(canvas, heading, TITLE_X, PANEL.top + 17)
        left = TITLE_X + display_font().width(heading) + 12
        body_font().draw(canvas, remark, left, PANEL.top + 22, 4)
        canvas.blit(render_prompt(text, self.game.controls.label, 6), (TITLE_X, PANEL.top + 38))
        hints = [Hint("back", _("back"))]
        left = PANEL.right - TITLE_X - self.hint_bar.width(hints)
        self.hint_bar.draw(canvas, hints, left, PANEL.top + 18, centred=False)

    def _move(self, input: Input) -> None:
        for part in (self.table, self.shelf):
            if (hovered := hovered_item(input.pointer, part.boxes)) is not None:
                self.focus = part
                self.cursor.move_to(hovered)
                return
        across, down = horizontal_step(input), vertical_step(input) or input.pointer.wheel
        leaves_shelf = across < 0 and self.cursor.index % COLUMNS == 0
        if across > 0 if self.focus is self.table else leaves_shelf:
            self._cross_to(self.shelf if self.focus is self.table else self.table)
        elif self.focus is self.table:
            self.cursor.move(down, len(self.table.boxes))
        elif 0 <= (index := self.cursor.index + across + COLUMNS * down) < len(self.shelf.boxes):
            self.cursor.move_to(index)

    def _cross_to(self, part: TrainTable | PrizeShelf) -> None:
        """To its nearest item."""
        here = pygame.Vector2(self.focus.boxes[self.cursor.index].center)
        self.focus = part
        self.cursor.index = min(part.boxes, key=lambda n: here.distance_to(part.boxes[n].center))
        self.game.mixer.play("menu_move")


def _totals(game: GameContext, collection: Collection) -> list[tuple[str, str]]:
    progress = game.progress_store.progress
    assisted = game.settings.assists or not progress.endless.cars
    endless = progress.assisted_endless if assisted else progress.endless
    mark = "℧ " * bool(assisted and endless.cars)
    endless = endless if endless.cars else progress.endless
    return [
        (_("Medals"), str(collection.medals())),
        (_("Passengers"), str(collection.passengers())),
        (_("Dares"), str(collection.dares_won())),
        (_("Feats"), str(collection.feats())),
        *((each.heading, describe_best(game, each, collection.trains)) for each in Series),
        (_("Endless"), mark + describe_endless_record(endless) if endless.cars else "—"),
    ]
