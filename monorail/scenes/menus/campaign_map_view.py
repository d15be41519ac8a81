"""Draws the campaign map: its line, its stations, and the little train that follows the cursor.

One page has room for ten stations. A longer campaign continues on further pages.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame

from monorail.folders import ASSETS
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet

DASH_LENGTH = 5
CAR_SPACING = 17
TOP_SPEED, ACCELERATION = 3.0, 0.12  # in pixels and ticks
PUFF_INTERVAL, PUFF_TICKS = 7, 35
MEDAL_ICON_SPACING = 8


class MapPuff(NamedTuple):
    x: int
    y: int
    born: int  # by the map's clock


@cache
def _load_line() -> tuple[list[tuple[int, int]], list[int]]:
    """The line's points, a pixel apart, and each station's index among them."""
    data = json.loads((ASSETS / "sprites" / "route_line.json").read_text(encoding="utf-8"))
    return [(x, y) for x, y in data["line"]], data["stations"]


class CampaignMapView:
    """Stations count from 0. A position is a distance along the line, in pixels."""

    def __init__(self, station: int) -> None:
        self._line, self._station_positions = _load_line()
        self._page_size = len(self._station_positions)
        self._page, index = divmod(station, self._page_size)
        self._position = self._target = float(self._station_positions[index])
        self._speed, self._direction = 0.0, 1
        self._puffs: list[MapPuff] = []
        self._clock = 0

    @property
    def arrived(self) -> bool:
        return self._position == self._target

    def station_boxes(self) -> dict[int, pygame.Rect]:
        """Where each station of this page can be clicked."""
        points = (self._line[position] for position in self._station_positions)
        return {
            station: pygame.Rect(x - 16, y - 12, 32, 42)
            for station, (x, y) in enumerate(points, self._page * self._page_size)
        }

    def travel_to(self, station: int) -> None:
        page, index = divmod(station, self._page_size)
        if page != self._page:
            self._position = 0 if page > self._page else len(self._line) - 1
        self._page, self._target = page, self._station_positions[index]

    def update(self) -> None:
        self._clock += 1
        distance = abs(self._target - self._position)
        if distance:
            self._direction = 1 if self._target > self._position else -1
        # It goes faster when it is several stations behind, and always brakes in time.
        boost = 1 + distance / 200
        stopping_speed = (2 * ACCELERATION * boost * distance) ** 0.5
        self._speed = min(self._speed + ACCELERATION * boost, TOP_SPEED * boost, stopping_speed)
        if self._speed >= distance:
            self._position, puff_interval = self._target, PUFF_INTERVAL
        else:
            self._position += self._direction * self._speed
            puff_interval = PUFF_INTERVAL // 2
        if self._clock % puff_interval == 0:
            x, y, facing = self._pose_at(self._position)
            self._puffs.append(MapPuff(x + 6 * facing, y - 18, self._clock))
        self._puffs = [puff for puff in self._puffs if self._clock - puff.born < PUFF_TICKS]

    def draw(
        self, canvas: pygame.Surface, medal_icons: Sequence[Sequence[str]], unlocked_count: int
    ) -> None:
        """`medal_icons` names the icons under each station of the campaign."""
        sprite_sheet("route_map").draw(canvas, 0, 0, "sheet")
        first = self._page * self._page_size
        if unlocked_count - first > self._page_size:
            self._draw_track(canvas, len(self._line))
        else:
            self._draw_track(canvas, self._station_positions[unlocked_count - first - 1])
        stations = range(first, len(medal_icons))
        for station, position in zip(stations, self._station_positions, strict=False):
            if station < unlocked_count:
                self._draw_station(canvas, position, station, medal_icons[station])
            else:
                sprite_sheet("route_station").draw(canvas, *self._line[position], "locked")
        self._draw_train(canvas)

    def _draw_track(self, canvas: pygame.Surface, end: int) -> None:
        """Over the dotted line in the map's image, as far as the last unlocked station."""
        for point in self._line[:end]:
            pygame.draw.circle(canvas, BLACK, point, 2)
        for start in range(0, end - DASH_LENGTH, 2 * DASH_LENGTH):
            for x, y in self._line[start : start + DASH_LENGTH - 1]:
                canvas.fill(WHITE, (x - 1, y - 1, 2, 2))

    def _draw_station(
        self, canvas: pygame.Surface, position: int, station: int, medal_icons: Sequence[str]
    ) -> None:
        (x, y), selected = self._line[position], position == self._target
        sprite_sheet("route_station").draw(canvas, x, y, "chosen" if selected else "open")
        body_font().draw(canvas, str(station + 1), x, y + 8, 7 if selected else 0, align="centre")
        for index, icon in enumerate(medal_icons):
            offset = (2 * index - len(medal_icons) + 1) * MEDAL_ICON_SPACING // 2
            sprite_sheet("route_pips").draw(canvas, x + offset, y + 23, icon)

    def _draw_train(self, canvas: pygame.Surface) -> None:
        sprites, frame = sprite_sheet("route_train"), 0 if self.arrived else self._clock // 3
        for car, animation in ((2, "caboose"), (1, "coach"), (0, "engine")):
            x, y, facing = self._pose_at(self._position - self._direction * car * CAR_SPACING)
            sprites.draw(canvas, x, y, animation, frame + car, facing)
        for puff in self._puffs:
            age = self._clock - puff.born
            frame = age * sprites.frame_counts["puff"] // PUFF_TICKS
            sprites.draw(canvas, puff.x - age // 3, puff.y - age // 2, "puff", frame)
        x, y = self._line[int(self._target)]
        bob = abs(self._clock // 6 % 6 - 3)
        sprite_sheet("route_arrow").draw(canvas, x, y - 19 - bob, "pointing")

    def _pose_at(self, position: float) -> tuple[int, int, int]:
        """The x, y and facing of a car there."""
        last = len(self._line) - 1
        index = min(max(round(position), 1), last - 1)
        behind, ahead = self._line[max(index - 6, 0)], self._line[min(index + 6, last)]
        return *self._line[index], self._direction if ahead[0] >= behind[0] else -self._direction
