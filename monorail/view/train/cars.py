"""Draws the cars, the couplings between them, and the outer walls that open for a hero."""

import pygame

from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER, Car
from monorail.rules.systems.couplings import COUPLING_HEIGHT, WARNING_TICKS
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.tiled.art import PlacedSign
from monorail.view.draw_context import LONGEST_COUPLING, DrawContext
from monorail.view.hud.button_prompts import LabelLookup, render_prompt
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.train.level_graphics import CarGraphics, LevelGraphics

OPENING_TICKS = 8
OPENS_WITHIN = 20  # of a doorway
SIGN_WIDTH = 150
_MS_PER_PIXEL = 1000 / 60 / FULL_SPEED


class CarRenderer:
    def __init__(self, graphics: LevelGraphics, labels: LabelLookup | None) -> None:
        """Without labels there are no signs: nobody is there to be taught."""
        self._graphics, self._labels = graphics, labels
        self._openness: dict[int, int] = {}

    def update(self, world: World) -> None:
        before, self._openness = self._openness, {}
        for car in world.live_cars:
            change = 1 if self._has_company(world, car) else -1
            self._openness[car.index] = min(
                max(before.get(car.index, 0) + change, 0), OPENING_TICKS
            )

    def draw(self, ctx: DrawContext) -> None:
        for car, x, y in ctx.cars:
            if car.index + 1 < len(ctx.world.level.cars):
                _draw_coupling(ctx, car, x, y)
            if _is_parted_from_the_one_behind(ctx.world, car):
                coupling = sprite_sheet("coupling")
                coupling.draw(ctx.canvas, x - coupling.width // 2, _hook(car, y), "front_half")
        for car, x, y in ctx.cars:
            painted, sway = self._painted(ctx.world, car), ctx.sway(car)
            rolled = int(ctx.rolled(car) * _MS_PER_PIXEL)
            for coat in painted.coats:
                coat.draw(ctx.canvas, x, y, ctx.ms, rolled, sway)

    def draw_outer_walls(self, ctx: DrawContext) -> None:
        canvas = ctx.canvas
        for car, x, y in ctx.cars:
            painted = self._painted(ctx.world, car)
            if painted.walls:
                # It drops out of sight like a sash window.
                wall = painted.walls[0].unionall(painted.walls).move(x, y + ctx.sway(car))
                drop = wall.height * self._openness.get(car.index, 0) ** 2 // OPENING_TICKS**2
                canvas.set_clip((wall.x, wall.y + drop, wall.width, wall.height - drop))
                painted.facade.draw(canvas, x, y, ctx.ms, ctx.ms, ctx.sway(car))
                canvas.set_clip(None)

    def draw_signs(self, ctx: DrawContext) -> None:
        if self._labels:
            for car, x, y in ctx.cars:
                for sign in self._painted(ctx.world, car).signs:
                    draw_sign(ctx.canvas, sign, x, y + ctx.sway(car), self._labels)

    def _painted(self, world: World, car: Car) -> CarGraphics:
        return self._graphics.car(world.level.design_of(car.index))

    def _has_company(self, world: World, car: Car) -> bool:
        """A hero is inside, or a fight is: no attack comes from behind a wall."""
        walls = self._painted(world, car).walls
        if not walls:
            return False
        stirring = [guy for guy in world.live_bad_guys if guy.animation not in ("idle", "panic")]
        points = [(body.middle, body.feet - body.height // 2) for body in world.standing + stirring]
        points += [(shot.x, shot.y) for shot in world.shots if not (shot.gun or shot.outside)]
        return any(
            pygame.Rect((x - car.left) // SUBPIXELS, (y - car.top) // SUBPIXELS, 1, 1)
            .inflate(2 * OPENS_WITHIN, 0)
            .collidelist(walls)
            >= 0
            for x, y in points
        )


def is_fuse_warning(world: World, car: Car) -> bool:
    burning = car.coupled and car.cut_at != NEVER and not world.outcome
    return burning and car.cut_at - world.tick <= WARNING_TICKS


def draw_sign(
    canvas: pygame.Surface, sign: PlacedSign, x: int, y: int, labels: LabelLookup
) -> None:
    """x and y are the car's top left corner."""
    words = render_prompt(sign.text, labels, 0, SIGN_WIDTH)
    board = nine_slice("board", (words.width + 16, words.height + 7))
    place = board.get_rect(midbottom=(x + sign.x, y + sign.y))
    canvas.blit(board, place)
    canvas.blit(words, place.move(8, 4))


def draw_coupling(
    canvas: pygame.Surface, left: int, gap: int, y: int, row: str = "whole", frame: int = 0
) -> None:
    """A coupling across a gap, on a drawbar as long as it takes."""
    if gap <= LONGEST_COUPLING:
        if gap > sprite_sheet("coupling").width:
            canvas.fill(BLACK, (left, y - 1, gap, 3))
        sprite_sheet("coupling").draw(canvas, left + gap // 2, y, row, frame)


def _draw_coupling(ctx: DrawContext, car: Car, x: int, y: int) -> None:
    world, coupling = ctx.world, sprite_sheet("coupling")
    right, ahead = x + car.plan.width, world.car(car.index + 1)
    if ahead and _is_parted_from_the_one_behind(world, ahead):
        coupling.draw(ctx.canvas, right + coupling.width // 2, _hook(car, y), "rear_half")
    else:
        gap = world.level.cars[car.index + 1].x - car.plan.x - car.plan.width
        row = "hot" if is_fuse_warning(world, car) else "whole"
        draw_coupling(ctx.canvas, right, gap, _hook(car, y), row, ctx.clock // 3)


def _is_parted_from_the_one_behind(world: World, car: Car) -> bool:
    behind = world.car(car.index - 1)
    if behind is None:
        return car.index > 0
    return not behind.coupled and (car.coupled or car.cut_at != behind.cut_at)


def _hook(car: Car, top: int) -> int:
    return top + car.plan.height - COUPLING_HEIGHT // SUBPIXELS
