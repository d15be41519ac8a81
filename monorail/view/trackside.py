"""Draws beams, spouts, tunnels and gusts, and the signboard that says one is coming."""

import pygame

from monorail.rules.entities import Hazard
from monorail.rules.systems.trackside import SWEEPS, ceiling_of
from monorail.rules.things import BEAM, GUST, SPOUT, TUNNEL
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.view.air import draw_gust
from monorail.view.darkness import Light
from monorail.view.font import display
from monorail.view.moment import Moment
from monorail.view.sprites import sheet
from monorail.view.tones import BLACK, WHITE
from monorail.view.tunnel import Tunnel

HOP_TICKS = 16
CRIES = {BEAM.name: "Duck!", SPOUT.name: "Jump!", TUNNEL.name: "Tunnel!", GUST.name: "Wind!"}
MILE = 512 * SUBPIXELS  # of track, between one milepost and the next


def span_of(moment: Moment, hazard: Hazard) -> pygame.Rect:
    """Its whole length on the canvas, from top to bottom."""
    left = round((hazard.left + LAND_SPEED * (1 - moment.blend)) / SUBPIXELS) - moment.left
    return pygame.Rect(left, 0, hazard.length // SUBPIXELS, moment.canvas.height)


def tunnels(moment: Moment) -> list[pygame.Rect]:
    """Where it is dark: from each one's ceiling down."""
    return [tunnel.shade for tunnel in _tunnels(moment)]


def lamps(moment: Moment) -> list[Light]:
    return [light for tunnel in _tunnels(moment) for light in tunnel.lights()]


def draw_behind_the_train(moment: Moment) -> None:
    rails = moment.world.level.rails - moment.top
    for hazard in moment.world.hazards:
        span, y = span_of(moment, hazard), hazard.y // SUBPIXELS - moment.top
        if hazard.kind == TUNNEL.name:
            _tunnel(moment, hazard).draw_bore()
        elif hazard.kind in SWEEPS:
            rig, foot = sheet(f"{hazard.kind}_rig"), y - SWEEPS[hazard.kind][0] // SUBPIXELS
            moment.canvas.set_clip((span.centerx - rig.width, foot, 2 * rig.width, rails - foot))
            for top in range(foot, rails, rig.height):
                rig.draw(moment.canvas, span.centerx, top + rig.origin[1], "post")
            moment.canvas.set_clip(None)


def draw_in_front_of_the_train(moment: Moment) -> None:
    for hazard in moment.world.hazards:
        span, y = span_of(moment, hazard), hazard.y // SUBPIXELS - moment.top
        if hazard.kind == TUNNEL.name:
            _tunnel(moment, hazard).draw_mountain()
        elif hazard.kind == GUST.name:
            draw_gust(moment, span)
        else:
            foot = y - SWEEPS[hazard.kind][0] // SUBPIXELS
            rig = sheet(f"{hazard.kind}_rig")
            rig.draw(moment.canvas, span.centerx, foot, "head", moment.clock // 3)


def draw_warnings(moment: Moment) -> None:
    """A signboard at the screen's edge, and a dotted line along the level that is threatened."""
    canvas = moment.canvas
    coming = [each for each in moment.world.hazards if span_of(moment, each).left > canvas.width]
    for place, hazard in enumerate(sorted(coming, key=lambda each: each.left)):
        y = hazard.y // SUBPIXELS - moment.top
        x = canvas.width - 20 - 28 * place
        hop = max(5 - abs(moment.clock % HOP_TICKS - 5), 0)
        sheet(hazard.kind).draw(canvas, x, y - 36 - hop, "icon")
        if not place:
            cry = CRIES[hazard.kind]
            display().draw(canvas, cry, canvas.width - 8, y - 84, align="right", outline=0)
        if hazard.kind != GUST.name and not place:
            low, high = SWEEPS.get(hazard.kind, (hazard.y - ceiling_of(hazard), 0))
            edge = y - (low or high) // SUBPIXELS
            for dot in range(canvas.width - moment.clock % 6, canvas.width - 128, -6):
                canvas.fill(BLACK, (dot - 1, edge - 1, 3, 3))
                canvas.fill(WHITE, (dot, edge, 1, 1))


def _tunnels(moment: Moment) -> list[Tunnel]:
    return [_tunnel(moment, each) for each in moment.world.hazards if each.kind == TUNNEL.name]


def _tunnel(moment: Moment, hazard: Hazard) -> Tunnel:
    ceiling, rails = ceiling_of(hazard) // SUBPIXELS, moment.world.level.rails
    milepost = (hazard.left + moment.world.tick * LAND_SPEED) // MILE
    span = span_of(moment, hazard)
    return Tunnel(moment.canvas, span, ceiling - moment.top, rails - moment.top, milepost)
