"""Speed lines: the wind of the train's own speed, and a gust. Neither keeps any state."""

import math

import pygame

from monorail.gfx.noise import hash_noise
from monorail.gfx.palette import TONES, WHITE
from monorail.view.draw_context import DrawContext

# Each line crosses the screen once in every period, which is in pixels of its own travel.
WIND_LINES, WIND_PERIOD = 7, 1500
GUST_LINES, GUST_PERIOD = 26, 800
LONGEST_LINE = 68
CURL, CURL_EVERY = 9, 3  # its radius, and of how many streaks one has it


def draw_wind(ctx: DrawContext, pace: float) -> None:
    canvas = ctx.canvas
    for line in range(WIND_LINES):
        lap, along = divmod(ctx.travelled * (1.5 + line / 9) + line * 613, WIND_PERIOD)
        if along < canvas.width + LONGEST_LINE:
            length = round((40 + 28 * hash_noise(lap + line)) * pace)
            y = round(170 + 120 * hash_noise(lap * WIND_LINES + line))
            canvas.fill(WHITE, canvas.get_rect().clip(canvas.width - round(along), y, length, 1))


def draw_gust(ctx: DrawContext, span: pygame.Rect) -> None:
    """A band of long, thick streaks."""
    canvas, seen = ctx.canvas, span.clip(ctx.canvas.get_rect())
    for line in range(GUST_LINES):
        lap, along = divmod(ctx.travelled * (1.9 + line % 5 / 8) + line * 211, GUST_PERIOD)
        y = round(170 + 135 * hash_noise(lap * GUST_LINES + line))
        streak = pygame.Rect(canvas.width - round(along), y, 70 + 18 * (line % 4), 1)
        canvas.fill(WHITE, seen.clip(streak))
        canvas.fill(TONES[3], seen.clip(streak.move(12, 1)))
        if line % CURL_EVERY == 0 and seen.collidepoint(streak.topleft):
            _draw_curl(canvas, streak)


def _draw_curl(canvas: pygame.Surface, streak: pygame.Rect) -> None:
    """It tells a gust from the train's own speed lines, and from a shot."""
    curl = pygame.Rect(streak.x - CURL, streak.y - 2 * CURL + 2, 2 * CURL, 2 * CURL)
    for tone, down in ((TONES[2], 1), (WHITE, 0)):
        pygame.draw.arc(canvas, tone, curl.move(0, down), 0, 1.5 * math.pi, 2)
        pygame.draw.line(
            canvas, tone, (streak.x, streak.y + down), (streak.centerx, streak.y + down), 2
        )
