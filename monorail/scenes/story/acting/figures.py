"""What an actor looks like: a sprite sheet, or some cars of a train."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.packs.story.script import Script, sheet_and_row
from monorail.rules.systems.couplings import LONGEST_COUPLING
from monorail.scenes.story.acting.car_run import CarRun
from monorail.scenes.story.acting.timeline import Role
from monorail.view.draw_context import ART_OVERHANG, dip_at_joints
from monorail.view.effects.smoke import PLUME_LENGTH, draw_plume_at
from monorail.view.interpolation import Point
from monorail.view.train.cars import MS_PER_PIXEL
from monorail.view.train.chimneys import MOST_PLUMES
from monorail.view.train.couplings import coupling_height, draw_coupling, draw_half_coupling
from monorail.view.train.level_graphics import CarGraphics, LevelGraphics

TRAIN_HEIGHT = 96  # for a speech bubble or the iris


class Moment(NamedTuple):
    tick: float
    travelled: float  # by the land


class Figure(ABC):
    """`feet` is its place on the canvas."""

    def __init__(self, role: Role) -> None:
        self.role = role

    @abstractmethod
    def draw(self, canvas: pygame.Surface, feet: Point, now: Moment) -> None: ...

    @abstractmethod
    def height(self, tick: float) -> int: ...

    def draw_smoke(self, canvas: pygame.Surface, feet: Point, now: Moment) -> None:
        return

    def lift(self, along: float, now: Moment) -> int:
        """How far its motion raises a rider who is so far along it."""
        bob = self.role.actor.bob
        return round(bob[self.role.frame(now.tick) % len(bob)]) if bob else 0


class SheetFigure(Figure):
    def __init__(self, role: Role, script: Script, sheet: str) -> None:
        super().__init__(role)
        self._sheets, self._own = script.sheets, sheet

    def draw(self, canvas: pygame.Surface, feet: Point, now: Moment) -> None:
        image, corner = self._image(now.tick, feet)
        if degrees := round(self.role.turn.at(now.tick)) % 360:
            body = image.get_bounding_rect()  # he turns about the middle of what shows
            turned = pygame.transform.rotate(image.subsurface(body), -degrees)
            canvas.blit(turned, turned.get_rect(center=body.move(corner).center))
        else:
            canvas.blit(image, corner)

    def height(self, tick: float) -> int:
        """In the first frame of his pose, so that a bubble over him keeps still."""
        image, (_left, top) = self._image(self.role.poses.at(tick).start, (0, 0))
        return -top - image.get_bounding_rect().top

    def _image(self, tick: float, feet: Point) -> tuple[pygame.Surface, Point]:
        cue, facing = self.role.poses.at(tick).cue, self.role.facing.at(tick)
        name, row = sheet_and_row(cue.pose or "", self._own)
        sheet, number = sprite_sheet(self._sheets[name]), self.role.frame(tick)
        if not cue.pose:
            row = "idle" if "idle" in sheet.frame_counts else next(iter(sheet.frame_counts))
        if cue.once:
            number = min(number, sheet.frame_counts[row] - 1)
        return sheet.frame(row, number, facing), sheet.top_left(*feet, facing)


class TrainFigure(Figure):
    """Its feet are on the rails at the rear end of its first car. Its movers stand still."""

    def __init__(self, role: Role, cars: CarRun, graphics: LevelGraphics) -> None:
        super().__init__(role)
        self._cars, self._graphics = cars, graphics
        chimneys = [each for each in graphics.chimneys if each.car in cars.indexes]
        self._chimneys = chimneys[-MOST_PLUMES:]

    def draw(self, canvas: pygame.Surface, feet: Point, now: Moment) -> None:
        cars, left = self._cars, -feet[0]
        first, last = (
            cars.index_at(along)
            for along in (left - LONGEST_COUPLING, left + canvas.width + ART_OVERHANG)
        )
        for index in range(first, last + 1):
            plan, (x, y) = cars.plans[index], self._corner(index, feet)
            self._draw_couplings(canvas, index, feet)
            car, rolled = self._graphics.car(index), self._rolled(index, now)
            self._draw_car(canvas, car, (x, y), rolled, now.tick)
            for mover, graphics in zip(plan.movers, car.movers, strict=True):
                self._draw_car(canvas, graphics, (x + mover.x, y + mover.y), rolled, now.tick)

    def draw_join(
        self, canvas: pygame.Surface, feet: Point, ahead: "TrainFigure", its_feet: Point
    ) -> None:
        """A whole coupling, if that one's cars are the next in the map and have not parted."""
        index, theirs = self._cars.indexes.stop, ahead._cars
        is_next = theirs.train.path == self._cars.train.path and theirs.indexes.start == index
        if is_next and self._corner(index, feet) == ahead._corner(index, its_feet):
            self._draw_whole_coupling(canvas, index - 1, feet)

    def draw_smoke(self, canvas: pygame.Surface, feet: Point, now: Moment) -> None:
        for chimney in self._chimneys:
            x, y = self._corner(chimney.car, feet)
            if 0 < x + chimney.x < canvas.width + PLUME_LENGTH and abs(y) < PLUME_LENGTH:
                rolled = abs(self._rolled(chimney.car, now))
                draw_plume_at(canvas, x + chimney.x, y + chimney.y, rolled, now.tick)

    def height(self, tick: float) -> int:
        return TRAIN_HEIGHT

    def lift(self, along: float, now: Moment) -> int:
        return -dip_at_joints(self._rolled(self._cars.index_at(along), now))

    def _draw_couplings(self, canvas: pygame.Surface, index: int, feet: Point) -> None:
        """Where the map has a car that this actor has not, it is half of one."""
        cars, (x, y) = self._cars, self._corner(index, feet)
        plan = cars.plans[index]
        y += coupling_height(plan)
        if 0 < index == cars.indexes[0]:
            draw_half_coupling(canvas, (x, y), "front_half")
        if index + 1 in cars.indexes:
            self._draw_whole_coupling(canvas, index, feet)
        elif index + 1 < len(cars.plans):
            draw_half_coupling(canvas, (x + plan.width, y), "rear_half")

    def _draw_whole_coupling(self, canvas: pygame.Surface, index: int, feet: Point) -> None:
        plan, ahead = self._cars.plans[index : index + 2]
        (x, y), (ahead_x, ahead_y) = self._corner(index, feet), self._corner(index + 1, feet)
        rear = x + plan.width, y + coupling_height(plan)
        front = ahead_x, ahead_y + coupling_height(ahead)
        if math.dist(rear, front) <= LONGEST_COUPLING:
            draw_coupling(canvas, rear, front)

    def _corner(self, index: int, feet: Point) -> Point:
        x, y = self._cars.corner(index)
        return feet[0] + x, feet[1] + y

    def _rolled(self, index: int, now: Moment) -> float:
        """Rounded, so that the wheels of a car that the land carries are quite still."""
        return round(now.travelled + self.role.place(now.tick).x + self._cars.corner(index)[0], 3)

    def _draw_car(
        self, canvas: pygame.Surface, car: CarGraphics, corner: Point, rolled: float, tick: float
    ) -> None:
        ms, wheel_ms = int(tick * 1000 / 60), int(rolled * MS_PER_PIXEL)
        for layer in (*car.layers, car.facade) if self.role.actor.facades else car.layers:
            layer.draw(canvas, *corner, ms, wheel_ms, dip_at_joints(rolled))


def figures_of(
    roles: Mapping[str, Role], cars: Mapping[str, CarRun], script: Script
) -> dict[str, Figure]:
    """Actors who share a map share its graphics too."""
    arts = {each.train.path: each.train.art for each in cars.values()}
    graphics = {path: LevelGraphics(art) for path, art in arts.items()}
    return {
        name: TrainFigure(role, cars[name], graphics[cars[name].train.path])
        if name in cars
        else SheetFigure(role, script, role.actor.sheet or name)
        for name, role in roles.items()
    }
