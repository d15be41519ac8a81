"""The whole picture of a ride: its parts, updated each tick and drawn back to front."""

from collections.abc import Callable, Sequence

import pygame

from monorail.gfx.darkness import exclude_from_lighting
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.events import Event
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.actors import props
from monorail.view.actors.bad_guys import draw_bad_guys, draw_riders
from monorail.view.actors.bosses import Bosses
from monorail.view.actors.heroes import HeroFigure
from monorail.view.draw_context import DrawContext, Interpolator
from monorail.view.effects import smoke
from monorail.view.effects.crash import RAILS_Y, Pileup
from monorail.view.effects.event_effects import Effects
from monorail.view.effects.wrecks import Wrecks
from monorail.view.hud.button_prompts import LabelLookup
from monorail.view.hud.top_bar import Hud
from monorail.view.scenery import trackside
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.scenery.lighting import Lighting
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.scenery.weather import Weather
from monorail.view.train.cars import CarRenderer
from monorail.view.train.level_graphics import LevelGraphics

NOSE_AT_THE_END = 452  # where the camera puts the locomotive's front, to watch it stop
FAR_CHIMNEY = (1600, 144)  # an endless train's: from the screen's left, and above the rails


class RideView:
    def __init__(
        self,
        graphics: LevelGraphics,
        world: World,
        labels: LabelLookup | None,
        travelled: float = 0,
    ) -> None:
        """Without labels it is only a picture, with no HUD, signs or points."""
        self.scroll = TrackScroll(world, travelled)
        self.accessibility = AccessibilitySettings()
        self._graphics, self._world = graphics, world
        self._backdrop = Backdrop(graphics.art.scenery)
        self._weather, self._lighting = Weather(graphics.art.scenery), Lighting()
        self._interpolator = Interpolator(world)
        self._cars = CarRenderer(graphics, labels)
        self._heroes = [HeroFigure(hero.player) for hero in world.heroes]
        self._effects = Effects()
        self._bosses = Bosses(self._effects.effect_sprites)
        self._hud = Hud(world) if labels else None
        self._wrecks = Wrecks(graphics)
        self._pileup: Pileup | None = None
        self._clock = 0
        self._pan = 0.0

    def update(self, world: World, events: list[Event]) -> None:
        self._world = world
        self._clock += 1
        self.scroll.update(world)
        self._interpolator.update(world)
        self._cars.update(world)
        self._lighting.update([] if self.accessibility.reduced_flashing else events)
        self._effects.update(world, events, self.scroll)
        self._bosses.update(world, events)
        for hero, figure in zip(world.heroes, self._heroes, strict=True):
            if not (world.outcome or hero.fate) and figure.update(hero, events):
                self._effects.kick_up_dust(hero.x, hero.y, hero.facing)
        if self._hud:
            self._hud.update(world, events)
        self._wrecks.update(world, events)
        if world.outcome is Outcome.CRASHED:
            self._pileup = self._pileup or Pileup(self._graphics, world.level)
            self._pileup.update(self.scroll, self.accessibility)
        elif world.outcome is Outcome.WON:
            left = min(self._nose() - NOSE_AT_THE_END, world.standing[0].x - 80)
            self._pan += (left - world.camera.left / SUBPIXELS - self._pan) * 0.04

    def wind_back(self, world: World, ticks: int) -> None:
        """Show a world that is this many ticks younger than the last."""
        self.update(world, [])
        self.scroll.travelled -= (ticks + 1) * self.scroll.speed

    def draw(
        self,
        canvas: pygame.Surface,
        interpolation: float,
        guests: Sequence[Callable[[DrawContext], None]] = (),
    ) -> DrawContext:
        """Guests, such as a ghost, are drawn just behind the heroes."""
        ctx = self._moment(canvas, interpolation)
        if self._pileup:
            self._draw_crash(ctx, self._pileup)
            return ctx
        self._draw_land(ctx)
        self._draw_train(ctx)
        self._draw_darkness(ctx)
        self._effects.effect_sprites.draw(ctx)  # behind the heroes, whom no flash or body may hide
        for guest in guests:
            guest(ctx)
        for figure in reversed(self._heroes):
            figure.draw(ctx)
        self._effects.particles.draw(ctx)
        trackside.draw_in_front_of_the_train(ctx)
        props.draw_fuse_warnings(ctx)
        props.draw_shots(ctx)
        self._graphics.draw_background_layers(
            canvas, ctx.left, ctx.top, True, ctx.ms, ctx.travelled
        )
        if self._hud:
            trackside.draw_warnings(ctx)
            self._effects.effect_sprites.draw_callouts(ctx)
            self._hud.draw(canvas, self.accessibility)
        return ctx

    @property
    def thunders(self) -> bool:
        return self._weather.thunders(self._clock)

    @property
    def _is_dark(self) -> bool:
        weather = self._weather
        return (
            weather.is_night
            if self.accessibility.reduced_flashing
            else weather.is_dark(self._clock)
        )

    def _draw_crash(self, ctx: DrawContext, pileup: Pileup) -> None:
        x, y = pileup.shake
        self._backdrop.draw_behind(ctx.canvas, ctx.travelled + self._nose() + x, RAILS_Y - y)
        pileup.draw(ctx)
        if self._hud:
            self._hud.draw(ctx.canvas, self.accessibility)

    def _draw_land(self, ctx: DrawContext) -> None:
        canvas, left, top, level = ctx.canvas, ctx.left, ctx.top, self._world.level
        self._backdrop.draw_behind(canvas, ctx.travelled + left, level.rails - top)
        if not self.accessibility.reduced_flashing:
            self._weather.draw_sky(canvas, ctx.clock)
        self._graphics.draw_background_layers(canvas, left, top, False, ctx.ms, ctx.travelled)
        self._wrecks.draw(ctx)
        if not self._weather.is_night:
            smoke.draw_wind(ctx, self.scroll.pace)
        if level.endless:
            smoke.draw_plume(ctx, FAR_CHIMNEY[0], level.rails - top - FAR_CHIMNEY[1])
        for index, x, y in [] if level.endless else self._graphics.chimneys[-2:]:
            plan, car = level.cars[index], self._world.car(index)
            smoke.draw_plume(ctx, round(car.x if car else plan.x) + x - left, plan.y + y - top)
        if self._is_dark:
            exclude_from_lighting(canvas, pygame.Rect(0, 0, canvas.width, level.rails - top))
        trackside.draw_behind_the_train(ctx)
        if not level.endless:
            self._draw_line_end(ctx)

    def _draw_train(self, ctx: DrawContext) -> None:
        self._cars.draw(ctx)
        props.draw_props(ctx)
        draw_bad_guys(ctx)
        self._cars.draw_outer_walls(ctx)
        self._bosses.draw(ctx)
        rails = self._world.level.rails - ctx.top
        self._backdrop.draw_in_front(ctx.canvas, ctx.travelled + ctx.left, rails)
        draw_riders(ctx)

    def _draw_darkness(self, ctx: DrawContext) -> None:
        canvas, tunnels = ctx.canvas, trackside.tunnels(ctx)
        if not any(tunnel.colliderect(canvas.get_rect()) for tunnel in tunnels):
            self._weather.draw(canvas, ctx.travelled + ctx.left, ctx.clock + ctx.interpolation)
        for area in [canvas.get_rect()] if self._is_dark else tunnels:
            self._lighting.darken(ctx, area, trackside.lamps(ctx))
        self._cars.draw_signs(ctx)

    def _moment(self, canvas: pygame.Surface, interpolation: float) -> DrawContext:
        left, top = self._interpolator.position("camera", interpolation)
        across, down = self.accessibility.scale_shake(self._effects.shake)
        left, top = left + across + round(self._pan), top + down
        travelled = self.scroll.travelled - self.scroll.speed * (1 - interpolation)
        world, steady = self._world, self.accessibility.reduced_flashing
        return DrawContext(
            canvas,
            world,
            self._interpolator,
            interpolation,
            self._clock,
            left,
            top,
            travelled,
            steady,
        )

    def _draw_line_end(self, ctx: DrawContext) -> None:
        ahead = self.scroll.remaining + self.scroll.travelled - ctx.travelled
        x = self._nose() + ahead - ctx.left
        if x < VIEW_WIDTH:
            rails = self._world.level.rails - ctx.top
            sprite_sheet("line_end").draw(ctx.canvas, round(x), rails, "stand")

    def _nose(self) -> int:
        locomotive = self._world.level.cars[-1]
        return locomotive.x + locomotive.width
