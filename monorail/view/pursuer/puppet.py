"""Puppet animation: a pursuer is a body, a head whose jaw opens, an eye, and a man on top.

The parts are the sheets KIND_body, KIND_head and KIND_parts, and the man is his own sheet. Places
are (ahead, up) in pixels, from the rails under the tips of his jaws.
"""

import math
from typing import NamedTuple

import pygame
from pygame import Vector2

from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.pursuer import stamp
from monorail.rules.bosses.pursuer.pursuer import Pursuer
from monorail.rules.bosses.pursuer.states import PursuerState as State
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.animation import find_clip
from monorail.view.actors.projectiles import draw_reach
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

HINGE, EYE = (-118, 58), (-76, 110)
SEAT, LOW_SEAT = (-170, 190), (-186, 32)  # the second is on the small engine inside
JAW_DEGREES = (0, 7, 15, 24, 34, 44)  # a pair of the head's frames for each
WIDEST = len(JAW_DEGREES) - 1
CHEWING = (1, 2, 3, 4, 4, 3, 1, 0, 0)  # each for CHEW_TICKS
CHEW_TICKS = 3
STAMP_FACE, STAMP_KNOB = 32, 22  # below and above its origin
TONG_LINKS, TONG_LENGTH = 9, 46


class Pose(NamedTuple):
    jaw: int  # an index of JAW_DEGREES
    eye: str
    recoil: int = 0  # pixels back


def pose_of(boss: Pursuer, age: int, clock: int, is_eating: bool) -> Pose:
    shiver = clock // 3 % 2
    match boss.state:
        case State.GAPE | State.INHALE:
            return Pose(min(1 + age // 2, WIDEST), "greed", min(age, 10))
        case State.GULP:
            return Pose(WIDEST, "greed")
        case State.ROAR:
            return Pose(min(age // 3, WIDEST - clock // 8 % 2), "glare")
        case State.SNAP:
            return Pose(max(WIDEST - 2 * age, 0), "squint", min(2 * age - 22, 0))
        case State.BRACE:
            return Pose(0, "squint", min(age, 8))
        case State.BAT:
            return Pose(0, "squint", min(2 * age - 24, 0))
        case State.CHOKE | State.SHED | State.SWELL:
            return Pose(shiver * (age > 12), "shock", round(26 * math.exp(-age / 14)) + 2 * shiver)
        case State.COUGH:
            return Pose(WIDEST - 1 - clock // 8 % 2, "shock")
    return Pose(CHEWING[clock // CHEW_TICKS % len(CHEWING)] if is_eating else 0, "glare")


def draw_engine(ctx: DrawContext, boss: Pursuer, foot: Point, pose: Pose) -> None:
    (x, y), canvas, phase = foot, ctx.canvas, f"phase_{boss.phase + 1}"
    x -= pose.recoil
    sprite_sheet(f"{boss.kind}_body").draw(canvas, x, y, phase, int(ctx.travelled / 8))
    draw_driver(ctx, boss, (x + SEAT[0], y - SEAT[1]))
    head, beat = sprite_sheet(f"{boss.kind}_head"), ctx.clock // 6 % 2
    if not boss.health and boss.goods in head.frame_counts:  # his last mouthful
        head.draw(canvas, x, y, boss.goods, beat)
    else:
        head.draw(canvas, x, y, phase, 2 * pose.jaw + beat)
    eye = Vector2(HINGE) + (Vector2(EYE) - HINGE).rotate(JAW_DEGREES[pose.jaw])
    parts = sprite_sheet(f"{boss.kind}_parts")
    parts.draw(canvas, x + round(eye.x), y - round(eye.y), pose.eye, ctx.clock // 4)


def draw_driver(ctx: DrawContext, boss: Pursuer, feet: Point, state: str = "") -> None:
    if clip := find_clip(boss.kind, boss.properties, state or boss.animation):
        frame = clip.frame(ctx.world.tick - boss.state_since, ctx.clock)
        clip.sheet.draw(ctx.canvas, *feet, clip.row, frame)


def draw_stamp(ctx: DrawContext, boss: Pursuer, foot: Point) -> None:
    """It rises a little once it has stopped, and the floor that it will strike is marked."""
    x, floor = boss.stamp.x // SUBPIXELS - ctx.left, boss.stamp.floor // SUBPIXELS - ctx.top
    raised, age = stamp.RAISED // SUBPIXELS, ctx.world.tick - boss.state_since
    if boss.state is State.STAMP:
        lifting = max(age - stamp.STAMP_TICKS // 2, 0) / (stamp.STAMP_TICKS // 2)
        height = raised * max(1 - age / stamp.FALL_TICKS, min(lifting, 1))
    else:
        still = max(1 - boss.timer / stamp.STILL_TICKS, 0)
        height = raised + 14 * math.sin(still * math.pi / 2)
        if still:
            draw_reach(ctx, (x, floor), stamp.HALF_WIDTH // SUBPIXELS)
    y = floor - round(height) - STAMP_FACE
    shoulder = Vector2(foot[0] + SEAT[0] + 44, foot[1] - SEAT[1] + 4)
    _draw_tongs(ctx.canvas, shoulder, Vector2(x, y - STAMP_KNOB))
    sprite_sheet(f"{boss.kind}_parts").draw(ctx.canvas, x, y, "stamp")


def _draw_tongs(canvas: pygame.Surface, start: Vector2, end: Vector2) -> None:
    """Lazy tongs, which narrow as they reach out."""
    step = (end - start) / TONG_LINKS
    if not step:
        return
    half = math.sqrt(max(TONG_LENGTH**2 - step.length_squared(), 144)) / 2
    side = step.normalize().rotate(90) * min(half, 13)
    for first in (1, -1):
        bends = [start + step * n + side * first * (-1) ** n for n in range(1, TONG_LINKS)]
        for colour, width in ((BLACK, 5), (TONES[3], 2)):
            pygame.draw.lines(canvas, colour, False, [start, *bends, end], width)
        for bend in bends:
            pygame.draw.circle(canvas, BLACK, bend, 3)
            pygame.draw.circle(canvas, TONES[5], bend, 1)
