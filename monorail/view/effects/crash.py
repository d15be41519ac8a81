"""The crash at the end of the line, seen from the buffer: the front cars run in and pile up."""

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
RUN_IN_TICKS = 8
CARS_SHOWN = 4
GRAVITY = 0.2
BLAZE_TICKS = 110


@dataclass(slots=True)
class CrashingCar:
    image: pygame.Surface
    x: float  # its centre
    y: float
    hit_at: int
    vx: float = FULL_SPEED
    vy: float = 0
    angle: float = 0
    spin: float = 0


class Crash:
    def __init__(self, graphics: LevelGraphics, level: Level) -> None:
        self._age = 0
        self._cars: list[CrashingCar] = []
        self._particles, self._effect_sprites = Particles(), EffectSprites()
        self._rng = random.Random(0)
        self.shake = (0, 0)
        nose = BUFFER_X - RUN_IN_TICKS * FULL_SPEED
        for place, index in enumerate(range(len(level.cars))[: -CARS_SHOWN - 1 : -1]):
            image = graphics.render_car(level, index)
            x, y = nose - image.width / 2, RAILS_Y - image.height / 2
            self._cars.append(CrashingCar(image, x, y, hit_at=RUN_IN_TICKS + 9 * place))
            nose -= image.width + 2 * TILE

    def update(self, scroll: TrackScroll, accessibility: AccessibilitySettings) -> None:
        self._age += 1
        self._particles.update(0, RAILS_Y)
        self._effect_sprites.update(scroll, RAILS_Y)
        for place, car in enumerate(self._cars):
            if self._age == car.hit_at:
                # Neighbours spin in opposite directions, so that the train folds up.
                car.vx, car.vy, car.spin = 2.2 + 2.1 * place, -5.2, 0.75 * (-1) ** place
                self._blow_up(car.x + car.image.width / 2, car.y)
            self._move(car)
        blaze_left = (
            max(RUN_IN_TICKS + BLAZE_TICKS - self._age, 0) if self._age >= RUN_IN_TICKS else 0
        )
        if blaze_left and self._age % 14 == 0 and not accessibility.reduced_flashing:
            self._blow_up(self._rng.uniform(180, BUFFER_X + 90), self._rng.uniform(220, 300))
        if self._age > RUN_IN_TICKS and self._age % 7 == 0:
            x, rise = BUFFER_X - self._rng.uniform(0, 60), self._rng.uniform(-2.4, -1.4)
            self._effect_sprites.add(
                EffectSprite("puffs", "dark", x, 250, -0.5, rise, frame_ticks=9)
            )
        amplitude = blaze_left // 14
        jolt = self._rng.randint(-amplitude, amplitude), self._rng.randint(0, amplitude)
        self.shake = accessibility.scale_shake(jolt)

    def draw(self, ctx: DrawContext) -> None:
        ctx = replace(ctx, left=self.shake[0], top=self.shake[1])
        left, top = -ctx.left, -ctx.top
        sprite_sheet("line_end").draw(ctx.canvas, BUFFER_X + left, RAILS_Y + top, "stand")
        for car in reversed(self._cars):
            rotated = pygame.transform.rotate(car.image, car.angle)
            ctx.canvas.blit(rotated, rotated.get_rect(center=(car.x + left, car.y + top)))
        self._effect_sprites.draw(ctx)
        self._particles.draw(ctx)

    def _move(self, car: CrashingCar) -> None:
        car.x += car.vx
        if self._age < car.hit_at:
            return
        car.vy += GRAVITY
        car.y += car.vy
        car.angle += car.spin
        car.vx *= 0.975
        # It comes to rest on one end, a little dug in.
        raised = pygame.Vector2(car.image.width * 0.3, 0).rotate(abs(car.angle)).y
        resting = RAILS_Y - car.image.height * 0.42 - raised
        if car.y > resting and car.vy > 0:
            if car.vy > 2:
                self._particles.spray(SPARKS, car.x, RAILS_Y, 40)
            car.y, car.vy, car.spin = resting, car.vy * -0.25, car.spin * -0.3

    def _blow_up(self, x: float, y: float) -> None:
        self._effect_sprites.add(EffectSprite("explosion", "boom", x, y, vy=-0.6, frame_ticks=4))
        for kind, count in ((SPLINTERS, 90), (GLASS, 40), (SPARKS, 40)):
            self._particles.spray(kind, x, y, count, 70)
