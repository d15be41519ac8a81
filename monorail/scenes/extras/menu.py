"""The Extras menu. Its marathon and boss rush open once the campaign's last train has been won."""

from functools import partial

import pygame

from monorail.gfx.fonts import body_font
from monorail.i18n import _
from monorail.packs import Pack
from monorail.profile.wardrobe import OWN, PRIZES
from monorail.scenes.extras.collection import Collection, Count
from monorail.scenes.extras.dares import DaresScene
from monorail.scenes.extras.records import RecordsScene
from monorail.scenes.extras.wardrobe import WardrobeScene
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_menu_panel
from monorail.scenes.series.run import Series, SeriesRun, describe_best, legs_of
from monorail.scenes.series.splits import next_leg
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu

PANEL_WIDTH, MENU_WIDTH = 380, 176
MENU_TOP, FOOT_HEIGHT = 42, 40


class ExtrasScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode, campaign: Pack) -> None:
        super().__init__(game, attract)
        self._collection = Collection(game, campaign)
        self.menu = Menu(game.mixer, [], back=game.scenes.pop)
        self._descriptions: list[str] = []

    def on_enter(self) -> None:
        super().on_enter()
        entries = [*self._screens(), *self._series()]
        self.menu.choices = [*(each for each, _text in entries), self._back()]
        note = "" if self._series_are_open else _("Save the last train, and there will be more.")
        self._descriptions = [*(text for _each, text in entries), note]

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        height = len(self.menu.choices) * ROW_HEIGHT
        box = draw_menu_panel(canvas, _("Extras"), (PANEL_WIDTH, MENU_TOP + height + FOOT_HEIGHT))
        left = MIDDLE - MENU_WIDTH // 2 + 8
        self.menu.draw_column(canvas, pygame.Rect(left, box.top + MENU_TOP, MENU_WIDTH, height))
        text = self._descriptions[self.menu.cursor.index]
        body_font().draw(canvas, text, MIDDLE, box.bottom - 30, 5, align="centre")

    @property
    def _series_are_open(self) -> bool:
        """Whoever has finished a series keeps it when trains are added."""
        last, _assisted = self._collection.trains.record(self._collection.train_count - 1)
        return bool(self.game.progress_store.progress.series or last)

    def _back(self) -> Choice:
        return Choice(_("Back"), self.game.scenes.pop)

    def _screens(self) -> list[tuple[Choice, str]]:
        game, collection = self.game, self._collection
        prizes = Count(len(collection.prizes() - {OWN}), len(PRIZES.keys() - {OWN}))
        dares = Choice(
            _("Dares"),
            lambda: game.scenes.push(DaresScene(game, collection)),
            str(collection.dares_won()),
        )
        records = Choice(_("Records"), lambda: game.scenes.push(RecordsScene(game, collection)))
        wardrobe = Choice(
            _("Wardrobe"), lambda: game.scenes.push(WardrobeScene(game, collection)), str(prizes)
        )
        return [
            *[(dares, _("Short, hard trains. Rescued passengers know where."))]
            * bool(collection.dare_count),
            (records, _("Medals, times and feats, and what is left to find.")),
            (wardrobe, _("Each feat earns something to wear.")),
        ]

    def _series(self) -> list[tuple[Choice, str]]:
        texts = {
            Series.MARATHON: _("Every train against one clock, which counts lost rides."),
            Series.BOSS_RUSH: _("Every boss against one clock, which counts lost rides."),
        }
        game, trains = self.game, self._collection.trains
        return [
            (
                Choice(each.heading, partial(self._start, each), describe_best(game, each, trains)),
                text,
            )
            for each, text in texts.items()
            if self._series_are_open and legs_of(game, each, trains, may_load=False) != []
        ]

    def _start(self, series: Series) -> None:
        legs = legs_of(self.game, series, self._collection.trains, may_load=True)
        if not legs:
            self.menu.cursor.index = 0
            self.on_enter()
        elif leg := next_leg(self.game, SeriesRun(series, legs, self.game.progress_store.progress)):
            self.game.scenes.push(leg)
