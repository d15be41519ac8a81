"""The view of a ride: updates its parts each tick, and sets their draw order, back to front."""

from collections.abc import Callable, Sequence

import pygame

from monorail.appearance import preload_appearances
from monorail.gfx.darkness import exclude_from_lighting
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.events import Event
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.actors.bad_guys import draw_bad_guys, draw_left_behind
from monorail.view.actors.bosses import draw_bosses
from monorail.view.actors.heroes import HeroAnimator
from monorail.view.actors.projectiles import draw_projectiles
from monorail.view.actors.props import draw_props
from monorail.view.draw_context import DrawContext
from monorail.view.effects import smoke, wind
from monorail.view.effects.crash import RAILS_Y, Crash
from monorail.view.effects.event_effects import EventEffects
from monorail.view.effects.fuse_warnings import draw_fuse_warnings
from monorail.view.effects.screen_shake import ScreenShake
from monorail.view.effects.wrecks import Wrecks
from monorail.view.hud.brake_notice import draw_brake_notice
from monorail.view.hud.button_prompts import LabelLookup
from monorail.view.hud.top_bar import Hud
from monorail.view.interpolation import Interpolator
from monorail.view.scenery import trackside
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.scenery.lighting import Lighting
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.scenery.weather import Weather
from monorail.view.train.cars import CarRenderer
from monorail.view.train.level_graphics import LevelGraphics

FINAL_FRONT_X = 452  # where the camera puts the locomotive's front, to watch it stop
FAR_CHIMNEY = (1600, 144)  # an endless train's: from the screen's left, and above the rails


class RideView:
    def __init__(
        self,
        graphics: LevelGraphics,
        world: World,
        labels: LabelLookup | None,
        travelled: float = 0,
    ) -> None:
        """Without labels there are no HUD, signs or floating text."""
        preload_appearances()
        self.scroll = TrackScroll(world, travelled)
        self.accessibility = AccessibilitySettings()
        self._graphics, self._world = graphics, world
        self._backdrop = Backdrop(graphics.art.scenery)
        self._weather, self._lighting = Weather(graphics.art.scenery), Lighting()
        self._interpolator = Interpolator(world)
        self._cars = CarRenderer(graphics, labels)
        self._heroes = [HeroAnimator(hero.player) for hero in world.heroes]
        self._effects = EventEffects()
        self._shake = ScreenShake()
        self._hud = Hud(world) if labels else None
        self._wrecks = Wrecks(graphics)
        self._crash: Crash | None = None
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
        self._shake.update(events)
        for hero, animator in zip(world.heroes, self._heroes, strict=True):
            if not (world.outcome or hero.death) and animator.update(hero, events):
                self._effects.add_footstep_dust(hero.x, hero.y, hero.facing)
        if self._hud:
            self._hud.update(world, events)
        self._wrecks.update(world, events)
        if world.outcome is Outcome.CRASHED:
            self._crash = self._crash or Crash(self._graphics, world.level)
            self._crash.update(self.scroll, self.accessibility)
        elif world.outcome is Outcome.WON:
            left = min(self._train_front() - FINAL_FRONT_X, world.living_heroes[0].x - 80)
            self._pan += (left - world.camera.left / SUBPIXELS - self._pan) * 0.04

    def rewind(self, world: World, ticks: int) -> None:
        """Show a world that is this many ticks earlier than the last."""
        self.update(world, [])
        self.scroll.travelled -= (ticks + 1) * self.scroll.speed

    def draw(
        self,
        canvas: pygame.Surface,
        interpolation: float,
        extra_layers: Sequence[Callable[[DrawContext], None]] = (),
    ) -> DrawContext:
        """Extra layers, such as a ghost, are drawn just behind the heroes."""
        ctx = self._draw_context(canvas, interpolation)
        if self._crash:
            self._draw_crash(ctx, self._crash)
            return ctx
        self._draw_land(ctx)
        self._draw_train(ctx)
        self._draw_darkness(ctx)
        self._effects.sprites.draw(ctx)  # behind the heroes, whom no flash or body may hide
        for draw_layer in extra_layers:
            draw_layer(ctx)
        for animator in reversed(self._heroes):
            animator.draw(ctx)
        self._effects.particles.draw(ctx)
        trackside.draw_in_front_of_the_train(ctx)
        draw_fuse_warnings(ctx)
        draw_projectiles(ctx)
        self._graphics.draw_background_layers(
            canvas, ctx.left, ctx.top, True, ctx.ms, ctx.travelled
        )
        if self._hud:
            trackside.draw_warnings(ctx)
            draw_brake_notice(ctx)
            self._effects.floating_texts.draw(ctx)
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

    def _draw_crash(self, ctx: DrawContext, crash: Crash) -> None:
        x, y = crash.shake
        self._backdrop.draw_behind(ctx.canvas, ctx.travelled + self._train_front() + x, RAILS_Y - y)
        crash.draw(ctx)
        if self._hud:
            self._hud.draw(ctx.canvas, self.accessibility)

    def _draw_land(self, ctx: DrawContext) -> None:
        canvas, left, top, level = ctx.canvas, ctx.left, ctx.top, self._world.level
        self._backdrop.draw_behind(canvas, ctx.travelled + left, level.rails - top)
        if not self.accessibility.reduced_flashing:
            self._weather.draw_lightning(canvas, ctx.clock)
        self._graphics.draw_background_layers(canvas, left, top, False, ctx.ms, ctx.travelled)
        self._wrecks.draw(ctx)
        if not self._weather.is_night:
            wind.draw_wind(ctx, self.scroll.pace)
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
        draw_props(ctx)
        draw_left_behind(ctx)
        draw_bad_guys(ctx, "train")
        self._cars.draw_facades(ctx)
        self._effects.boss_deaths.draw(ctx)
        draw_bosses(ctx)
        rails = self._world.level.rails - ctx.top
        self._backdrop.draw_in_front(ctx.canvas, ctx.travelled + ctx.left, rails)
        draw_bad_guys(ctx, "foreground")

    def _draw_darkness(self, ctx: DrawContext) -> None:
        canvas, tunnels = ctx.canvas, trackside.tunnel_areas(ctx)
        if not any(tunnel.colliderect(canvas.get_rect()) for tunnel in tunnels):
            self._weather.draw(canvas, ctx.travelled + ctx.left, ctx.clock + ctx.interpolation)
        lamps = trackside.tunnel_lights(ctx)
        for area in [canvas.get_rect()] if self._is_dark else tunnels:
            self._lighting.darken(ctx, area, lamps)
        self._cars.draw_signs(ctx)

    def _draw_context(self, canvas: pygame.Surface, interpolation: float) -> DrawContext:
        left, top = self._interpolator.position("camera", interpolation)
        across, down = self.accessibility.scale_shake(self._shake.offset)
        left, top = left + across + round(self._pan), top + down
        travelled = self.scroll.travelled - self.scroll.speed * (1 - interpolation)
        world, reduced_flashing = self._world, self.accessibility.reduced_flashing
        return DrawContext(
            canvas,
            world,
            self._interpolator,
            interpolation,
            self._clock,
            left,
            top,
            travelled,
            reduced_flashing,
        )

    def _draw_line_end(self, ctx: DrawContext) -> None:
        ahead = self.scroll.remaining + self.scroll.travelled - ctx.travelled
        x = self._train_front() + ahead - ctx.left
        if x < VIEW_WIDTH:
            rails = self._world.level.rails - ctx.top
            sprite_sheet("line_end").draw(ctx.canvas, round(x), rails, "stand")

    def _train_front(self) -> int:
        locomotive = self._world.level.cars[-1]
        return locomotive.x + locomotive.width
