"""Draws the couplings, which stretch and tilt as the cars either side move."""

import math
from itertools import permutations

import pygame
from pygame import Vector2

from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.entities import LINE, NEVER, Car
from monorail.rules.level.plan import CarPlan
from monorail.rules.systems.couplings import (
    COUPLING_HEIGHT,
    LONGEST_COUPLING,
    WARNING_TICKS,
    coupling_ahead,
    has_parted,
    has_whole_coupling,
)
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext, is_airborne
from monorail.view.interpolation import Point
from monorail.view.junction.pitching import pitch_at

LINK = 6  # pixels of chain from one link to the next
TILT_STEP = 5  # degrees
MOVERS_COUPLED_WITHIN = 64  # pixels


def draw_couplings(ctx: DrawContext) -> None:
    world = ctx.world
    cars = [car for car, _, _ in ctx.visible_cars]
    if not world.level.classic:  # a stretched one can show when its rear car does not
        cars = world.live_cars
    for car in (each for each in cars if not each.exploded):
        if car.index + 1 < len(world.level.cars):
            _draw_front_coupling(ctx, car)
        if _is_uncoupled_at_rear(world, car) and not is_airborne(world, car):
            draw_half_coupling(ctx.canvas, _rear_of(ctx, car), "front_half")
    on_track = [car for car in world.live_movers if car.plan.track.is_rails and not car.exploded]
    for rear, front in permutations(on_track, 2):
        if rear.index == front.index == LINE and are_coupled_movers(rear.plan, front.plan):
            draw_coupling(ctx.canvas, _front_of(ctx, rear), _rear_of(ctx, front))


def is_fuse_warning(world: World, car: Car) -> bool:
    burning = car.coupled and car.cut_at != NEVER and not world.outcome
    return burning and car.cut_at - world.tick <= WARNING_TICKS


def fuse_place(world: World, car: Car) -> Point:
    """On the map: the coupling ahead of a car, or the car's own end if none crosses the gap."""
    ahead, plan = world.car(car.index + 1), world.level.cars[car.index + 1]
    too_far = plan.x - car.plan.x - car.plan.width > LONGEST_COUPLING
    if too_far or (ahead and car.coupled and not has_whole_coupling(car, ahead)):
        x, y = car.right, car.wheels - COUPLING_HEIGHT
    else:
        x, y = coupling_ahead(world, car)
    return x // SUBPIXELS, y // SUBPIXELS


def are_coupled_movers(rear: CarPlan, front: CarPlan) -> bool:
    """Two of the line's that share a track, stand end to end and move alike are a train."""
    gap, drop = front.x - rear.x - rear.width, front.y + front.height - rear.y - rear.height
    as_one = rear.path == front.path or (rear.races and front.races)
    alike = rear.track is front.track and rear.track.is_rails and as_one
    return alike and 0 < gap <= MOVERS_COUPLED_WITHIN and abs(drop) <= MOVERS_COUPLED_WITHIN


def coupling_height(plan: CarPlan) -> int:
    """From the top edge."""
    return plan.wheels - COUPLING_HEIGHT // SUBPIXELS


def draw_coupling(
    canvas: pygame.Surface, rear: Point, front: Point, row: str = "whole", frame: int = 0
) -> None:
    """From the end of one car to the next: level on a drawbar, or else tilted on a chain."""
    sheet, gap, drop = sprite_sheet("coupling"), front[0] - rear[0], front[1] - rear[1]
    middle = rear[0] + gap // 2, rear[1] + drop // 2
    if not drop:
        if gap > sheet.width:
            canvas.fill(BLACK, (rear[0], rear[1] - 1, gap, 3))
        sheet.draw(canvas, *middle, row, frame)
        return
    _draw_chain(canvas, Vector2(rear), Vector2(front))
    degrees = round(math.degrees(math.atan2(-drop, gap)) / TILT_STEP) * TILT_STEP
    image = _tilted(row, frame % sheet.frame_counts[row], degrees)
    canvas.blit(image, image.get_rect(center=middle))


def _draw_front_coupling(ctx: DrawContext, car: Car) -> None:
    world, rear = ctx.world, _front_of(ctx, car)
    ahead, plan = world.car(car.index + 1), world.level.cars[car.index + 1]
    gap = plan.x - car.plan.x - car.plan.width
    if world.level.classic:
        front = rear[0] + gap, rear[1]
    elif ahead:
        front = _rear_of(ctx, ahead)
    else:
        front = plan.x - ctx.left, plan.y + coupling_height(plan) - ctx.top
    if ahead and (ahead.exploded or _is_uncoupled_at_rear(world, ahead)):
        draw_half_coupling(ctx.canvas, rear, "rear_half")
    elif gap <= LONGEST_COUPLING and has_parted(car, ahead, math.dist(rear, front) - gap):
        draw_half_coupling(ctx.canvas, rear, "rear_half")
        draw_half_coupling(ctx.canvas, front, "front_half")
    elif gap <= LONGEST_COUPLING:
        row = "hot" if is_fuse_warning(world, car) else "whole"
        draw_coupling(ctx.canvas, rear, front, row, ctx.clock // 3)


def draw_half_coupling(canvas: pygame.Surface, end: Point, row: str) -> None:
    sheet = sprite_sheet("coupling")
    outward = 1 if row == "rear_half" else -1
    sheet.draw(canvas, end[0] + outward * (sheet.width // 2), end[1], row)


def _draw_chain(canvas: pygame.Surface, start: Vector2, end: Vector2) -> None:
    pygame.draw.line(canvas, BLACK, start, end, 3)
    for along in range(0, round(start.distance_to(end)) + 1, LINK):
        link = start.move_towards(end, along)
        pygame.draw.circle(canvas, BLACK, link, 3)
        pygame.draw.circle(canvas, TONES[3], link, 1)
    for eye in (start, end):
        pygame.draw.circle(canvas, BLACK, eye, 4)
        pygame.draw.circle(canvas, TONES[4], eye, 2)


@cache_per_assets(128)
def _tilted(row: str, frame: int, degrees: int) -> pygame.Surface:
    return pygame.transform.rotate(sprite_sheet("coupling").frame(row, frame), degrees)


def _is_uncoupled_at_rear(world: World, car: Car) -> bool:
    behind = world.car(car.index - 1)
    if behind is None:
        return car.index > 0
    return not behind.coupled and (car.coupled or car.cut_at != behind.cut_at)


def _rear_of(ctx: DrawContext, car: Car) -> Point:
    x, y = ctx.car_position(car)
    return x, y + coupling_height(car.plan) + pitch_at(car, 0)


def _front_of(ctx: DrawContext, car: Car) -> Point:
    x, y = ctx.car_position(car)
    return x + car.width, y + coupling_height(car.plan) + pitch_at(car, car.width)
