"""Paints what stays still on a page of the route map: its pictures, its names and its line."""

from collections.abc import Sequence
from contextlib import suppress

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, GREYS, TONES, WHITE
from monorail.tiled.route.page import PAGE_HEIGHT, PAGE_WIDTH, Pixel, PlacedPicture, RoutePage

DOT_SPACING, DASH_LENGTH = 5, 5
PAPER = 6  # the tone of the game's own maps
NAME_WIDTH = 200


def paint_sheet(page: RoutePage) -> pygame.Surface:
    """With the line dotted. Any picture may be dark, so each mark takes the tone that shows."""
    sheet = images.opaque_surface((PAGE_WIDTH, PAGE_HEIGHT))
    sheet.fill(TONES[1])
    for picture in page.pictures:
        # It was valid when the page was read, but may have been changed since.
        with suppress(OSError, ValueError, pygame.error):
            sheet.blit(_load(picture), picture.corner)
    dots = page.line[::DOT_SPACING]
    for (x, y), dark in zip(dots, [_is_dark(sheet, dot) for dot in dots], strict=True):
        if dark:
            sheet.fill(TONES[0], (x - 2, y - 2, 4, 4))
        sheet.fill(WHITE if dark else TONES[1], pygame.Rect(x - 1, y - 1, 2, 2))
    font = body_font()
    for text, (x, y) in page.names:
        if sheet.get_rect().collidepoint(x, y):
            tone, outline = (7, 0) if _is_dark(sheet, (x, y)) else (1, PAPER)
            line = font.shorten(text, NAME_WIDTH)
            font.draw(
                sheet, line, x, y - font.cap_height // 2, tone, align="centre", outline=outline
            )
    return sheet


def lay_track(sheet: pygame.Surface, line: Sequence[Pixel]) -> None:
    """Over the dots. Its pale edge shows only on a darker picture."""
    for colour, radius in ((TONES[PAPER], 3), (BLACK, 2)):
        stamp = images.transparent_surface((2 * radius, 2 * radius))
        pygame.draw.circle(stamp, colour, (radius, radius), radius)
        sheet.fblits([(stamp, (x - radius, y - radius)) for x, y in line])
    dash = images.opaque_surface((2, 2))
    dash.fill(WHITE)
    for start in range(0, len(line) - DASH_LENGTH, 2 * DASH_LENGTH):
        sheet.fblits([(dash, (x - 1, y - 1)) for x, y in line[start : start + DASH_LENGTH - 1]])


def _load(picture: PlacedPicture) -> pygame.Surface:
    """Shrunk smoothly, but enlarged pixel by pixel."""
    path, x, y, width, height, transparent = picture.region
    image = images.decode(path).subsurface(x, y, width, height)
    if picture.size[0] >= width:
        return pygame.transform.scale(images.to_indexed(image, transparent), picture.size)
    if transparent:
        image.set_colorkey(transparent)
    with_alpha = pygame.Surface(image.size, pygame.SRCALPHA)
    with_alpha.blit(image)
    return images.to_indexed(pygame.transform.smoothscale(with_alpha, picture.size))


def _is_dark(sheet: pygame.Surface, pixel: Pixel) -> bool:
    around = pygame.Rect(pixel, (0, 0)).inflate(4, 4).clamp(sheet.get_rect())
    return pygame.transform.average_color(sheet, around)[0] < GREYS[4]
