"""Markers over the pitch: the target zone, move costs, a kick's path and the current player."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.lounge.wikit.rules import (
    MoveKind,
    Square,
    WikitMatch,
    WikitMove,
    flight_path,
    landing_square,
)
from monorail.lounge.wikit.view.captions import team_name
from monorail.lounge.wikit.view.pitch_view import square_rect

BALL_KICKS = (MoveKind.KICK_BALL, MoveKind.KICK_SHIFT)
DASH = 5


def draw_target(canvas: pygame.Surface, match: WikitMatch, ticks: int) -> None:
    """Moving dashes round the end zone that the base team must reach."""
    if match.base is None:
        return
    squares = match.pitch.end_zone(match.target)
    zone = square_rect(match.pitch, squares[0]).union(square_rect(match.pitch, squares[-1]))
    pygame.draw.rect(canvas, BLACK, zone, 2)
    shift = ticks // 6 % (2 * DASH) - DASH
    for x in range(zone.left + shift, zone.right, 2 * DASH):
        for y in (zone.top, zone.bottom - 2):
            canvas.fill(WHITE, zone.clip(x, y, DASH, 2))
    for y in range(zone.top + shift, zone.bottom, 2 * DASH):
        for x in (zone.left, zone.right - 2):
            canvas.fill(WHITE, zone.clip(x, y, 2, DASH))
    label = _("{team}'s target").format(team=team_name(match.base))
    body_font().draw(canvas, label, zone.centerx, zone.bottom - 14, align="centre", outline=0)


def draw_move_costs(
    canvas: pygame.Surface, match: WikitMatch, moves_by_square: dict[Square, list[WikitMove]]
) -> None:
    """The cost of a square's first move; or a dot where it is free, or only a ball can go."""
    for square, moves in moves_by_square.items():
        x, y = square_rect(match.pitch, square).center
        costs = [move.cost for move in moves if move.cost and move.kind not in BALL_KICKS]
        if not costs:
            canvas.fill(BLACK, (x - 1, y - 1, 3, 3))
            canvas.fill(WHITE, (x - 1, y - 1, 2, 2))
            continue
        if square in match.blocked:  # into a corner, to leave what is there in view
            x, y = x + 6, y + 5
        body_font().draw(canvas, str(costs[0]), x, y - 3, align="centre", outline=0)


def draw_flight(canvas: pygame.Surface, match: WikitMatch, moves: list[WikitMove]) -> None:
    """The squares that a kick would pass over, as far as it would get."""
    for move in moves:
        if move.kind in BALL_KICKS and move.target:
            path = flight_path(match.ball, move.target)
            for square in path[: path.index(landing_square(match, move.target)) + 1]:
                centre = square_rect(match.pitch, square).center
                pygame.draw.circle(canvas, BLACK, centre, 3)
                pygame.draw.circle(canvas, WHITE, centre, 2)


def draw_actor_ring(canvas: pygame.Surface, match: WikitMatch, square: Square, ticks: int) -> None:
    """A ring round the feet of the player being moved."""
    x, y = square_rect(match.pitch, square).midbottom
    ring = pygame.Rect(0, 0, 22 + ticks // 20 % 2 * 2, 12).move_to(center=(x, y - 3))
    pygame.draw.ellipse(canvas, BLACK, ring.inflate(2, 2))
    pygame.draw.ellipse(canvas, WHITE, ring, 2)
