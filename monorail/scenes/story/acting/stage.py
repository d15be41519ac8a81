"""Draws an acted shot at any tick, back to front."""

import math
from itertools import permutations

import pygame
from pygame import Vector2

from monorail.gfx import images
from monorail.gfx.darkness import Light, darken, exclude_from_lighting
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.packs.story.schema import OPEN_IRIS, STOCK_EFFECTS, Shot
from monorail.packs.story.script import Script, effect_sprite
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.story.acting.bubbles import draw_bubble
from monorail.scenes.story.acting.car_run import CarRun
from monorail.scenes.story.acting.figures import Moment, SheetFigure, TrainFigure, figures_of
from monorail.scenes.story.acting.timeline import MIDDLE, Timeline, as_vector
from monorail.ui.iris_transition import draw_iris
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.interpolation import Point
from monorail.view.scenery.backdrop import USUAL_RAILS_Y, Backdrop
from monorail.view.scenery.lighting import HERO_GLOW
from monorail.view.scenery.weather import Weather

BAR_HEIGHT = 48  # the picture moves up by as much, to keep the rails above the lower bar
# The part of the picture that a zoom of 2 fills the screen with. The rails keep their row.
CLOSE_UP = pygame.Rect(VIEW_WIDTH // 4, USUAL_RAILS_Y // 2, VIEW_WIDTH // 2, VIEW_HEIGHT // 2)
EFFECT_FRAME_TICKS = 4
ROPE_HEIGHT, ROPE_SEGMENTS = 13, 8
SCREEN = pygame.Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT)


class Stage:
    def __init__(
        self, shot: Shot, script: Script, players: int, accessibility: AccessibilitySettings
    ) -> None:
        self._shot, self._script, self._accessibility = shot, script, accessibility
        trains = {name: actor for name, actor in shot.actor.items() if actor.train}
        cars = {name: CarRun(actor, script.trains[actor.train]) for name, actor in trains.items()}
        self.timeline = Timeline(shot, players, cars)
        self._figures = figures_of(self.timeline.roles, cars, script)
        self._picture = images.load(script.pictures[shot.picture]) if shot.picture else None
        scenery = script.sceneries.get(shot.scenery)
        self._land = (Backdrop(scenery), Weather(scenery)) if scenery else None

    def draw(self, canvas: pygame.Surface, tick: float) -> None:
        with self._script.assets.mounted():
            self._draw(canvas, tick)

    def _draw(self, canvas: pygame.Surface, tick: float) -> None:
        now = Moment(tick, self._shot.along + self.timeline.travelled(tick))
        shake, _down = self._accessibility.scale_shake((self.timeline.shake(tick), 0))
        pan = self.timeline.camera.place(tick) - MIDDLE + Vector2(shake, 0)
        origin = -round(pan.x), USUAL_RAILS_Y + max(round(pan.y), 0)
        feet = {name: self._feet(name, origin, now) for name in self._figures}
        seen = [name for name, role in self.timeline.roles.items() if role.is_seen(tick)]

        self._draw_behind(canvas, origin, now)
        for name in seen:
            self._figures[name].draw_smoke(canvas, feet[name], now)
        if self._is_dark(tick):
            exclude_from_lighting(canvas, pygame.Rect(0, 0, VIEW_WIDTH, origin[1]))
        self._draw_joins(canvas, seen, feet)
        self._draw_actors(canvas, seen, feet, now)
        self._draw_weather(canvas, [feet[name] for name in seen if self._glows(name)], origin, now)
        self._draw_effects(canvas, origin, tick)
        window = self._frame_picture(canvas)
        for name in seen:
            self._draw_speech(canvas, name, feet[name], tick, window)
        self._draw_iris(canvas, feet, tick)

    def _feet(self, name: str, origin: Point, now: Moment) -> Point:
        """On the canvas. Each is rounded from his carrier, so that he never slips on it."""
        move = self.timeline.roles[name].moves.at(now.tick)
        if carrier := self._figures.get(move.on):
            offset, (x, y) = move.at(now.tick), self._feet(move.on, origin, now)
            return _offset((x, y - carrier.lift(offset.x, now)), offset)
        return _offset(origin, self.timeline.roles[name].place(now.tick))

    def _draw_behind(self, canvas: pygame.Surface, origin: Point, now: Moment) -> None:
        canvas.fill(BLACK)
        if self._land:
            backdrop, weather = self._land
            backdrop.draw_behind(canvas, now.travelled - origin[0], origin[1])
            if not self._accessibility.reduced_flashing:
                weather.draw_lightning(canvas, now.tick)
        if self._picture:
            bottom = origin[1] + VIEW_HEIGHT - USUAL_RAILS_Y
            canvas.blit(self._picture, (origin[0], bottom - self._picture.height))

    def _draw_joins(self, canvas: pygame.Surface, seen: list[str], feet: dict[str, Point]) -> None:
        figures = [(self._figures[name], feet[name]) for name in seen]
        trains = [(each, place) for each, place in figures if isinstance(each, TrainFigure)]
        for (rear, its_feet), ahead in permutations(trains, 2):
            rear.draw_join(canvas, its_feet, *ahead)

    def _draw_actors(
        self, canvas: pygame.Surface, seen: list[str], feet: dict[str, Point], now: Moment
    ) -> None:
        """A rope is behind both of those whom it ties."""
        ropes = [(name, self.timeline.roles[name].rope.at(now.tick)) for name in seen]
        ropes = [ends for ends in ropes if ends[1] in seen]
        for name in seen:
            for number, ends in enumerate(ropes):
                if name == min(ends, key=seen.index):
                    _draw_rope(canvas, feet[ends[0]], feet[ends[1]], int(now.tick) // 12 + number)
            self._figures[name].draw(canvas, feet[name], now)

    def _draw_weather(
        self, canvas: pygame.Surface, lit: list[Point], origin: Point, now: Moment
    ) -> None:
        if self._land:
            (backdrop, weather), travelled = self._land, now.travelled - origin[0]
            backdrop.draw_in_front(canvas, travelled, origin[1])
            weather.draw(canvas, travelled, now.tick)
        if self._is_dark(now.tick):
            darken(canvas, [Light(x, y - 16, HERO_GLOW) for x, y in lit])

    def _is_dark(self, tick: float) -> bool:
        if not self._land:
            return False
        weather = self._land[1]
        return weather.is_night if self._accessibility.reduced_flashing else weather.is_dark(tick)

    def _glows(self, name: str) -> bool:
        return isinstance(self._figures[name], SheetFigure)

    def _draw_effects(self, canvas: pygame.Surface, origin: Point, tick: float) -> None:
        for (start, _end, cue), role in self.timeline.effects:
            name, row = effect_sprite(cue.effect)
            sheet = sprite_sheet(self._script.sheets[name])
            frame = math.floor((tick - start) / EFFECT_FRAME_TICKS)
            if 0 <= frame < sheet.frame_counts[row]:
                usual_height = STOCK_EFFECTS[cue.effect][1] if cue.effect in STOCK_EFFECTS else 0
                ahead, up = as_vector(cue.offset or (0, usual_height))
                facing = role.facing.at(start)
                place = role.footprint(start, tick) + Vector2(ahead * facing, up)
                sheet.draw(canvas, *_offset(origin, place), row, frame, facing)

    def _frame_picture(self, canvas: pygame.Surface) -> pygame.Rect:
        """Zooms and letterboxes it. Returns the part of the screen that it fills."""
        if self._shot.zoom > 1:
            close_up = images.opaque_surface(CLOSE_UP.size)
            close_up.blit(canvas, (0, 0), CLOSE_UP)
            canvas.blit(pygame.transform.scale(close_up, SCREEN.size))
        if not self._shot.letterbox:
            return SCREEN
        canvas.scroll(0, -BAR_HEIGHT)
        for top in (0, VIEW_HEIGHT - BAR_HEIGHT):
            canvas.fill(BLACK, (0, top, VIEW_WIDTH, BAR_HEIGHT))
        return SCREEN.inflate(0, -2 * BAR_HEIGHT)

    def _framed(self, x: int, y: int) -> Point:
        """Where `_frame_picture` has put a point."""
        if self._shot.zoom > 1:
            x, y = 2 * (x - CLOSE_UP.x), 2 * (y - CLOSE_UP.y)
        return x, y - BAR_HEIGHT * self._shot.letterbox

    def _draw_speech(
        self, canvas: pygame.Surface, name: str, feet: Point, tick: float, window: pygame.Rect
    ) -> None:
        figure = self._figures[name]
        start, end, cue = figure.role.speeches.at(tick)
        if tick < end:
            head = self._framed(feet[0], feet[1] - figure.height(tick))
            draw_bubble(canvas, _(cue.say), head, int(tick - start), window)

    def _draw_iris(self, canvas: pygame.Surface, feet: dict[str, Point], tick: float) -> None:
        if (radius := self.timeline.iris.at(tick)) < OPEN_IRIS:
            centre, (subject, offset) = SCREEN.center, self.timeline.iris_on.at(tick)
            for name, figure in self._figures.items():
                if figure.role is subject:
                    middle = Vector2(
                        offset.x * subject.facing.at(tick), offset.y + figure.height(tick) // 2
                    )
                    x, y = self._framed(*_offset(feet[name], middle))
                    centre = pygame.Rect(x, y, 0, 0).clamp(SCREEN).topleft
            draw_iris(canvas, centre, radius)


def _offset(point: Point, place: Vector2) -> Point:
    """A place's y is up, and the canvas's is down."""
    return point[0] + round(place.x), point[1] - round(place.y)


def _draw_rope(canvas: pygame.Surface, start: Point, end: Point, beat: int) -> None:
    slack, steps = 3 + beat % 3, [n / ROPE_SEGMENTS for n in range(ROPE_SEGMENTS + 1)]
    path = [
        Vector2(start).lerp(end, t) + Vector2(0, 4 * slack * t * (1 - t) - ROPE_HEIGHT)
        for t in steps
    ]
    pygame.draw.lines(canvas, BLACK, False, path, 3)
    pygame.draw.lines(canvas, TONES[6], False, path)
