"""How a boss comes apart: debris at each new phase and at his death, a death spiral, remains."""

from dataclasses import dataclass
from math import cos, sin

from monorail.appearance import appearance_of
from monorail.appearance.schema import Breakup, Death
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import Boss, bosses
from monorail.rules.events import Event, EventKind
from monorail.view.actors.fading import faded
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.snatch import draw_coming_hook, draw_snatched
from monorail.view.interpolation import Point

TRAIL_TICKS = 4  # from one sprite of a spiral's trail to the next


@dataclass(slots=True)
class DeadBoss:
    boss: Boss  # a copy, as he was when he died
    death: Death
    age: int = 0


class BossDeaths:
    def __init__(self, sprites: EffectSprites) -> None:
        self._sprites = sprites
        self._dead: list[DeadBoss] = []

    def update(self) -> None:
        for dead in self._dead:
            dead.age += 1
            spiral = dead.death.spiral
            if spiral and spiral.trail and dead.age < spiral.ticks and dead.age % TRAIL_TICKS == 0:
                self._sprites.add(EffectSprite.from_effect(spiral.trail, *_spiral_position(dead)))

    def handle_event(self, boss: Boss, event: Event) -> None:
        appearance = appearance_of(boss.kind, boss.properties)
        if event.what is EventKind.BOSS_DOWN:
            self._dead.append(DeadBoss(boss.copy(), appearance.death))
            self._add_debris(boss, appearance.death)
        elif event.what is EventKind.BOSS_ENRAGED and boss.health:  # it also comes as he is beaten
            self._add_debris(boss, appearance.enraged)

    def draw(self, ctx: DrawContext) -> None:
        for boss in bosses(ctx.world):
            draw_coming_hook(ctx, boss)
        for dead in self._dead:
            if dead.death.snatch:
                draw_snatched(ctx, dead.boss, dead.death.snatch, dead.age)
            boss, spiral, remains = dead.boss, dead.death.spiral, dead.death.remains
            if spiral and dead.age < spiral.ticks:
                (name, row), (x, y) = spiral.sprite, _spiral_position(dead)
                facing = 1 if dead.age // 12 % 2 else -1
                sprite_sheet(name).draw(
                    ctx.canvas, x - ctx.left, y - ctx.top, row, dead.age // 2, facing
                )
            if remains and (car := ctx.world.car(boss.car)) and car.coupled:
                (name, row), frame = remains.sprite, dead.age // remains.frame_ticks
                x, y = round(boss.x) - ctx.left, round(boss.y) - ctx.top + ctx.sway(car)
                sheet = sprite_sheet(name)
                first, length = remains.loop_from, sheet.frame_counts[row]
                if frame >= length > first:
                    frame = first + (frame - length) % (length - first)
                image = sheet.frame(row, frame, boss.facing)
                image = faded(image) if remains.fades else image
                ctx.canvas.blit(image, sheet.top_left(x, y, boss.facing))

    def _add_debris(self, boss: Boss, breakup: Breakup) -> None:
        for debris in breakup.debris:
            if debris.phase in (0, boss.phase + 1):
                self._sprites.add(EffectSprite.from_effect(debris, boss.x, boss.y, boss.facing))


def _spiral_position(dead: DeadBoss) -> Point:
    """Ever wider loops, blown back down the line."""
    boss, age = dead.boss, dead.age
    radius = min(age, 60)
    x = boss.x + radius * sin(age / 7) - age * age / 110
    return round(x), round(boss.y - 10 + 0.6 * radius * cos(age / 7) - age / 4)
