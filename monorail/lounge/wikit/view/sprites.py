"""Wikit's sprites: grass, lines, walls, items and players. Every x, y is a square's top left.

Players and the flag are taller than a square, so draw them from the top row down.
"""

from functools import cache, lru_cache

import pygame

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.sprites import SpriteSheet
from monorail.lounge.wikit.rules.pitch import END_ZONE_COLUMNS, Pitch

SQUARE = 20
FACES = 3  # different faces in a team
_TICKS_PER_FRAME = {
    "ball": 1,
    "flag": 9,
    "pogo": 20,
    "cursor": 20,
    "cheerleader": 10,
    "hole": 6,
    "idle": 24,
    "step": 4,
    "kick": 5,
}


def draw_ground(canvas: pygame.Surface, pitch: Pitch, corner: tuple[int, int], ticks: int) -> None:
    """Grass, lines and black holes."""
    left, top = corner
    canvas.blit(_pitch_image(pitch.width, pitch.height), corner)
    frame = ticks // _TICKS_PER_FRAME["hole"]
    for column, row in pitch.holes:
        _sheet("ground").draw(canvas, left + column * SQUARE, top + row * SQUARE, "hole", frame)


def draw_wall(canvas: pygame.Surface, x: int, y: int) -> None:
    _sheet("ground").draw(canvas, x, y, "wall", x // SQUARE + y // SQUARE)


def draw_sprite(canvas: pygame.Surface, kind: str, x: int, y: int, ticks: int) -> None:
    """`kind` is "ball", "flag", "pogo", "cursor" or "cheerleader"."""
    row = f"{kind} {x // SQUARE % 2}" if kind == "cheerleader" else kind  # two designs
    _sheet("things").draw(canvas, x + SQUARE // 2, y, row, ticks // _TICKS_PER_FRAME[kind])


def draw_player(
    canvas: pygame.Surface,
    team: str | None,
    droid: bool,
    number: int,
    pose: str,
    facing: int,
    x: int,
    y: int,
    ticks: int,
) -> None:
    """`team` is "white", "black" or None; `pose` is "idle", "step" or "kick"; left is -1."""
    face = "droid" if droid else number % FACES
    frame = ticks // _TICKS_PER_FRAME[pose]
    if pose == "idle":
        frame = (ticks + 17 * number) // _TICKS_PER_FRAME[pose]  # out of phase
    row = f"{face} {pose}"
    _sheet(team or "independent").draw(canvas, x + SQUARE // 2, y, row, frame, facing)


def grass_frame(column: int, row: int, width: int) -> tuple[str, int]:
    """The row and frame of the ground's sheet for a square's grass."""
    in_end_zone = not END_ZONE_COLUMNS <= column < width - END_ZONE_COLUMNS
    shade = "dark" if (column + row) % 2 else "light"
    return f"{shade} {'end' if in_end_zone else 'grass'}", (column * column + row * 3) // 2 % 4


def line_frame(column: int, row: int, width: int, height: int) -> tuple[str, int] | None:
    """The same for the painted lines, which run just inside the zones that they mark."""
    across, down = column - width // 2, row - height // 2
    if abs(across) <= 1 and abs(down) <= 1:
        return f"home {down + 1}", across + 1
    if column in (END_ZONE_COLUMNS - 1, width - END_ZONE_COLUMNS):
        return "line", int(across > 0)
    return None


@cache
def _sheet(name: str) -> SpriteSheet:
    return SpriteSheet.load(name, ASSETS / "lounge" / "wikit")


@lru_cache(maxsize=1)
def _pitch_image(width: int, height: int) -> pygame.Surface:
    image = images.opaque_surface((width * SQUARE, height * SQUARE))
    for row in range(height):
        for column in range(width):
            for frame in (grass_frame(column, row, width), line_frame(column, row, width, height)):
                if frame:
                    _sheet("ground").draw(image, column * SQUARE, row * SQUARE, *frame)
    return image
