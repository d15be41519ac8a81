"""A pack's level select: choosing a train on the map, and going on to the next one."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from monorail.audio.tunes import Tune
from monorail.controls import Input, UiCommand
from monorail.i18n import _
from monorail.packs import Pack
from monorail.packs.media import find_tune
from monorail.profile.record_adoption import adopt_records
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.error_notice import try_load_train
from monorail.scenes.menus.practice import first_scene_of_ride
from monorail.scenes.menus.record_text import REST_TICKS
from monorail.scenes.menus.route_map.panel import PANEL, TrainPanel
from monorail.scenes.menus.route_map.stations import Stations
from monorail.scenes.menus.route_map.view import RouteMapView
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.story.pack_story import PackStory
from monorail.tiled import LevelError
from monorail.tiled.problems import Location
from monorail.ui.cursor import Cursor
from monorail.ui.hint_bar import HintBar
from monorail.ui.iris_transition import IrisTransition
from monorail.ui.menu import Choice
from monorail.ui.menu_input import horizontal_step, vertical_step


class CampaignMapScene(GameScene):
    """Each train is a station on the map, numbered from 0."""

    def __init__(
        self, game: GameContext, pack: Pack, seed: int = 0, record: Path | None = None
    ) -> None:
        """`seed` and `record` are those of each ride."""
        super().__init__(game)
        self.pack, self._seed, self._record_to = pack, seed, record
        self._seats, self._paths = game.controls.seats, pack.trains
        adopt_records(game.progress_store, pack.trains)
        self.stations = Stations(game, pack)
        self.cursor = Cursor(game.mixer, self.stations.reached_count - 1)
        self.map = RouteMapView(pack, self.cursor.index)
        self._tune = _map_tune(pack)
        self._story = PackStory(game, pack)
        self.hint_bar = HintBar(game.controls.label)
        self._panel = TrainPanel(self.stations, self._story, self.hint_bar)
        self._start_on_arrival = False  # of the map's train at the selected station
        self._clock = self._rest_ticks = 0
        self._identity: str | None = None  # of the selected train, once it is known

    @property
    def unlocked_count(self) -> int:
        return self.stations.unlocked_count

    def jump_to(self, station: int) -> None:
        """Puts the cursor and the little train there at once."""
        self.cursor.index = station
        self.map.jump_to(station)

    def on_enter(self) -> None:
        self.game.play_music(self._tune)
        self._iris = IrisTransition(VIEW_WIDTH // 2, PANEL.top // 2)
        self._find_identity(may_load=True)
        self._story.on_reaching_the_map()

    def update(self, input: Input) -> None:
        self._clock += 1
        self._iris.update()
        self.map.update()
        input = self.hint_bar.handle_input(input)
        station = self.cursor.index
        self._move_cursor(input)
        self._rest_ticks = self._rest_ticks + 1 if station == self.cursor.index else 0
        if not (self._rest_ticks and self._identity):
            self._find_identity(may_load=self._rest_ticks >= REST_TICKS and self.map.arrived)
        if UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif UiCommand.CONFIRM in input.commands or (self._start_on_arrival and self.map.arrived):
            self._start_ride()
        elif "retry" in self.hint_bar.pressed_actions(input):
            self._story.replay(self.cursor.index)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self.map.draw(canvas, self.stations.pips, self.unlocked_count)
        self._panel.draw(canvas, self.cursor.index, self._identity, self._rest_ticks, self._clock)
        self.map.draw_tabs(canvas, self.unlocked_count, self.game.controls.label)
        self._iris.draw(canvas)

    def _move_cursor(self, input: Input) -> None:
        """One click selects a station, and a second starts its train."""
        for station, box in (self.map.station_boxes | self.map.page_arrows()).items():
            if station < self.unlocked_count and input.pointer.clicks(box):
                self._start_on_arrival = station == self.cursor.index
                if not self.cursor.move_to(station):
                    self.game.mixer.play("menu_move")
                break  # where boxes overlap, one click must not count as two
        if step := horizontal_step(input) or self._page_step(input) or input.pointer.wheel:
            self._start_on_arrival = False
            self.cursor.move_to(min(max(self.cursor.index + step, 0), self.unlocked_count - 1))
        self.map.travel_to(self.cursor.index)

    def _page_step(self, input: Input) -> int:
        """In stations. Up is onward: by a page if there are several, and otherwise by one."""
        way = -vertical_step(input)
        if way and self.map.page_count > 1:
            return self.map.station_off_page(way) - self.cursor.index
        return way

    def _find_identity(self, may_load: bool) -> None:
        self._identity = self.stations.identity(self.cursor.index, may_load)

    def _start_ride(self) -> None:
        game, number = self.game, self.cursor.index + 1
        self._start_on_arrival = False
        train = try_load_train(game, self._paths[self.cursor.index], self.pack.scope)
        self.stations.note_loading(self.cursor.index, loaded=train is not None)
        if train:
            if number < len(self._paths):
                next_choice = Choice(_("Next train"), self._go_to_next_train)
            else:
                next_choice = Choice(_("Journey's end"), self._show_ending)
            options = RideOptions(
                train, self._seats.players, self._seed, record=self._record_to, show_intro=False
            )
            play = partial(first_scene_of_ride, game, options, next_choice)
            self._story.board(self.cursor.index, train, play)

    def _go_to_next_train(self) -> None:
        self.game.scenes.pop()
        self.cursor.index += 1
        self.map.travel_to(self.cursor.index)
        self._start_on_arrival, self._identity = True, None

    def _show_ending(self) -> None:
        medals = [
            won for each in range(len(self._paths)) for won in self.stations.medals(each).values()
        ]
        self.game.scenes.replace(self._story.ending(medals))


def _map_tune(pack: Pack) -> Tune | None:
    """None for silence. The title's stands in for one that is faulty, which `check` reports."""
    context = pack.context()
    with suppress(LevelError):
        tune = find_tune(pack.manifest.music, Location(context.path), context)
        if not context.report.failed:
            return tune
    return "title"
