"""The board of dares: a handbill for each, face down until its train's passengers are rescued."""

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.scenes.extras.collection import Collection
from monorail.scenes.extras.dare_ride import DareScene
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.error_notice import try_load_train
from monorail.scenes.menus.record_text import REST_TICKS
from monorail.scenes.menus.route_map.panel import PANEL, TITLE_X, TrainPanel
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.story.pack_story import PackStory
from monorail.ui.cursor import Cursor, hovered_item, is_confirmed
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu import CURSOR_FRAME_TICKS, Choice
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.view.hud.passenger_count import draw_umbrellas, umbrellas_width

COLUMNS = 5  # a row to a reel
FIRST_BILL, PITCH = pygame.Rect(22, 36, 108, 56), (122, 62)
PIP_SPACING = 9
TUNE = "villain"


class DaresScene(GameScene):
    def __init__(self, game: GameContext, collection: Collection) -> None:
        super().__init__(game)
        assert collection.dares
        assert collection.dares_pack
        self._collection, self._dares = collection, collection.dares
        numbers = range(collection.dare_count)
        self.boxes = {
            n: FIRST_BILL.move(n % COLUMNS * PITCH[0], n // COLUMNS * PITCH[1]) for n in numbers
        }
        self.cursor = Cursor(game.mixer, self._next_to_win(-1) or 0)
        self.hint_bar = HintBar(game.controls.label)
        story = PackStory(game, collection.dares_pack)
        self._panel = TrainPanel(self._dares, story, self.hint_bar)
        self._clock = self._rest_ticks = 0
        self._identity: str | None = None

    def on_enter(self) -> None:
        self.game.play_music(TUNE)
        self._rest_ticks = 0

    def update(self, input: Input) -> None:
        self._clock += 1
        input = self.hint_bar.handle_input(input)
        hovered = hovered_item(input.pointer, self.boxes)
        step = horizontal_step(input) or COLUMNS * vertical_step(input) or input.pointer.wheel
        moved = self.cursor.move(step, len(self.boxes), hovered)
        self._rest_ticks = 0 if moved else self._rest_ticks + 1
        if self._rest_ticks in (0, 1, REST_TICKS):
            self._identity = self._dares.identity(self.cursor.index, self._rest_ticks > 1)
        if UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif is_confirmed(input, hovered):
            self._board()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        sprite_sheet("hoarding").draw(canvas, 0, 0, "wall")
        display_font().draw(canvas, _("Dares"), canvas.width // 2, 12, align="centre", outline=0)
        for number, box in self.boxes.items():
            self._draw_bill(canvas, number, box.move(0, -2 * (number == self.cursor.index)))
        chosen = self.boxes[self.cursor.index]
        frame = self._clock // CURSOR_FRAME_TICKS
        sprite_sheet("hud").draw(canvas, chosen.left - 14, chosen.centery - 10, "pointer", frame)
        if self._collection.is_dare_open(self.cursor.index):
            self._panel.draw(
                canvas, self.cursor.index, self._identity, self._rest_ticks, self._clock
            )
        else:
            self._draw_locked_panel(canvas)

    def _board(self) -> None:
        game, number = self.game, self.cursor.index
        if not self._collection.is_dare_open(number):
            game.mixer.play("menu_back")
        elif train := try_load_train(game, self._dares.path(number)):
            game.mixer.play("menu_choose")
            has_next = self._next_to_win(number) not in (None, number)
            next_choice = Choice(_("Next dare"), self._go_to_next) if has_next else None
            options = RideOptions(train, game.controls.seats.players)
            game.scenes.push(DareScene(game, options, next_choice=next_choice))

    def _go_to_next(self) -> None:
        self.game.scenes.pop()
        self.cursor.index = self._next_to_win(self.cursor.index) or 0
        self._board()

    def _next_to_win(self, after: int) -> int | None:
        """The first that is open and not yet won, going round."""
        collection, count = self._collection, len(self.boxes)
        numbers = ((after + step) % count for step in range(1, count + 1))
        left = (n for n in numbers if collection.is_dare_open(n) and not collection.is_dare_won(n))
        return next(left, None)

    def _draw_bill(self, canvas: pygame.Surface, number: int, box: pygame.Rect) -> None:
        is_open, font = self._collection.is_dare_open(number), body_font()
        row = "chosen" if number == self.cursor.index else "open"
        sprite_sheet("handbill").draw(canvas, *box.topleft, row if is_open else "missing", number)
        if not is_open:
            rescued = self._collection.trains.rescued(number)
            font.draw(canvas, str(number + 1), box.centerx, box.top + 14, 4, align="centre")
            left = box.centerx - umbrellas_width(rescued) // 2
            draw_umbrellas(canvas, left, box.top + 28, rescued)
            return
        font.draw(canvas, str(number + 1), box.left + 8, box.bottom - 13, 6)
        lines = font.wrap(self._dares.title(number), box.width - 14)[:2]
        for n, line in enumerate(lines):
            y = box.top + 24 - 6 * len(lines) + 12 * n
            font.draw(canvas, line, box.centerx, y, 0, align="centre")
        for n, pip in enumerate(reversed(self._dares.pips(number))):
            x = box.right - 12 - PIP_SPACING * n
            sprite_sheet("route_pips").draw(canvas, x, box.bottom - 10, pip)

    def _draw_locked_panel(self, canvas: pygame.Surface) -> None:
        number, trains = self.cursor.index, self._collection.trains
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        if number < trains.unlocked_count:
            text = _("Rescue every passenger on {train}, and they will tell you of this one.")
        else:
            text = _("The passengers who know of this one are on train {number}.")
        text = text.format(train=trains.title(number), number=number + 1)
        body_font().draw(canvas, text, TITLE_X, PANEL.top + 21)
        hints = [Hint("left right", _("choose")), Hint("back", _("back"))]
        self.hint_bar.draw(canvas, hints, TITLE_X, PANEL.top + 39, centred=False)
