"""Draws the cars and movers, their signs, and the facades (outer walls) that open for a hero."""

from collections.abc import Hashable
from itertools import groupby

import pygame

from monorail.gfx.clipping import clipped
from monorail.rules.entities import Car, CommonState
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import ART_OVERHANG, DrawContext, is_afloat, is_airborne
from monorail.view.hud.button_prompts import LabelLookup
from monorail.view.interpolation import car_key
from monorail.view.junction.pitching import is_on_its_branch
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.train.baked_layers import BakedLayer
from monorail.view.train.couplings import draw_couplings
from monorail.view.train.level_graphics import CarGraphics, LevelGraphics
from monorail.view.train.rolling import draw_turned
from monorail.view.train.signs import draw_sign
from monorail.view.train.slings import draw_slings

OPENING_TICKS = 8
OPENING_DISTANCE = 20  # pixels from a facade
MS_PER_PIXEL = 1000 / 60 / FULL_SPEED
STEP = 4  # pixels: the narrowest strip of a car that tilts
FREEWHEELING = 4  # how many times slower the wheels turn in the air
INACTIVE_STATES = (CommonState.IDLE, CommonState.PANIC)


class CarRenderer:
    def __init__(self, graphics: LevelGraphics, labels: LabelLookup | None) -> None:
        """Without labels no signs are drawn, as behind the menus."""
        self._graphics, self._labels = graphics, labels
        self._openness: dict[Hashable, int] = {}

    def update(self, world: World) -> None:
        before, self._openness = self._openness, {}
        for car in world.carriers:
            change = 1 if self._should_open(world, car) else -1
            key = car_key(car)
            self._openness[key] = min(max(before.get(key, 0) + change, 0), OPENING_TICKS)

    def draw(self, ctx: DrawContext) -> None:
        draw_couplings(ctx)
        for car, x, y in ctx.visible_carriers:
            graphics, sway = self._graphics_of(ctx.world, car), ctx.sway(car)
            wheel_ms = int(ctx.distance_rolled(car) * MS_PER_PIXEL)
            if is_afloat(ctx.world, car) or is_airborne(ctx.world, car):
                _draw_tilted(ctx, car, graphics.layers, wheel_ms // FREEWHEELING)
                continue
            if is_on_its_branch(car):
                _draw_tilted(ctx, car, graphics.layers, wheel_ms)
                continue
            for layer in graphics.layers:
                layer.draw(ctx.canvas, x, y, ctx.ms, wheel_ms, sway)
            if car.number and car.plan.rolls:
                draw_turned(ctx.canvas, graphics, car, x, y + sway)
        draw_slings(ctx)

    def draw_facades(self, ctx: DrawContext) -> None:
        canvas = ctx.canvas
        for car, x, y in ctx.visible_carriers:
            graphics = self._graphics_of(ctx.world, car)
            if graphics.walls:
                # It opens by being clipped from the top down.
                wall = graphics.walls[0].unionall(graphics.walls).move(x, y + ctx.sway(car))
                drop = wall.height * self._openness.get(car_key(car), 0) ** 2 // OPENING_TICKS**2
                with clipped(canvas, wall.clip(wall.move(0, drop))):
                    if is_airborne(ctx.world, car) or is_on_its_branch(car):
                        _draw_tilted(ctx, car, [graphics.facade], ctx.ms)
                    else:
                        graphics.facade.draw(canvas, x, y, ctx.ms, ctx.ms, ctx.sway(car))

    def draw_signs(self, ctx: DrawContext) -> None:
        if self._labels:
            for car, x, y in ctx.visible_carriers:
                for sign in self._graphics_of(ctx.world, car).signs:
                    draw_sign(ctx.canvas, sign, x, y + ctx.sway(car), self._labels)

    def _graphics_of(self, world: World, car: Car) -> CarGraphics:
        return self._graphics.of(world.level, car)

    def _should_open(self, world: World, car: Car) -> bool:
        """Whether a hero, an active bad guy or his shot is inside: no attack may be hidden."""
        walls = self._graphics_of(world, car).walls
        if not walls:
            return False
        active = [guy for guy in world.live_bad_guys if guy.state not in INACTIVE_STATES]
        points = [
            (body.middle, body.feet - body.height // 2) for body in world.living_heroes + active
        ]
        points += [(shot.x, shot.y) for shot in world.shots if not (shot.gun or shot.outside)]
        return any(
            pygame.Rect((x - car.left) // SUBPIXELS, (y - car.top) // SUBPIXELS, 1, 1)
            .inflate(2 * OPENING_DISTANCE, 0)
            .collidelist(walls)
            >= 0
            for x, y in points
        )


def _draw_tilted(ctx: DrawContext, car: Car, layers: list[BakedLayer], wheel_ms: int) -> None:
    """In upright strips, each a pixel lower or higher than the last, which keeps its art crisp."""
    x, y = ctx.car_position(car)
    seen = range(max(-ART_OVERHANG, -x), min(car.width + ART_OVERHANG, ctx.canvas.width - x), STEP)
    for down, run in groupby(seen, lambda along: ctx.sway_at(car, along)):
        columns = list(run)
        strip = pygame.Rect(x + columns[0], 0, STEP * len(columns), ctx.canvas.height)
        with clipped(ctx.canvas, strip):
            for layer in layers:
                layer.draw(ctx.canvas, x, y + down, ctx.ms, wheel_ms)
