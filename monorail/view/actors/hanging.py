"""Draws the props that hang: on a cord from whatever is above, or on a rope from a pivot."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2

from monorail.appearance import appearance_of
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules import collision
from monorail.rules.entities import Car, Prop
from monorail.rules.rails import one_rail
from monorail.rules.rides.hook import LENGTH, MOUNT, ONE, Swing
from monorail.rules.units import SUBPIXELS, TILE, px, px_per_second
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.view.track.hangers import draw_trolley
from monorail.view.track.trestle import DECK_DEPTH

EYE = 6  # pixels from the hand that holds it to where the rope is tied
STAY = 6  # from the pivot to each of the cords that hold it up
TWIST = 4  # pixels along the rope from one turn of its strands to the next
TILT_STEP = 15  # degrees between the frames of its tilted row
# A rope that is let go is at rest in half a second, when the rules let it be caught there again.
STIFFNESS, DAMPING = 0.03, 0.84
AT_REST = 0.002
SWEEP_SPEED = px_per_second(240)
SWEEPS = (6, 8), (15, 12), (24, 9)  # pixels below his hand, and ticks of his swing

RopeKey = tuple[int, int, int, int]  # a car's index and number, and a prop's foot on it


@dataclass(slots=True)
class Pendulum:
    angle: float  # radians from straight down
    speed: float  # radians a tick
    is_held: bool = True


class Ropes:
    """The rules know only a rope that is held. One that has been let go swings back here."""

    def __init__(self) -> None:
        self._swinging: dict[RopeKey, Pendulum] = {}

    def update(self, world: World) -> None:
        for each in self._swinging.values():
            each.speed = (each.speed - STIFFNESS * each.angle) * DAMPING
            each.angle, each.is_held = each.angle + each.speed, False
        self._swinging = {
            key: each
            for key, each in self._swinging.items()
            if abs(each.angle) + abs(each.speed) > AT_REST
        }
        for hero in world.living_heroes:
            if isinstance(swing := hero.ride, Swing) and (car := world.carrier_of(hero)):
                key = car.index, car.number, swing.hook_x, swing.hook_y
                self._swinging[key] = Pendulum(swing.angle / ONE, swing.speed / swing.length / 2)

    def draw(self, ctx: DrawContext, car: Car, prop: Prop, foot: Point) -> bool:
        """Returns whether it is at rest, when the prop itself is still to be drawn."""
        length = int(LENGTH.read(prop.properties))
        pivot = foot[0], foot[1] - prop.thing.height // 2 - length
        pendulum = self._swinging.get((car.index, car.number, prop.x, prop.y))
        if pendulum is None:
            draw_on_rope(ctx, prop, pivot, (pivot[0], pivot[1] + length), None)
        elif not pendulum.is_held:  # one that is held is drawn with its hero
            x, y = pivot + length * Vector2(math.sin(pendulum.angle), math.cos(pendulum.angle))
            draw_on_rope(ctx, prop, pivot, (round(x), round(y)), math.degrees(pendulum.angle))
        return pendulum is None


def _draw_mount(ctx: DrawContext, prop: Prop, pivot: Point) -> None:
    match MOUNT.read(prop.properties):
        case "cords":
            for side in (-STAY, STAY):
                draw_cord(ctx, pivot[0] + side, pivot[1] - EYE, -side)
        case "cable":
            sprite_sheet("hook").draw(ctx.canvas, *pivot, "trolley", ctx.clock // 2)


def draw_sweep(ctx: DrawContext, pivot: Point, swing: Swing) -> None:
    """Arcs that trail a hero, as long as the way that he has just come."""
    if abs(swing.speed) < SWEEP_SPEED:
        return
    for below, ticks in SWEEPS:
        radius, turn = swing.length // SUBPIXELS + below, swing.speed / swing.length
        angles = [swing.angle / ONE - turn * tick for tick in range(2, ticks)]
        arc = [pivot + radius * Vector2(math.sin(each), math.cos(each)) for each in angles]
        pygame.draw.lines(ctx.canvas, TONES[2], False, [each + Vector2(0, 1) for each in arc])
        pygame.draw.lines(ctx.canvas, TONES[7], False, arc)


def draw_on_rope(
    ctx: DrawContext, prop: Prop, pivot: Point, end: Point, tilt: float | None
) -> None:
    """The rope and its pivot, and given a tilt in degrees, the prop whose middle is at its end."""
    rope, canvas = appearance_of(prop.kind, prop.properties).swing_rope, ctx.canvas
    if rope is None:
        return
    _draw_mount(ctx, prop, pivot)
    tied = Vector2(end) - (0, EYE) if rope.apart else Vector2(end).move_towards(pivot, EYE)
    for side in {-rope.apart // 2, rope.apart // 2}:
        _draw_rope(canvas, pivot + Vector2(side, 0), tied + Vector2(side, 0))
    sprite_sheet(rope.pivot.sheet).draw(canvas, *pivot, rope.pivot.row)
    if tilt is not None:
        sheet = sprite_sheet(rope.tilted.sheet)
        middle = sheet.frame_counts[rope.tilted.row] // 2
        frame = middle + min(max(round(tilt / TILT_STEP), -middle), middle)
        sheet.draw(canvas, *end, rope.tilted.row, frame)


def _draw_rope(canvas: pygame.Surface, top: Vector2, foot: Vector2) -> None:
    pygame.draw.line(canvas, BLACK, top, foot, 4)
    pygame.draw.line(canvas, TONES[6], top, foot, 2)
    for along in range(TWIST, round(foot.distance_to(top)), TWIST):
        canvas.fill(TONES[2], canvas.get_rect().clip(foot.move_towards(top, along), (2, 1)))


def draw_cord(ctx: DrawContext, x: int, y: int, trolley_at: int = 0) -> None:
    """From a point on the canvas up to a roof or the rail, or out of the picture."""
    left, top = px(x + ctx.left), px(y + ctx.top)
    length = collision.room_above(ctx.world, left, left + 1, top, px(max(y, 0))) // SUBPIXELS
    if beam := collision.floor_below(ctx.world, left, left + 1, top - px(TILE), px(TILE)):
        length = min(length, TILE - beam.distance // SUBPIXELS)  # a platform, such as a crane's jib
    rail = one_rail(ctx.world) // SUBPIXELS - ctx.top
    if ctx.world.level.underside and y - length < rail < y:
        length = max(y - rail - DECK_DEPTH, 0)
        draw_trolley(ctx.canvas, x + trolley_at, rail, ctx.clock // 2)
    for column, tone in ((x - 1, 2), (x, 5)):
        pygame.draw.line(ctx.canvas, TONES[tone], (column, y), (column, y - length))
