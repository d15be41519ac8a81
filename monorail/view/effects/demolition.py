"""A car that explodes: fireballs, pieces of its own picture, and the trails of what it throws.

All of it is drawn behind the train and those on it, so that it hides nothing that matters.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random

import pygame

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY
from monorail.rules.entities import Car
from monorail.rules.events import Event, EventKind
from monorail.rules.level.plan import Blast
from monorail.rules.systems.spark import is_flying, spark_x
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import BURST, SPARKS, SPLINTERS, Particles
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.train.fuse_cord import CORD_HEIGHT, LAST_MOMENTS
from monorail.view.train.level_graphics import LevelGraphics

SHOWN = 320  # pixels back from a car's front: the rest of it is off the screen
BALL_SPACING, TIER_SPACING = 58, 52
SURGE = 3.0  # pixels a tick, forward: the fire keeps up with a runner for a moment
FIRST_DARK_FRAME, SMOKE_FRAME_TICKS = 5, range(11, 17)
SHARD_SIZE, RAGGED = 44, 7  # pixels
SHARD_TICKS, SHARD_GRAVITY, TURN_STEP = 80, 0.07, 20
FAR_BELOW = 1 << 20  # in place of the rails: smoke never lands


@dataclass(slots=True)
class Shard:
    image: pygame.Surface
    x: float
    y: float
    vx: float
    vy: float
    spin: float  # degrees a tick
    age: int = 0


class Demolition:
    def __init__(self, graphics: LevelGraphics, particles: Particles) -> None:
        self._graphics, self._particles = graphics, particles
        self._smoke, self._fire = EffectSprites(), EffectSprites()
        self._hot: list[EffectSprite] = []  # the upper fireballs, until they turn to smoke
        self._shards: list[Shard] = []
        self._thrown: set[int] = set()  # the players who have yet to land
        self._rng = Random(0)

    def update(self, world: World, events: list[Event], scroll: TrackScroll) -> None:
        self._smoke.update(scroll, FAR_BELOW)
        self._fire.update(scroll, FAR_BELOW)
        self._slow_the_smoke()
        for shard in self._shards:
            shard.x, shard.y, shard.age = shard.x + shard.vx, shard.y + shard.vy, shard.age + 1
            shard.vx, shard.vy = shard.vx - 0.07, shard.vy + SHARD_GRAVITY
        self._shards = [shard for shard in self._shards if shard.age < SHARD_TICKS]
        for event in events:
            if event.what is EventKind.THROWN:
                self._thrown.add(event.player)
            elif event.what in (EventKind.BLEW_UP, EventKind.MOVER_BURST):
                for car in world.carriers:
                    if (car.index, car.number) == (event.car, event.amount):
                        self._explode(world, car)
        self._trail_heroes(world)
        for car in world.carriers:
            if is_flying(car):
                self._trail_mover(world, car)
            elif car.is_burning:
                x, y = spark_x(world, car) / SUBPIXELS, car.bottom / SUBPIXELS - CORD_HEIGHT
                self._particles.spray(SPARKS, x, y, 2, 105)

    def draw(self, ctx: DrawContext) -> None:
        self._smoke.draw(ctx)
        behind = 1 - ctx.interpolation
        for shard in self._shards:
            x, y = shard.x - shard.vx * behind - ctx.left, shard.y - shard.vy * behind - ctx.top
            if ctx.canvas.get_rect().inflate(shard.image.size).collidepoint(x, y):
                degrees = round(shard.spin * shard.age / TURN_STEP) * TURN_STEP % 360
                image = _rotated(shard.image, degrees)
                ctx.canvas.blit(image, image.get_rect(center=(round(x), round(y))))
        self._fire.draw(ctx)  # last, or dark pieces would flicker across the white

    def crumble(self, picture: pygame.Surface, strip: pygame.Rect, x: float, top: float) -> None:
        """An upright strip of a car's picture breaks up. It stood at x, from `top` down."""
        for y in range(strip.top, strip.bottom, strip.width):
            area = pygame.Rect(strip.left, y, strip.width, strip.width).clip(picture.get_rect())
            piece = _ragged(picture.subsurface(area), self._rng) if area else None
            if piece and min(piece.get_bounding_rect().size) > RAGGED:
                vx, vy = self._rng.uniform(0.5, 3.5), self._rng.uniform(-4.5, -1)
                spin = self._rng.uniform(-14, 14)
                self._shards.append(Shard(piece, x, top + area.centery, vx, vy, spin))

    def _explode(self, world: World, car: Car) -> None:
        right, bottom = car.right // SUBPIXELS, car.bottom // SUBPIXELS
        if right < world.camera.left // SUBPIXELS - SHOWN:
            return
        picture = self._picture_of(world, car)
        if car.number:
            self._burst(car, picture)
            return
        self._shatter(picture, right - picture.width, bottom - picture.height)
        rng, tiers = self._rng, max(picture.height // TIER_SPACING, 1) + 1
        for tier in reversed(range(tiers)):
            for back in range(36 + tier * 16, picture.width + 16, BALL_SPACING):
                x = right - back + rng.uniform(-12, 12)
                y = bottom - 40 - tier * TIER_SPACING + rng.uniform(-16, 10)
                vx, vy = SURGE * rng.uniform(0.8, 1.1), -0.5 - 0.45 * tier - rng.random() * 0.4
                ball = EffectSprite("fireball", "fire", x, y, vx, vy, rng.choice((-1, 1)))
                ball.wind, ball.frame_ticks, ball.dazzles = 0.002, 5, True
                # Nearly in step, so that it is one flash and not a flicker.
                ball.age = -tier - rng.randrange(2)
                self._fire.add(ball)
                if tier:
                    self._hot.append(ball)
        for number in range(7 if car.plan.blast is Blast.FIREWORKS else 0):
            x, up = right - 90 + number * 62, rng.uniform(170, 290)
            self._add_firework(x, bottom - up, 6 + number * 6)
        self._particles.spray(SPLINTERS, right - 24, bottom - 64, 40, 100)

    def _slow_the_smoke(self) -> None:
        """Once a ball is dark it plays slowly, so that it hangs until the next car goes up."""
        balls, self._hot = self._hot, []
        for ball in balls:
            if ball.age < FIRST_DARK_FRAME * ball.frame_ticks:
                self._hot.append(ball)
            else:
                ball.frame_ticks = self._rng.choice(SMOKE_FRAME_TICKS)
                ball.age, ball.vy = FIRST_DARK_FRAME * ball.frame_ticks, ball.vy / 2
                ball.wind /= 2

    def _burst(self, mover: Car, picture: pygame.Surface) -> None:
        x, y = mover.x + mover.width / 2, mover.y + mover.plan.height / 2
        self._particles.spray(BURST, x, y, 30)
        if mover.plan.blast is Blast.FIREWORKS:
            self._add_firework(x, y, 0)
            self._shatter(picture, round(mover.x), round(mover.y))
        else:
            self._fire.add(EffectSprite("fireball", "fire", x, y + 16, SURGE, -0.5, wind=0.004))
            self._shards.append(Shard(picture, x, y, 2, -8, 11))

    def _add_firework(self, x: float, y: float, delay: int) -> None:
        self._fire.add(EffectSprite("fireball", "stars", x, y, 1.6, frame_ticks=4, age=-delay))

    def _shatter(self, picture: pygame.Surface, left: int, top: int) -> None:
        """Along a ragged grid. The pieces go up and back: none comes down like a danger."""
        rng, (width, height) = self._rng, picture.size
        xs, ys = (range(0, side + SHARD_SIZE, SHARD_SIZE) for side in (width, height))
        for x0, x1 in pairwise(xs):
            for y0, y1 in pairwise(ys):
                area = pygame.Rect(x0, y0, x1 - x0, y1 - y0).clip(picture.get_rect())
                piece = _ragged(picture.subsurface(area), rng)
                if min(piece.get_bounding_rect().size) > RAGGED:
                    vx = 2.5 + 4 * x0 / width + rng.uniform(-1, 1.5)
                    vy = -5.5 - 2 * (1 - y0 / height) - rng.uniform(0, 2.5)
                    x, y = left + area.centerx, top + area.centery
                    self._shards.append(Shard(piece, x, y, vx, vy, rng.uniform(-14, 14)))

    def _picture_of(self, world: World, car: Car) -> pygame.Surface:
        graphics = self._graphics.of(world.level, car)
        width, height = min(car.width, SHOWN), min(car.plan.height, SHOWN)
        image = images.transparent_surface((width, height))
        for layer in (*graphics.layers, graphics.facade):
            layer.bake_into(image, width - car.width, height - car.plan.height)
        top = min(image.get_bounding_rect().top, height - 1)
        return image.subsurface(0, top, width, height - top)

    def _trail_heroes(self, world: World) -> None:
        for hero in world.heroes:
            if hero.on_ground or hero.death or world.outcome:
                self._thrown.discard(hero.player)
            elif hero.player in self._thrown and world.tick % 2:
                self._add_puff(hero.x, hero.y - 8)

    def _trail_mover(self, world: World, mover: Car) -> None:
        bottom = mover.bottom / SUBPIXELS
        if world.tick % 2:
            self._add_puff(mover.x, bottom - 8)
        self._particles.spray(SPARKS, mover.x, bottom - 8, 2, 180)
        if (path := mover.plan.path) and path.trip_ticks - mover.travelled < LAST_MOMENTS:
            x = mover.x + self._rng.uniform(0, mover.width)
            self._particles.spray(BURST, x, bottom - 8, 3)

    def _add_puff(self, x: float, y: float) -> None:
        facing, y = self._rng.choice((-1, 1)), y + self._rng.uniform(-2, 2)
        self._smoke.add(EffectSprite("fuse_cord", "puff", x, y, 0, -0.15, facing, frame_ticks=5))


def _ragged(square: pygame.Surface, rng: Random) -> pygame.Surface:
    """With a splinter gone from each corner."""
    piece, (width, height) = square.copy(), square.size
    for x, y in ((0, 0), (width, 0), (0, height), (width, height)):
        across = rng.uniform(0.15, 0.7) * (width - 2 * x)
        down = rng.uniform(0.15, 0.5) * (height - 2 * y)
        pygame.draw.polygon(piece, COLORKEY, [(x, y), (x + across, y), (x, y + down)])
    return piece


_rotated = lru_cache(maxsize=128)(pygame.transform.rotate)
