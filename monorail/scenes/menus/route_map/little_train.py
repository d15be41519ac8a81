"""The little train that runs along the route map's line to the chosen station."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.tiled.route.page import Pixel

CAR_SPACING = 17
TOP_SPEED, ACCELERATION = 3.0, 0.12  # in pixels and ticks
PUFF_INTERVAL, PUFF_TICKS = 7, 35


class MapPuff(NamedTuple):
    x: int
    y: int
    born: int  # by the train's clock


class LittleTrain:
    """A position is a distance along the line, in pixels."""

    def __init__(self, line: Sequence[Pixel], position: int) -> None:
        self._line, self.target = line, position
        self._position = float(position)
        self._speed, self._direction = 0.0, 1
        self._puffs: list[MapPuff] = []
        self._clock = 0

    @property
    def arrived(self) -> bool:
        return self._position == self.target

    def update(self) -> None:
        self._clock += 1
        distance = abs(self.target - self._position)
        if distance:
            self._direction = 1 if self.target > self._position else -1
        # It goes faster when it is several stations behind, and always brakes in time.
        boost = 1 + distance / 200
        stopping_speed = (2 * ACCELERATION * boost * distance) ** 0.5
        self._speed = min(self._speed + ACCELERATION * boost, TOP_SPEED * boost, stopping_speed)
        if self._speed >= distance:
            self._position, puff_interval = self.target, PUFF_INTERVAL
        else:
            self._position += self._direction * self._speed
            puff_interval = PUFF_INTERVAL // 2
        if self._clock % puff_interval == 0:
            x, y, facing = self._pose_at(self._position)
            self._puffs.append(MapPuff(x + 6 * facing, y - 18, self._clock))
        self._puffs = [puff for puff in self._puffs if self._clock - puff.born < PUFF_TICKS]

    def draw(self, canvas: pygame.Surface) -> None:
        sprites, frame = sprite_sheet("route_train"), 0 if self.arrived else self._clock // 3
        for car, animation in ((2, "caboose"), (1, "coach"), (0, "engine")):
            x, y, facing = self._pose_at(self._position - self._direction * car * CAR_SPACING)
            sprites.draw(canvas, x, y, animation, frame + car, facing)
        for puff in self._puffs:
            age = self._clock - puff.born
            frame = age * sprites.frame_counts["puff"] // PUFF_TICKS
            sprites.draw(canvas, puff.x - age // 3, puff.y - age // 2, "puff", frame)
        x, y = self._line[self.target]
        bob = abs(self._clock // 6 % 6 - 3)
        sprite_sheet("route_arrow").draw(canvas, x, y - 19 - bob, "pointing")

    def _pose_at(self, position: float) -> tuple[int, int, int]:
        """The x, y and facing of a car there."""
        last = len(self._line) - 1
        index = min(max(round(position), 1), last - 1)
        behind, ahead = self._line[max(index - 6, 0)], self._line[min(index + 6, last)]
        return *self._line[index], self._direction if ahead[0] >= behind[0] else -self._direction
