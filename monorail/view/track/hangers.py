"""Draws what holds up a car or a mover that hangs: rods and trolleys on the track above it."""

import pygame

from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.view.track.trestle import DECK_DEPTH
from monorail.view.train.level_graphics import CarGraphics

NARROWEST_PAIR = 96  # anything narrower hangs by one rod
BROKEN_ROD = 14  # pixels of it stay on the track, and as many on what has fallen


def draw_hangers(
    canvas: pygame.Surface,
    graphics: CarGraphics,
    width: int,
    corner: tuple[int, int],
    frame: int,
    track: int | None = None,
    is_broken: bool = False,
) -> None:
    """Each rod goes down behind the first tile that it meets.

    `track` is the row of the track's top, unless that runs along its own top edge.
    """
    x, y = corner
    track = y - DECK_DEPTH if track is None else track
    for along in (width // 5, width - width // 5) if width >= NARROWEST_PAIR else (width // 2,):
        top, bottom = track + DECK_DEPTH, y + graphics.top_at(along)
        if is_broken:
            draw_rod(canvas, x + along, top, top + BROKEN_ROD)
            top = max(top, bottom - 2 * BROKEN_ROD)
        draw_rod(canvas, x + along, top, bottom)
        draw_trolley(canvas, x + along, track, frame)


def draw_trolley(canvas: pygame.Surface, x: int, track: int, frame: int) -> None:
    sprite_sheet("trolley").draw(canvas, x, track, "rolling", frame)


def draw_rod(canvas: pygame.Surface, x: int, top: int, bottom: int) -> None:
    if bottom > top:
        pygame.draw.rect(canvas, TONES[3], (x - 1, top, 3, bottom - top))
        pygame.draw.rect(canvas, TONES[4], (x, top, 1, bottom - top))
