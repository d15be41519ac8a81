"""The health bars of the bosses, with their names and phases."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, TONES
from monorail.rules.bosses.boss import bosses
from monorail.rules.world import World
from monorail.view.actors.hit_flash import is_flashing

BOSS_BAR = (220, 344, 200, 4)  # on the ballast, clear of the fight
HIGH_BOSS_BAR = (316, 28, 200, 4)  # for a fight in the air, where the footing may be that low
MAX_BARS, BAR_SPACING = 2, 10
NAME_WIDTH = 180


def draw_boss_health_bars(canvas: pygame.Surface, world: World, reduced_flashing: bool) -> None:
    awake = [
        boss
        for boss in bosses(world)
        if not (boss.is_idle or boss.pursues) or boss.id in world.arena_bosses
    ]
    is_in_the_air = any(boss.top_to_show() is not None for boss in awake)
    first, step = (HIGH_BOSS_BAR, BAR_SPACING) if is_in_the_air else (BOSS_BAR, -BAR_SPACING)
    for row, boss in enumerate([boss for boss in awake if boss.health][:MAX_BARS]):
        bar = pygame.Rect(first).move(0, step * row)
        if boss.title:
            _draw_name(canvas, boss.title, bar)
        canvas.fill(TONES[7], bar.inflate(6, 6))
        canvas.fill(BLACK, bar.inflate(4, 4))
        canvas.fill(TONES[2], bar)
        left = bar.copy()
        left.width = bar.width * boss.health // boss.max_health
        dim = is_flashing(boss, world.tick) and not reduced_flashing
        canvas.fill(TONES[4 if dim else 7], left)
        for health in boss.phase_healths:
            x = bar.left + bar.width * health // boss.full_health
            canvas.fill(BLACK, (x - 1, bar.top, 2, bar.height))
            canvas.fill(TONES[7], (x - 1, bar.top - 5, 2, 2))


def _draw_name(canvas: pygame.Surface, title: str, bar: pygame.Rect) -> None:
    name = body_font().shorten(title, NAME_WIDTH)
    plate = pygame.Rect(0, 0, body_font().width(name) + 10, BAR_SPACING + 2)
    plate.midright = bar.left - 3, bar.centery
    canvas.fill(BLACK, plate)
    body_font().draw(canvas, name, plate.left + 5, plate.top + 2)
