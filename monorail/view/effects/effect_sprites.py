"""Short-lived sprites with simple physics: muzzle flashes, explosions, bodies and debris."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import pygame

from monorail.appearance.schema import SpriteEffect
from monorail.gfx.sprites import sprite_sheet
from monorail.view.actors.fading import dimmed, faded
from monorail.view.actors.hit_flash import SQUASH, draw_squashed, draw_with_flash
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.view.scenery.scrolling import TrackScroll

TUMBLE_TICKS = 240  # the lifetime of one that tumbles or loops
GROUND_BELOW_RAILS = 14


@dataclass(slots=True)
class EffectSprite:
    """A row of a sheet, in map pixels. One with gravity tumbles; any other plays once."""

    sheet: str
    row: str
    x: float
    y: float
    vx: float = 0
    vy: float = 0
    facing: int = 1
    gravity: float = 0
    wind: float = 0  # the share of the land's speed that it picks up each tick
    frame_ticks: int = 3
    loops: bool = False
    then: str = ""  # a row that loops once `row` has played
    lands: bool = False  # it stays on the ground instead of tumbling
    flashes: bool = False  # as it appears
    squashes: bool = False  # instead
    dazzles: bool = False  # it is large and white, so reduced flashing dims it
    fades: bool = False  # it is dead or harmless, and is drawn so
    floor: float | None = None  # a height that it will bounce off, once
    age: int = 0  # below zero, it has not appeared yet

    @classmethod
    def from_effect(cls, effect: SpriteEffect, x: float, y: float, facing: int = 1) -> Self:
        """What an appearance file describes, for an actor who is at x, y."""
        facing = facing if effect.mirrored else 1
        (ahead, up), (vx, vy) = effect.offset, effect.velocity
        return cls(
            *effect.sprite,
            x=x + facing * ahead,
            y=y - up,
            vx=facing * vx,
            vy=vy,
            facing=facing,
            gravity=effect.gravity,
            wind=effect.wind,
            frame_ticks=effect.frame_ticks,
            loops=effect.loops,
            fades=effect.fades,
            floor=y if effect.bounces else None,
        )

    @property
    def lifetime(self) -> int:
        frames = sprite_sheet(self.sheet).frame_counts[self.row]
        lasts = self.gravity or self.loops or self.then
        return TUMBLE_TICKS if lasts else frames * self.frame_ticks

    @property
    def pose(self) -> tuple[str, int]:
        frame = self.age // self.frame_ticks
        later = frame - sprite_sheet(self.sheet).frame_counts[self.row]
        return (self.then, later) if self.then and later >= 0 else (self.row, frame)


class EffectSprites:
    def __init__(self) -> None:
        self._sprites: list[EffectSprite] = []

    def add(self, sprite: EffectSprite) -> None:
        self._sprites.append(sprite)

    def update(self, scroll: TrackScroll, rails: int) -> None:
        for sprite in self._sprites[:]:
            sprite.age += 1
            if sprite.age > 0:
                self._move(sprite, scroll.speed, rails + GROUND_BELOW_RAILS)
        self._sprites = [sprite for sprite in self._sprites if sprite.age < sprite.lifetime]

    def take_sunk(self, surface_at: Callable[[float], float]) -> list[EffectSprite]:
        """Removes those that have tumbled into water, whose y at any x is given."""
        sunk = [it for it in self._sprites if it.gravity and it.vy > 0 and it.y > surface_at(it.x)]
        for sprite in sunk:
            self._sprites.remove(sprite)
        return sunk

    def draw(self, ctx: DrawContext) -> None:
        for sprite in self._sprites:
            if sprite.age < 0:
                continue
            behind = 1 - ctx.interpolation if sprite.age else 0
            x = round(sprite.x - sprite.vx * behind) - ctx.left
            y = round(sprite.y - sprite.vy * behind) - ctx.top
            _draw_sprite(ctx, sprite, x, y)

    def _move(self, sprite: EffectSprite, land_speed: float, ground: int) -> None:
        sprite.vx += (-land_speed - sprite.vx) * sprite.wind
        sprite.vy += sprite.gravity
        sprite.x += sprite.vx
        sprite.y += sprite.vy
        if sprite.floor is not None and sprite.vy > 0 and sprite.y > sprite.floor:
            self.add(
                EffectSprite("bursts", "ricochet", sprite.x, sprite.floor, facing=sprite.facing)
            )
            sprite.floor, sprite.vy = None, sprite.vy * -0.8
        if sprite.lands and sprite.y > ground:
            sprite.y, sprite.vy = ground, 0
        elif sprite.gravity and sprite.vy > 0 and sprite.y > ground:
            # The ground is moving, and carries off whatever lands on it.
            sprite.vx, sprite.vy = -land_speed, sprite.vy * -0.5
            if sprite.vy < -1:
                self.add(EffectSprite("bursts", "dust", sprite.x, sprite.y, sprite.vx))


def _draw_sprite(ctx: DrawContext, sprite: EffectSprite, x: int, y: int) -> None:
    sheet, pose = sprite_sheet(sprite.sheet), sprite.pose
    if sprite.squashes and sprite.age < len(SQUASH):
        draw_squashed(ctx, sheet, (x, y), pose, sprite.facing, sprite.age)
        return
    frame, corner = sheet.frame(*pose, sprite.facing), sheet.top_left(x, y, sprite.facing)
    is_covered = _is_behind_a_chest(ctx, frame, corner)
    if sprite.flashes and sprite.age < 2 and not (ctx.reduced_flashing or is_covered):
        draw_with_flash(ctx, sheet, (x, y), pose, sprite.facing, flash=True)
    elif sprite.fades:
        ctx.canvas.blit(faded(frame), corner)
    else:
        dims = is_covered or (sprite.dazzles and ctx.reduced_flashing)
        ctx.canvas.blit(dimmed(frame) if dims else frame, corner)


def _is_behind_a_chest(ctx: DrawContext, frame: pygame.Surface, corner: Point) -> bool:
    """A flash at a hero's muzzle or his boots is not, and stays white."""
    for box in ctx.hero_boxes:
        chest = box.centerx - corner[0], box.centery - corner[1]
        if frame.get_rect().collidepoint(chest) and _drawn_part(frame).collidepoint(chest):
            return True
    return False


@lru_cache(maxsize=256)
def _drawn_part(frame: pygame.Surface) -> pygame.Rect:
    return frame.get_bounding_rect()
