"""A loose log rolls along the train and flattens whoever it meets. Jump it, or bounce on it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.bad_guys.walking_and_melee import is_at_a_hop
from monorail.rules.entities import CAMERA_WIDTH, BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second, seconds


class LogState(StrEnum):
    ROCK = auto()  # it is about to go
    ROLL = auto()


ROLLS = Property("rolls", "back", "Which way it goes.", choices=("back", "forward"))
ROCK_TICKS = seconds(0.45)
SPEEDS = {"back": px_per_second(130), "forward": px_per_second(290)}  # that outruns the hero
ACCELERATION = px_per_second(14)
HOP = impulse_for(14)
FRONT, HARMLESS_EDGE = px(9), px(7)  # it is round, and its hitbox is not
GONE_AFTER = px(128)  # past the screen's edge


@dataclass(slots=True)
class Log(BadGuy):
    thing = ThingClass(
        "log", "Rolls over heroes and bad guys alike.", 28, 30, (ROLLS,), since_format=2
    )
    full_health = 3  # only down-shots and blasts count
    points = 0
    flinches = False

    state: LogState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state is LogState.ROLL:
            self._roll(world)
        elif self.state is not LogState.ROCK:
            self.facing = 1 if ROLLS.read(self.properties) == "forward" else -1
            self.enter(world, LogState.ROCK, ROCK_TICKS)
            world.emit_from(self, EventKind.WOUND_UP)
        elif not self.timer:
            self.enter(world, LogState.ROLL)
            world.emit_from(self, EventKind.BARREL_ROLLED)

    def meets_shot(self, direction: int) -> HitResult:
        """It is cover for those behind it only while it comes at the gun."""
        comes = self.state is LogState.ROLL and direction == -self.facing
        return HitResult.BLOCK if comes else HitResult.MISS

    def meets_down_shot(self) -> HitResult:
        return HitResult.WOUND

    def _roll(self, world: WorldState) -> None:
        speed = SPEEDS[str(ROLLS.read(self.properties))]
        self.vx = collision.approach(self.vx, self.facing * speed, ACCELERATION)
        if not -GONE_AFTER < self.middle - world.camera.left < CAMERA_WIDTH + GONE_AFTER:
            world.remove_bad_guy(self)
        elif collision.room_beside(world, self, self.vx) != self.vx:
            bad_guy_health.kill(world, self, -self.facing, points=0)
        else:
            self._run_over(world)
            if self.on_ground and is_at_a_hop(world, self):
                self.vy = -HOP

    def _run_over(self, world: WorldState) -> None:
        box = collision.hitbox_of(self)
        bad_guy_health.bowl_over(world, box, self.facing)
        if world.camera.sees(self):
            # Its back does no harm, so a hero may run up behind it.
            left, right = sorted((self.middle, self.middle + self.facing * FRONT))
            front = left, box.top + HARMLESS_EDGE, right, box.bottom
            hurt_heroes_in(world, front, self.facing, Outcome.BEATEN, self.kind)
