"""The designer's aids while a level plays: reloading, boxes, slow motion and single step."""

from typing import TYPE_CHECKING

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.shell.hit_stop import WorldClock
from monorail.tiled import Train
from monorail.ui.error_panel import draw_error_panel, error_messages
from monorail.view.draw_context import DrawContext
from monorail.workshop.debug_overlay import draw_overlay

if TYPE_CHECKING:
    from monorail.workshop.hot_reload import LevelWatcher

SLOW_MOTION = 4


class DebugTools:
    def __init__(self, watch: "LevelWatcher | None") -> None:
        self._watch = watch
        self.errors: list[str] = []
        self._boxes = self._slow = self.stepping = False

    def reloaded(self) -> Train | None:
        """The train, if it has just been saved and can be played."""
        reading = self._watch.poll() if self._watch else None
        if reading is None:
            return None
        self.errors = error_messages(reading.problems)
        return reading.train

    def allows_a_tick(self, input: Input, world_clock: WorldClock, speed: int) -> bool:
        """`speed` is the player's own, in percent."""
        commands = input.commands
        self._boxes ^= UiCommand.OVERLAY in commands
        if UiCommand.SLOW in commands:
            self._slow, self.stepping = not (self._slow or self.stepping), False
        self.stepping |= UiCommand.STEP in commands
        world_clock.slowdown = SLOW_MOTION if self._slow else 100 / speed
        return UiCommand.STEP in commands if self.stepping else world_clock.should_step()

    @property
    def bends_time(self) -> bool:
        return self._slow or self.stepping

    def draw_under_cards(self, ctx: DrawContext) -> None:
        if self._boxes:
            draw_overlay(ctx)
        if self.bends_time:
            mode = f"Tick {ctx.world.tick}. F6: next" if self.stepping else "Slow motion"
            body_font().draw(ctx.canvas, f"{mode}. F4: full speed", 6, 348, outline=0)

    def draw_errors(self, canvas: pygame.Surface) -> None:
        if self.errors:
            draw_error_panel(canvas, "That save cannot be played", self.errors)
