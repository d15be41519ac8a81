"""The bar along the top: hearts, the train, the line that is left, and the score."""

import pygame

from monorail.appearance import appearance_of
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import bosses
from monorail.rules.entities import MAX_HEARTS
from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.systems.deadline import ALARM_SECONDS
from monorail.rules.systems.hero.health import hearts_of
from monorail.rules.units import TICKS_PER_SECOND, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.actors.hit_flash import is_flashing
from monorail.view.hud.minimap import FLOOR, draw_little_train
from monorail.view.hud.time_format import format_time

HEIGHT, TAB_HEIGHT = 22, 12
LINE_LEFT, LINE_WIDTH = 392, 84
BREAKING_TICKS = 20
BOSS_BAR = (220, 344, 200, 4)  # on the ballast, clear of the fight


class Hud:
    def __init__(self, world: World) -> None:
        self._world = world
        self._score = world.score
        self._time_left = world.deadline - world.tick
        self._ridden, self._over = world.tick, False
        self._breaking = [0] * len(world.heroes)
        self._steady = False

    def update(self, world: World, events: list[Event]) -> None:
        self._world = world
        if not world.outcome or world.outcome is Outcome.CRASHED:
            self._time_left = max(world.deadline - world.tick, 0)
        if not self._over:  # the world's own count runs on through the aftermath
            self._ridden, self._over = world.tick, bool(world.outcome)
        self._score += -((self._score - world.score) // 6)  # it rolls up to the true score
        self._breaking = [max(ticks - 1, 0) for ticks in self._breaking]
        for event in events:
            if event.what is EventKind.HERO_HIT and not world.assists.keep_hearts:
                self._breaking[event.player] = BREAKING_TICKS

    def draw(self, canvas: pygame.Surface, accessibility: AccessibilitySettings) -> None:
        self._steady = accessibility.reduced_flashing
        canvas.fill(BLACK, (0, 0, VIEW_WIDTH, HEIGHT))
        self._draw_hearts(canvas)
        draw_little_train(canvas, self._world, self._steady)
        if self._world.deadline:
            self._draw_line(canvas)
        elif self._world.level.endless:
            reached = max(hero.car for hero in self._world.heroes) + 1
            display_font().draw(canvas, f"Car {reached}", LINE_LEFT + 16, 4)
        self._draw_bosses(canvas)
        display_font().draw(canvas, f"{self._score:06}", VIEW_WIDTH - 6, 4, align="right")
        if accessibility.timer or self._world.assists:
            self._draw_tab(canvas, accessibility.timer)

    def _draw_tab(self, canvas: pygame.Surface, timed: bool) -> None:
        """Hanging under the score: the assists' horseshoe, and the speedrun timer."""
        mark, time = "℧" * bool(self._world.assists), format_time(self._ridden) * timed
        # Every figure gets the widest one's room, or the hundredths would make it tremble.
        places = [3 if figure in ":." else 6 for figure in time]
        width = sum(places) + 11 * len(mark)
        x = VIEW_WIDTH - 5 - width + 3 * (not timed)
        pygame.draw.rect(
            canvas, BLACK, (x - 6, HEIGHT, width + 12, TAB_HEIGHT), border_bottom_left_radius=4
        )
        body_font().draw(canvas, mark, x, HEIGHT + 1, 5)
        x += 11 * len(mark)
        for figure, room in zip(time, places, strict=True):
            body_font().draw(canvas, figure, x + room // 2, HEIGHT + 1, align="centre")
            x += room

    def _draw_hearts(self, canvas: pygame.Surface) -> None:
        for hero in self._world.heroes:
            breaking, hearts = self._breaking[hero.player], hearts_of(self._world, hero)
            if hearts > MAX_HEARTS:  # there is no room for them all
                display_font().draw(canvas, str(hearts), 25 + 54 * hero.player, 4)
            for n in range(1 if hearts > MAX_HEARTS else MAX_HEARTS):
                row = "heart" if n < hearts else "heart_empty"
                if n == hero.hearts and breaking:
                    row = "heart_break"
                x = 5 + 16 * n + 54 * hero.player
                sprite_sheet("hud").draw(canvas, x, 3, row, (BREAKING_TICKS - breaking) // 5)

            if (icon := appearance_of(hero.gun).gun.icon) and not hero.fate:
                # Beside the hearts, or under them when a partner's are there.
                x, y = (58, 3) if len(self._world.heroes) == 1 else (14 + 54 * hero.player, HEIGHT)
                canvas.fill(BLACK, (x - 2, y, 28, 16))
                sprite_sheet(icon.sheet).draw(canvas, x, y, icon.row)

    def _draw_bosses(self, canvas: pygame.Surface) -> None:
        awake = [
            boss for boss in bosses(self._world) if boss.animation != "idle" or self._world.arena
        ]
        for row, boss in enumerate([boss for boss in awake if boss.health][:2]):
            bar = pygame.Rect(BOSS_BAR).move(0, -10 * row)
            canvas.fill(TONES[7], bar.inflate(6, 6))
            canvas.fill(BLACK, bar.inflate(4, 4))
            canvas.fill(TONES[2], bar)
            bar.width = bar.width * boss.health // boss.full_health
            dim = is_flashing(boss, self._world.tick) and not self._steady
            canvas.fill(TONES[4 if dim else 7], bar)

    def _draw_line(self, canvas: pygame.Surface) -> None:
        ticks, hud = self._time_left, sprite_sheet("hud")
        end = LINE_LEFT + LINE_WIDTH - 16
        x = end - 12 - (end - 12 - LINE_LEFT) * ticks // self._world.deadline
        canvas.fill(TONES[2], (LINE_LEFT, FLOOR, LINE_WIDTH, 1))
        canvas.fill(TONES[6], (x, FLOOR, LINE_LEFT + LINE_WIDTH - x, 1))
        hud.draw(canvas, x, FLOOR - 16, "locomotive")
        hud.draw(canvas, end, FLOOR - 16, "buffer")
        seconds = -(-ticks // TICKS_PER_SECOND)
        dim = 0 < seconds <= ALARM_SECONDS and 0 < ticks % TICKS_PER_SECOND < 20
        clock = f"{seconds // 60}:{seconds % 60:02}"
        display_font().draw(canvas, clock, LINE_LEFT + LINE_WIDTH + 6, 4, 3 if dim else 7)
