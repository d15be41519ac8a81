"""Draws a stampede: dust and pale ranks behind the train, and dark ranks in front of it."""

import math
from typing import NamedTuple

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.gallop.lineside import Stampede
from monorail.view.draw_context import DrawContext
from monorail.view.gallop.placing import in_view, places


class Rank(NamedTuple):
    sheet: str
    row: str
    below: int  # the ground that a steed gallops on
    apart: int
    frame_ticks: int = 3


FAR_RANKS = (
    Rank("herd_dust", "billow", -34, 84, 9),
    Rank("herd", "farthest", -46, 37),
    Rank("herd", "far", -27, 47),
    Rank("herd", "behind", -8, 58),
)
NEAR_RANKS = (
    Rank("herd", "near", 14, 54),
    Rank("herd", "near", 40, 62),
    Rank("herd", "nearest", 70, 66),
    Rank("herd", "nearest", 100, 70),
)
JOSTLE, JOSTLE_TICKS = 9, 23  # pixels either way, and ticks to a radian
INSET = 22  # from the end of a stampede to the middle of a beast


def draw_far_herds(ctx: DrawContext) -> None:
    _draw_ranks(ctx, FAR_RANKS)


def draw_near_herds(ctx: DrawContext) -> None:
    _draw_ranks(ctx, NEAR_RANKS)


def _draw_ranks(ctx: DrawContext, ranks: tuple[Rank, ...]) -> None:
    for _, left, right, ground in in_view(ctx, Stampede):
        for rank in ranks:
            sheet = sprite_sheet(rank.sheet)
            start = left + INSET + abs(rank.below)
            for number, x in places(ctx, start, right - INSET, rank.apart):
                phase = number * number + rank.apart
                x += round(JOSTLE * math.sin(ctx.clock / JOSTLE_TICKS + phase))
                frame = ctx.clock // rank.frame_ticks + phase
                sheet.draw(ctx.canvas, x, ground + rank.below + phase % 5, rank.row, frame)
