"""The railway map: its line, the stations along it, and the little train that runs between them.

One sheet has room for ten stations. A longer campaign carries on over the page.
"""

import json
from collections.abc import Sequence
from functools import cache

import pygame

from monorail.folders import ASSETS
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet

DASH = 5
CAR_SPACING = 17
TOP_SPEED, PULL = 3.0, 0.12  # pixels a tick, and how much is gained or lost in one
PUFF_EVERY, PUFF_TICKS = 7, 35
PIP_SPACING = 8


@cache
def _survey() -> tuple[list[tuple[int, int]], list[int]]:
    """The line a pixel at a time, and how far along it each station is."""
    survey = json.loads((ASSETS / "sprites" / "route_line.json").read_text(encoding="utf-8"))
    return [(x, y) for x, y in survey["line"]], survey["stations"]


class CampaignMapView:
    def __init__(self, station: int) -> None:
        """Stations count from 0."""
        self._line, self._stops = _survey()
        self._page, stop = divmod(station, len(self._stops))
        self._along = self._goal = float(self._stops[stop])
        self._speed, self._way = 0.0, 1
        self._puffs: list[tuple[int, int, int]] = []  # x, y and when
        self._clock = 0

    @property
    def arrived(self) -> bool:
        return self._along == self._goal

    def stations(self) -> dict[int, pygame.Rect]:
        """Where each one on this page is."""
        places = enumerate(
            (self._line[stop] for stop in self._stops), self._page * len(self._stops)
        )
        return {station: pygame.Rect(x - 16, y - 12, 32, 42) for station, (x, y) in places}

    def head_for(self, station: int) -> None:
        page, stop = divmod(station, len(self._stops))
        if page != self._page:
            self._along = 0 if page > self._page else len(self._line) - 1
        self._page, self._goal = page, self._stops[stop]

    def update(self) -> None:
        self._clock += 1
        ahead = self._goal - self._along
        if ahead:
            self._way = 1 if ahead > 0 else -1
        # It hurries when it is several stations behind, and always brakes in time.
        hurry = 1 + abs(ahead) / 200
        braking = (2 * PULL * hurry * abs(ahead)) ** 0.5
        self._speed = min(self._speed + PULL * hurry, TOP_SPEED * hurry, braking)
        there = self._speed >= abs(ahead)
        self._along = self._goal if there else self._along + self._way * self._speed
        if self._clock % (PUFF_EVERY if there else PUFF_EVERY // 2) == 0:
            x, y, facing = self._place(self._along)
            self._puffs.append((x + 6 * facing, y - 18, self._clock))
        self._puffs = [puff for puff in self._puffs if self._clock - puff[2] < PUFF_TICKS]

    def draw(self, canvas: pygame.Surface, pips: Sequence[Sequence[str]], opened: int) -> None:
        """`pips` names each station's row of little medals. The first `opened` are in service."""
        sprite_sheet("route_map").draw(canvas, 0, 0, "sheet")
        first = self._page * len(self._stops)
        beyond = opened - first > len(self._stops)
        self._draw_track(canvas, len(self._line) if beyond else self._stops[opened - first - 1])
        for station, stop in zip(range(first, len(pips)), self._stops, strict=False):
            self._draw_station(canvas, stop, station, pips[station] if station < opened else None)
        self._draw_train(canvas)

    def _draw_track(self, canvas: pygame.Surface, end: int) -> None:
        """Over the surveyor's dotted line, as far as the trains run."""
        for point in self._line[:end]:
            pygame.draw.circle(canvas, BLACK, point, 2)
        for start in range(0, end - DASH, 2 * DASH):
            for x, y in self._line[start : start + DASH - 1]:
                canvas.fill(WHITE, (x - 1, y - 1, 2, 2))

    def _draw_station(
        self, canvas: pygame.Surface, stop: int, station: int, pips: Sequence[str] | None
    ) -> None:
        (x, y), marks = self._line[stop], sprite_sheet("route_station")
        if pips is None:
            marks.draw(canvas, x, y, "locked")
            return
        chosen = stop == self._goal
        marks.draw(canvas, x, y, "chosen" if chosen else "open")
        body_font().draw(canvas, str(station + 1), x, y + 8, 7 if chosen else 0, align="centre")
        for number, pip in enumerate(pips):
            offset = (2 * number - len(pips) + 1) * PIP_SPACING // 2
            sprite_sheet("route_pips").draw(canvas, x + offset, y + 23, pip)

    def _draw_train(self, canvas: pygame.Surface) -> None:
        stock, turn = sprite_sheet("route_train"), 0 if self.arrived else self._clock // 3
        for place, row in ((2, "caboose"), (1, "coach"), (0, "engine")):
            x, y, facing = self._place(self._along - self._way * place * CAR_SPACING)
            stock.draw(canvas, x, y, row, turn + place, facing)
        for x, y, born in self._puffs:
            age = self._clock - born
            number = age * stock.frame_counts["puff"] // PUFF_TICKS
            stock.draw(canvas, x - age // 3, y - age // 2, "puff", number)
        x, y = self._line[int(self._goal)]
        sprite_sheet("route_arrow").draw(
            canvas, x, y - 19 - abs(self._clock // 6 % 6 - 3), "pointing"
        )

    def _place(self, along: float) -> tuple[int, int, int]:
        at = min(max(round(along), 1), len(self._line) - 2)
        behind, ahead = self._line[max(at - 6, 0)], self._line[min(at + 6, len(self._line) - 1)]
        return *self._line[at], self._way if ahead[0] >= behind[0] else -self._way
