"""The whole picture of a ride: its parts, updated each tick and drawn back to front."""

from collections.abc import Callable, Sequence

import pygame

from monorail.rules.events import Event
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view import air, props, trackside
from monorail.view.backdrop import Backdrop
from monorail.view.bad_guys import draw_bad_guys, draw_riders
from monorail.view.bosses import Bosses
from monorail.view.cars import Cars
from monorail.view.comfort import Comfort
from monorail.view.darkness import put_out_of_reach
from monorail.view.effects import Effects
from monorail.view.heroes import HeroFigure
from monorail.view.hud import Hud
from monorail.view.journey import Journey
from monorail.view.lighting import Lighting
from monorail.view.livery import Livery
from monorail.view.moment import Moment, Trail
from monorail.view.pileup import RAILS_Y, Pileup
from monorail.view.prompts import Labels
from monorail.view.sprites import sheet
from monorail.view.weather import Weather
from monorail.view.wrecks import Wrecks

NOSE_AT_THE_END = 452  # where the camera puts the locomotive's front, to watch it stop
FAR_CHIMNEY = (1600, 144)  # an endless train's: from the screen's left, and above the rails


class RideView:
    def __init__(
        self, livery: Livery, world: World, labels: Labels | None, travelled: float = 0
    ) -> None:
        """Without labels it is only a picture, with no HUD, signs or points."""
        self.journey = Journey(world, travelled)
        self.comfort = Comfort()
        self._livery, self._world = livery, world
        self._backdrop = Backdrop(livery.art.scenery)
        self._weather, self._lighting = Weather(livery.art.scenery), Lighting()
        self._trail = Trail(world)
        self._cars = Cars(livery, labels)
        self._heroes = [HeroFigure(hero.player) for hero in world.heroes]
        self._effects = Effects()
        self._bosses = Bosses(self._effects.flotsam)
        self._hud = Hud(world) if labels else None
        self._wrecks = Wrecks(livery)
        self._pileup: Pileup | None = None
        self._clock = 0
        self._pan = 0.0

    def update(self, world: World, events: list[Event]) -> None:
        self._world = world
        self._clock += 1
        self.journey.update(world)
        self._trail.update(world)
        self._cars.update(world)
        self._lighting.update([] if self.comfort.reduced_flashing else events)
        self._effects.update(world, events, self.journey)
        self._bosses.update(world, events)
        for hero, figure in zip(world.heroes, self._heroes, strict=True):
            if not (world.outcome or hero.fate) and figure.update(hero, events):
                self._effects.kick_up_dust(hero.x, hero.y, hero.facing)
        if self._hud:
            self._hud.update(world, events)
        self._wrecks.update(world, events)
        if world.outcome is Outcome.CRASHED:
            self._pileup = self._pileup or Pileup(self._livery, world.level)
            self._pileup.update(self.journey, self.comfort)
        elif world.outcome is Outcome.WON:
            left = min(self._nose() - NOSE_AT_THE_END, world.standing[0].x - 80)
            self._pan += (left - world.camera.left / SUBPIXELS - self._pan) * 0.04

    def wind_back(self, world: World, ticks: int) -> None:
        """Show a world that is this many ticks younger than the last."""
        self.update(world, [])
        self.journey.travelled -= (ticks + 1) * self.journey.speed

    def draw(
        self, canvas: pygame.Surface, blend: float, guests: Sequence[Callable[[Moment], None]] = ()
    ) -> Moment:
        """Guests, such as a ghost, are drawn just behind the heroes."""
        moment = self._moment(canvas, blend)
        if self._pileup:
            self._draw_crash(moment, self._pileup)
            return moment
        self._draw_land(moment)
        self._draw_train(moment)
        self._draw_darkness(moment)
        self._effects.flotsam.draw(moment)  # behind the heroes, whom no flash or body may hide
        for guest in guests:
            guest(moment)
        for figure in reversed(self._heroes):
            figure.draw(moment)
        self._effects.particles.draw(moment)
        trackside.draw_in_front_of_the_train(moment)
        props.draw_fuse_warnings(moment)
        props.draw_shots(moment)
        self._livery.draw_drapes(canvas, moment.left, moment.top, True, moment.ms, moment.travelled)
        if self._hud:
            trackside.draw_warnings(moment)
            self._effects.flotsam.draw_callouts(moment)
            self._hud.draw(canvas, self.comfort)
        return moment

    @property
    def thunders(self) -> bool:
        return self._weather.thunders(self._clock)

    @property
    def _is_dark(self) -> bool:
        weather = self._weather
        return weather.is_night if self.comfort.reduced_flashing else weather.is_dark(self._clock)

    def _draw_crash(self, moment: Moment, pileup: Pileup) -> None:
        x, y = pileup.shake
        self._backdrop.draw_behind(moment.canvas, moment.travelled + self._nose() + x, RAILS_Y - y)
        pileup.draw(moment)
        if self._hud:
            self._hud.draw(moment.canvas, self.comfort)

    def _draw_land(self, moment: Moment) -> None:
        canvas, left, top, level = moment.canvas, moment.left, moment.top, self._world.level
        self._backdrop.draw_behind(canvas, moment.travelled + left, level.rails - top)
        if not self.comfort.reduced_flashing:
            self._weather.draw_sky(canvas, moment.clock)
        self._livery.draw_drapes(canvas, left, top, False, moment.ms, moment.travelled)
        self._wrecks.draw(moment)
        if not self._weather.is_night:
            air.draw_wind(moment, self.journey.pace)
        if level.endless:
            air.draw_plume(moment, FAR_CHIMNEY[0], level.rails - top - FAR_CHIMNEY[1])
        for index, x, y in [] if level.endless else self._livery.chimneys[-2:]:
            plan, car = level.cars[index], self._world.car(index)
            air.draw_plume(moment, round(car.x if car else plan.x) + x - left, plan.y + y - top)
        if self._is_dark:
            put_out_of_reach(canvas, pygame.Rect(0, 0, canvas.width, level.rails - top))
        trackside.draw_behind_the_train(moment)
        if not level.endless:
            self._draw_line_end(moment)

    def _draw_train(self, moment: Moment) -> None:
        self._cars.draw(moment)
        props.draw_props(moment)
        draw_bad_guys(moment)
        self._cars.draw_outer_walls(moment)
        self._bosses.draw(moment)
        rails = self._world.level.rails - moment.top
        self._backdrop.draw_in_front(moment.canvas, moment.travelled + moment.left, rails)
        draw_riders(moment)

    def _draw_darkness(self, moment: Moment) -> None:
        canvas, tunnels = moment.canvas, trackside.tunnels(moment)
        if not any(tunnel.colliderect(canvas.get_rect()) for tunnel in tunnels):
            self._weather.draw(canvas, moment.travelled + moment.left, moment.clock + moment.blend)
        for area in [canvas.get_rect()] if self._is_dark else tunnels:
            self._lighting.darken(moment, area, trackside.lamps(moment))
        self._cars.draw_signs(moment)

    def _moment(self, canvas: pygame.Surface, blend: float) -> Moment:
        left, top = self._trail.at("camera", blend)
        across, down = self.comfort.steadied(self._effects.shake)
        left, top = left + across + round(self._pan), top + down
        travelled = self.journey.travelled - self.journey.speed * (1 - blend)
        world, steady = self._world, self.comfort.reduced_flashing
        return Moment(canvas, world, self._trail, blend, self._clock, left, top, travelled, steady)

    def _draw_line_end(self, moment: Moment) -> None:
        ahead = self.journey.remaining + self.journey.travelled - moment.travelled
        x = self._nose() + ahead - moment.left
        if x < VIEW_WIDTH:
            rails = self._world.level.rails - moment.top
            sheet("line_end").draw(moment.canvas, round(x), rails, "stand")

    def _nose(self) -> int:
        locomotive = self._world.level.cars[-1]
        return locomotive.x + locomotive.width
