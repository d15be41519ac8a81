"""A tramway's part of the view of a ride: the rails, sparks, the headlamp and warnings."""

import math

from pygame import Vector2

from monorail.appearance import appearance_of
from monorail.gfx.darkness import Light
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.entities import NEVER
from monorail.rules.events import Event, EventKind
from monorail.rules.hazards.beam_and_spout import Beam, Spout
from monorail.rules.level.tramway import Tramway
from monorail.rules.systems.hero.movement import steering
from monorail.rules.tubs.pacing import OnRails
from monorail.rules.tubs.ride import CHEST, heroes_tub
from monorail.rules.tubs.rolling import AIR_GRAVITY, COASTING, LEANING, Tub
from monorail.rules.tubs.warnings import dangers_between, reach_of
from monorail.rules.units import SUBPIXELS, px, seconds
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import SPARKS, SPLINTERS, Particles
from monorail.view.tubs.rails import RailRenderer

WHEELBASE = 22  # pixels
SPEED_PER_SPARK = (LEANING - COASTING) * 2 // 3
# The headlamp's beam is circles: how far ahead each is, and its radius.
BEAM = (60, 44), (104, 56), (156, 70), (216, 84), (284, 96)
FRAGMENTS, GOLDEN_ANGLE = 24, 137.5
FIRE_TICKS = 9
FOLLOWS_TICKS = seconds(3)  # a boulder's fragments follow a tub that takes off this soon
SIGN_ROWS, SIGN_SPACING = (120, 290), 28  # the highest and the lowest on the screen


class TramwayLayer:
    def __init__(self, tramway: Tramway, sprites: EffectSprites, particles: Particles) -> None:
        self._rails, self._particles = RailRenderer(tramway), particles
        self._tramway, self._sprites = tramway, sprites
        self._lamp_angle = 0.0
        self._shattered, self._burst_at = "", NEVER

    def update(self, world: World, events: list[Event]) -> None:
        for event in events:
            if event.what is EventKind.TUB_LANDED:
                self._particles.spray(SPARKS, event.x, event.y, 10 + event.amount // 12, 70)
            elif event.what is EventKind.SHATTERED:
                self._shattered, self._burst_at = event.source, world.tick
                self._scatter_fragments(event.x, event.y - 40, 8, -6)
        if tub := heroes_tub(world):
            if not tub.is_flying and self._tramway.rails[tub.rail].boost:
                self._trail_fire(world, tub)
            if tub.is_flying and NEVER < self._burst_at > world.tick - FOLLOWS_TICKS:
                x, y, vx, vy = (each / SUBPIXELS for each in tub[:4])
                self._scatter_fragments(x - 2 * vx, y - 2 * vy, vx + 1, vy)
                self._burst_at = NEVER
            brakes = any(steering(hero) < 0 for hero in world.living_heroes)
            self._spray_wheels(tub, 3 if brakes else (tub.speed - COASTING) // SPEED_PER_SPARK)
            turn = math.remainder(math.atan2(tub.vy, tub.vx) - self._lamp_angle, math.tau)
            self._lamp_angle += turn / 4  # it swings after the tub, or a landing would be a flash
        for guy in _round_ones(world):
            if guy.tub and not guy.tub.is_flying:
                self._particles.spray(SPLINTERS, guy.tub.x / SUBPIXELS, guy.tub.y / SUBPIXELS, 2)

    def draw_rails(self, ctx: DrawContext) -> None:
        self._rails.draw(ctx.canvas, ctx.left, ctx.top)

    def lights(self, ctx: DrawContext) -> list[Light]:
        if not (tub := heroes_tub(ctx.world)):
            return []
        x, y = tub.above(CHEST)
        x, y = x // SUBPIXELS - ctx.left, y // SUBPIXELS - ctx.top
        across, down = math.cos(self._lamp_angle), math.sin(self._lamp_angle)
        beam = [Light(x + across * ahead, y + down * ahead, radius) for ahead, radius in BEAM]
        boxes = map(ctx.hitbox, _round_ones(ctx.world))
        return beam + [Light(*box.center, box.width * 0.8) for box in boxes]

    def draw_warnings(self, ctx: DrawContext) -> None:
        """The signs of a beam and a spout, for what is still off screen. The nearest has words."""
        if not (tub := heroes_tub(ctx.world)):
            return
        canvas, (highest, lowest) = ctx.canvas, SIGN_ROWS
        edge = px(ctx.left + canvas.width)
        coming = dangers_between(ctx.world.level, tub, edge, reach_of(self._tramway, tub))
        for place, danger in enumerate(coming):
            kind = (Beam if danger.is_ducked else Spout).thing.name
            y = min(max(danger.y // SUBPIXELS - ctx.top - 24, highest), lowest)
            sprite_sheet(kind).draw(canvas, canvas.width - 20 - SIGN_SPACING * place, y, "icon")
            if place == 0:
                text = _(appearance_of(kind).hazard.text)
                display_font().draw(
                    canvas, text, canvas.width - 8, y - 48, align="right", outline=0
                )

    def _scatter_fragments(self, x: float, y: float, vx: float, vy: float) -> None:
        for number in range(FRAGMENTS):
            across, down = Vector2(0.75 * math.sqrt(number + 1), 0).rotate(number * GOLDEN_ANGLE)
            piece = EffectSprite(self._shattered, "fragment", x, y, vx + across, vy + down)
            piece.gravity = AIR_GRAVITY / SUBPIXELS
            self._sprites.add(piece)

    def _trail_fire(self, world: World, tub: Tub) -> None:
        """The blast that fired it follows it, at half its speed."""
        x, y, vx, vy = (each / SUBPIXELS for each in tub[:4])
        if world.tick % FIRE_TICKS == 0:
            place = x - 4 * vx, y - 4 * vy
            self._sprites.add(
                EffectSprite("explosion", "boom", *place, vx / 2, vy / 2, dazzles=True)
            )

    def _spray_wheels(self, tub: Tub, count: int) -> None:
        if count > 0 and not tub.is_flying:
            degrees = math.degrees(math.atan2(-tub.vy, tub.vx))
            for wheel in (-WHEELBASE / 2, WHEELBASE / 2):
                x = tub.x / SUBPIXELS + wheel * tub.vx / tub.speed
                y = tub.y / SUBPIXELS + wheel * tub.vy / tub.speed
                self._particles.spray(SPARKS, x, y - 1, min(count, 3), degrees + 60)


def _round_ones(world: World) -> list[OnRails]:
    return [guy for guy in world.live_bad_guys if isinstance(guy, OnRails) and guy.is_round]
