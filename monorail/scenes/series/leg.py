"""One ride of a series. It runs the series' clock, and hands on as soon as the leg is won."""

from collections.abc import Callable

import pygame

from monorail.controls import Input
from monorail.gfx import images
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.rules.outcome import Outcome
from monorail.rules.units import TICKS_PER_SECOND, VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.series.run import Series, SeriesRun
from monorail.tiled import Train
from monorail.view.actors.heroes import HAULING_TICKS
from monorail.view.hud import top_bar
from monorail.view.hud.time_format import format_target_time

TAB_WIDTH = 84


class LegScene(PlayScene):
    offers_first_car = False

    def __init__(
        self,
        game: GameContext,
        run: SeriesRun,
        train: Train,
        on_won: Callable[[pygame.Surface], None],
    ) -> None:
        """`on_won` is given the last frame, and must replace this scene."""
        options = RideOptions(
            train,
            game.controls.seats.players,
            car=run.series.start_car(train.level),
            show_intro=False,
            objective=_("Beat the boss!") if run.series is Series.BOSS_RUSH else "",
        )
        super().__init__(game, options, leave_text=_("Give up"))
        self._run, self._on_won = run, on_won
        self._ticks_since_brake = 0

    def update(self, input: Input) -> None:
        if self.attempt.world.outcome is Outcome.WON:
            self.attempt.advance()
            self._ticks_since_brake += 1
        else:
            self._ride(input)
        if self._ticks_since_brake > HAULING_TICKS or self._run.series.ends_early(
            self.attempt.world
        ):
            self._run.splits.append(self._run.ticks)
            last_frame = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
            self.attempt.draw(last_frame, 1, show_messages=False)
            self._on_won(last_frame)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        super().draw(canvas, interpolation)
        run, middle = self._run, VIEW_WIDTH // 2
        tab = middle - TAB_WIDTH // 2, top_bar.HEIGHT, TAB_WIDTH, top_bar.TAB_HEIGHT
        pygame.draw.rect(
            canvas, BLACK, tab, border_bottom_left_radius=4, border_bottom_right_radius=4
        )
        place, y = f"{len(run.splits) + 1}/{len(run.legs)}", top_bar.HEIGHT + 1
        body_font().draw(canvas, place, middle - 6, y, 5, align="right")
        body_font().draw(
            canvas, format_target_time(run.ticks - run.ticks % TICKS_PER_SECOND), middle + 4, y
        )

    def _ride(self, input: Input) -> None:
        attempt, run = self.attempt, self._run
        tick_before, was_over = attempt.world.tick, attempt.world.outcome
        super().update(input)
        if not was_over and attempt.world.tick > tick_before:  # a rewind gives no time back
            run.ticks += attempt.world.tick - tick_before
            run.assisted |= bool(attempt.world.assists)
            run.earns_records &= not self.debug_tools.alters_time
