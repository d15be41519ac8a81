"""The pressure gauge that hangs from the top bar, and the multiple of points that steam pays."""

import pygame

from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.systems.hero.steam import FULL_STEAM, NOTCH_TICKS
from monorail.rules.world import World

STIFFNESS, DAMPING = 0.3, 0.62  # the needle is a damped spring, so it overshoots
HOP_TICKS = 6


class SteamGauge:
    def __init__(self, world: World) -> None:
        self._steam, self._needle, self._speed = world.steam, _pressure(world), 0.0
        self._hop_ticks = 0

    def update(self, world: World) -> None:
        self._speed = (self._speed + (_pressure(world) - self._needle) * STIFFNESS) * DAMPING
        self._needle += self._speed
        self._hop_ticks = HOP_TICKS if world.steam > self._steam else max(self._hop_ticks - 1, 0)
        self._steam = world.steam

    def draw(self, canvas: pygame.Surface, x: int, top: int) -> None:
        sheet = sprite_sheet("gauge")
        share = min(max(self._needle / FULL_STEAM, 0), 1)
        sheet.draw(canvas, x, top, "needle", round(share * (sheet.frame_counts["needle"] - 1)))
        y, tone = 4 - self._hop_ticks // 2, 7 if self._steam else 2
        display_font().draw(
            canvas, f"\N{MULTIPLICATION SIGN}{self._steam + 1}", x, y, tone, align="centre"
        )


def _pressure(world: World) -> float:
    """In notches. The top one drains in its last second, which warns that it is about to go."""
    return max(world.steam - 1 + min(world.steam_ticks / NOTCH_TICKS, 1), 0)
