"""The crash, seen from beside the buffer: the front of the train comes in and piles up."""

import random
from dataclasses import dataclass, replace

import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.level.plan import Level
from monorail.rules.units import TILE
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import GLASS, SPARKS, SPLINTERS, Particles
from monorail.view.scenery.scrolling import FULL_SPEED, TrackScroll
from monorail.view.train.level_graphics import LevelGraphics

BUFFER_X, RAILS_Y = 480, 320
RUN_IN = 8  # ticks
CARS = 4
GRAVITY = 0.2
BLAZE_TICKS = 110


@dataclass(slots=True)
class Hulk:
    picture: pygame.Surface
    x: float  # its centre
    y: float
    hit_at: int
    vx: float = FULL_SPEED
    vy: float = 0
    angle: float = 0
    spin: float = 0


class Pileup:
    def __init__(self, graphics: LevelGraphics, level: Level) -> None:
        self._age = 0
        self._hulks: list[Hulk] = []
        self._particles, self._effect_sprites = Particles(), EffectSprites()
        self._chance = random.Random(0)
        self.shake = (0, 0)
        nose = BUFFER_X - RUN_IN * FULL_SPEED
        for place, index in enumerate(range(len(level.cars))[: -CARS - 1 : -1]):
            picture = graphics.portrait(level, index)
            x, y = nose - picture.width / 2, RAILS_Y - picture.height / 2
            self._hulks.append(Hulk(picture, x, y, hit_at=RUN_IN + 9 * place))
            nose -= picture.width + 2 * TILE

    def update(self, scroll: TrackScroll, accessibility: AccessibilitySettings) -> None:
        self._age += 1
        self._particles.update(0, RAILS_Y)
        self._effect_sprites.update(scroll, RAILS_Y)
        for place, hulk in enumerate(self._hulks):
            if self._age == hulk.hit_at:
                # They buckle like a folding rule: one rears up as the next digs in.
                hulk.vx, hulk.vy, hulk.spin = 2.2 + 2.1 * place, -5.2, 0.75 * (-1) ** place
                self._blow_up(hulk.x + hulk.picture.width / 2, hulk.y)
            self._move(hulk)
        blazing = max(RUN_IN + BLAZE_TICKS - self._age, 0) if self._age >= RUN_IN else 0
        if blazing and self._age % 14 == 0 and not accessibility.reduced_flashing:
            self._blow_up(self._chance.uniform(180, BUFFER_X + 90), self._chance.uniform(220, 300))
        if self._age > RUN_IN and self._age % 7 == 0:
            x, rise = BUFFER_X - self._chance.uniform(0, 60), self._chance.uniform(-2.4, -1.4)
            self._effect_sprites.add(
                EffectSprite("puffs", "dark", x, 250, -0.5, rise, frame_ticks=9)
            )
        reach = blazing // 14
        jolt = self._chance.randint(-reach, reach), self._chance.randint(0, reach)
        self.shake = accessibility.scale_shake(jolt)

    def draw(self, ctx: DrawContext) -> None:
        ctx = replace(ctx, left=self.shake[0], top=self.shake[1])
        left, top = -ctx.left, -ctx.top
        sprite_sheet("line_end").draw(ctx.canvas, BUFFER_X + left, RAILS_Y + top, "stand")
        for hulk in reversed(self._hulks):
            turned = pygame.transform.rotate(hulk.picture, hulk.angle)
            ctx.canvas.blit(turned, turned.get_rect(center=(hulk.x + left, hulk.y + top)))
        self._effect_sprites.draw(ctx)
        self._particles.draw(ctx)

    def _move(self, hulk: Hulk) -> None:
        hulk.x += hulk.vx
        if self._age < hulk.hit_at:
            return
        hulk.vy += GRAVITY
        hulk.y += hulk.vy
        hulk.angle += hulk.spin
        hulk.vx *= 0.975
        # It comes to rest on one end, a little dug in.
        raised = pygame.Vector2(hulk.picture.width * 0.3, 0).rotate(abs(hulk.angle)).y
        resting = RAILS_Y - hulk.picture.height * 0.42 - raised
        if hulk.y > resting and hulk.vy > 0:
            if hulk.vy > 2:
                self._particles.spray(SPARKS, hulk.x, RAILS_Y, 40)
            hulk.y, hulk.vy, hulk.spin = resting, hulk.vy * -0.25, hulk.spin * -0.3

    def _blow_up(self, x: float, y: float) -> None:
        self._effect_sprites.add(EffectSprite("explosion", "boom", x, y, vy=-0.6, frame_ticks=4))
        for kind, count in ((SPLINTERS, 90), (GLASS, 40), (SPARKS, 40)):
            self._particles.spray(kind, x, y, count, 70)
