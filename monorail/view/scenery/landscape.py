"""The scenery of a ride, and its change at a trigger: the new land sweeps in behind a cloud."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame

from monorail.appearance.scenery import load_scenery
from monorail.gfx.clipping import clipped
from monorail.gfx.darkness import exclude_from_lighting
from monorail.gfx.noise import hash_noise_array
from monorail.gfx.palette import TONES
from monorail.rules.level.plan import Level
from monorail.rules.props.triggers import SCENERY
from monorail.rules.systems.vertical_camera import UNDERSIDE_ROW
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import Billows, draw_billows
from monorail.view.scenery.backdrop import USUAL_RAILS_Y, Backdrop
from monorail.view.scenery.weather import Weather
from monorail.view.track.layout import drawn_cars
from monorail.view.track.tracks import Tracks
from monorail.view.track.trestle import preload_trestle
from monorail.view.train.level_graphics import LevelGraphics

# The land follows the camera's climb so far, and then ever less, so the horizon never leaves.
FREE_CLIMB, FURTHER_CLIMB = 200, 320
SWEEP_SPEED = 12  # pixels a tick
CLOUD_REACH, CLOUD_LAYERS = 150, (88, 52, 18)  # to either side of the seam that it hides
CLOUD_BILLOWS = 36  # in each layer
DAY_CLOUD, NIGHT_CLOUD = (4, 3, 2), (2, 1, 0)  # black hides the edge of the darkness
SWEEP_TICKS = math.ceil((VIEW_WIDTH + 2 * CLOUD_REACH) / SWEEP_SPEED)


class Land(NamedTuple):
    name: str
    backdrop: Backdrop
    weather: Weather

    def is_dark(self, ctx: DrawContext) -> bool:
        return self.weather.is_night if ctx.reduced_flashing else self.weather.is_dark(ctx.clock)


class Landscape:
    def __init__(self, graphics: LevelGraphics, world: World) -> None:
        self._first, self._tracks = graphics.art.scenery, Tracks(graphics, world)
        names = {self._first} | _sceneries_of_triggers(world.level)
        if len(names) > 1 and not graphics.backdrops:
            graphics.backdrops = {name: Backdrop(name, stays_loaded=True) for name in names}
        self._lands = {
            name: Land(name, graphics.backdrops.get(name) or Backdrop(name), Weather(name))
            for name in names
        }
        for name in names if self._tracks.is_uneven else ():
            preload_trestle(load_scenery(name).trestle)
        self.jump_to(world)

    def jump_to(self, world: World) -> None:
        """Show the world's scenery at once."""
        self.land = self._leaving = self._lands[world.scenery or self._first]
        self._age = SWEEP_TICKS

    def update(self, world: World) -> None:
        if not world.level.classic:
            self._tracks.breaks.update(world)
        self._age += 1
        if self._age >= SWEEP_TICKS and self.land.name != (world.scenery or self._first):
            self._leaving, self.land = self.land, self._lands[world.scenery or self._first]
            self._age = 0

    def draw_behind(self, ctx: DrawContext) -> None:
        canvas, travelled = ctx.canvas, ctx.travelled + ctx.left
        for land in self._each_land(ctx):
            rails = self._rails_row(ctx, land)
            if ctx.world.level.underside:
                land.backdrop.draw_land(canvas, travelled, rails)
                continue
            if not self._tracks.is_uneven:
                land.backdrop.draw_behind(canvas, travelled, rails)
                continue
            land.backdrop.draw_land(canvas, travelled, rails)
            if land.backdrop.has_ground:
                self._tracks.draw_ground(ctx, land.backdrop)
        if not ctx.reduced_flashing:
            self.land.weather.draw_lightning(canvas, ctx.clock)
        if self._age < SWEEP_TICKS:
            night = self.land.weather.is_night or self._leaving.weather.is_night
            is_black = night or ctx.world.tornado
            _draw_cloud(ctx, self._seam(ctx), NIGHT_CLOUD if is_black else DAY_CLOUD)

    def draw_tracks(self, ctx: DrawContext) -> None:
        if not ctx.world.level.classic:
            for land in self._each_land(ctx):
                self._tracks.draw(ctx, land.backdrop, load_scenery(land.name).trestle)

    def draw_in_front(self, ctx: DrawContext) -> None:
        for land in self._each_land(ctx):
            rails = self._rails_row(ctx, land)
            if land.weather.is_underground:  # or it would rise through the picture in a dive
                rails = max(rails, USUAL_RAILS_Y)
            land.backdrop.draw_in_front(ctx.canvas, ctx.travelled + ctx.left, rails)

    def draw_weather(self, ctx: DrawContext) -> None:
        for land in self._each_land(ctx):
            land.weather.draw(ctx.canvas, ctx.travelled + ctx.left, ctx.clock + ctx.interpolation)

    def dark_areas(self, ctx: DrawContext, tunnels: list[pygame.Rect]) -> list[pygame.Rect]:
        """Where it is night, and elsewhere the tunnels."""
        return [
            part
            for land, area in self._areas(ctx)
            for part in ([area] if land.is_dark(ctx) else map(area.clip, tunnels))
        ]

    def exclude_sky_from_lighting(self, ctx: DrawContext) -> None:
        ground = max(ctx.world.level.rails - ctx.top, 0)
        for land, area in self._areas(ctx):
            if land.is_dark(ctx) and not land.weather.is_underground:
                exclude_from_lighting(ctx.canvas, pygame.Rect(area.x, 0, area.width, ground))

    def _rails_row(self, ctx: DrawContext, land: Land) -> int:
        """As the backdrop is to take it."""
        row = ctx.world.level.rails - ctx.top
        if land.weather.is_underground:
            return row
        if ctx.world.level.underside:
            row += USUAL_RAILS_Y - UNDERSIDE_ROW // SUBPIXELS
        beyond = row - USUAL_RAILS_Y - FREE_CLIMB
        if beyond > 0 and not ctx.world.level.classic:
            row += round(FURTHER_CLIMB * math.tanh(beyond / FURTHER_CLIMB)) - beyond
        return max(row, USUAL_RAILS_Y) if self._tracks.is_uneven else row

    def _seam(self, ctx: DrawContext) -> int:
        return round(VIEW_WIDTH + CLOUD_REACH - SWEEP_SPEED * (self._age + ctx.interpolation))

    def _areas(self, ctx: DrawContext) -> list[tuple[Land, pygame.Rect]]:
        whole = ctx.canvas.get_rect()
        if self._age >= SWEEP_TICKS:
            return [(self.land, whole)]
        new = whole.clip(whole.move(max(self._seam(ctx), 0), 0))
        old = whole.move_to(width=whole.width - new.width)
        return [(land, area) for land, area in ((self._leaving, old), (self.land, new)) if area]

    def _each_land(self, ctx: DrawContext) -> Iterator[Land]:
        """With the canvas clipped to its part."""
        if self._age >= SWEEP_TICKS:
            yield self.land
            return
        for land, area in self._areas(ctx):
            with clipped(ctx.canvas, area):
                yield land


def _sceneries_of_triggers(level: Level) -> set[str]:
    if level.classic:
        return set()
    cars = drawn_cars(level)
    plans = [*cars, *level.movers, *(mover for car in cars for mover in car.movers)]
    spawns = (spawn for plan in plans for spawn in plan.spawns)
    return {str(SCENERY.read(spawn.properties + spawn.cosmetics)) for spawn in spawns} - {""}


def _draw_cloud(ctx: DrawContext, seam: int, tones: tuple[int, ...]) -> None:
    """A column of smoke that rolls along, in layers that narrow and darken towards the seam."""
    number, clock = np.arange(CLOUD_BILLOWS), ctx.clock + ctx.interpolation
    side = number % 2 * 2 - 1
    for layer, (reach, tone) in enumerate(zip(CLOUD_LAYERS, tones, strict=True)):
        noise, churn = hash_noise_array(number + layer / 3), clock / 7 + number * 2.4 + layer
        x = seam + side * reach * (0.8 + 0.3 * noise) + 6 * np.cos(churn)
        y = number * (VIEW_HEIGHT + 20) / CLOUD_BILLOWS - 5 + 5 * np.sin(churn)
        radius = 25 + 7 * hash_noise_array(number + 0.5 + layer)
        billows = Billows(x, y, radius, np.full_like(x, 1.25), np.full_like(number, tone))
        pygame.draw.rect(ctx.canvas, TONES[tone], (seam - reach // 2, 0, reach, VIEW_HEIGHT))
        draw_billows(ctx.canvas, billows, palest=tone + min(tone, 2))
