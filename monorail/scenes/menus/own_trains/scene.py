"""The screen itself: moves between the posters and the row of choices under them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from monorail import folders
from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.i18n import _
from monorail.profile.own_levels import Entry, EntryKind
from monorail.rules.buttons import Buttons
from monorail.rules.units import VIEW_WIDTH, seconds
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.own_trains import actions
from monorail.scenes.menus.own_trains.details_panel import PANEL, TEXT_X, draw_details
from monorail.scenes.menus.own_trains.listing import Listing
from monorail.scenes.menus.own_trains.medal_count import count_medals
from monorail.scenes.menus.own_trains.poster import Poster, new_train_poster, poster_of
from monorail.scenes.menus.own_trains.previews import Previews
from monorail.scenes.menus.own_trains.station_view import BAYS_IN_SIGHT, StationView
from monorail.ui.cursor import Cursor
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.iris_transition import IrisTransition
from monorail.ui.menu import Choice, Menu
from monorail.ui.menu_input import horizontal_step, vertical_step

HURRY_AFTER = seconds(1.5)  # of holding a direction; then each step is a screenful
CHOICES_Y = PANEL.top + 75


class OwnTrainsScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.listing = Listing(Cursor(game.mixer), game.dropped_levels)
        self.previews, self.station = Previews(game), StationView()
        self.menu = Menu(game.mixer, [], back=game.scenes.pop)
        self.hint_bar = HintBar(game.controls.label)
        self.is_on_menu = False  # rather than on the wall
        self._iris = IrisTransition(VIEW_WIDTH // 2, PANEL.top // 2)
        self._rest_ticks = self._held_ticks = 0

    @property
    def in_sight(self) -> list[Entry]:
        """From the selected one outward."""
        entries, index = self.listing.entries, self.listing.cursor.index
        bays = sorted(self.station.poster_boxes(), key=lambda bay: abs(bay - index))
        return [entries[bay] for bay in bays if bay < len(entries)]

    def poster_at(self, index: int) -> Poster:
        if index == len(self.listing.entries):
            return new_train_poster()
        entry = self.listing.entries[index]
        preview = self.previews.get(entry)
        return poster_of(entry, preview, preview and count_medals(self.game, preview))

    def on_enter(self) -> None:
        self.game.play_music("title")
        self._refresh()

    def on_focus(self) -> None:
        self._refresh()

    def on_file_drop(self, path: Path, /) -> None:
        self._leave_for(partial(super().on_file_drop, path))

    def on_close(self) -> None:
        self.previews.close()

    def update(self, input: Input) -> None:
        self._rest_ticks += 1
        self._iris.update()
        if not self.previews.is_busy:  # or each call on the disk would wait its turn for the GIL
            self.listing.update()
        self._follow_listing()
        self.station.update()
        if self.station.is_still:  # drawing a train's picture can take more than a frame
            self.previews.update(self.in_sight)
        self._handle_input(self.hint_bar.handle_input(input))
        self._follow_listing()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self.station.draw(canvas, self.poster_at, self.game.controls.seats.players)
        entry = self.listing.selected
        draw_details(canvas, self.game, entry, entry and self.previews.get(entry), self._rest_ticks)
        self.hint_bar.draw(canvas, self._hints(), TEXT_X, CHOICES_Y - 4, centred=False)
        middle = VIEW_WIDTH - TEXT_X - self.menu.row_width(body_font()) // 2
        self.menu.draw_row(canvas, middle, CHOICES_Y, body_font(), self.is_on_menu)
        self._iris.draw(canvas)

    def _refresh(self) -> None:
        self.listing.refresh()
        self.previews.expire()
        self._follow_listing()

    def _follow_listing(self) -> None:
        cursor, places = self.listing.cursor, self.listing.places
        self.station.aim(cursor.index, cursor.scroll(places, BAYS_IN_SIGHT), places)
        self.menu.choices = self._choices()
        self.menu.cursor.index = min(self.menu.cursor.index, len(self.menu.choices) - 1)

    def _handle_input(self, input: Input) -> None:
        """One click selects a poster, and a second chooses it."""
        boxes = self.station.poster_boxes()
        clicked = next((bay for bay, box in boxes.items() if input.pointer.clicks(box)), None)
        self._held_ticks = (
            self._held_ticks + 1 if input.solo & (Buttons.LEFT | Buttons.RIGHT) else 0
        )
        if input.pointer.moved or input.pointer.clicked:
            self.is_on_menu = self.menu.hovered(input.pointer) is not None
        if vertical_step(input):
            self.is_on_menu = not self.is_on_menu
            self.game.mixer.play("menu_move")
        elif clicked is not None:
            if not self._select(clicked):
                self._choose_poster()
        elif input.pointer.wheel:
            self._step(input.pointer.wheel, wraps=False)
        elif self.is_on_menu:
            self.menu.update(input)
        elif UiCommand.CONFIRM in input.commands:
            self._choose_poster()
        elif UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif step := horizontal_step(input):
            size = BAYS_IN_SIGHT if self._held_ticks > HURRY_AFTER else 1
            self._step(step * size, wraps=self._held_ticks <= 1)  # a held key stops at the end

    def _step(self, step: int, wraps: bool) -> None:
        index, places = self.listing.cursor.index + step, self.listing.places
        self._select(index % places if wraps else min(max(index, 0), places - 1))

    def _select(self, index: int) -> bool:
        """Returns whether the cursor moved."""
        if has_moved := self.listing.cursor.move_to(index):
            self._rest_ticks = 0
        return has_moved

    def _choose_poster(self) -> None:
        self.game.mixer.play("menu_choose")
        if entry := self.listing.selected:
            self._leave_for(partial(actions.open_entry, self.game, entry))
        else:
            self._ask_for_new_train()

    def _ask_for_new_train(self) -> None:
        self._leave_for(partial(actions.ask_for_new_train, self.game, self._refresh))

    def _leave_for(self, action: Callable[[], object]) -> None:
        self.previews.wait()
        self.is_on_menu = False
        action()

    def _choices(self) -> list[Choice]:
        game, entry = self.game, self.listing.selected
        folder = entry.folder if entry else folders.own_levels()
        choices = [
            Choice(_("New train"), self._ask_for_new_train),
            Choice(_("Open folder"), partial(actions.open_folder, game, folder)),
        ]
        if entry and entry.installed_key:
            ask = partial(
                actions.ask_to_remove, game, entry.title, entry.installed_key, self._refresh
            )
            choices.append(Choice(_("Remove"), partial(self._leave_for, ask)))
        return choices

    def _hints(self) -> list[Hint]:
        entry = self.listing.selected
        if self.is_on_menu or entry is None or entry.kind is EntryKind.BROKEN_PACK:
            verb = _("choose")
        else:
            verb = _("install") if entry.kind is EntryKind.ZIP else _("all aboard")
        other_row = Hint("up", _("posters")) if self.is_on_menu else Hint("down", _("more"))
        return [Hint("confirm", verb), Hint("back", _("back")), other_row]
