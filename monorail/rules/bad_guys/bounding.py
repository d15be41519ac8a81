"""How a beast crosses a train: along the highest solid roofs, and in arcs from one to the next.

It is kinematic. An arc is worked out before he takes off and nothing stops it, so he can never be
stuck, squeezed or lost down a gap. Platforms do not bear him.
"""

from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.entities import CAMERA_HEIGHT, BadGuy, Car
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, TILE, px, px_per_second

FOREPAWS = px(16)  # ahead of his middle
SEES_WALLS = px(52)  # this far ahead, so that his arc clears the corner
LONGEST_LEAP = px(340)
SLOWEST_LEAP = px_per_second(240)
FOLLOWS_FLOOR = px(12)  # a tick, up or down


class Roof(NamedTuple):
    x: int
    y: int
    car: Car


def roof_at(world: WorldState, x: int) -> Roof | None:
    sky = world.camera.top - CAMERA_HEIGHT
    floor = collision.floor_below(world, x, x + 1, sky, 4 * CAMERA_HEIGHT, solid_only=True)
    return Roof(x, sky + floor.distance, floor.car) if floor else None


def landing_from(world: WorldState, x: int, direction: int, within: int) -> Roof | None:
    """The first place that way which is level from his hind paws to his forepaws."""
    behind = None
    for along in range(0, within, px(TILE)):
        roof = roof_at(world, x + direction * along)
        if roof and behind and roof.y == behind.y:
            return roof
        behind = roof
    return None


@dataclass(slots=True)
class Bounder(BadGuy):
    flies = True

    leap_ticks: int = 0  # until he lands
    leap_gravity: int = 0
    floor_left: int | None = None  # of his car, a tick ago

    def run(self, world: WorldState, speed: int, leaps: bool = True) -> None:
        """One tick forward, or on through the air. He stops at an edge with nothing beyond."""
        if self._flies_on():
            return
        self.vx = self.vy = 0
        roof = self._stand(world)
        if roof is None:
            self._recover(world)
        elif speed and (obstacle := self._obstacle_ahead(world, speed)) is None:
            self.vx = self.facing * speed
        elif speed and leaps and obstacle is not None:
            landing = landing_from(world, obstacle, self.facing, LONGEST_LEAP)
            if landing:
                self.leap_to(landing.x, landing.y, speed)

    def leap_to(self, x: int, y: int, speed: int) -> None:
        across, down = x - self.middle, y - self.feet
        for_height = 5 * isqrt(abs(down) // SUBPIXELS) // 2
        ticks = max(abs(across) // max(speed, SLOWEST_LEAP), for_height, 2)
        bulge = abs(across) // 9 + abs(down) // 2  # of the arc, over the straight line
        self.leap_ticks, self.leap_gravity, self.floor_left = ticks, 8 * bulge // ticks**2, None
        self.vx, self.vy = across // ticks, down // ticks - self.leap_gravity * (ticks - 1) // 2

    def _flies_on(self) -> bool:
        self.leap_ticks = max(self.leap_ticks - 1, 0)
        self.vy += self.leap_gravity
        return self.leap_ticks > 0

    def _stand(self, world: WorldState) -> Roof | None:
        """On the roof under him, wherever that has moved to."""
        car = world.carrier_of(self)
        if car and self.floor_left is not None:
            self.middle += car.left - self.floor_left
        roof = roof_at(world, self.middle)
        if roof is None or abs(roof.y - self.feet) > FOLLOWS_FLOOR:
            return None
        roof.car.take_aboard(self)
        self.feet, self.floor_left = roof.y, roof.car.left
        return roof

    def _recover(self, world: WorldState) -> None:
        """His roof has gone, or was not where he aimed: he scrambles to another, or falls."""
        if landing := landing_from(world, self.middle, self.facing, LONGEST_LEAP):
            self.leap_to(landing.x, landing.y, SLOWEST_LEAP)
        else:
            self.leap_to(self.middle, self.feet + CAMERA_HEIGHT, SLOWEST_LEAP)

    def _obstacle_ahead(self, world: WorldState, speed: int) -> int | None:
        """The x of an edge or a wall."""
        for ahead, minds_drops in ((FOREPAWS + speed, True), (SEES_WALLS, False)):
            x = self.middle + self.facing * ahead
            roof = roof_at(world, x)
            is_wall = roof and roof.y < self.feet
            if is_wall or (minds_drops and not (roof and roof.y == self.feet)):
                return x
        return None
