"""The title screen: ways to ride in large letters, and everything else in a row beneath."""

from collections.abc import Callable

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene
from monorail.scenes.menus.own_trains import OwnTrainsScene
from monorail.scenes.menus.two_player import TwoPlayerScene, ways_to_ride
from monorail.scenes.options import OptionsScene
from monorail.scenes.story.credits import CreditsScene
from monorail.shell import Scene
from monorail.ui.menu import Choice, Menu
from monorail.ui.menu_input import vertical_step

LOGO_Y, BAND_TOP, LARGE_Y, SMALL_Y = 78, 323, 327, 348
SHINE_EVERY = 200
NOTICES_AT = 36  # once the iris has opened, since the title stands still behind them


class TitleScene(MenuScene):
    def __init__(
        self, game: GameContext, lounge: Callable[[GameContext], Scene] | None = None
    ) -> None:
        """The way in to the lounge is passed in, so that the train game need not know it."""
        attract, push = AttractMode(), game.scenes.push
        super().__init__(game, attract)
        pair = Choice("Two players", lambda: push(TwoPlayerScene(game, attract)))
        bonus = [Choice("Lounge car", lambda: push(lounge(game)))] if lounge else []
        self.large = self.menu = Menu(game.mixer, [*ways_to_ride(game, attract, 1), pair, *bonus])
        self.small = Menu(
            game.mixer,
            [
                Choice("Your own trains", lambda: push(OwnTrainsScene(game, attract))),
                Choice(
                    "Options", lambda: push(OptionsScene(game, self.draw_behind, attract.update))
                ),
                Choice("Credits", lambda: push(CreditsScene(game))),
                Choice("Quit", game.scenes.quit),
            ],
        )

    def handle_input(self, input: Input) -> None:
        if (notices := self.game.notices) and self.clock >= NOTICES_AT:
            self.game.scenes.push(ErrorNoticeScene(self.game, "Your saved files", notices.copy()))
            notices.clear()
        elif vertical_step(input):
            self.menu = self.small if self.menu is self.large else self.large
            self.game.mixer.play("menu_move")
        else:
            pointed = (
                row for row in (self.large, self.small) if row.hovered(input.pointer) is not None
            )
            self.menu = next(pointed, self.menu)
            self.menu.update(input)

    def draw_over(self, canvas: pygame.Surface) -> None:
        logo, glint = sprite_sheet("logo"), (self.clock - 50) % SHINE_EVERY // 3
        logo.draw(
            canvas,
            MIDDLE,
            LOGO_Y,
            "shine" if glint < logo.frame_counts["shine"] else "still",
            glint,
        )
        canvas.fill(BLACK, (0, BAND_TOP, VIEW_WIDTH, VIEW_HEIGHT - BAND_TOP))
        self.large.draw_row(canvas, MIDDLE, LARGE_Y, display_font(), self.menu is self.large)
        self.small.draw_row(canvas, MIDDLE, SMALL_Y, body_font(), self.menu is self.small)
