"""Draws the trackside hazards (obstacles, tunnels and gusts), and the signs that warn of them."""

from collections import Counter
from dataclasses import replace

import pygame

from monorail.appearance import appearance_of
from monorail.gfx.darkness import Light
from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import SpriteSheet, sprite_sheet
from monorail.i18n import _
from monorail.rules.entities import Hazard
from monorail.rules.hazards.beam_and_spout import Obstacle
from monorail.rules.hazards.gantry_and_pylon import Sweeper
from monorail.rules.hazards.gust import Gust
from monorail.rules.hazards.ridge import Ridge
from monorail.rules.hazards.tunnel import Tunnel, ceiling_of
from monorail.rules.junction.shed import HungFitting, Shed, StandingFitting
from monorail.rules.rails import rails_at
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.effects.wind import draw_gust
from monorail.view.junction import sheds
from monorail.view.scenery import sweepers
from monorail.view.scenery.ridge import RidgeRenderer
from monorail.view.scenery.tunnel import TunnelRenderer

SIGN_HOP_TICKS = 16
HIGHEST_SIGN = 92  # the row of its foot, clear of the HUD
SEED_SPACING = 512 * SUBPIXELS  # of track: tunnels this far apart look different
MAX_OF_A_KIND = 4  # drawn at once, of those that fill the screen: more would only cover these


def tunnel_areas(ctx: DrawContext) -> list[pygame.Rect]:
    """Where it is dark: from each tunnel's ceiling down."""
    return [tunnel.dark_area for tunnel in _tunnels(ctx)]


def tunnel_lights(ctx: DrawContext) -> list[Light]:
    return [light for tunnel in _tunnels(ctx) for light in tunnel.lights()]


def draw_behind_the_train(ctx: DrawContext) -> None:
    for hazard in _hazards_to_draw(ctx):
        match hazard:
            case Ridge():
                _ridge(ctx, hazard).draw_behind()
                for bore in _bores(ctx, hazard):
                    bore.draw_bore()
            case Tunnel():
                _tunnel(ctx, hazard).draw_bore()
            case Shed():
                sheds.draw_shed(ctx, hazard, _span_of(ctx, hazard))
            case Sweeper() | HungFitting() | StandingFitting():
                pass  # all of it is in front
            case Obstacle():
                _draw_post(ctx, hazard)


def draw_ridges(ctx: DrawContext) -> None:
    """In front of the train, and behind the heroes who run on them."""
    for hazard in _hazards_to_draw(ctx):
        if isinstance(hazard, Ridge):
            _ridge(ctx, hazard).draw()


def draw_in_front_of_the_train(ctx: DrawContext) -> None:
    for hazard in _hazards_to_draw(ctx):
        match hazard:
            case Tunnel() if not isinstance(hazard, Ridge):
                _tunnel(ctx, hazard).draw_mountain()
            case Gust():
                draw_gust(ctx, _span_of(ctx, hazard))
            case Sweeper():
                sweepers.draw_sweeper(ctx, hazard, _span_of(ctx, hazard).centerx)
            case HungFitting() | StandingFitting():
                sheds.draw_fitting(ctx, hazard, _span_of(ctx, hazard).centerx)
            case Obstacle():
                rig, x, y = _rig(ctx, hazard)
                rig.draw(ctx.canvas, x, y, "head", ctx.clock // 3)


def draw_warnings(ctx: DrawContext) -> None:
    """A sign at the screen's edge for each hazard to come. The nearest also has words."""
    canvas = ctx.canvas
    hop = max(5 - abs(ctx.clock % SIGN_HOP_TICKS - 5), 0)
    for ridge in (each for each in _hazards_to_draw(ctx) if isinstance(each, Ridge)):
        for place, (icon, y) in enumerate(_ridge(ctx, ridge).obstacles_ahead()):
            x, y = canvas.width - 20 - 28 * place, max(y - 40, HIGHEST_SIGN)
            sprite_sheet(ridge.kind).draw(canvas, x, y - hop * (place == 0), icon)
    coming = [each for each in ctx.world.hazards if _has_a_sign(ctx, each)]
    for place, hazard in enumerate(sorted(coming, key=lambda each: each.left)):
        if isinstance(hazard, Sweeper):
            if place == 0:
                sweepers.draw_warning(ctx, hazard)
            continue
        x, y = canvas.width - 20 - 28 * place, hazard.y // SUBPIXELS - ctx.top
        appearance = appearance_of(hazard.kind, hazard.variant())
        sprite_sheet(hazard.kind).draw(canvas, x, y - 36 - hop, appearance.row_prefix + "icon")
        if place == 0:
            text = _(appearance.hazard.text)
            display_font().draw(canvas, text, canvas.width - 8, y - 84, align="right", outline=0)
            match hazard:
                case Obstacle(band=(low, high)):
                    _draw_danger_line(ctx, y - (low or high) // SUBPIXELS)
                case Tunnel():
                    _draw_danger_line(ctx, y - (hazard.y - ceiling_of(hazard)) // SUBPIXELS)


def _has_a_sign(ctx: DrawContext, hazard: Hazard) -> bool:
    """A shed's fittings come so close together that each keeps its sign until it has passed."""
    if isinstance(hazard, HungFitting | StandingFitting):
        return any(hazard.left > hero.middle for hero in ctx.world.living_heroes)
    return not isinstance(hazard, Shed) and _span_of(ctx, hazard).left > ctx.canvas.width


def _hazards_to_draw(ctx: DrawContext) -> list[Hazard]:
    """Every obstacle, and of tunnels and gusts the few that begin nearest the screen's middle.

    A level can stack hundreds of those, and each costs a good part of a frame.
    """
    hazards, screen = ctx.world.hazards, ctx.canvas.get_rect()
    if len(hazards) <= MAX_OF_A_KIND:
        return hazards

    def priority(hazard: Hazard) -> tuple[bool, int]:
        span = _span_of(ctx, hazard)
        return not span.colliderect(screen), abs(span.left - screen.centerx)

    chosen, counts = set(), Counter[str]()
    for hazard in sorted(hazards, key=priority):
        counts[hazard.kind] += 1
        if isinstance(hazard, Obstacle) or counts[hazard.kind] <= MAX_OF_A_KIND:
            chosen.add(id(hazard))
    return [hazard for hazard in hazards if id(hazard) in chosen]


def _draw_danger_line(ctx: DrawContext, y: int) -> None:
    """A dotted line along the edge that the hero must get under or over."""
    canvas = ctx.canvas
    for x in range(canvas.width - ctx.clock % 6, canvas.width - 128, -6):
        canvas.fill(BLACK, (x - 1, y - 1, 3, 3))
        canvas.fill(WHITE, (x, y, 1, 1))


def _draw_post(ctx: DrawContext, hazard: Obstacle) -> None:
    """The post that holds an obstacle up, repeated from there down to the rails."""
    rig, x, y = _rig(ctx, hazard)
    rails = min(rails_at(ctx.world, hazard.left) // SUBPIXELS - ctx.top, ctx.canvas.height)
    ctx.canvas.set_clip((x - rig.width, y, 2 * rig.width, max(rails - y, 0)))
    for top in range(y, rails, rig.height):
        rig.draw(ctx.canvas, x, top + rig.origin[1], "post")
    ctx.canvas.set_clip(None)


def _span_of(ctx: DrawContext, hazard: Hazard) -> pygame.Rect:
    """Its whole length on the canvas, from top to bottom."""
    left = round((hazard.left + LAND_SPEED * (1 - ctx.interpolation)) / SUBPIXELS) - ctx.left
    return pygame.Rect(left, 0, hazard.length // SUBPIXELS, ctx.canvas.height)


def _rig(ctx: DrawContext, hazard: Obstacle) -> tuple[SpriteSheet, int, int]:
    """The sheet of an obstacle and its post, and where on the canvas the obstacle's bottom is."""
    y = hazard.y // SUBPIXELS - ctx.top - hazard.band[0] // SUBPIXELS
    return sprite_sheet(f"{hazard.kind}_rig"), _span_of(ctx, hazard).centerx, y


def _tunnels(ctx: DrawContext) -> list[TunnelRenderer]:
    tunnels = (each for each in _hazards_to_draw(ctx) if isinstance(each, Tunnel))
    return [bore for each in tunnels for bore in _bores(ctx, each)]


def _bores(ctx: DrawContext, hazard: Tunnel) -> list[TunnelRenderer]:
    """A ridge has one between each cleft and the next: too many for glare, which would flash."""
    whole = _tunnel(ctx, hazard)
    if not isinstance(hazard, Ridge):
        return [whole]
    return [replace(whole, span=span, glare=False) for span in _ridge(ctx, hazard).pieces()]


def _ridge(ctx: DrawContext, ridge: Ridge) -> RidgeRenderer:
    return RidgeRenderer(ctx, ridge, _span_of(ctx, ridge).left)


def _tunnel(ctx: DrawContext, hazard: Hazard) -> TunnelRenderer:
    ceiling, rails = ceiling_of(hazard) // SUBPIXELS, ctx.world.level.rails
    seed = (hazard.left + ctx.world.tick * LAND_SPEED) // SEED_SPACING
    return TunnelRenderer(
        ctx.canvas, _span_of(ctx, hazard), ceiling - ctx.top, rails - ctx.top, seed
    )
