"""Debugging aids while a level plays: hot reload, hitbox overlay, slow motion and single step."""

from typing import TYPE_CHECKING

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.i18n import _
from monorail.shell.hit_stop import WorldClock
from monorail.tiled import Train
from monorail.ui.error_panel import draw_error_panel, error_messages
from monorail.view.draw_context import DrawContext
from monorail.workshop.debug_overlay import draw_overlay

if TYPE_CHECKING:
    from monorail.workshop.hot_reload import LevelWatcher

SLOW_MOTION = 4  # ticks of the loop to one of the world


class DebugTools:
    def __init__(self, watcher: "LevelWatcher | None") -> None:
        self._watcher = watcher
        self.errors: list[str] = []  # in the level as it was last saved
        self._show_hitboxes = self._slow_motion = self.stepping = False

    @property
    def alters_time(self) -> bool:
        return self._slow_motion or self.stepping

    def poll_reload(self) -> Train | None:
        """The train, if it has just been saved and can be played."""
        result = self._watcher.poll() if self._watcher else None
        if result is None:
            return None
        self.errors = error_messages(result.problems)
        return result.train

    def handle_input(self, input: Input) -> None:
        self._show_hitboxes ^= UiCommand.OVERLAY in input.commands
        if UiCommand.SLOW in input.commands:
            self._slow_motion, self.stepping = not self.alters_time, False
        self.stepping |= UiCommand.STEP in input.commands

    def should_advance(self, input: Input, world_clock: WorldClock, speed: int) -> bool:
        """Whether the world moves in this tick. `speed` is the player's own, in percent."""
        world_clock.slowdown = SLOW_MOTION if self._slow_motion else 100 / speed
        return UiCommand.STEP in input.commands if self.stepping else world_clock.should_step()

    def draw_overlays(self, ctx: DrawContext) -> None:
        if self._show_hitboxes:
            draw_overlay(ctx)
        if self.stepping:
            status = _("Tick {tick}. F6: next. F4: full speed").format(tick=ctx.world.tick)
            body_font().draw(ctx.canvas, status, 6, 348, outline=0)
        elif self._slow_motion:
            body_font().draw(ctx.canvas, _("Slow motion. F4: full speed"), 6, 348, outline=0)

    def draw_errors(self, canvas: pygame.Surface) -> None:
        if self.errors:
            draw_error_panel(canvas, _("That save cannot be played"), self.errors)
