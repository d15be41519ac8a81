"""Short-lived pictures with no part in the rules: flashes, bodies, hats and words."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import SpriteSheet, sprite_sheet
from monorail.view.draw_context import DrawContext, Point
from monorail.view.scenery.scrolling import TrackScroll

CALLOUT_TICKS = 50
LONGEST_TUMBLE = 240


@dataclass(slots=True)
class EffectSprite:
    """A row of a sheet, in map pixels. One with weight tumbles; any other plays once."""

    sheet: str
    row: str
    x: float
    y: float
    vx: float = 0
    vy: float = 0
    facing: int = 1
    weight: float = 0
    wind: float = 0  # how much of the land's speed it picks up each tick
    frame_ticks: int = 3
    loops: bool = False
    deck: float | None = None  # the level of a floor that it will bounce off, once
    age: int = 0  # below zero it is waiting, unseen, for its turn

    @property
    def lifetime(self) -> int:
        frames = sprite_sheet(self.sheet).frame_counts[self.row]
        return LONGEST_TUMBLE if self.weight or self.loops else frames * self.frame_ticks


@dataclass(slots=True)
class Callout:
    points: str
    cry: str
    x: int
    y: int
    age: int = 0


class EffectSprites:
    def __init__(self) -> None:
        self._scraps: list[EffectSprite] = []
        self._callouts: list[Callout] = []

    def add(self, scrap: EffectSprite) -> None:
        self._scraps.append(scrap)

    def call_out(self, points: str, x: int, y: int, cry: str = "") -> None:
        self._callouts.append(Callout(points, cry, x, y))

    def update(self, scroll: TrackScroll, rails: int) -> None:
        for scrap in self._scraps[:]:
            scrap.age += 1
            if scrap.age <= 0:
                continue
            scrap.vx += (-scroll.speed - scrap.vx) * scrap.wind
            scrap.vy += scrap.weight
            scrap.x += scrap.vx
            scrap.y += scrap.vy
            if scrap.deck is not None and scrap.vy > 0 and scrap.y > scrap.deck:
                self.add(
                    EffectSprite("bursts", "ricochet", scrap.x, scrap.deck, facing=scrap.facing)
                )
                scrap.deck, scrap.vy = None, scrap.vy * -0.8
            if scrap.weight and scrap.vy > 0 and scrap.y > rails + 14:
                # The ground is going by at a gallop, and takes what lands on it.
                scrap.vx, scrap.vy = -scroll.speed, scrap.vy * -0.5
                if scrap.vy < -1:
                    self.add(EffectSprite("bursts", "dust", scrap.x, scrap.y, scrap.vx))
        for callout in self._callouts:
            callout.age += 1
        self._scraps = [scrap for scrap in self._scraps if scrap.age < scrap.lifetime]
        self._callouts = [each for each in self._callouts if each.age < CALLOUT_TICKS]

    def draw(self, ctx: DrawContext) -> None:
        for scrap in self._scraps:
            if scrap.age < 0:
                continue
            behind = 1 - ctx.interpolation if scrap.age else 0
            x = round(scrap.x - scrap.vx * behind) - ctx.left
            y = round(scrap.y - scrap.vy * behind) - ctx.top
            number = scrap.age // scrap.frame_ticks
            flash = scrap.row.endswith("hurt") and scrap.age < 2 and not ctx.reduced_flashing
            pose = scrap.row, number
            draw_figure(ctx, sprite_sheet(scrap.sheet), (x, y), pose, scrap.facing, flash)

    def draw_callouts(self, ctx: DrawContext) -> None:
        canvas = ctx.canvas
        for callout in self._callouts:
            if (
                callout.age > CALLOUT_TICKS - 10
                and callout.age % 4 < 2
                and not ctx.reduced_flashing
            ):
                continue
            x = callout.x - ctx.left
            y = callout.y - ctx.top - round(18 * (1 - 0.85**callout.age))
            if callout.cry:
                margin = display_font().width(callout.cry) // 2 + 4
                x = min(max(x, margin), canvas.width - margin)
                display_font().draw(canvas, callout.cry, x, y - 19, align="centre", outline=0)
            body_font().draw(canvas, callout.points, x, y, 0, align="centre", outline=7)


def draw_figure(
    ctx: DrawContext,
    pictures: SpriteSheet,
    place: Point,
    pose: tuple[str, int],
    facing: int,
    flash: bool,
) -> None:
    """A flash keeps a line of ink round it, or it would be lost on a pale sky."""
    frame = pictures.frame(*pose, facing, flash)
    ctx.canvas.blit(_inked(frame) if flash else frame, pictures.top_left(*place, facing))


@lru_cache(maxsize=128)
def _inked(frame: pygame.Surface) -> pygame.Surface:
    shape = pygame.mask.from_surface(frame)
    edge = shape.copy()
    edge.erase(inside_of(shape), (0, 0))
    return images.rle_encode(edge.to_surface(frame.copy(), setcolor=BLACK, unsetcolor=None))


def inside_of(shape: pygame.Mask) -> pygame.Mask:
    """All of a shape but its edge."""
    inside = shape
    for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = inside.overlap_mask(shape, offset)
    return inside
