"""What is chalked over the pitch: the target, the moves on offer and who is to move."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.lounge.wikit.rules import Kind, Match, Move, Square, flight, landing
from monorail.lounge.wikit.screens.field import box

FLIGHTS = (Kind.KICK_BALL, Kind.KICK_SHIFT)
DASH = 5


def draw_target(canvas: pygame.Surface, match: Match, clock: int) -> None:
    """Marching dashes round the end zone that the base team must reach."""
    if match.base is None:
        return
    squares = match.pitch.end_zone(match.target)
    zone = box(match.pitch, squares[0]).union(box(match.pitch, squares[-1]))
    pygame.draw.rect(canvas, BLACK, zone, 2)
    shift = clock // 6 % (2 * DASH) - DASH
    for x in range(zone.left + shift, zone.right, 2 * DASH):
        for y in (zone.top, zone.bottom - 2):
            canvas.fill(WHITE, zone.clip(x, y, DASH, 2))
    for y in range(zone.top + shift, zone.bottom, 2 * DASH):
        for x in (zone.left, zone.right - 2):
            canvas.fill(WHITE, zone.clip(x, y, 2, DASH))
    sign = f"{match.base.value}'s target"
    body_font().draw(canvas, sign, zone.centerx, zone.bottom - 14, align="centre", outline=0)


def draw_offers(canvas: pygame.Surface, match: Match, offers: dict[Square, list[Move]]) -> None:
    """The cost of a square's first move; or a dot where it is free, or only a ball can go."""
    for square, moves in offers.items():
        x, y = box(match.pitch, square).center
        priced = [move.cost for move in moves if move.cost and move.kind not in FLIGHTS]
        if not priced:
            canvas.fill(BLACK, (x - 1, y - 1, 3, 3))
            canvas.fill(WHITE, (x - 1, y - 1, 2, 2))
            continue
        if square in match.blocked:  # into a corner, to leave what is there in view
            x, y = x + 6, y + 5
        body_font().draw(canvas, str(priced[0]), x, y - 3, align="centre", outline=0)


def draw_flight(canvas: pygame.Surface, match: Match, moves: list[Move]) -> None:
    """The squares that a kick would pass over, as far as it would get."""
    for move in moves:
        if move.kind in FLIGHTS and move.target:
            path = flight(match.ball, move.target)
            for square in path[: path.index(landing(match, move.target)) + 1]:
                centre = box(match.pitch, square).center
                pygame.draw.circle(canvas, BLACK, centre, 3)
                pygame.draw.circle(canvas, WHITE, centre, 2)


def draw_mover(canvas: pygame.Surface, match: Match, square: Square, clock: int) -> None:
    """A ring on the grass, round their feet."""
    x, y = box(match.pitch, square).midbottom
    ring = pygame.Rect(0, 0, 22 + clock // 20 % 2 * 2, 12).move_to(center=(x, y - 3))
    pygame.draw.ellipse(canvas, BLACK, ring.inflate(2, 2))
    pygame.draw.ellipse(canvas, WHITE, ring, 2)
