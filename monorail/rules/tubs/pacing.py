"""A bad guy on a tramway rolls as a tub does, and keeps pace with the heroes' own."""

from dataclasses import dataclass
from typing import ClassVar

from monorail.rules.entities import CAMERA_WIDTH, BadGuy
from monorail.rules.level.tramway import RailEnd, Tramway
from monorail.rules.state import WorldState
from monorail.rules.tubs import rolling
from monorail.rules.tubs.rolling import Tub
from monorail.rules.units import px, px_per_second

CLOSING_TICKS = 20  # the time constant with which he comes to his place
SPARE_SPEED = px_per_second(120)  # over the heroes' fastest
GONE_AFTER = px(320)  # past the screen's edge


@dataclass(slots=True)
class OnRails(BadGuy):
    is_round: ClassVar[bool] = False  # he rolls by himself, and not in a tub
    flies = True
    flinches = False

    tub: Tub | None = None  # until he sets off

    def keep_pace(self, heroes: Tub | None, lead: int) -> int:
        """The speed that brings him to `lead` ahead of them. Without them he coasts."""
        assert self.tub
        if heroes is None:
            return rolling.next_speed(self.tub, rolling.COASTING)
        on_one_rail = heroes.rail == self.tub.rail and not heroes.is_flying
        ahead = self.tub.along - heroes.along if on_one_rail else self.tub.x - heroes.x
        pace = heroes.vx if heroes.is_flying else heroes.speed
        speed = pace + (lead - ahead) // CLOSING_TICKS
        return min(max(speed, rolling.SLOWEST), rolling.FASTEST + SPARE_SPEED)

    def is_at_a_break(self, tramway: Tramway, speed: int) -> bool:
        """Whether this speed would take him off a broken end."""
        if self.tub is None or self.tub.is_flying:
            return False
        rail = tramway.rails[self.tub.rail]
        return rail.end is RailEnd.BROKEN and self.tub.along + speed >= rail.length

    def move_to(self, tub: Tub) -> None:
        """By his speed, which physics then applies. His hitbox is on the tub's upper side."""
        middle, chest = tub.above(self.height // 2)
        self.tub, self.vx, self.vy = tub, middle - self.middle, chest + self.height // 2 - self.feet

    def is_lost(self, world: WorldState, tramway: Tramway) -> bool:
        """Whether he has fallen past every rail, or is far from the screen."""
        depth = tramway.depth_at(self.middle)
        is_near = -GONE_AFTER < self.middle - world.camera.left < CAMERA_WIDTH + GONE_AFTER
        return depth is None or self.feet > depth or not is_near
