"""One player's corner of the top bar: a portrait, hearts and gun. The second's is mirrored."""

import pygame

from monorail.appearance import appearance_of
from monorail.gfx import images
from monorail.gfx.fonts import display_font
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.entities import MAX_HEARTS, Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.systems.hero.health import hearts_of
from monorail.rules.units import VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.actors.fading import faded
from monorail.view.actors.heroes import HERO_SHEETS

CORNER_WIDTH = 104
PORTRAIT_SIZE = (24, 20)
PORTRAIT_TONES = (2, 5)  # behind each: dark for his white hat, and pale for her dark hair
PORTRAIT_CORNER = (-14, -37)  # from the hero's feet
# Pixels from the player's side of the screen.
PORTRAIT_AT, HEARTS_AT, GUN_AT = 1, 27, 77
HEART_WIDTH = 16
HEART_BREAK_TICKS = 20


class PlayerCorner:
    def __init__(self, player: int) -> None:
        self._player = player
        self._heart_break_ticks = 0

    def update(self, world: World, events: list[Event]) -> None:
        hit = any(e.what is EventKind.HERO_HIT and e.player == self._player for e in events)
        self._heart_break_ticks = max(self._heart_break_ticks - 1, 0)
        if hit and not world.assists.keep_hearts:
            self._heart_break_ticks = HEART_BREAK_TICKS

    def draw(self, canvas: pygame.Surface, world: World) -> None:
        hero = world.heroes[self._player]
        row = "hurt" if self._heart_break_ticks or hero.death else "idle"
        portrait = _portrait(self._player, row, bool(hero.death))
        canvas.blit(portrait, (self._left(PORTRAIT_AT, portrait.width), 1))
        self._draw_hearts(canvas, hero, hearts_of(world, hero))
        if (icon := appearance_of(hero.gun).gun.icon) and not hero.death:
            image = sprite_sheet(icon.sheet).frame(icon.row, facing=-1 if self._player else 1)
            canvas.blit(image, (self._left(GUN_AT, image.width), 3))

    def _draw_hearts(self, canvas: pygame.Surface, hero: Hero, hearts: int) -> None:
        if hearts > MAX_HEARTS:  # there is no room for them all
            x = self._left(HEARTS_AT + HEART_WIDTH + 4, display_font().width(str(hearts)))
            display_font().draw(canvas, str(hearts), x, 4)
        for n in range(1 if hearts > MAX_HEARTS else MAX_HEARTS):
            row = "heart" if n < hearts else "heart_empty"
            if n == hero.hearts and self._heart_break_ticks:
                row = "heart_break"
            x = self._left(HEARTS_AT + HEART_WIDTH * n, HEART_WIDTH)
            frame = (HEART_BREAK_TICKS - self._heart_break_ticks) // 5
            sprite_sheet("hud").draw(canvas, x, 3, row, frame)

    def _left(self, from_side: int, width: int) -> int:
        return VIEW_WIDTH - from_side - width if self._player else from_side


@cache_per_assets(8)
def _portrait(player: int, row: str, is_down: bool) -> pygame.Surface:
    """Cut from the player's own sheet, so that a repainted hero has his own."""
    sheet = sprite_sheet(HERO_SHEETS[player])
    frame = sheet.frame(row, 1)
    portrait = images.opaque_surface(PORTRAIT_SIZE)
    portrait.fill(TONES[1 if is_down else PORTRAIT_TONES[player]])
    corner = sheet.top_left(-PORTRAIT_CORNER[0], -PORTRAIT_CORNER[1])
    portrait.blit(faded(frame) if is_down else frame, corner)
    return pygame.transform.flip(portrait, bool(player), False)
