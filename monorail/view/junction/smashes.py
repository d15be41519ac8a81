"""A car that has met the buffers goes end over end, and comes down behind the train."""

from dataclasses import dataclass
from random import Random

import pygame

from monorail.rules.entities import Car
from monorail.rules.events import Event, EventKind
from monorail.rules.junction.shed import Shed
from monorail.rules.units import LAND_SPEED, SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.actors.fading import faded
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import GLASS, SPARKS, SPLINTERS, Particles
from monorail.view.train.level_graphics import LevelGraphics

SPEED = 3.4, -4.6  # pixels a tick, as it leaves the track: it stays in a runner's view
GRAVITY, SPIN = 0.17, 6.5  # the spin is in degrees a tick
SHRINKS, SMALLEST = 0.007, 0.5  # each tick, as it falls away from the viewer
WHEELS = 4
DOOR_HEIGHT = px(96)


@dataclass(slots=True)
class Smash:
    image: pygame.Surface
    x: float
    y: float
    ground: int
    age: int = 0

    def place(self, age: float) -> tuple[float, float]:
        return self.x + SPEED[0] * age, self.y + SPEED[1] * age + GRAVITY * age * age / 2


class Smashes:
    def __init__(
        self, graphics: LevelGraphics, sprites: EffectSprites, particles: Particles
    ) -> None:
        self._graphics, self._sprites, self._particles = graphics, sprites, particles
        self._smashes: list[Smash] = []
        self._rng = Random(0)

    def update(self, world: World, events: list[Event]) -> None:
        for smash in self._smashes[:]:
            smash.age += 1
            x, y = smash.place(smash.age)
            if y > smash.ground - smash.image.height / 2 and smash.age > -SPEED[1] / GRAVITY:
                self._smashes.remove(smash)
                self._burst(x, smash.ground - 40)
        for event in events:
            if event.what is EventKind.HIT_BUFFERS and (car := world.car(event.car)):
                self._start(world, car)
        for shed in (each for each in world.hazards if isinstance(each, Shed)):
            self._break_doors(world, shed)

    def draw(self, ctx: DrawContext) -> None:
        for smash in self._smashes:
            age = max(smash.age - 1 + ctx.interpolation, 0)
            (x, y), scale = smash.place(age), max(1 - SHRINKS * age, SMALLEST)
            image = pygame.transform.rotate(
                pygame.transform.scale_by(smash.image, scale), -SPIN * age
            )
            ctx.canvas.blit(image, image.get_rect(center=(round(x) - ctx.left, round(y) - ctx.top)))

    def _start(self, world: World, car: Car) -> None:
        image = faded(self._graphics.render_car(world.level, car.index))
        right, bottom = car.right / SUBPIXELS, car.wheels / SUBPIXELS
        x, y = right - image.width / 2, bottom - image.height / 2
        self._smashes.append(Smash(image, x, y, car.plan.y + car.plan.wheels))
        self._sprites.add(EffectSprite("buffers", "impact", right, bottom, 2, dazzles=True))
        self._particles.spray(SPARKS, right, bottom - 24, 30, 60)
        self._particles.spray(SPLINTERS, right, bottom - 32, 60, 50)
        for _ in range(WHEELS):
            vx, vy = self._rng.uniform(3, 8), self._rng.uniform(-6, -1.5)
            wheel = EffectSprite("buffers", "wheel", right - 24, bottom, vx, vy, gravity=0.16)
            wheel.fades, wheel.wind = True, 0.004
            self._sprites.add(wheel)

    def _burst(self, x: float, y: float) -> None:
        for across in range(-60, 61, 30):
            self._particles.spray(SPLINTERS, x + across, y, 14)
            up = self._rng.uniform(-1.4, -0.4)
            dust = EffectSprite("buffers", "dust", x + across, y + 24, 1, up, wind=0.02)
            dust.frame_ticks = self._rng.choice((4, 5, 6))
            self._sprites.add(dust)

    def _break_doors(self, world: World, shed: Shed) -> None:
        for hero in world.living_heroes:
            is_level = abs(hero.feet - shed.y) < DOOR_HEIGHT
            for wall in (shed.left, shed.left + shed.length):
                if is_level and 0 < wall - hero.middle <= 3 * LAND_SPEED:
                    for kind in (GLASS, SPLINTERS):
                        self._particles.spray(kind, hero.x + 40, hero.y - 48, 16, 40)
