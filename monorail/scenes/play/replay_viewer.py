"""The replay viewer, with pause, speed and seek."""

from collections.abc import Callable
from functools import partial

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, TONES
from monorail.i18n import _
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.runs.replay import Replay
from monorail.runs.replay.playback import Playback
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.play.presenter import RidePresenter
from monorail.scenes.play.scenery_and_music import with_seeded_scenery
from monorail.shell.hit_stop import WorldClock
from monorail.shell.viewport import EMPTY_RECT, WHOLE_CANVAS
from monorail.tiled import Train
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.view.actors.ghost import draw_ghost
from monorail.view.draw_context import DrawContext
from monorail.view.hud.time_format import format_time
from monorail.view.train.level_graphics import LevelGraphics

SPEEDS = (0.25, 0.5, 1, 2, 4)
SEEK_TICKS = seconds(3)
BAR_TOP = VIEW_HEIGHT - 20
BAR_TICKS = seconds(2)  # for which it stays after the last input, while the replay plays
SEEK_BAR = pygame.Rect(0, BAR_TOP - 8, VIEW_WIDTH, 10)  # where a click seeks


class ReplayScene(GameScene):
    def __init__(self, game: GameContext, replay: Replay, train: Train) -> None:
        super().__init__(game)
        self.playback = Playback(replay, train.level)
        self.paused, self.speed = False, 1.0
        self._train, self._world_clock = train, WorldClock()
        self._graphics = LevelGraphics(with_seeded_scenery(train, replay.seed).art)
        self._hint_bar = HintBar(game.controls.label)
        self._bar_ticks = BAR_TICKS
        self._seek(0)
        game.preload_assets(train.art.assets)

    def on_enter(self) -> None:
        self.game.mixer.set_paused(self.paused)

    def on_interrupt(self) -> None:
        self._set_paused(True)

    def update(self, input: Input) -> None:
        input = self._hint_bar.handle_input(input)
        if UiCommand.BACK in input.commands:
            self.game.scenes.pop()
            return
        self._handle_input(input)
        pointer = input.pointer
        is_wanted = input.commands or pointer.moved or pointer.clicked or pointer.wheel
        self._bar_ticks = BAR_TICKS if is_wanted else max(self._bar_ticks - 1, 0)
        self._world_clock.slowdown = max(round(1 / self.speed), 1)
        if UiCommand.STEP in input.commands if self.paused else self._world_clock.should_step():
            for _step in range(max(round(self.speed), 1)):
                self._advance()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        playback = self.playback
        extras: list[Callable[[DrawContext], None]] = []
        if not playback.in_sync:
            tick = playback.tick + playback.finished
            extras.append(partial(draw_ghost, replay=playback.replay, tick=tick, solid=True))
        self._presenter.draw(
            canvas, 1 if self.paused else self._world_clock.interpolation(interpolation), extras
        )
        if not playback.in_sync:
            warning = _("The level or the rules have changed since: this is only the hero's track.")
            body_font().draw(canvas, warning, VIEW_WIDTH // 2, 32, align="centre", outline=0)
        self._draw_bar(canvas)

    def dirty_rect(self) -> pygame.Rect:
        return EMPTY_RECT if self.paused else WHOLE_CANVAS

    def _handle_input(self, input: Input) -> None:
        playback, pointer = self.playback, input.pointer
        toggled = not input.commands.isdisjoint({UiCommand.CONFIRM, UiCommand.PAUSE})
        if UiCommand.RETRY in input.commands or (toggled and playback.finished and not self.paused):
            self._seek(0)
        elif toggled:
            self._set_paused(not self.paused)
        if step := horizontal_step(input):
            self._seek(playback.tick + step * SEEK_TICKS)
        if pointer.clicks(SEEK_BAR):
            self._seek(playback.replay.ticks * pointer.position[0] // VIEW_WIDTH)
        index = SPEEDS.index(self.speed) - vertical_step(input) - pointer.wheel
        self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def _advance(self) -> None:
        playback = self.playback
        if not playback.in_sync:
            playback.step()
            self._presenter.update(playback.world_around_track(), [])
        elif not playback.finished:
            events = playback.step()
            self._presenter.update(playback.world, events)
        elif playback.world.outcome:
            self._presenter.update(playback.world, playback.world.step_aftermath())

    def _seek(self, tick: int) -> None:
        playback = self.playback
        playback.seek(min(tick, playback.replay.ticks - 1))  # so that the ending is always seen
        world = playback.world if playback.in_sync else playback.world_around_track()
        self._presenter = RidePresenter(
            self.game, self._train, self._graphics, world, playback.replay.seed
        )
        if dialogue := self._presenter.view.dialogue:
            dialogue.lowest = BAR_TOP - 1

    def _set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.game.mixer.set_paused(paused)

    def _draw_bar(self, canvas: pygame.Surface) -> None:
        """Left alone, it folds down to its line of progress, so as to hide nothing."""
        tick, ticks = self.playback.tick, self.playback.replay.ticks
        is_open = self._bar_ticks or self.paused or self.playback.finished
        top = BAR_TOP if is_open else VIEW_HEIGHT - 2
        canvas.fill(BLACK, (0, top, VIEW_WIDTH, VIEW_HEIGHT - top))
        canvas.fill(TONES[2], (0, top, VIEW_WIDTH, 2))
        canvas.fill(TONES[7], (0, top, VIEW_WIDTH * tick // max(ticks, 1), 2))
        if not is_open:
            return
        body_font().draw(canvas, f"{format_time(tick)} / {format_time(ticks)}", 6, BAR_TOP + 7)
        status = _("Paused") if self.paused else _("Speed {speed}").format(speed=f"{self.speed:g}")
        body_font().draw(canvas, status, VIEW_WIDTH - 6, BAR_TOP + 7, align="right")
        hints = [
            Hint("confirm", _("pause")),
            Hint("left right", _("seek")),
            Hint("up down", _("speed")),
            Hint("back", _("leave")),
        ]
        self._hint_bar.draw(canvas, hints, VIEW_WIDTH // 2, BAR_TOP + 4)
