"""What a race looks like: whistles and brakes, thrown men, and cars that cartwheel off the line."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from monorail.appearance import appearance_of
from monorail.gfx import images
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import LINE, Car
from monorail.rules.events import Event, EventKind
from monorail.rules.race.rival import cars_of_rival
from monorail.rules.race.wrecking import is_doomed
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import SPARKS, SPLINTERS, Particles
from monorail.view.effects.screen_shake import ScreenShake
from monorail.view.race.ladders import crew_places
from monorail.view.train.level_graphics import MAX_CAR_IMAGE_SIZE, LevelGraphics
from monorail.view.train.mover_effects import WHEELS

# A wrecked car, in pixels and ticks. It is placed on the screen, so that it is seen to the end.
FLIGHT_TICKS, SPLASH_TICKS = 66, 40
GRAVITY, SPIN = 0.24, 5.4
SMALLEST = 0.35  # its scale, as it meets the ground in the distance
LANDS_AT = 110  # from the screen's left edge
DISTANCE = 50  # above the rails, where it lands
WRECK_SHAKE = 4.0


@dataclass(slots=True)
class Cartwheel:
    image: pygame.Surface
    x: float  # of its middle as it left the rails: on the screen
    y: float  # on the map
    since: int


class RaceLayer:
    def __init__(
        self,
        graphics: LevelGraphics,
        sprites: EffectSprites,
        particles: Particles,
        shake: ScreenShake,
    ) -> None:
        self._graphics, self._sprites, self._particles = graphics, sprites, particles
        self._shake = shake
        self._cartwheels: list[Cartwheel] = []

    def update(self, world: World, events: list[Event]) -> None:
        lifetime = FLIGHT_TICKS + SPLASH_TICKS
        self._cartwheels = [it for it in self._cartwheels if 0 <= world.tick - it.since < lifetime]
        for event in events:
            if event.what is EventKind.JUMPED_THE_RAILS:
                self._wreck(world, event)
            elif event.what is EventKind.CATAPULTED:
                self._throw_crew(event)
        left = world.camera.left / SUBPIXELS
        for car in cars_of_rival(world) if world.race else ():
            if left - car.width < car.x < left + VIEW_WIDTH:
                self._show_effort(world, car)
        for hero in world.living_heroes if world.tick % 3 == 0 else ():
            if hero.on_ground and (floor := world.carrier_of(hero)) and floor.plan.passes:
                dust = EffectSprite("bursts", "step", hero.x, hero.y, floor.vx / SUBPIXELS / 2)
                self._sprites.add(dust)

    def draw_wrecks(self, ctx: DrawContext) -> None:
        """Behind the cars."""
        ground = ctx.world.level.rails - DISTANCE - ctx.top
        for each in self._cartwheels:
            age = ctx.world.tick - each.since
            if age >= FLIGHT_TICKS:
                since = age - FLIGHT_TICKS
                splash = sprite_sheet("splash")
                frame = since * splash.frame_counts["splash"] // SPLASH_TICKS
                splash.draw(ctx.canvas, LANDS_AT - 2 * since, ground, "splash", frame)
                continue
            share = age / FLIGHT_TICKS
            arc = GRAVITY * age * (FLIGHT_TICKS - age) / 2
            x = pygame.math.lerp(each.x, LANDS_AT, 1 - (1 - share) ** 2)
            y = pygame.math.lerp(each.y - ctx.top, ground, share) - arc
            image = _turned(each.image, age // 2 * 2)
            ctx.canvas.blit(image, image.get_rect(center=(round(x), round(y))))

    def _wreck(self, world: World, event: Event) -> None:
        plan = world.level.movers[-1 - event.amount]
        size = min(plan.width, MAX_CAR_IMAGE_SIZE), min(plan.height, MAX_CAR_IMAGE_SIZE)
        x = event.x - world.camera.left / SUBPIXELS
        if -plan.width < x < VIEW_WIDTH + plan.width:
            image = images.transparent_surface(size)
            for layer in self._graphics.carrier(LINE, event.amount).layers:
                layer.bake_into(image, 0, 0)
            self._cartwheels.append(Cartwheel(image, x, event.y - size[1] / 2, world.tick))
            self._particles.spray(SPLINTERS, event.x + plan.width // 2, event.y, 40)
            self._shake.start(WRECK_SHAKE)

    def _throw_crew(self, event: Event) -> None:
        sheet = appearance_of(event.source).crew_sheet
        for share in crew_places(event.aboard):
            x, y = event.x + 256 * (share - 0.5), event.y - 128 * (share - 0.5)
            vx, vy = 3.5 + 4 * share, -8 + 1.5 * share
            self._sprites.add(EffectSprite(sheet, "dead", x, y, vx, vy, gravity=0.2))

    def _show_effort(self, world: World, car: Car) -> None:
        """Its wheels spark while it brakes, changes pace, or is about to leave the rails."""
        race = world.race
        is_changing = race and world.tick < race.obeys_at and not world.outcome
        if is_changing or is_doomed(car) or (car.vx < 0 and world.tick % 2):
            for along in WHEELS:
                x, y = car.x + along * car.width, car.bottom / SUBPIXELS
                self._particles.spray(SPARKS, x, y, 1 + is_doomed(car), 145)


def draw_wreck_warnings(ctx: DrawContext) -> None:
    """The mark of a fuse, at the front end of a car that is about to go."""
    for car, x, y in ctx.visible_carriers:
        if is_doomed(car):
            top = y + car.plan.height - 68 - max(4 - ctx.world.tick % 15, 0)
            display_font().draw(ctx.canvas, "!", x + car.width + 16, top, 7, outline=0)


@lru_cache(maxsize=4)
def _turned(image: pygame.Surface, age: int) -> pygame.Surface:
    scale = pygame.math.lerp(1, SMALLEST, age / FLIGHT_TICKS)
    return pygame.transform.rotate(pygame.transform.scale_by(image, scale), SPIN * age)
