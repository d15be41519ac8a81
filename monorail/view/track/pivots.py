"""Draws what carries a mover whose `track` is `pivot`: a wheel for a loop, or else a swing.

The pivot is the centre of the circle through three points of the path.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.level.path import Path, Repeat

LARGEST_RADIUS = 1024  # a flatter path has no pivot
RIM_DEPTH, RIM_BAYS = 12, 32
SPOKE_SPREAD = 7  # a spoke is two rods, so far to each side of the hub
SWING_INSET = 10  # of its rods, from the mover's ends
SAME_HUB = 4  # pixels
IRON, SHEEN = TONES[4], TONES[5]  # lighter than anything that can be stood on


class Arm(NamedTuple):
    """On the canvas."""

    path: Path
    start: Vector2  # the mover's middle, at the start of its path
    end: Vector2 | None  # and now; None if it has fallen off
    width: int


def draw_pivots(canvas: pygame.Surface, arms: Iterable[Arm]) -> None:
    """Movers that go round the same hub share one wheel."""
    hubs: list[Vector2] = []
    for path, start, end, width in arms:
        if end is None or (centre := centre_of(path)) is None:
            continue
        hub, is_wheel = start + centre, path.repeat is Repeat.LOOP
        if all(hub.distance_to(each) > SAME_HUB for each in hubs):
            hubs.append(hub)
            if is_wheel:
                _draw_rim(canvas, hub, end - hub)
        if is_wheel:
            _draw_spoke(canvas, hub, end)
        else:
            _draw_swing(canvas, hub, end, width)
    for hub in hubs:
        sprite_sheet("hub").draw(canvas, round(hub.x), round(hub.y), "idle")


@lru_cache(maxsize=256)
def centre_of(path: Path) -> tuple[float, float] | None:
    """From the path's first point."""
    count = len(path.points)
    b, c = (Vector2(path.points[count * third // 3]) for third in (1, 2))
    if not (area := 2 * b.cross(c)):
        return None
    centre = (b * c.length_squared() - c * b.length_squared()).rotate(90) / area
    return (centre.x, centre.y) if centre.length() <= LARGEST_RADIUS else None


def _draw_rim(canvas: pygame.Surface, hub: Vector2, radius: Vector2) -> None:
    """Two hoops with a zigzag between them, which shows it turning."""
    outer = radius.length()
    inner = max(outer - RIM_DEPTH, 1)
    zigzag = [
        hub + radius.rotate(180 * n / RIM_BAYS) * (inner / max(outer, 1) if n % 2 else 1)
        for n in range(2 * RIM_BAYS)
    ]
    pygame.draw.lines(canvas, IRON, True, zigzag)
    pygame.draw.circle(canvas, IRON, hub, inner + 1, 2)
    pygame.draw.circle(canvas, IRON, hub, outer + 2, 4)
    pygame.draw.circle(canvas, SHEEN, hub, outer + 1, 1)


def _draw_spoke(canvas: pygame.Surface, hub: Vector2, end: Vector2) -> None:
    aside = Vector2().move_towards((end - hub).rotate(90), SPOKE_SPREAD)
    for root in (hub + aside, hub - aside):
        pygame.draw.line(canvas, IRON, root, end)


def _draw_swing(canvas: pygame.Surface, hub: Vector2, end: Vector2, width: int) -> None:
    reach = max(width // 2 - SWING_INSET, 0)
    for foot in (end - (reach, 0), end + (reach, 0)):  # noqa: RUF005 - these are vectors
        pygame.draw.line(canvas, BLACK, hub, foot, 3)
        pygame.draw.line(canvas, TONES[3], hub, foot)
