"""Lights at night and in tunnels: a glow round each figure, and flares from shots and blasts."""

from dataclasses import dataclass

import pygame

from monorail.appearance import appearance_of
from monorail.gfx.darkness import Light, darken
from monorail.rules.events import Event, EventKind
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

HERO_GLOW, BAD_GUY_GLOW, SHOT_GLOW = 72, 34, 24
# A radius, and how much it shrinks each tick. The hero's shrinks slowly, so that held fire
# never strobes.
FLARE_SIZES = {
    EventKind.FIRED: (104, 2),
    EventKind.DOWN_SHOT_HIT: (96, 1),
    EventKind.DOWN_SHOT_MISSED: (64, 1),
    EventKind.DOWN_SHOT_GLANCED: (64, 1),
    EventKind.BAD_GUY_FIRED: (72, 5),
    EventKind.GUN_COCKED: (40, 1),
    EventKind.STICK_LIT: (44, 1),
    EventKind.KEG_LIT: (48, 1),
    EventKind.FUSE_WARNING: (56, 1),
    EventKind.CUT_LOOSE: (120, 5),
    EventKind.EXPLODED: (160, 5),
}


@dataclass(slots=True)
class Flare:
    x: int
    y: int
    radius: int
    shrink_rate: int


class Lighting:
    def __init__(self) -> None:
        self._flares: list[Flare] = []

    def update(self, events: list[Event]) -> None:
        for flare in self._flares:
            flare.radius -= flare.shrink_rate
        self._flares = [flare for flare in self._flares if flare.radius > SHOT_GLOW]
        self._flares += [
            Flare(e.x, e.y, *FLARE_SIZES[e.what]) for e in events if e.what in FLARE_SIZES
        ]

    def darken(self, ctx: DrawContext, area: pygame.Rect, lamps: list[Light]) -> None:
        world, left, top = ctx.world, ctx.left, ctx.top
        lights = [Light(flare.x - left, flare.y - top, flare.radius) for flare in self._flares]
        for hero in world.living_heroes:
            x, y = ctx.body_position(hero)
            lights.append(Light(x, y - 16, HERO_GLOW))
        for guy in world.live_bad_guys:
            if appearance_of(guy.kind, guy.properties).glows:
                x, y = ctx.body_position(guy)
                lights.append(Light(x, y - 16, BAD_GUY_GLOW))
        for shot in world.shots:
            lights.append(Light(shot.x // SUBPIXELS - left, shot.y // SUBPIXELS - top, SHOT_GLOW))
        darken(ctx.canvas, lights + lamps, area)
