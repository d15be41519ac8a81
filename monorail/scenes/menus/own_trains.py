"""The menu of custom levels: those in the player's folder, and those dropped on the window."""

from functools import partial
from pathlib import Path

import pygame

from monorail.gfx.fonts import body_font
from monorail.i18n import N_, _
from monorail.profile import level_catalog
from monorail.profile.best_runs import load_best_run
from monorail.profile.level_summary import title_from_file_name
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_menu_panel
from monorail.scenes.open_file import open_level
from monorail.scenes.play.records import ASSISTED_LABEL
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.view.hud.time_format import format_time

WIDTH, MAX_ROWS = 400, 11
HELP = N_(
    "“monorail new FOLDER” starts a train for you to build on in Tiled.\n"
    "Drop its map on this window, or put it in {folder}"
)


class OwnTrainsScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game, attract)
        self.menu = Menu(game.mixer, [], back=game.scenes.pop)

    def on_enter(self) -> None:
        super().on_enter()
        paths = dict.fromkeys(level_catalog.own_levels() + self.game.dropped_levels)
        self.menu.choices = [*map(self._choice, paths), Choice(_("Back"), self.game.scenes.pop)]
        self.menu.cursor.index = min(self.menu.cursor.index, len(self.menu.choices) - 1)

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        font, rows = body_font(), min(len(self.menu.choices), MAX_ROWS)
        help_lines = font.wrap(_(HELP).format(folder=level_catalog.own_levels_folder()), WIDTH - 64)
        height = 68 + rows * ROW_HEIGHT + len(help_lines) * font.line_height
        box = draw_menu_panel(canvas, _("Your own trains"), (WIDTH, height))
        column = pygame.Rect(box.left + 46, box.top + 42, box.width - 80, rows * ROW_HEIGHT)
        self.menu.draw_column(canvas, column)
        for row, line in enumerate(help_lines):
            y = column.bottom + 10 + row * font.line_height
            font.draw(canvas, line, MIDDLE, y, 4, align="centre")

    def _choice(self, path: Path) -> Choice:
        """Named by its file, since opening every map would make a long list slow to appear."""
        name = title_from_file_name(path)
        if path.parent.parent == level_catalog.own_levels_folder():
            name = f"{path.parent.name.title()} / {name}"
        return Choice(name, partial(open_level, self.game, path), _best_time(path))


def _best_time(path: Path) -> str:
    best = load_best_run(path) or load_best_run(path, assisted=True)
    if best is None:
        return ""
    time = format_time(best.ticks)
    return f"{_(ASSISTED_LABEL)}  {time}" if best.assists else time
