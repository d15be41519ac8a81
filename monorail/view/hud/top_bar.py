"""The HUD's top bar: each player's corner, the minimap, the time that is left, and the score."""

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.events import Event
from monorail.rules.outcome import Outcome
from monorail.rules.state import Place
from monorail.rules.systems.deadline import ALARM_SECONDS
from monorail.rules.units import TICKS_PER_SECOND, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.hud.boss_health_bar import draw_boss_health_bars
from monorail.view.hud.boss_name_card import draw_boss_name_card
from monorail.view.hud.minimap import FLOOR, draw_minimap
from monorail.view.hud.passenger_count import PassengerCount
from monorail.view.hud.player_corner import CORNER_WIDTH, PlayerCorner
from monorail.view.hud.steam_gauge import SteamGauge
from monorail.view.hud.time_format import format_time

HEIGHT, TAB_HEIGHT = 22, 12
TRACK_LEFT, TRACK_WIDTH = 392, 84
# Pixels left of where the score ends.
CLOCK_START, CLOCK_END, GAUGE_MIDDLE = 158, 112, 94


class Hud:
    def __init__(self, world: World, rescued_before: frozenset[Place] = frozenset()) -> None:
        self._world = world
        self._shown_score = world.score
        self._time_left = world.deadline - world.tick
        self._ride_ticks, self._is_over = world.tick, False
        self._corners = [PlayerCorner(hero.player) for hero in world.heroes]
        self._right = VIEW_WIDTH - CORNER_WIDTH * (len(world.heroes) - 1)  # of what they share
        self._gauge, self._passengers = SteamGauge(world), PassengerCount(world, rescued_before)

    def update(self, world: World, events: list[Event]) -> None:
        self._world = world
        if not world.outcome or world.outcome is Outcome.CRASHED:
            self._time_left = max(world.deadline - world.tick, 0)
        if not self._is_over:  # the world's ticks go on after the ride has ended
            self._ride_ticks, self._is_over = world.tick, bool(world.outcome)
        # It counts up gradually, but goes back at once in a rewind.
        shown = min(self._shown_score, world.score)
        self._shown_score = shown - (shown - world.score) // 6
        self._gauge.update(world)
        self._passengers.update(world)
        for corner in self._corners:
            corner.update(world, events)

    def draw(self, canvas: pygame.Surface, accessibility: AccessibilitySettings) -> None:
        canvas.fill(BLACK, (0, 0, VIEW_WIDTH, HEIGHT))
        for corner in self._corners:
            corner.draw(canvas, self._world)
        draw_minimap(canvas, self._world, accessibility.reduced_flashing)
        if self._world.deadline:
            self._draw_time_left(canvas)
        elif self._world.level.endless:
            reached = max(hero.car for hero in self._world.heroes) + 1
            text = _("Car {number}").format(number=reached)
            display_font().draw(canvas, text, self._right - CLOCK_END, 4, align="right")
        draw_boss_health_bars(canvas, self._world, accessibility.reduced_flashing)
        draw_boss_name_card(canvas, self._world)
        display_font().draw(canvas, f"{self._shown_score:06}", self._right - 6, 4, align="right")
        self._passengers.draw(canvas, HEIGHT)
        if self._world.level.down_shot:
            self._gauge.draw(canvas, self._right - GAUGE_MIDDLE, HEIGHT)
        if accessibility.timer or self._world.assists:
            self._draw_tab(canvas, accessibility.timer)

    def _draw_tab(self, canvas: pygame.Surface, show_timer: bool) -> None:
        """Under the score: the assists' horseshoe, and the speedrun timer."""
        mark, time = "℧" * bool(self._world.assists), format_time(self._ride_ticks) * show_timer
        # Digits are monospaced, or the changing hundredths would make the text jitter.
        widths = [3 if character in ":." else 6 for character in time]
        width = sum(widths) + 11 * len(mark)
        x = self._right - 5 - width + 3 * (not show_timer)
        tab = x - 6, HEIGHT, width + 15, TAB_HEIGHT
        pygame.draw.rect(
            canvas, BLACK, tab, border_bottom_left_radius=4, border_bottom_right_radius=4
        )
        body_font().draw(canvas, mark, x, HEIGHT + 1, 5)
        x += 11 * len(mark)
        for character, cell_width in zip(time, widths, strict=True):
            body_font().draw(canvas, character, x + cell_width // 2, HEIGHT + 1, align="centre")
            x += cell_width

    def _draw_time_left(self, canvas: pygame.Surface) -> None:
        ticks = self._time_left
        if self._right == VIEW_WIDTH:  # a second player's corner takes its room
            self._draw_line_left(canvas, ticks)
        seconds = -(-ticks // TICKS_PER_SECOND)
        dim = 0 < seconds <= ALARM_SECONDS and 0 < ticks % TICKS_PER_SECOND < 20
        clock = f"{seconds // 60}:{seconds % 60:02}"
        display_font().draw(canvas, clock, self._right - CLOCK_START, 4, 3 if dim else 7)

    def _draw_line_left(self, canvas: pygame.Surface, ticks: int) -> None:
        end, hud = TRACK_LEFT + TRACK_WIDTH - 16, sprite_sheet("hud")
        x = end - 12 - (end - 12 - TRACK_LEFT) * ticks // self._world.deadline
        canvas.fill(TONES[2], (TRACK_LEFT, FLOOR, TRACK_WIDTH, 1))
        canvas.fill(TONES[6], (x, FLOOR, TRACK_LEFT + TRACK_WIDTH - x, 1))
        hud.draw(canvas, x, FLOOR - 16, "locomotive")
        hud.draw(canvas, end, FLOOR - 16, "buffer")
