"""Draws each tub with whoever is in it, tilted as the rail is, and the boulder."""

import math

import pygame

from monorail.appearance import sheet_of
from monorail.appearance.sprite_names import first_row_found
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Hero
from monorail.rules.guns import GUNS
from monorail.rules.systems.hero.movement import steering
from monorail.rules.tubs import rolling
from monorail.rules.tubs.pacing import OnRails
from monorail.rules.tubs.ride import CHEST, LEAP, TUB, TubRide
from monorail.rules.tubs.rolling import Tub
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.view.tubs.turning import STEPS, draw_turned, step_of

SEAT = 16  # pixels from the rail up to the feet of one who stands in a tub
PEEP = 6  # he ducks so much less than on foot, or nothing of him would show
SEATS_APART = 16  # for two heroes
RECOIL_TICKS = 4
SOMERSAULT_POSES = 8
AIM_FRAME_TICKS = 4


def tub_pose(hero: Hero, ride: TubRide, clock: int) -> tuple[str, int]:
    """A row and a frame of the hero's sheet. The tub hides his legs."""
    if ride.leap and not (hero.reload_ticks or hero.aiming_up):
        turned = (hero.vy + LEAP) * SOMERSAULT_POSES // (2 * LEAP)
        return "bounce", min(max(turned, 0), SOMERSAULT_POSES - 1)
    if hero.ducking:
        return "duck", clock // 3
    if steering(hero) < 0 and not (hero.reload_ticks or ride.leap):
        return "skid", clock // 3
    row = "apex" if ride.leap else "run" if steering(hero) > 0 else "idle"
    is_recoiling = hero.reload_ticks > GUNS[hero.gun].reload - RECOIL_TICKS
    return row + "_up" * hero.aiming_up + "_fire" * is_recoiling, clock // 3


def draw_hero_in_tub(
    ctx: DrawContext, hero: Hero, ride: TubRide, frames: list[pygame.Surface], origin: Point
) -> None:
    """`frames` are his outline and himself. The tub is placed from him, so the two never part."""
    (x, y), step, leap = _wheels_of(ctx, hero, ride.tub), step_of(ride.tub), ride.leap // SUBPIXELS
    aside = 0 if len(ctx.world.living_heroes) == 1 else SEATS_APART // 2 - SEATS_APART * hero.player
    for frame in frames:
        if leap > CHEST // SUBPIXELS // 2:  # clear of the tub, he is upright
            feet_x, feet_y = ctx.body_position(hero)
            draw_turned(ctx.canvas, frame, origin, (feet_x + aside, feet_y), 0)
        else:
            pivot = origin[0] - aside, origin[1] + SEAT + PEEP * hero.ducking
            draw_turned(ctx.canvas, frame, pivot, (x, y - leap), step)
    _draw_tub(ctx, "roll", (x, y), step, ctx.clock // 2)


def draw_gang(ctx: DrawContext) -> None:
    for guy in ctx.world.live_bad_guys:
        if isinstance(guy, OnRails):
            (_draw_rolling if guy.is_round else _draw_in_tub)(ctx, guy)


def _draw_in_tub(ctx: DrawContext, guy: OnRails) -> None:
    tub = guy.tub or rolling.set_on_rail(ctx.world.level.tramway, guy.middle, guy.feet)
    at, step = (_wheels_of(ctx, guy, tub), step_of(tub)) if tub else (ctx.body_position(guy), 0)
    name = sheet_of(guy.kind, guy.properties)
    sheet, is_falling = sprite_sheet(name), tub and tub.is_flying and tub.vy > tub.vx // 2
    row = first_row_found(name, "panic" if is_falling else guy.animation, "idle")
    number = (ctx.world.tick - guy.state_since) // AIM_FRAME_TICKS
    pivot = sheet.width - sheet.origin[0], sheet.origin[1] + SEAT
    draw_turned(ctx.canvas, sheet.frame(row, number, facing=-1), pivot, at, step)
    _draw_tub(ctx, "gang", at, step, ctx.clock // 2 if guy.tub else 0)


def _draw_rolling(ctx: DrawContext, guy: OnRails) -> None:
    sheet, radius = sprite_sheet(sheet_of(guy.kind, guy.properties)), guy.height // SUBPIXELS // 2
    x, y = ctx.body_position(guy)
    turns = (ctx.world.tick - guy.state_since) / 48 if guy.tub else math.sin(ctx.clock / 4) / 40
    frame = sheet.frame(next(iter(sheet.frame_counts)))
    pivot = sheet.origin[0], sheet.origin[1] - radius
    draw_turned(ctx.canvas, frame, pivot, (x, y - radius), -round(turns * STEPS))


def _wheels_of(ctx: DrawContext, body: Hero | OnRails, tub: Tub) -> Point:
    x, y = ctx.body_position(body)
    across = tub.x // SUBPIXELS - body.middle // SUBPIXELS
    return x + across, y + tub.y // SUBPIXELS - body.feet // SUBPIXELS


def _draw_tub(ctx: DrawContext, row: str, at: Point, step: int, number: int) -> None:
    sheet = sprite_sheet(TUB.name)
    draw_turned(ctx.canvas, sheet.frame(row, number), sheet.origin, at, step)
