"""A still image of each placeable thing, for Tiled's palette and the picture of a train."""

import pygame

from monorail.appearance import appearance_of, sheet_of
from monorail.appearance.sprite_names import rows_of
from monorail.gfx import images
from monorail.gfx.fonts import body_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.level.declarations import Properties
from monorail.view.actors.animation import find_row


@cache_per_assets()
def thumbnail(kind: str, cosmetics: Properties = ()) -> pygame.Surface:
    """The thing stands on the middle of the bottom edge. With no sheet, its name is on a board."""
    name = sheet_of(kind, cosmetics)
    if not rows_of(name):
        return _name_board(kind)
    sheet = sprite_sheet(name)
    canvas = images.transparent_surface((2 * sheet.width, sheet.origin[1]))
    facing = -1 if kind in BREEDS else 1
    row = find_row(appearance_of(kind, cosmetics), name, next(iter(sheet.frame_counts)))
    sheet.draw(canvas, sheet.width, canvas.height, row, facing=facing)
    drawn = canvas.get_bounding_rect()
    half = max(sheet.width - drawn.left, drawn.right - sheet.width)
    return canvas.subsurface(
        sheet.width - half, drawn.top, 2 * half, canvas.height - drawn.top
    ).copy()


def _name_board(kind: str) -> pygame.Surface:
    half = body_font().width(kind) // 2 + 8
    board = images.transparent_surface((2 * half, 21))
    board.blit(nine_slice("board", board.size))
    body_font().draw(board, kind, half, 7, tone=0, align="centre")
    return board
