"""Draws the world's tornado behind the train, and whirls away what it takes."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2

from monorail.appearance import sheet_of
from monorail.appearance.sprite_names import first_row_found
from monorail.gfx.noise import hash_noise
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import BadGuy
from monorail.rules.entities.tornado import TornadoMode
from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.actors.fading import hazy
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.draw_context import DrawContext
from monorail.view.effects.tornado.funnel import Funnel, draw_funnel, draw_wall
from monorail.view.track.profile import smoothstep
from monorail.view.train.level_graphics import LevelGraphics

ENTERS_AT, EASING = -260.0, 0.25  # a column of the screen, and the share of its way in a tick
OVERTAKING_TICKS, OVERTAKING_DISTANCE, OVERTAKING_GIRTH = 150, 1250, 3.2
HORIZON, DISTANT_X, DISTANT_SCALE, LEAVING_TICKS = 76, 596, 0.75, 1500
FLYING_DEBRIS = 12  # round heroes who are inside it
WHIRL_TICKS, SNATCH_TICKS = 120, 34
SMALLEST = 0.3  # of its size, as a car leaves the top of the screen


@dataclass(slots=True)
class Whirled:
    """A car or a figure in the tornado's grip."""

    image: pygame.Surface
    start: Vector2  # its middle, on the screen
    spin: float  # degrees a tick
    is_car: bool
    age: int = 0


class TornadoLayer:
    def __init__(self, graphics: LevelGraphics, world: World) -> None:
        self._graphics = graphics
        self._mode = world.tornado.mode if world.tornado else None
        self._age = OVERTAKING_TICKS  # of the mode; nothing is shown again after a checkpoint
        self._x = ENTERS_AT
        self._whirled: list[Whirled] = []
        self._bad_guys: list[BadGuy] = []  # as of the last tick

    def update(self, world: World, events: list[Event]) -> None:
        mode = world.tornado.mode if world.tornado else None
        self._age += 1
        if mode is not self._mode:
            is_unseen = mode is TornadoMode.ENGULFS and self._mode is not TornadoMode.CHASES
            self._mode, self._age = mode, OVERTAKING_TICKS * is_unseen
        if world.tornado and mode is TornadoMode.CHASES:
            self._x += ((world.tornado.x - world.camera.left) / SUBPIXELS - self._x) * EASING
        for each in self._whirled:
            each.age += 1
        self._whirled = [each for each in self._whirled if each.age < WHIRL_TICKS]
        for event in events if mode else ():
            self._take(world, event)
        self._bad_guys = list(world.live_bad_guys) if mode else []

    def draw(self, ctx: DrawContext) -> None:
        if self._mode is None:
            return
        clock, ground = ctx.clock + ctx.interpolation, ctx.world.level.rails - ctx.top
        age, funnel = self._age + ctx.interpolation, Funnel(self._x, ground, clock)
        flights = [(each, *self._place(each, funnel, ctx.interpolation)) for each in self._whirled]
        self._draw_flights(ctx, flights, in_front=False)
        if self._mode is TornadoMode.CHASES:
            draw_funnel(ctx.canvas, funnel)
        elif self._mode is TornadoMode.LEAVES:
            if ground < 2 * VIEW_HEIGHT and age < LEAVING_TICKS:
                girth = 0.7 * (1 - (age / LEAVING_TICKS) ** 3)
                row = min(ground, VIEW_HEIGHT) - HORIZON
                draw_wall(ctx.canvas, Funnel(DISTANT_X, row, clock, girth, DISTANT_SCALE), "far")
        elif age < OVERTAKING_TICKS:
            share = age / OVERTAKING_TICKS
            x, girth = self._x + OVERTAKING_DISTANCE * share**1.7, 1 + OVERTAKING_GIRTH * share
            draw_funnel(ctx.canvas, funnel._replace(x=x, girth=girth))
        else:
            _draw_flying_debris(ctx, clock)
        self._draw_flights(ctx, flights, in_front=True)

    def _take(self, world: World, event: Event) -> None:
        corner = Vector2(world.camera.left, world.camera.top) / SUBPIXELS
        if event.what is EventKind.WHIRLED_AWAY:
            image = self._graphics.render_car(world.level, event.car)
            if self._mode is not TornadoMode.CHASES:  # it will cross the heroes' way
                image = hazy(image)
            middle = Vector2(event.x, event.y - image.height / 2) - corner
            self._whirled.append(Whirled(image, middle, 3.4 if event.car % 3 else -2.8, True))
            live = {guy.id for guy in world.live_bad_guys}
            for guy in self._bad_guys:
                if guy.car == event.car and guy.id not in live:
                    self._take_figure(sheet_of(guy.kind, guy.properties), (guy.x, guy.y) - corner)
        elif event.what is EventKind.HERO_DOWN and is_taken_by_tornado(world, event.player):
            self._take_figure(HERO_SHEETS[event.player], (event.x, event.y) - corner)

    def _take_figure(self, sheet: str, feet: Vector2) -> None:
        image = sprite_sheet(sheet).frame(first_row_found(sheet, "flail", "dead"))
        self._whirled.append(Whirled(image, feet - (0, 16), 11, False))

    def _place(self, it: Whirled, funnel: Funnel, interpolation: float) -> tuple[Vector2, bool]:
        """Where it is, and whether that is on this side of the funnel."""
        age = it.age + interpolation
        share, lag = age / WHIRL_TICKS, 0 if it.is_car else it.start.x / 60
        y = it.start.y - (it.start.y + 70) * share**1.15
        if self._mode is TornadoMode.CHASES:
            angle, height = age / 13 - lag, funnel.y - y
            x = funnel.middle(height) + (funnel.half_width(height) + 50) * math.sin(angle)
        else:  # round the far wall
            angle = -math.pi / 2 - age / 38 - lag / 8
            x = VIEW_WIDTH / 2 + VIEW_WIDTH * 0.42 * math.sin(angle)
        grip = smoothstep(min(age / SNATCH_TICKS, 1))
        return Vector2(pygame.math.lerp(it.start.x, x, grip), y), math.cos(angle) > 0 or grip < 1

    def _draw_flights(
        self, ctx: DrawContext, flights: list[tuple[Whirled, Vector2, bool]], in_front: bool
    ) -> None:
        for it, middle, is_in_front in flights:
            if is_in_front == in_front:
                age, image = it.age + ctx.interpolation, it.image
                if it.is_car:
                    left = (1 - min(age / WHIRL_TICKS, 1)) ** 1.6
                    image = pygame.transform.scale_by(image, SMALLEST + (1 - SMALLEST) * left)
                image = pygame.transform.rotate(image, it.spin * age * min(age / SNATCH_TICKS, 1))
                ctx.canvas.blit(image, image.get_rect(center=middle))


def is_taken_by_tornado(world: World, player: int) -> bool:
    """Whether that is how he died."""
    is_chased = world.tornado is not None and world.tornado.mode is TornadoMode.CHASES
    return is_chased and world.heroes[player].death is Outcome.SWEPT


def _draw_flying_debris(ctx: DrawContext, clock: float) -> None:
    """Along the far wall, and so the other way from the wind on the train."""
    for number in range(FLYING_DEBRIS):
        lap, along = divmod(clock * (3.4 + hash_noise(number)) + number * 331, 1.6 * VIEW_WIDTH)
        share = along / VIEW_WIDTH
        y = VIEW_HEIGHT * (0.62 + 0.5 * hash_noise(lap + number / 7))
        y -= 70 * share + 30 * math.sin(share * math.pi)
        row = f"far_{number % 4}"
        sprite_sheet("debris").draw(ctx.canvas, round(along) - 16, round(y), row, ctx.clock // 5)
