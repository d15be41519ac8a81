"""The ways into the practice yard, which is offered once, before the first down-shot train."""

from collections.abc import Callable
from functools import partial

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.profile import level_catalog
from monorail.profile.progress import Progress
from monorail.rules.entities import HERO
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.error_notice import try_load_train
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.ui.mash_guard import MashGuard
from monorail.ui.menu import Choice, Menu
from monorail.view.hud.button_prompts import draw_prompt

TOP_BAND_HEIGHT, BOTTOM_BAND_TOP = 48, 330
FIRST_CHAIN_CAR = 3  # of the yard, counting from 0


def practice_choices(game: GameContext) -> list[Choice]:
    """None if a designer has removed its map."""
    choice = Choice(_("Practice yard"), lambda: _open_practice_yard(game))
    return [choice] if level_catalog.practice_yard().exists() else []


def _open_practice_yard(game: GameContext, leave_text: str = "") -> None:
    if train := try_load_train(game, level_catalog.practice_yard()):
        _never_offer_again(game)
        options = RideOptions(train, game.controls.seats.players)
        game.scenes.push(PlayScene(game, options, leave_text=leave_text))


def first_scene_of_ride(
    game: GameContext, options: RideOptions, next_choice: Choice | None = None
) -> GameScene:
    """The ride itself, unless it is the player's first with the down-shot."""
    ride = partial(PlayScene, game, options, next_choice=next_choice)
    is_new = options.train.level.down_shot and not game.progress_store.progress.practice_offered
    # The yard's footage would be out of place in a pack that has a hero of its own.
    has_own_hero = f"sprites/{HERO.name}.png" in options.train.art.assets.files
    if (
        is_new
        and level_catalog.practice_yard().exists()
        and not (options.is_practice or has_own_hero)
    ):
        return PracticeOfferScene(game, ride)
    return ride()


def _never_offer_again(game: GameContext) -> None:
    if not game.progress_store.progress.practice_offered:
        game.save_progress(Progress(practice_offered=True))


class PracticeOfferScene(MenuScene):
    """The yard's ace run plays behind it, to show the move."""

    def __init__(self, game: GameContext, ride: Callable[[], GameScene]) -> None:
        demo = AttractMode([level_catalog.practice_yard()], ace=True, from_car=FIRST_CHAIN_CAR)
        super().__init__(game, demo)
        self._ride, self._practised = ride, False
        self._mash_guard = MashGuard(mashing=True)
        choices = [Choice(_("Practise first"), self._practise), Choice(_("Ride on"), self._board)]
        self.menu = Menu(game.mixer, choices, back=game.scenes.pop)

    def on_enter(self) -> None:
        if self._practised:
            self._board()
        else:
            super().on_enter()

    def handle_input(self, input: Input) -> None:
        if not self._mash_guard.blocks(input):
            self.menu.update(input)

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        canvas.fill(BLACK, (0, 0, VIEW_WIDTH, TOP_BAND_HEIGHT))
        canvas.fill(BLACK, (0, BOTTOM_BAND_TOP, VIEW_WIDTH, VIEW_HEIGHT))
        display_font().draw(canvas, _("A second gun!"), MIDDLE, 9, align="centre")
        text = _("{jump} in mid-air fires straight down. A hit bounces you, and builds steam.")
        draw_prompt(canvas, text, self.game.controls.label, MIDDLE, 28, 6)
        self.menu.draw_row(canvas, MIDDLE, BOTTOM_BAND_TOP + 11, body_font())

    def _practise(self) -> None:
        self._practised = True
        _open_practice_yard(self.game, _("To the train"))

    def _board(self) -> None:
        _never_offer_again(self.game)
        self.game.scenes.replace(self._ride())
