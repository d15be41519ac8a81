"""Between the legs of a series: each split time beside the player's best, and the way on."""

from functools import partial

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.error_notice import try_load_train
from monorail.scenes.play.records import ASSISTED_LABEL, NOT_SAVED, PRACTICE_RUN
from monorail.scenes.series.leg import LegScene
from monorail.scenes.series.run import SeriesRun
from monorail.ui.card import Card
from monorail.ui.dimming import dim
from monorail.ui.menu import Choice, Menu
from monorail.view.hud.time_format import format_difference, format_time

WIDTH, ROW_HEIGHT, ROWS_SHOWN = 330, 12, 12
TITLE_WIDTH, TIME_RIGHT, DIFFERENCE_RIGHT = 150, 205, 268
BRIGHTNESS = 0.5


def next_leg(game: GameContext, run: SeriesRun) -> LegScene | None:
    """None if its train has errors, in which case they are now on screen."""
    train = try_load_train(game, run.legs[len(run.splits)].path)
    return LegScene(game, run, train, partial(_show_splits, game, run)) if train else None


def _show_splits(game: GameContext, run: SeriesRun, last_frame: pygame.Surface) -> None:
    note = _record(game, run) if run.is_finished else ""
    game.scenes.replace(SplitsScene(game, run, last_frame, note))


def _record(game: GameContext, run: SeriesRun) -> str:
    """Returns a note for the player."""
    if not run.earns_records:
        return _(PRACTICE_RUN)
    if not run.save(game):
        return _(NOT_SAVED)
    if run.best and run.best[-1] <= run.ticks:
        return _("Best {time}").format(time=format_time(run.best[-1]))
    return _("★ Your best time! ★")


class SplitsScene(GameScene):
    def __init__(
        self, game: GameContext, run: SeriesRun, backdrop: pygame.Surface, note: str
    ) -> None:
        super().__init__(game)
        self._run, self._backdrop = run, backdrop
        dim(backdrop, BRIGHTNESS)
        if run.is_finished:
            choices = [Choice(_("Leave"), game.scenes.pop)]
        else:
            choices = [
                Choice(_("Next train"), self._ride_on),
                Choice(_("Give up"), game.scenes.pop),
            ]
        self.card = SplitsCard(game, run, note, Menu(game.mixer, choices))
        game.mixer.play("win")

    def on_enter(self) -> None:
        self.game.play_music(None)

    def update(self, input: Input) -> None:
        self.card.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        canvas.blit(self._backdrop)
        self.card.draw(canvas)

    def _ride_on(self) -> None:
        if leg := next_leg(self.game, self._run):
            self.game.scenes.replace(leg)


class SplitsCard(Card):
    def __init__(self, game: GameContext, run: SeriesRun, note: str, menu: Menu) -> None:
        self._run, self._best = run, run.best
        # The leg just ridden, with two to come below it where there is room.
        end = min(max(len(run.splits) + 2, ROWS_SHOWN), len(run.legs))
        self._shown = range(max(end - ROWS_SHOWN, 0), end)
        notes = [_(ASSISTED_LABEL)] * run.assisted + [note] * bool(note)
        super().__init__(run.series.heading, notes, menu, game.controls.label, delay=1)

    def body_size(self) -> tuple[int, int]:
        return WIDTH, self._table_height + super().body_size()[1]

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        left, font = middle - WIDTH // 2, body_font()
        font.draw(canvas, _("Time"), left + TIME_RIGHT, top, 4, align="right")
        font.draw(canvas, _("Your best"), left + WIDTH, top, 4, align="right")
        for row, leg in enumerate(self._shown, 1):
            self._draw_leg(canvas, leg, left, top + row * ROW_HEIGHT + 2)
        super().draw_body(canvas, middle, top + self._table_height)

    @property
    def _table_height(self) -> int:
        return (len(self._shown) + 1) * ROW_HEIGHT + 8

    def _draw_leg(self, canvas: pygame.Surface, leg: int, left: int, y: int) -> None:
        font, splits, best = body_font(), self._run.splits, self._best
        is_latest = leg == len(splits) - 1
        tone = 7 if is_latest else 6 if leg < len(splits) else 4
        if is_latest:
            canvas.fill(TONES[2], (left - 4, y - 2, WIDTH + 8, ROW_HEIGHT))
        font.draw(canvas, font.shorten(self._run.legs[leg].title, TITLE_WIDTH), left, y, tone)
        if leg < len(splits):
            font.draw(canvas, format_time(splits[leg]), left + TIME_RIGHT, y, tone, align="right")
        if leg < len(splits) and best:
            behind = splits[leg] - best[leg]
            text, right = format_difference(behind), left + DIFFERENCE_RIGHT
            font.draw(canvas, text, right, y, 5 if behind > 0 else 7, align="right")
        text = format_time(best[leg]) if best else "—"
        font.draw(canvas, text, left + WIDTH, y, 5 if is_latest else 4, align="right")
