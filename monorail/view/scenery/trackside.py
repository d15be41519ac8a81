"""Draws beams, spouts, tunnels and gusts, and the signboard that says one is coming."""

import pygame

from monorail.gfx.darkness import Light
from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Hazard
from monorail.rules.hazards.beam_and_spout import Beam, Spout
from monorail.rules.hazards.gust import GUST
from monorail.rules.hazards.tunnel import TUNNEL, ceiling_of
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import draw_gust
from monorail.view.scenery.tunnel import Tunnel

HOP_TICKS = 16
SWEEPS = {each.thing.name: each.band for each in (Beam, Spout)}
CRIES = {
    Beam.thing.name: "Duck!",
    Spout.thing.name: "Jump!",
    TUNNEL.name: "Tunnel!",
    GUST.name: "Wind!",
}
MILE = 512 * SUBPIXELS  # of track, between one milepost and the next


def span_of(ctx: DrawContext, hazard: Hazard) -> pygame.Rect:
    """Its whole length on the canvas, from top to bottom."""
    left = round((hazard.left + LAND_SPEED * (1 - ctx.interpolation)) / SUBPIXELS) - ctx.left
    return pygame.Rect(left, 0, hazard.length // SUBPIXELS, ctx.canvas.height)


def tunnels(ctx: DrawContext) -> list[pygame.Rect]:
    """Where it is dark: from each one's ceiling down."""
    return [tunnel.shade for tunnel in _tunnels(ctx)]


def lamps(ctx: DrawContext) -> list[Light]:
    return [light for tunnel in _tunnels(ctx) for light in tunnel.lights()]


def draw_behind_the_train(ctx: DrawContext) -> None:
    rails = ctx.world.level.rails - ctx.top
    for hazard in ctx.world.hazards:
        span, y = span_of(ctx, hazard), hazard.y // SUBPIXELS - ctx.top
        if hazard.kind == TUNNEL.name:
            _tunnel(ctx, hazard).draw_bore()
        elif hazard.kind in SWEEPS:
            rig, foot = sprite_sheet(f"{hazard.kind}_rig"), y - SWEEPS[hazard.kind][0] // SUBPIXELS
            ctx.canvas.set_clip((span.centerx - rig.width, foot, 2 * rig.width, rails - foot))
            for top in range(foot, rails, rig.height):
                rig.draw(ctx.canvas, span.centerx, top + rig.origin[1], "post")
            ctx.canvas.set_clip(None)


def draw_in_front_of_the_train(ctx: DrawContext) -> None:
    for hazard in ctx.world.hazards:
        span, y = span_of(ctx, hazard), hazard.y // SUBPIXELS - ctx.top
        if hazard.kind == TUNNEL.name:
            _tunnel(ctx, hazard).draw_mountain()
        elif hazard.kind == GUST.name:
            draw_gust(ctx, span)
        else:
            foot = y - SWEEPS[hazard.kind][0] // SUBPIXELS
            rig = sprite_sheet(f"{hazard.kind}_rig")
            rig.draw(ctx.canvas, span.centerx, foot, "head", ctx.clock // 3)


def draw_warnings(ctx: DrawContext) -> None:
    """A signboard at the screen's edge, and a dotted line along the level that is threatened."""
    canvas = ctx.canvas
    coming = [each for each in ctx.world.hazards if span_of(ctx, each).left > canvas.width]
    for place, hazard in enumerate(sorted(coming, key=lambda each: each.left)):
        y = hazard.y // SUBPIXELS - ctx.top
        x = canvas.width - 20 - 28 * place
        hop = max(5 - abs(ctx.clock % HOP_TICKS - 5), 0)
        sprite_sheet(hazard.kind).draw(canvas, x, y - 36 - hop, "icon")
        if not place:
            cry = CRIES[hazard.kind]
            display_font().draw(canvas, cry, canvas.width - 8, y - 84, align="right", outline=0)
        if hazard.kind != GUST.name and not place:
            low, high = SWEEPS.get(hazard.kind, (hazard.y - ceiling_of(hazard), 0))
            edge = y - (low or high) // SUBPIXELS
            for dot in range(canvas.width - ctx.clock % 6, canvas.width - 128, -6):
                canvas.fill(BLACK, (dot - 1, edge - 1, 3, 3))
                canvas.fill(WHITE, (dot, edge, 1, 1))


def _tunnels(ctx: DrawContext) -> list[Tunnel]:
    return [_tunnel(ctx, each) for each in ctx.world.hazards if each.kind == TUNNEL.name]


def _tunnel(ctx: DrawContext, hazard: Hazard) -> Tunnel:
    ceiling, rails = ceiling_of(hazard) // SUBPIXELS, ctx.world.level.rails
    milepost = (hazard.left + ctx.world.tick * LAND_SPEED) // MILE
    span = span_of(ctx, hazard)
    return Tunnel(ctx.canvas, span, ceiling - ctx.top, rails - ctx.top, milepost)
