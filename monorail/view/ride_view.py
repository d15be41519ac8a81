"""The view of a ride: updates its parts each tick, and sets their draw order, back to front."""

from collections.abc import Callable, Sequence

import pygame

from monorail.appearance import preload_appearances
from monorail.gfx.clipping import clipped
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.events import Event
from monorail.rules.outcome import Outcome
from monorail.rules.rails import rails_of
from monorail.rules.state import Place
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.actors.bad_guys import draw_bad_guys, draw_left_behind
from monorail.view.actors.bosses import draw_bosses
from monorail.view.actors.cables import Cables
from monorail.view.actors.door_trails import draw_door_trails
from monorail.view.actors.hanging import Ropes
from monorail.view.actors.heroes import HeroAnimator
from monorail.view.actors.house_fronts import draw_house_fronts
from monorail.view.actors.projectiles import Projectiles
from monorail.view.actors.props import draw_props, prop_lights
from monorail.view.actors.rides import draw_loose_horses
from monorail.view.actors.sight_lines import draw_sight_lines
from monorail.view.actors.updraughts import draw_updraughts
from monorail.view.draw_context import DrawContext
from monorail.view.effects import wind
from monorail.view.effects.crash import RAILS_Y, Crash
from monorail.view.effects.demolition import Demolition
from monorail.view.effects.down_shot.layer import DownShotLayer
from monorail.view.effects.event_effects import EventEffects
from monorail.view.effects.fuse_warnings import draw_fuse_warnings
from monorail.view.effects.screen_shake import ScreenShake
from monorail.view.effects.tornado.layer import TornadoLayer
from monorail.view.effects.wrecks import Wrecks
from monorail.view.flood.layer import FloodLayer
from monorail.view.gallop import obstacles, ravines, stampedes
from monorail.view.gallop.steeds import draw_steeds
from monorail.view.hud.brake_marker import draw_brake_markers
from monorail.view.hud.brake_notice import draw_brake_notice
from monorail.view.hud.button_prompts import LabelLookup
from monorail.view.hud.dialogue import Dialogue
from monorail.view.hud.top_bar import Hud
from monorail.view.interpolation import Interpolator
from monorail.view.junction.branches import Branches, draw_buffers_warning
from monorail.view.junction.signals import draw_signals
from monorail.view.junction.smashes import Smashes
from monorail.view.pursuer.layer import PursuerLayer
from monorail.view.race.ladders import draw_ladders
from monorail.view.race.layer import RaceLayer, draw_wreck_warnings
from monorail.view.scenery import trackside
from monorail.view.scenery.landscape import Landscape
from monorail.view.scenery.lighting import Lighting
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.train.cars import CarRenderer
from monorail.view.train.chimneys import draw_smoke
from monorail.view.train.fuse_cord import draw_fuse_cords
from monorail.view.train.level_graphics import LevelGraphics
from monorail.view.train.mover_effects import MoverEffects
from monorail.view.tubs.layer import TramwayLayer
from monorail.view.tubs.occupants import draw_gang

FINAL_FRONT_X = 452  # where the camera puts the locomotive's front, to watch it stop


class RideView:
    def __init__(
        self,
        graphics: LevelGraphics,
        world: World,
        labels: LabelLookup | None,
        travelled: float = 0,
        rescued_before: frozenset[Place] = frozenset(),
    ) -> None:
        """Without labels there are no HUD, signs or floating text."""
        preload_appearances()
        self.scroll = TrackScroll(world, travelled)
        self.accessibility = AccessibilitySettings()
        self._graphics, self._world = graphics, world
        self._rescued_before = rescued_before
        with graphics.art.assets.mounted():
            self._make_parts(graphics, world, labels)

    def _make_parts(
        self, graphics: LevelGraphics, world: World, labels: LabelLookup | None
    ) -> None:
        self._landscape, self._lighting = Landscape(graphics, world), Lighting()
        self._interpolator = Interpolator(world)
        self._cars = CarRenderer(graphics, labels)
        self._heroes = [HeroAnimator(hero.player) for hero in world.heroes]
        self._ropes, self._cables = Ropes(), Cables(world.level)
        self._projectiles = Projectiles()
        self._effects = EventEffects()
        self._down_shot = DownShotLayer(world, self._effects.sprites, self._effects.particles)
        self._flood = FloodLayer(self._effects.sprites, self._effects.particles)
        self._shake = ScreenShake()
        self._movers = MoverEffects(self._effects.sprites, self._effects.particles, self._shake)
        self._race = RaceLayer(
            graphics, self._effects.sprites, self._effects.particles, self._shake
        )
        self._hud = Hud(world, self._rescued_before) if labels else None
        self.dialogue = Dialogue(labels) if labels else None
        self._wrecks = Wrecks(graphics)
        self._branches = Branches(world.level)
        self._smashes = Smashes(graphics, self._effects.sprites, self._effects.particles)
        self._demolition = Demolition(graphics, self._effects.particles)
        self._tornado = TornadoLayer(graphics, world)
        tramway, effects = world.level.tramway, self._effects
        self._tramway = tramway and TramwayLayer(tramway, effects.sprites, effects.particles)
        self._pursuer = PursuerLayer(graphics, self._effects.particles, self._demolition)
        self._crash: Crash | None = None
        self._clock = 0
        self._pan = 0.0

    def update(self, world: World, events: list[Event]) -> None:
        with self._graphics.art.assets.mounted():
            self._update_parts(world, events)

    def _update_parts(self, world: World, events: list[Event]) -> None:
        self._world = world
        self._clock += 1
        self.scroll.update(world)
        self._interpolator.update(world)
        self._landscape.update(world)
        self._cars.update(world)
        self._ropes.update(world)
        self._projectiles.update(world)
        self._lighting.update([] if self.accessibility.reduced_flashing else events)
        self._effects.update(world, events, self.scroll)
        if not world.level.classic:
            self._movers.update(world, events)
            self._race.update(world, events)
            self._smashes.update(world, events)
            self._demolition.update(world, events, self.scroll)
            self._pursuer.update(world, events, self.scroll)
        self._flood.update(world, events, self._clock)
        self._shake.update(events, world.steam)
        for hero, animator in zip(world.heroes, self._heroes, strict=True):
            if not (world.outcome or hero.death) and animator.update(world, events):
                self._effects.add_footstep_dust(hero.x, hero.y, hero.facing)
        if world.level.down_shot:
            self._down_shot.update(world, events)
        if self._hud:
            self._hud.update(world, events)
        if self.dialogue:
            self.dialogue.update(world, events)
        self._wrecks.update(world, events)
        self._tornado.update(world, events)
        if self._tramway:
            self._tramway.update(world, events)
        if world.outcome is Outcome.CRASHED:
            self._crash = self._crash or Crash(self._graphics, world.level)
            self._crash.update(self.scroll, self.accessibility)
        elif world.outcome is Outcome.WON:
            left = min(self._train_front() - FINAL_FRONT_X, world.living_heroes[0].x - 80)
            self._pan += (left - world.camera.left / SUBPIXELS - self._pan) * 0.04

    def rewind(self, world: World, ticks: int) -> None:
        """Show a world that is this many ticks earlier than the last."""
        self.update(world, [])
        self._landscape.jump_to(world)
        self.scroll.travelled -= (ticks + 1) * self.scroll.speed

    def draw(
        self,
        canvas: pygame.Surface,
        interpolation: float,
        extra_layers: Sequence[Callable[[DrawContext], None]] = (),
    ) -> DrawContext:
        """Extra layers, such as a ghost, are drawn just behind the heroes."""
        ctx = self._draw_context(canvas, interpolation)
        with self._graphics.art.assets.mounted():
            if self._crash:
                self._draw_crash(ctx, self._crash)
            else:
                self._draw_ride(ctx, extra_layers)
        return ctx

    def _draw_ride(
        self, ctx: DrawContext, extra_layers: Sequence[Callable[[DrawContext], None]]
    ) -> None:
        canvas = ctx.canvas
        self._draw_land(ctx)
        self._draw_train(ctx)
        self._draw_darkness(ctx)
        self._flood.draw_over_the_train(ctx)
        trackside.draw_ridges(ctx)
        self._draw_behind_heroes(ctx)
        for draw_layer in extra_layers:
            draw_layer(ctx)
        for animator in reversed(self._heroes):
            animator.draw(ctx)
        self._flood.draw_over_the_heroes(ctx)
        draw_house_fronts(ctx, in_front=True)
        trackside.draw_in_front_of_the_train(ctx)
        draw_fuse_warnings(ctx)
        draw_wreck_warnings(ctx)
        draw_sight_lines(ctx)
        self._projectiles.draw(ctx)
        self._graphics.draw_background_layers(
            canvas, ctx.left, ctx.top, True, ctx.ms, ctx.travelled
        )
        if self._hud:
            trackside.draw_warnings(ctx)
            if self._tramway:
                self._tramway.draw_warnings(ctx)
            draw_buffers_warning(ctx)
            draw_brake_notice(ctx)
            self._hud.draw(canvas, self.accessibility)
        if self.dialogue:
            self.dialogue.draw(canvas)

    @property
    def thunders(self) -> bool:
        return self._landscape.land.weather.thunders(self._clock)

    def _draw_crash(self, ctx: DrawContext, crash: Crash) -> None:
        x, y = crash.shake
        backdrop = self._landscape.land.backdrop
        backdrop.draw_behind(ctx.canvas, ctx.travelled + self._train_front() + x, RAILS_Y - y)
        crash.draw(ctx)
        if self._hud:
            self._hud.draw(ctx.canvas, self.accessibility)

    def _draw_land(self, ctx: DrawContext) -> None:
        canvas, left, top, level = ctx.canvas, ctx.left, ctx.top, self._world.level
        self._landscape.draw_behind(ctx)
        self._graphics.draw_background_layers(canvas, left, top, False, ctx.ms, ctx.travelled)
        ravines.draw_ravines(ctx)
        stampedes.draw_far_herds(ctx)
        self._wrecks.draw(ctx)
        weather = self._landscape.land.weather
        if not (weather.is_night or weather.is_calm):
            wind.draw_wind(ctx, self.scroll.pace)
        draw_smoke(ctx, self._graphics)
        self._flood.draw_behind_the_train(ctx)
        self._landscape.exclude_sky_from_lighting(ctx)
        self._branches.draw(ctx, taken=False)
        trackside.draw_behind_the_train(ctx)
        self._landscape.draw_tracks(ctx)
        self._race.draw_wrecks(ctx)
        self._branches.draw(ctx, taken=True)
        self._smashes.draw(ctx)
        self._tornado.draw(ctx)
        if not level.endless:
            self._draw_line_end(ctx)

    def _draw_train(self, ctx: DrawContext) -> None:
        draw_updraughts(ctx)
        self._cables.draw(ctx)
        if self._tramway:
            self._tramway.draw_rails(ctx)
        self._demolition.draw(ctx)
        with clipped(ctx.canvas, self._pursuer.uneaten(ctx)):
            self._cars.draw(ctx)
            draw_fuse_cords(ctx)
            draw_ladders(ctx)
            draw_house_fronts(ctx, in_front=False)
            draw_signals(ctx)
            draw_props(ctx, self._ropes)
        draw_door_trails(ctx)
        draw_left_behind(ctx)
        draw_bad_guys(ctx, "train")
        with clipped(ctx.canvas, self._pursuer.uneaten(ctx)):
            self._cars.draw_facades(ctx)
        self._pursuer.draw(ctx)
        self._effects.boss_deaths.draw(ctx)
        draw_bosses(ctx)
        self._landscape.draw_in_front(ctx)
        draw_bad_guys(ctx, "foreground")
        if self._tramway:
            draw_gang(ctx)
        draw_loose_horses(ctx)
        stampedes.draw_near_herds(ctx)
        obstacles.draw_hurdles(ctx)
        obstacles.draw_washing(ctx)
        draw_steeds(ctx, self.scroll.pace)

    def _draw_darkness(self, ctx: DrawContext) -> None:
        canvas, tunnels = ctx.canvas, trackside.tunnel_areas(ctx)
        if not any(tunnel.colliderect(canvas.get_rect()) for tunnel in tunnels):
            self._landscape.draw_weather(ctx)
        if areas := self._landscape.dark_areas(ctx, tunnels):
            lamps = trackside.tunnel_lights(ctx) + prop_lights(ctx)
            lamps += self._tramway.lights(ctx) if self._tramway else []
            for area in areas:
                self._lighting.darken(ctx, area, lamps)
        self._cars.draw_signs(ctx)

    def _draw_behind_heroes(self, ctx: DrawContext) -> None:
        """No flash, body, spark or word may hide a hero."""
        self._down_shot.draw_behind_bursts(ctx)
        self._effects.sprites.draw(ctx)
        self._effects.particles.draw(ctx)
        if self._hud:
            self._effects.floating_texts.draw(ctx)
            draw_brake_markers(ctx)
            self._pursuer.draw_marks(ctx)
        if ctx.world.level.down_shot and self._hud:
            self._down_shot.draw_marks(ctx)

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
            self._down_shot.jolt.hops(world, self.accessibility.shake),
            self._rescued_before,
        )

    def _draw_line_end(self, ctx: DrawContext) -> None:
        ahead = self.scroll.remaining + self.scroll.travelled - ctx.travelled
        x = self._train_front() + ahead - ctx.left
        if x < VIEW_WIDTH:
            level, locomotive = self._world.level, self._world.level.cars[-1]
            rails = (level.rails if level.classic else locomotive.y + locomotive.height) - ctx.top
            if not level.classic and (live := self._world.car(len(level.cars) - 1)):
                rails = rails_of(live) // SUBPIXELS - ctx.top
            sprite_sheet("line_end").draw(ctx.canvas, round(x), rails - level.underside, "stand")

    def _train_front(self) -> int:
        locomotive = self._world.level.cars[-1]
        return locomotive.x + locomotive.width
