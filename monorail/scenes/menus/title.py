"""The title screen and main menu: the game modes in one row, and everything else in a second."""

from collections.abc import Callable

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene
from monorail.scenes.menus.practice import practice_choices
from monorail.scenes.menus.two_player import (
    TwoPlayerScene,
    extras_choices,
    game_mode_choices,
    own_trains_choice,
)
from monorail.scenes.options import OptionsScene
from monorail.scenes.story.credits import CreditsScene
from monorail.shell import Scene
from monorail.ui.cursor import Cursor
from monorail.ui.menu import Choice, Menu
from monorail.ui.menu_input import vertical_step

LOGO_Y, BAND_TOP, TOP_ROW_Y, BOTTOM_ROW_Y = 78, 323, 327, 348
GLINT_INTERVAL = 200
NOTICES_AT = 36  # ticks: once the iris has opened, since the title stands still behind a notice


class TitleScene(MenuScene):
    def __init__(
        self, game: GameContext, lounge: Callable[[GameContext], Scene] | None = None
    ) -> None:
        """`lounge` makes the lounge's scene. It is passed in, since lounge/ imports scenes/."""
        attract, push = AttractMode(), game.scenes.push
        super().__init__(game, attract)
        modes = game_mode_choices(game, attract)
        modes.append(Choice(_("Two players"), lambda: push(TwoPlayerScene(game, attract))))
        if lounge:
            modes.append(Choice(_("Lounge car"), lambda: push(lounge(game))))
        others = [
            *practice_choices(game),
            own_trains_choice(game),
            Choice(_("Options"), self._open_options),
            *extras_choices(game, attract),
            Choice(_("Credits"), lambda: push(CreditsScene(game))),
            Choice(_("Quit"), game.scenes.quit),
        ]
        self.rows = Menu(game.mixer, modes), Menu(game.mixer, others)
        self._row_cursor = Cursor(game.mixer)
        self.menu = self.rows[0]

    def on_enter(self) -> None:
        super().on_enter()
        self.game.controls.seats.players = 1

    def handle_input(self, input: Input) -> None:
        if (notices := self.game.notices) and self.clock >= NOTICES_AT:
            self.game.scenes.push(
                ErrorNoticeScene(self.game, _("Your saved files"), notices.copy())
            )
            notices.clear()
            return
        changed_row = self._row_cursor.move(vertical_step(input), len(self.rows))
        for index, row in enumerate(self.rows):
            if not changed_row and row.hovered(input.pointer) is not None:
                self._row_cursor.index = index
                break
        self.menu = self.rows[self._row_cursor.index]
        if not changed_row:  # or the menu would take the same press as a step along the row
            self.menu.update(input)

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        logo, frame = sprite_sheet("logo"), (self.clock - 50) % GLINT_INTERVAL // 3
        animation = "shine" if frame < logo.frame_counts["shine"] else "still"
        logo.draw(canvas, MIDDLE, LOGO_Y, animation, frame)
        canvas.fill(BLACK, (0, BAND_TOP, VIEW_WIDTH, VIEW_HEIGHT - BAND_TOP))
        top, bottom = self.rows
        top.draw_row(canvas, MIDDLE, TOP_ROW_Y, display_font(), focused=self.menu is top)
        bottom.draw_row(canvas, MIDDLE, BOTTOM_ROW_Y, body_font(), focused=self.menu is bottom)

    def _open_options(self) -> None:
        self.game.scenes.push(OptionsScene(self.game, self.draw_background, self.attract.update))
