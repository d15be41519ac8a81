"""What a hero leaves behind him: steam from his hat, a ribbon, and soot from an empty gun."""

from collections import deque
from itertools import pairwise

import pygame
from pygame import Vector2

from monorail.gfx.palette import TONES
from monorail.rules.entities import Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.systems.hero.steam import FULL_STEAM
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites

PUFFS = (("small", 14), ("small", 9), ("large", 8), ("large", 6))  # by notch: a row, how often
HAT = 9  # pixels above his hitbox
SOOT_EVERY = 2
RIBBON_TICKS = 24  # of his path
RIBBON_STRIPES = (
    (0, 7, 1),
    (5, 5.5, 0),
    (3, 1.5, 0),
)  # a tone; its half width at his end and the tip
WAIST = 14
LONGEST_STEP = 32  # pixels; after a longer one, he was put there


class SteamTrail:
    """One hero's."""

    def __init__(self, sprites: EffectSprites) -> None:
        self._sprites = sprites
        self._path: deque[Vector2] = deque(maxlen=RIBBON_TICKS)  # on the map, newest last
        self._ticks = self._steam = 0

    def update(self, hero: Hero, events: list[Event]) -> None:
        self._ticks += 1
        self._follow(hero)
        if hero.death:
            return
        hat = hero.y - hero.height / SUBPIXELS - HAT
        if hero.steam:
            row, every = PUFFS[hero.steam - 1]
            if self._ticks % every == 0:
                self._puff(row, hero.x - 2 * hero.facing, hat, -0.6, -1.1)
        if not hero.loaded and self._ticks % SOOT_EVERY == 0:
            self._puff("soot", hero.x, hero.y + 3, 0, 0)
        if any(event.what is EventKind.STEAM_CHANGED for event in events):
            # All that a wound costs him escapes at once.
            for n in range(2 * (self._steam - hero.steam) * (not hero.steam)):
                self._puff("large", hero.x, hat, (n + 2) // 2 * (-0.7, 0.7)[n % 2], -2 + n / 6)
        self._steam = hero.steam

    def draw(self, ctx: DrawContext, hero: Hero) -> None:
        """A ribbon along his path, which tapers to its tip."""
        if len(self._path) < 3 or hero.death:
            return
        path = [point - (ctx.left, ctx.top) for point in self._path]
        path[-1] = Vector2(ctx.body_position(hero)) - (0, WAIST)
        for tone, widest, narrowest in RIBBON_STRIPES:
            left, right = [], []
            for n, (start, end) in enumerate(pairwise(path), 1):
                if step := end - start:
                    half = pygame.math.lerp(narrowest, widest, n / len(path))
                    side = step.normalize().rotate(90) * half
                    left.append(end + side)
                    right.append(end - side)
            if left:
                pygame.draw.polygon(ctx.canvas, TONES[tone], [path[0], *left, *reversed(right)])

    def _follow(self, hero: Hero) -> None:
        """Below full steam, the ribbon is drawn in to nothing."""
        waist = Vector2(hero.x, hero.y - WAIST)
        if self._path and waist.distance_to(self._path[-1]) > LONGEST_STEP:
            self._path.clear()
        self._path.append(waist)
        for _ in range(0 if hero.steam == FULL_STEAM else min(2, len(self._path))):
            self._path.popleft()

    def _puff(self, row: str, x: float, y: float, vx: float, vy: float) -> None:
        self._sprites.add(EffectSprite("steam", row, x, y, vx, vy, wind=0.01))
