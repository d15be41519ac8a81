"""Draws the station: a wall that scrolls, and the heroes, who run to the selected poster."""

import math
from collections.abc import Callable

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.menus.own_trains.poster import POSTER_SIZE, Poster, render_poster

BAY_WIDTH, BAYS_IN_SIGHT = 152, 4  # a bay is the wall for one poster
POSTER_TOP, FURNITURE_Y, HERO_Y = 42, 253, 258
EASING, MIN_SPEED = 0.16, 3.0  # the share of the way that is covered in a tick, and pixels
PARTNER_BEHIND = 30
FURNITURE = ("bench", "churns", "palm", "trunks")


class StationView:
    """Bays count from 0, and x is in pixels along the wall from the middle of that one."""

    def __init__(self) -> None:
        self._camera = self._camera_target = self._hero = 0.0
        self._selected, self._count, self._facing, self._clock = 0, 1, 1, 0

    @property
    def is_still(self) -> bool:
        return self._camera == self._camera_target and self._hero == self._selected * BAY_WIDTH

    def aim(self, selected: int, framed: range, count: int) -> None:
        """`framed` are the bays to have in the middle of the screen, of `count` with posters."""
        self._selected, self._count = selected, count
        self._camera_target = (framed[0] + framed[-1]) * BAY_WIDTH / 2
        if self._clock == 0:
            self._camera = self._camera_target

    def update(self) -> None:
        self._clock += 1
        target = self._selected * BAY_WIDTH
        if target != self._hero:
            self._facing = 1 if target > self._hero else -1
        self._camera = _approach(self._camera, self._camera_target)
        self._hero = _approach(self._hero, target)

    def poster_boxes(self) -> dict[int, pygame.Rect]:
        """Of those in sight, even in part."""
        box = pygame.Rect((-POSTER_SIZE[0] // 2, POSTER_TOP), POSTER_SIZE)
        bays = (bay for bay in self._bays() if 0 <= bay < self._count)
        return {bay: box.move(self._on_screen(bay * BAY_WIDTH), 0) for bay in bays}

    def draw(
        self, canvas: pygame.Surface, poster_at: Callable[[int], Poster], players: int
    ) -> None:
        for bay in self._bays():
            self._draw_bay(canvas, bay)
        for bay, box in self.poster_boxes().items():
            if bay == self._selected:
                canvas.fill(WHITE, box.inflate(4, 4).clip(canvas.get_rect()))
            canvas.blit(render_poster(poster_at(bay), bay == self._selected), box)
        for bay in self._bays():
            x, row = self._on_screen((bay + 0.5) * BAY_WIDTH), FURNITURE[bay % len(FURNITURE)]
            frame = (self._clock + 37 * bay) % 110 // 80
            sprite_sheet("station_furniture").draw(canvas, x, FURNITURE_Y, row, frame)
        self._draw_heroes(canvas, players)
        self._draw_signs(canvas)

    def _bays(self) -> range:
        reach = (VIEW_WIDTH + BAY_WIDTH) / 2
        first, last = ((self._camera + side * reach) / BAY_WIDTH for side in (-1, 1))
        return range(math.ceil(first), math.floor(last) + 1)

    def _on_screen(self, x: float) -> int:
        return round(x) - round(self._camera) + VIEW_WIDTH // 2

    def _draw_bay(self, canvas: pygame.Surface, bay: int) -> None:
        x, row = self._on_screen(bay * BAY_WIDTH), "plain"
        if 0 <= bay < self._count:
            row = "lit" if bay == self._selected else "dark"
        sprite_sheet("station_wall").draw(canvas, x, 0, row, bay)
        fixtures = {-2: "clock", -1: "booking", self._count: "door"}
        if bay in fixtures:
            sprite_sheet("station_fixtures").draw(canvas, x, 0, fixtures[bay])
        sprite_sheet("station_canopy").draw(canvas, x, 0, "valance")

    def _draw_heroes(self, canvas: pygame.Surface, players: int) -> None:
        has_arrived = self._hero == self._selected * BAY_WIDTH
        row, frame = ("idle", self._clock // 8) if has_arrived else ("run", self._clock // 3)
        for player, sheet in enumerate(("hero", "partner")[:players]):
            x = self._on_screen(self._hero + PARTNER_BEHIND * ((players - 1) / 2 - player))
            sprite_sheet(sheet).draw(canvas, x, HERO_Y, row, frame + 3 * player, self._facing)

    def _draw_signs(self, canvas: pygame.Surface) -> None:
        heading = _("Your own trains")
        sign = nine_slice("station_sign", (display_font().width(heading) + 32, 26))
        box = canvas.blit(sign, sign.get_rect(midtop=(VIEW_WIDTH // 2, 1)))
        display_font().draw(canvas, heading, box.centerx, box.top + 6, align="centre")
        if self._count > BAYS_IN_SIGHT and self._selected < self._count - 1:
            place = _("{number} of {total}").format(
                number=self._selected + 1, total=self._count - 1
            )
            sign = nine_slice("station_sign", (body_font().width(place) + 24, 21))
            box = canvas.blit(sign, sign.get_rect(topright=(VIEW_WIDTH - 12, 3)))
            body_font().draw(canvas, place, box.centerx, box.top + 7, align="centre")


def _approach(value: float, target: float) -> float:
    """From far away it skips all but the last screenful, which would only flicker past."""
    distance = min(abs(target - value), VIEW_WIDTH)
    remaining = max(distance - max(distance * EASING, MIN_SPEED), 0)
    return target - math.copysign(remaining, target - value)
