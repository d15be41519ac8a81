"""Draws the cars, their couplings and signs, and the facades (outer walls) that open for a hero."""

import pygame

from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER, Car, CommonState
from monorail.rules.systems.couplings import COUPLING_HEIGHT, WARNING_TICKS
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import LONGEST_COUPLING, DrawContext
from monorail.view.hud.button_prompts import LabelLookup
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.train.level_graphics import CarGraphics, LevelGraphics
from monorail.view.train.signs import draw_sign

OPENING_TICKS = 8
OPENING_DISTANCE = 20  # pixels from a facade
_MS_PER_PIXEL = 1000 / 60 / FULL_SPEED
INACTIVE_STATES = (CommonState.IDLE, CommonState.PANIC)


class CarRenderer:
    def __init__(self, graphics: LevelGraphics, labels: LabelLookup | None) -> None:
        """Without labels no signs are drawn, as behind the menus."""
        self._graphics, self._labels = graphics, labels
        self._openness: dict[int, int] = {}

    def update(self, world: World) -> None:
        before, self._openness = self._openness, {}
        for car in world.live_cars:
            change = 1 if self._should_open(world, car) else -1
            self._openness[car.index] = min(
                max(before.get(car.index, 0) + change, 0), OPENING_TICKS
            )

    def draw(self, ctx: DrawContext) -> None:
        for car, x, y in ctx.visible_cars:
            if car.index + 1 < len(ctx.world.level.cars):
                _draw_front_coupling(ctx, car, x, y)
            if _is_uncoupled_at_rear(ctx.world, car):
                coupling = sprite_sheet("coupling")
                coupling.draw(
                    ctx.canvas, x - coupling.width // 2, _coupling_y(car, y), "front_half"
                )
        for car, x, y in ctx.visible_cars:
            graphics, sway = self._graphics_of(ctx.world, car), ctx.sway(car)
            wheel_ms = int(ctx.distance_rolled(car) * _MS_PER_PIXEL)
            for layer in graphics.layers:
                layer.draw(ctx.canvas, x, y, ctx.ms, wheel_ms, sway)

    def draw_facades(self, ctx: DrawContext) -> None:
        canvas = ctx.canvas
        for car, x, y in ctx.visible_cars:
            graphics = self._graphics_of(ctx.world, car)
            if graphics.walls:
                # It opens by being clipped from the top down.
                wall = graphics.walls[0].unionall(graphics.walls).move(x, y + ctx.sway(car))
                drop = wall.height * self._openness.get(car.index, 0) ** 2 // OPENING_TICKS**2
                canvas.set_clip((wall.x, wall.y + drop, wall.width, wall.height - drop))
                graphics.facade.draw(canvas, x, y, ctx.ms, ctx.ms, ctx.sway(car))
                canvas.set_clip(None)

    def draw_signs(self, ctx: DrawContext) -> None:
        if self._labels:
            for car, x, y in ctx.visible_cars:
                for sign in self._graphics_of(ctx.world, car).signs:
                    draw_sign(ctx.canvas, sign, x, y + ctx.sway(car), self._labels)

    def _graphics_of(self, world: World, car: Car) -> CarGraphics:
        return self._graphics.car(world.level.design_of(car.index))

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


def is_fuse_warning(world: World, car: Car) -> bool:
    burning = car.coupled and car.cut_at != NEVER and not world.outcome
    return burning and car.cut_at - world.tick <= WARNING_TICKS


def draw_coupling(
    canvas: pygame.Surface, left: int, gap: int, y: int, row: str = "whole", frame: int = 0
) -> None:
    """A coupling across a gap, on a drawbar as long as it takes."""
    if gap <= LONGEST_COUPLING:
        if gap > sprite_sheet("coupling").width:
            canvas.fill(BLACK, (left, y - 1, gap, 3))
        sprite_sheet("coupling").draw(canvas, left + gap // 2, y, row, frame)


def _draw_front_coupling(ctx: DrawContext, car: Car, x: int, y: int) -> None:
    world, coupling = ctx.world, sprite_sheet("coupling")
    right, ahead = x + car.plan.width, world.car(car.index + 1)
    if ahead and _is_uncoupled_at_rear(world, ahead):
        coupling.draw(ctx.canvas, right + coupling.width // 2, _coupling_y(car, y), "rear_half")
    else:
        gap = world.level.cars[car.index + 1].x - car.plan.x - car.plan.width
        row = "hot" if is_fuse_warning(world, car) else "whole"
        draw_coupling(ctx.canvas, right, gap, _coupling_y(car, y), row, ctx.clock // 3)


def _is_uncoupled_at_rear(world: World, car: Car) -> bool:
    behind = world.car(car.index - 1)
    if behind is None:
        return car.index > 0
    return not behind.coupled and (car.coupled or car.cut_at != behind.cut_at)


def _coupling_y(car: Car, top: int) -> int:
    return top + car.plan.height - COUPLING_HEIGHT // SUBPIXELS
