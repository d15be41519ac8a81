"""The booking office for the endless train, where a seed is the train's number."""

import random
from collections.abc import Callable

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.profile import level_catalog
from monorail.profile.progress import EndlessRecord
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_panel
from monorail.scenes.open_file import try_load_train
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.records import ASSISTED, in_words, todays_seed
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import Train
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.ui.number_entry import NumberEntry
from monorail.view.hud.button_prompts import draw_prompt

DIGITS = 8
SIZE = (360, 186)
DIAL_HELP = "Type it, or turn the drums with {up}{down}{left}{right}"
HINTS = (Hint("confirm", "ride"), Hint("back", "back"))


class EndlessMenuScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode, players: int = 1) -> None:
        super().__init__(game, attract)
        self._players = players
        self._library: Train | None = None
        dial = SeedEntryScene(game, attract, self._ride)
        choices = [
            Choice("Today's train", lambda: self._ride(todays_seed()), f"No. {todays_seed()}"),
            Choice("Any train", self._ride_any, "Take your chances"),
            Choice("By number", lambda: game.scenes.push(dial), "Ride a friend's"),
            Choice("Back", game.scenes.pop),
        ]
        self.menu = Menu(game.mixer, choices, back=game.scenes.pop)

    def draw_over(self, canvas: pygame.Surface) -> None:
        box, progress = (
            draw_panel(canvas, "The endless train", SIZE),
            self.game.progress_store.progress,
        )
        motto = "Every number is a different train."
        body_font().draw(canvas, motto, MIDDLE, box.top + 39, 5, align="centre")
        rows = len(self.menu.choices)
        column = pygame.Rect(box.left + 78, box.top + 55, box.width - 144, rows * ROW_HEIGHT)
        self.menu.draw_column(canvas, column)
        sprite_sheet("film_rule").draw(canvas, MIDDLE, column.bottom + 8, "rule")
        bests = {
            "Best today": progress.days.get(todays_seed(), EndlessRecord()),
            "Best ever": progress.endless,
        }
        if progress.assisted_endless.cars:
            bests[ASSISTED] = progress.assisted_endless
        for row, (name, haul) in enumerate(bests.items()):
            y = column.bottom + 20 + 13 * row
            body_font().draw(canvas, name, column.left, y, 4)
            body_font().draw(
                canvas, in_words(haul) if haul.cars else "—", column.right, y, align="right"
            )

    def _ride(self, seed: int) -> None:
        self._library = self._library or try_load_train(self.game, level_catalog.endless_library())
        if self._library:
            ticket = RideOptions(self._library, self._players, seed)
            onward = Choice("Another train", self._change_trains)
            self.game.scenes.push(PlayScene(self.game, ticket, onward=onward))

    def _ride_any(self) -> None:
        self._ride(random.randrange(10**DIGITS))

    def _change_trains(self) -> None:
        self.game.scenes.pop()
        self._ride_any()


class SeedEntryScene(MenuScene):
    def __init__(
        self, game: GameContext, attract: AttractMode, ride: Callable[[int], None]
    ) -> None:
        super().__init__(game, attract)
        self.dial, self._ride = NumberEntry(game.mixer, DIGITS), ride
        self._hints = HintBar(game.controls.label)

    def handle_input(self, input: Input) -> None:
        input = self._hints.handle_input(input)
        self.dial.update(input)
        if input.typed:  # Backspace is also a way to say Back, but here it only erases
            return
        if UiCommand.CONFIRM in input.commands:
            self.game.mixer.play("menu_choose")
            self.game.scenes.pop()
            self._ride(self.dial.number)
        elif UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def draw_over(self, canvas: pygame.Surface) -> None:
        box = draw_panel(canvas, "Which number?", SIZE)
        self.dial.draw(canvas, MIDDLE, box.top + 70)
        draw_prompt(canvas, DIAL_HELP, self.game.controls.label, MIDDLE, box.top + 120, 5)
        self._hints.draw(canvas, HINTS, MIDDLE, box.top + 138)
