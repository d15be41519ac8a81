"""A pack's level select: choosing a train on the map, and going on to the next one."""

from functools import partial
from pathlib import Path

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.i18n import _
from monorail.packs import Pack
from monorail.profile import level_catalog
from monorail.profile.level_summary import read_summary
from monorail.profile.progress import TrainRecord, available_medals
from monorail.profile.record_adoption import adopt_records
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.campaign_map_view import CampaignMapView
from monorail.scenes.menus.error_notice import try_load_train
from monorail.scenes.menus.practice import first_scene_of_ride
from monorail.scenes.menus.record_text import NOT_KNOWN_YET, REST_TICKS, describe_older_record
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.records import ASSISTED_LABEL
from monorail.scenes.story.cutscene import CutsceneScene, title_card_shot
from monorail.scenes.story.ending import ending_cutscene
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.cursor import Cursor
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.iris_transition import IrisTransition
from monorail.ui.medals import draw_medal
from monorail.ui.menu import Choice
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.ui.text_box import draw_text_box
from monorail.view.hud.passenger_count import draw_umbrellas, umbrellas_width
from monorail.view.hud.time_format import format_time

PANEL = pygame.Rect(0, VIEW_HEIGHT - 68, VIEW_WIDTH, 68)
TITLE_X, STATS_X, STATS_WIDTH, MEDALS_X, MEDAL_SPACING = 34, 378, 94, 510, 38
OLDER_TAB_HEIGHT = 23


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
        self._names = [level_catalog.save_name(path) for path in self._paths]
        self.summaries = [read_summary(path, pack.scope) for path in self._paths]
        self.cursor = Cursor(game.mixer, self._reached_count - 1)
        self._map = CampaignMapView(self.cursor.index)
        self.hint_bar = HintBar(game.controls.label)
        self._start_on_arrival = False  # of the map's train at the selected station
        self._clock = self._rest_ticks = 0
        self._identity: str | None = None  # of the selected train, once it is known

    @property
    def unlocked_count(self) -> int:
        return len(self._paths) if self.pack.manifest.unlocked else self._reached_count

    @property
    def _reached_count(self) -> int:
        return self.game.progress_store.progress.unlocked_count(self._names)

    def on_enter(self) -> None:
        self.game.play_music("title")
        self._iris = IrisTransition(VIEW_WIDTH // 2, PANEL.top // 2)
        self._find_identity(may_load=True)

    def update(self, input: Input) -> None:
        self._clock += 1
        self._iris.update()
        self._map.update()
        input = self.hint_bar.handle_input(input)
        station = self.cursor.index
        self._move_cursor(input)
        self._rest_ticks = self._rest_ticks + 1 if station == self.cursor.index else 0
        if not (self._rest_ticks and self._identity):
            self._find_identity(may_load=self._rest_ticks >= REST_TICKS and self._map.arrived)
        if UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif UiCommand.CONFIRM in input.commands or (self._start_on_arrival and self._map.arrived):
            self._start_ride()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        medal_icons = [
            [medal if won else "wanted" for medal, won in self._medals(station).items()]
            for station in range(len(self._paths))
        ]
        self._map.draw(canvas, medal_icons, self.unlocked_count)
        self._draw_panel(canvas)
        self._iris.draw(canvas)

    def _move_cursor(self, input: Input) -> None:
        """One click selects a station, and a second starts its train."""
        for station, box in self._map.station_boxes().items():
            if station < self.unlocked_count and input.pointer.clicks(box):
                self._start_on_arrival = station == self.cursor.index
                if not self.cursor.move_to(station):
                    self.game.mixer.play("menu_move")
        if step := horizontal_step(input) or -vertical_step(input) or input.pointer.wheel:
            self._start_on_arrival = False
            if 0 <= self.cursor.index + step < self.unlocked_count:
                self.cursor.move_to(self.cursor.index + step)
        self._map.travel_to(self.cursor.index)

    def _find_identity(self, may_load: bool) -> None:
        identities, path = self.game.identities, self._paths[self.cursor.index]
        record, _assisted = self._record(self.cursor.index)
        ridden = (
            record or self._names[self.cursor.index] in self.game.progress_store.progress.passengers
        )
        if ridden and may_load:
            self._identity = identities.get_or_load(path, self.pack.scope)
        else:
            self._identity = identities.get(path)

    def _start_ride(self) -> None:
        game, number = self.game, self.cursor.index + 1
        self._start_on_arrival = False
        if train := try_load_train(game, self._paths[self.cursor.index], self.pack.scope):
            if number < len(self._paths):
                next_choice = Choice(_("Next train"), self._go_to_next_train)
            else:
                next_choice = Choice(_("Journey's end"), self._show_ending)
            label = _("Train {number}").format(number=number)
            card = TitleCard(train.level.intro, train.level.title, label)
            options = RideOptions(
                train, self._seats.players, self._seed, record=self._record_to, show_intro=False
            )
            play = partial(first_scene_of_ride, game, options, next_choice)
            game.scenes.push(CutsceneScene(game, [title_card_shot(card)], None, play))

    def _go_to_next_train(self) -> None:
        self.game.scenes.pop()
        self.cursor.index += 1
        self._map.travel_to(self.cursor.index)
        self._start_on_arrival, self._identity = True, None

    def _show_ending(self) -> None:
        medals = [won for each in range(len(self._paths)) for won in self._medals(each).values()]
        self.game.scenes.replace(
            ending_cutscene(self.game, self._seats.players, sum(medals), len(medals))
        )

    def _record(self, station: int) -> tuple[TrainRecord | None, bool]:
        progress, name = self.game.progress_store.progress, self._names[station]
        return progress.record_to_show(name, bool(self.game.settings.assists))

    def _medals(self, station: int) -> dict[str, bool]:
        """Whether each medal that is on offer has been won."""
        record, _assisted = self._record(station)
        offered = available_medals(self.summaries[station].par)
        return {medal: record is not None and medal in record.medals for medal in offered}

    def _draw_panel(self, canvas: pygame.Surface) -> None:
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        station, top = self.cursor.index, PANEL.top
        title, par = self.summaries[station]
        record, assisted = self._record(station)
        title = display_font().shorten(f"{station + 1}. {title}", STATS_X - TITLE_X - 10)
        display_font().draw(canvas, title, TITLE_X, top + 17)
        hints = [
            Hint("confirm", _("all aboard")),
            Hint("left right", _("choose")),
            Hint("back", _("back")),
        ]
        self.hint_bar.draw(canvas, hints, TITLE_X, top + 39, centred=False)
        if assisted:
            body_font().draw(canvas, _(ASSISTED_LABEL), STATS_X - 14, top + 43, 6, align="right")
        best = record.on_version(self._identity) if record and self._identity else None
        blank = NOT_KNOWN_YET if record and not self._identity else "—"
        stats = [
            (_("Par"), format_time(par) if par else "—"),
            (_("Best time"), format_time(best.ticks) if best else blank),
            (_("Best score"), str(best.score) if best else blank),
        ]
        for row, (name, value) in enumerate(stats):
            y = top + 17 + 13 * row
            body_font().draw(canvas, name, STATS_X, y, 4)
            body_font().draw(canvas, value, STATS_X + STATS_WIDTH, y, align="right")
        for column, (medal, won) in enumerate(self._medals(station).items()):
            x = MEDALS_X + column * MEDAL_SPACING
            draw_medal(canvas, medal, x, top + 12, won, self._clock)
        if self._identity and (count := self.game.identities.passenger_count(self._paths[station])):
            rescued = self.game.progress_store.progress.rescued(self._names[station], count)
            _draw_passengers(canvas, rescued)
        if older := describe_older_record(record, self._identity, self._rest_ticks):
            _draw_older_record(canvas, older)


def _draw_passengers(canvas: pygame.Surface, rescued: list[bool]) -> None:
    """On a tab above the medals."""
    box = pygame.Rect(0, 0, umbrellas_width(rescued) + 20, OLDER_TAB_HEIGHT + 2)
    box.bottomright = VIEW_WIDTH - 22, PANEL.top + 8
    draw_text_box(canvas, box)
    draw_umbrellas(canvas, box.left + 10, box.top + 6, rescued)


def _draw_older_record(canvas: pygame.Surface, text: str) -> None:
    """On a tab above the train's own records."""
    box = pygame.Rect(0, 0, body_font().width(text) + 24, OLDER_TAB_HEIGHT)
    box.midbottom = STATS_X + STATS_WIDTH // 2, PANEL.top + 10
    draw_text_box(canvas, box)
    body_font().draw(canvas, text, box.centerx, box.top + 8, 6, align="centre")
