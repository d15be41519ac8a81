"""The Extras menu, whose marathon and boss rush open once a pack's last train has been won."""

from functools import partial

import pygame

from monorail.gfx.fonts import body_font
from monorail.i18n import _
from monorail.packs import Pack
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_menu_panel
from monorail.scenes.menus.route_map.stations import Stations
from monorail.scenes.series.run import Leg, Series, SeriesRun, best_splits
from monorail.scenes.series.splits import next_leg
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.view.hud.time_format import format_time

PANEL_SIZE = 360, 136


class SeriesMenuScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode, pack: Pack) -> None:
        super().__init__(game, attract)
        stations, progress = Stations(game, pack), game.progress_store.progress
        # Whoever has finished a series keeps it when trains are added.
        self.is_open = bool(progress.series or stations.record(len(pack.trains) - 1)[0])
        self._legs = _legs_of_each_series(game, pack, stations) if self.is_open else {}
        self.menu = Menu(game.mixer, [], back=game.scenes.pop)

    def on_enter(self) -> None:
        super().on_enter()
        choices = [
            Choice(series.heading, partial(self._start, series), self._describe_best(series))
            for series, legs in self._legs.items()
            if legs
        ]
        self.menu.choices = [*choices, Choice(_("Back"), self.game.scenes.pop)]

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        box = draw_menu_panel(canvas, _("Extras"), PANEL_SIZE)
        if self.is_open:
            lines = _("Every train, or every boss, against one clock."), _("It counts lost rides.")
        else:
            lines = _("A marathon and a boss rush."), _("They open when the last train is saved.")
        for row, line in enumerate(lines):
            body_font().draw(canvas, line, MIDDLE, box.top + 39 + 12 * row, 5, align="centre")
        height = len(self.menu.choices) * ROW_HEIGHT
        self.menu.draw_column(
            canvas, pygame.Rect(box.left + 98, box.top + 69, box.width - 184, height)
        )

    def _describe_best(self, series: Series) -> str:
        progress, assisted = self.game.progress_store.progress, bool(self.game.settings.assists)
        best = best_splits(progress, series, self._legs[series], assisted)
        return "℧ " * assisted + (format_time(best[-1]) if best else "—")

    def _start(self, series: Series) -> None:
        run = SeriesRun(series, self._legs[series], self.game.progress_store.progress)
        if leg := next_leg(self.game, run):
            self.game.scenes.push(leg)


def _legs_of_each_series(
    game: GameContext, pack: Pack, stations: Stations
) -> dict[Series, list[Leg]]:
    legs = [
        Leg(path, stations.title(number), game.identities.get_or_load(path, pack.scope))
        for number, path in enumerate(pack.trains)
        if stations.summary(number).can_be_won
    ]
    bosses = [leg for leg in legs if game.identities.has_arena(leg.path)]
    return {Series.MARATHON: legs, Series.BOSS_RUSH: bosses}
