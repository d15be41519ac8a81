"""The tickets that stand for the players' seats, and the small pictures on them."""

import numpy as np
import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.scenes.players.tickets import HEIGHT, TICKET_WIDTH
from monorail.view.actors.heroes import HERO_SHEETS
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown_by, inner_edge
from tools.art.drawing.sprite_sheet import save_sheet

TEAR_X = 64  # between the stub and the rest

_KEYS = """
    ........................
    ........................
    ........................
    .1111111111111111111111.
    111111111111111111111111
    117717717717717717717711
    115515515515515515515511
    111111111111111111111111
    117771771771771771777711
    115551551551551551555511
    111111111111111111111111
    117717777777777777717711
    115515555555555555515511
    111111111111111111111111
    .1111111111111111111111.
"""

_PAD = """
    ........................
    ....3333........3333....
    ...111111111111111111...
    ..11111111111111111111..
    .1111177111111111771111.
    .1111177111111111771111.
    111177777711111771177111
    111177777715151771177111
    111111771111111117711111
    111111771111111117711111
    111111111111111111111111
    11111111........11111111
    1111111..........1111111
    111111............111111
    .1111..............1111.
"""


def draw() -> None:
    save_sheet("ticket", {"taken": [_taken()], "vacant": [_vacant()]}, origin=(0, 0))
    icons = {"keys": [Canvas.from_text(_KEYS)], "pad": [Canvas.from_text(_PAD)]}
    save_sheet("device_icons", icons, origin=(0, 0))
    cameos = {name: [_silhouette(name)] for name in HERO_SHEETS}
    cameos["unplugged"] = [_unplugged(sparks=True), _unplugged(sparks=False)]
    save_sheet("vacant_cameo", cameos, origin=(25, 26))


def _shape(canvas: Canvas, inset: int = 0) -> Mask:
    """A card with a bite out of each corner, and one at each end of the tear."""
    shape = canvas.box(inset, inset, canvas.width - 2 * inset, canvas.height - 2 * inset)
    for y in (0, canvas.height):
        for x, radius in ((0, 5), (TEAR_X + 0.5, 4), (canvas.width, 5)):
            shape &= ~canvas.ellipse(x, y, radius + inset)
    return shape


def _taken() -> Canvas:
    ticket = Canvas(TICKET_WIDTH, HEIGHT)
    card, x, y = _shape(ticket), ticket.x, ticket.y
    ticket.fill(card, 6)
    ticket.fill(_shape(ticket, 4) & (x < TEAR_X - 2) & ((x + y) % 4 == 0), 5)
    ticket.fill(inner_edge(_shape(ticket, 3)), 4)
    ticket.fill(card & ~_shape(ticket, 1), 7)
    ticket.fill(card & (y == HEIGHT - 1), 4)
    ticket.fill(card & (x == TEAR_X) & (y % 4 < 2), 2)
    return ticket


def _vacant() -> Canvas:
    ticket = Canvas(TICKET_WIDTH, HEIGHT)
    card, x, y = _shape(ticket), ticket.x, ticket.y
    ticket.fill(card & ~_shape(ticket, 1) & ((x + y) % 6 < 4), 3)
    ticket.fill(card & (x == TEAR_X) & (y % 4 < 2), 2)
    return ticket


def _dark_cameo() -> Canvas:
    cameo = Canvas(50, 52)
    oval = cameo.ellipse(25, 26, 22, 23)
    cameo.fill(inner_edge(grown_by(oval, 2)), 3)
    cameo.fill(oval, 1)
    return cameo


def _silhouette(sheet_name: str) -> Canvas:
    sheet, cameo = sprite_sheet(sheet_name), _dark_cameo()
    figure = pygame.Surface((cameo.width, cameo.height), pygame.SRCALPHA)
    sheet.draw(figure, 26, 43, "idle")
    cameo.fill(np.asarray(pygame.surfarray.array_alpha(figure).T > 0), 3)
    return cameo


def _unplugged(sparks: bool) -> Canvas:
    """A pad whose lead ends in the air."""
    cameo = _dark_cameo()
    cameo.paste(Canvas.from_text(_PAD).recoloured({1: 6, 3: 4, 5: 3, 7: 1}), 13, 26)
    cameo.fill(cameo.line((24, 27), (24, 24), (22, 22), (22, 20), (24, 18)), 5)
    cameo.rect(22, 14, 5, 5, 6)
    cameo.rect(23, 11, 3, 3, 4)
    if sparks:
        for ray in (((24, 5), (24, 8)), ((17, 8), (19, 10)), ((31, 8), (29, 10))):
            cameo.fill(cameo.line(*ray), 7)
    return cameo
