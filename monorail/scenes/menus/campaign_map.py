"""The campaign: choosing a train on the route map, and going on from one to the next."""

from functools import partial

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.profile import level_catalog
from monorail.profile.level_summary import read_summary
from monorail.profile.progress import TrainRecord, available_medals
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.campaign_map_view import CampaignMapView
from monorail.scenes.open_file import try_load_train
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.records import ASSISTED
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.cutscene import CutsceneScene, card_shot
from monorail.scenes.story.ending import ending
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.iris_transition import IrisTransition
from monorail.ui.medals import draw_medal
from monorail.ui.menu import Choice
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.view.hud.time_format import format_time

PANEL = pygame.Rect(0, VIEW_HEIGHT - 68, VIEW_WIDTH, 68)
TITLE_X, FIGURES_X, FIGURES_WIDTH, MEDALS_X, MEDAL_PITCH = 34, 378, 94, 510, 38
HELP = (Hint("confirm", "all aboard"), Hint("left right", "choose"), Hint("back", "back"))


class CampaignMapScene(GameScene):
    def __init__(self, game: GameContext, players: int = 1) -> None:
        """There must be at least one train in the campaign."""
        super().__init__(game)
        self._players, self._paths = players, level_catalog.campaign()
        self._names = [level_catalog.save_name(path) for path in self._paths]
        self.billings = [read_summary(path) for path in self._paths]
        self.at = self.opened - 1
        self._map = CampaignMapView(self.at)
        self.hints = HintBar(game.controls.label)
        self._boarding = False  # as soon as the little train arrives
        self._clock = 0

    @property
    def opened(self) -> int:
        return self.game.progress_store.progress.unlocked_count(self._names)

    def on_enter(self) -> None:
        self.game.play_music("title")
        self._iris = IrisTransition(VIEW_WIDTH // 2, PANEL.top // 2)

    def update(self, input: Input) -> None:
        self._clock += 1
        self._iris.update()
        self._map.update()
        input = self.hints.handle_input(input)
        for station, box in self._map.stations().items():
            if station < self.opened and input.pointer.clicks(box):
                self.game.mixer.play("menu_move")
                self._boarding = station == self.at  # one click chooses, and another boards
                self._choose(station)
        if way := horizontal_step(input) or -vertical_step(input) or input.pointer.wheel:
            self._boarding = False
            if 0 <= self.at + way < self.opened:
                self.game.mixer.play("menu_move")
                self._choose(self.at + way)
        if UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif UiCommand.CONFIRM in input.commands or (self._boarding and self._map.arrived):
            self._board()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        pips = [
            [medal if won else "wanted" for medal, won in self._medals(station).items()]
            for station in range(len(self._paths))
        ]
        self._map.draw(canvas, pips, self.opened)
        self._draw_panel(canvas)
        self._iris.draw(canvas)

    def _choose(self, station: int) -> None:
        self.at = station
        self._map.head_for(station)

    def _board(self) -> None:
        game, self._boarding = self.game, False
        if train := try_load_train(game, self._paths[self.at]):
            if self.at + 1 < len(self._paths):
                onward = Choice("Next train", self._steam_on)
            else:
                onward = Choice("Journey's end", self._end_the_story)
            card = TitleCard(train.level.intro, train.level.title, f"Train {self.at + 1}")
            play = partial(PlayScene, game, RideOptions(train, self._players), onward=onward)
            game.scenes.push(CutsceneScene(game, [card_shot(card)], None, play))

    def _steam_on(self) -> None:
        self.game.scenes.pop()
        self._choose(self.at + 1)
        self._boarding = True

    def _end_the_story(self) -> None:
        medals = [won for each in range(len(self._paths)) for won in self._medals(each).values()]
        self.game.scenes.replace(ending(self.game, self._players, sum(medals), len(medals)))

    def _record(self, station: int) -> tuple[TrainRecord | None, bool]:
        """And whether it was assisted. Of two, the one that suits how the player rides now."""
        progress, name = self.game.progress_store.progress, self._names[station]
        plain, assisted = progress.trains.get(name), progress.assisted_trains.get(name)
        if assisted and (self.game.settings.assists or not plain):
            return assisted, True
        return plain, False

    def _medals(self, station: int) -> dict[str, bool]:
        """Whether each one that is on offer has been won."""
        record, _ = self._record(station)
        offered = available_medals(self.billings[station].par)
        return {medal: record is not None and medal in record.medals for medal in offered}

    def _draw_panel(self, canvas: pygame.Surface) -> None:
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        (title, par), top = self.billings[self.at], PANEL.top
        record, assisted = self._record(self.at)
        title = display_font().shorten(f"{self.at + 1}. {title}", FIGURES_X - TITLE_X - 10)
        display_font().draw(canvas, title, TITLE_X, top + 17)
        self.hints.draw(canvas, HELP, TITLE_X, top + 39, centred=False)
        if assisted:
            body_font().draw(canvas, ASSISTED, FIGURES_X - 14, top + 43, 6, align="right")
        figures = {
            "Par": par and format_time(par),
            "Best time": record and format_time(record.ticks),
            "Best score": record and str(record.score),
        }
        for row, (name, figure) in enumerate(figures.items()):
            y = top + 17 + 13 * row
            body_font().draw(canvas, name, FIGURES_X, y, 4)
            body_font().draw(
                canvas, str(figure or "—"), FIGURES_X + FIGURES_WIDTH, y, align="right"
            )
        for number, (medal, won) in enumerate(self._medals(self.at).items()):
            draw_medal(canvas, medal, MEDALS_X + number * MEDAL_PITCH, top + 12, won, self._clock)
