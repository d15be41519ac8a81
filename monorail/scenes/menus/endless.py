"""The endless train's menu, and the screen for entering a seed, which players call its number."""

import random
from collections.abc import Callable

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.profile import level_catalog
from monorail.profile.progress import UNKNOWN_IDENTITY, EndlessRecord
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.error_notice import try_load_train
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_menu_panel
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.records import ASSISTED_LABEL, describe_endless_record, todays_seed
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import Train
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.ui.number_entry import NumberEntry
from monorail.view.hud.button_prompts import draw_prompt

SEED_DIGITS = 8
OLDER_ROWS = 4  # of each kind
PANEL_SIZE, RECORD_HEIGHT = (360, 186), 13


class EndlessMenuScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game, attract)
        self._library: Train | None = None
        self.records: list[tuple[str, EndlessRecord]] = []
        seed_entry = SeedEntryScene(game, attract, self._ride)
        todays_number = _("No. {number}").format(number=todays_seed())
        choices = [
            Choice(_("Today's train"), lambda: self._ride(todays_seed()), todays_number),
            Choice(_("Any train"), self._ride_random_seed, _("Take your chances")),
            Choice(_("By number"), lambda: game.scenes.push(seed_entry), _("Ride a friend's")),
            Choice(_("Back"), game.scenes.pop),
        ]
        self.menu = Menu(game.mixer, choices, back=game.scenes.pop)

    def on_enter(self) -> None:
        super().on_enter()
        self.records = self._read_records()

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        width, height = PANEL_SIZE
        height += RECORD_HEIGHT * max(len(self.records) - 3, 0)
        box = draw_menu_panel(canvas, _("The endless train"), (width, height))
        subheading = _("Every number is a different train.")
        body_font().draw(canvas, subheading, MIDDLE, box.top + 39, 5, align="centre")
        rows = len(self.menu.choices)
        column = pygame.Rect(box.left + 78, box.top + 55, box.width - 144, rows * ROW_HEIGHT)
        self.menu.draw_column(canvas, column)
        sprite_sheet("film_rule").draw(canvas, MIDDLE, column.bottom + 8, "rule")
        for row, (name, record) in enumerate(self.records):
            y = column.bottom + 20 + RECORD_HEIGHT * row
            body_font().draw(canvas, name, column.left, y, 4)
            text = describe_endless_record(record) if record.cars else "—"
            body_font().draw(canvas, text, column.right, y, align="right")

    def _read_records(self) -> list[tuple[str, EndlessRecord]]:
        progress, blank = self.game.progress_store.progress, EndlessRecord()
        identity = UNKNOWN_IDENTITY
        if progress.endless.cars or progress.assisted_endless.cars:
            identity = self.game.identities.get_or_load(level_catalog.endless_library())
        today = progress.days.get(todays_seed(), blank)
        records = [
            (_("Best today"), today.on_version(identity) or blank),
            (_("Best ever"), progress.endless.on_version(identity) or blank),
        ]
        if assisted := progress.assisted_endless.on_version(identity):
            records.append((_(ASSISTED_LABEL), assisted))
        for name, record in (
            (_("Older version"), progress.endless),
            (_("℧ Older version"), progress.assisted_endless),
        ):
            records += [(name, older) for older in record.on_other_versions(identity)[:OLDER_ROWS]]
        return records

    def _ride(self, seed: int, show_intro: bool = True) -> None:
        self._library = self._library or try_load_train(self.game, level_catalog.endless_library())
        if self._library:
            players = self.game.controls.seats.players
            options = RideOptions(self._library, players, seed, show_intro=show_intro)
            next_choice = Choice(_("Another train"), self._ride_another)
            self.game.scenes.push(PlayScene(self.game, options, next_choice=next_choice))

    def _ride_random_seed(self, show_intro: bool = True) -> None:
        self._ride(random.randrange(10**SEED_DIGITS), show_intro)

    def _ride_another(self) -> None:
        self.game.scenes.pop()
        self._ride_random_seed(show_intro=False)


class SeedEntryScene(MenuScene):
    def __init__(
        self, game: GameContext, attract: AttractMode, on_confirm: Callable[[int], None]
    ) -> None:
        super().__init__(game, attract)
        self.entry, self._on_confirm = NumberEntry(game.mixer, SEED_DIGITS), on_confirm
        self._hint_bar = HintBar(game.controls.label)

    def handle_input(self, input: Input) -> None:
        input = self._hint_bar.handle_input(input)
        self.entry.update(input)
        if input.typed:  # Backspace is also bound to Back, but here it only erases
            return
        if UiCommand.CONFIRM in input.commands:
            self.game.mixer.play("menu_choose")
            self.game.scenes.pop()
            self._on_confirm(self.entry.number)
        elif UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        box = draw_menu_panel(canvas, _("Which number?"), PANEL_SIZE)
        self.entry.draw(canvas, MIDDLE, box.top + 70)
        help_text = _("Type it, or turn the drums with {up}{down}{left}{right}")
        draw_prompt(canvas, help_text, self.game.controls.label, MIDDLE, box.top + 120, 5)
        hints = [Hint("confirm", _("ride")), Hint("back", _("back"))]
        self._hint_bar.draw(canvas, hints, MIDDLE, box.top + 138)
