"""The down-shot's blast: a muzzle flash, a column as large as its reach, and what it strikes."""

from dataclasses import dataclass

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.systems.hero.down_shot import RANGE
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import SPARKS, Particles

BURSTS, COLUMNS = "down_shot", "down_shot_column"  # sheets
SHOTS = (EventKind.DOWN_SHOT_HIT, EventKind.DOWN_SHOT_MISSED, EventKind.DOWN_SHOT_GLANCED)
REACH = RANGE // SUBPIXELS
FRAME_TICKS = 2
LARGE_IMPACT_FROM = 4  # links of a chain
SINKS_IN = 4  # pixels: a hitbox's top is often a little above the picture's


@dataclass(slots=True)
class Column:
    """In map pixels. It stays where it was fired, while the hero flies on."""

    row: str
    x: int
    top: int
    bottom: int
    age: int = 0


class Blasts:
    def __init__(self, sprites: EffectSprites, particles: Particles) -> None:
        self._sprites, self._particles = sprites, particles
        self._columns: list[Column] = []

    def update(self, world: World, events: list[Event]) -> None:
        frames = sprite_sheet(COLUMNS).frame_counts
        for column in self._columns:
            column.age += 1
        self._columns = [c for c in self._columns if c.age < frames[c.row] * FRAME_TICKS]
        for event in events:
            if event.what in SHOTS:
                self._fire(world.heroes[event.player], event)
            elif event.what is EventKind.DOWN_SHOT_CLICKED:
                self._sprites.add(_at_muzzle(world.heroes[event.player], "click"))

    def draw(self, ctx: DrawContext) -> None:
        sheet = sprite_sheet(COLUMNS)
        for column in self._columns:
            row = "miss" if ctx.reduced_flashing else column.row
            if (number := column.age // FRAME_TICKS) < sheet.frame_counts[row]:
                corner = sheet.top_left(column.x - ctx.left, column.top - ctx.top)
                area = 0, 0, sheet.width, column.bottom - column.top
                ctx.canvas.blit(sheet.frame(row, number), corner, area)

    def _fire(self, hero: Hero, event: Event) -> None:
        """The event is where the shot ends. The recoil has already lifted the hero a little."""
        x, end, add = round(hero.x), event.y, self._sprites.add
        top = max(round(hero.y), end - REACH)
        add(_at_muzzle(hero, "muzzle"))
        if event.what is EventKind.DOWN_SHOT_HIT:
            self._columns.append(Column("hit", x, top, end + SINKS_IN))
            row = "impact_large" if event.amount >= LARGE_IMPACT_FROM else "impact"
            add(EffectSprite(BURSTS, row, (x + event.x) / 2, end, frame_ticks=FRAME_TICKS))
            return
        self._columns.append(Column("miss", x, top, end))
        if event.what is EventKind.DOWN_SHOT_GLANCED:
            add(EffectSprite(BURSTS, "glance", x, end))
            for degrees in (25, 155):
                self._particles.spray(SPARKS, x, end, 8, degrees)
        elif end - (hero.feet - hero.vy) // SUBPIXELS < REACH:  # a floor stopped it
            add(EffectSprite("bursts", "dust", x, end))
            self._particles.spray(SPARKS, x, end, 6)


def _at_muzzle(hero: Hero, row: str) -> EffectSprite:
    return EffectSprite(BURSTS, row, hero.x, hero.y, hero.vx / SUBPIXELS / 2, frame_ticks=2)
