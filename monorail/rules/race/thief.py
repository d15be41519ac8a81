"""The thief keeps just ahead with the ledger, and changes trains whenever he can.

It stops bullets, so run him down or come down on him. Caught or cornered, he throws it to a mate.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate

from monorail.rules import collision
from monorail.rules.entities import BadGuy, Car, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for, jump_speeds
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.units import SUBPIXELS, px, seconds


class ThiefState(StrEnum):
    CATCH = auto()
    TAUNT = auto()
    JUMP = auto()
    CORNERED = auto()  # with no mate to throw it to
    COWER = auto()  # empty-handed


RANGE = Property("range", 1600, "Pixels that he goes before he is cornered.", 0, 100_000)
MATE = Property("mate", True, "He throws it on to the next thief. If not, the heroes win it.")
CATCH_TICKS, REST_TICKS = seconds(0.5), seconds(0.35)
FLEES_WITHIN, GIVES_UP_BEHIND = px(230), px(96)
LEAPS = tuple(map(px, (144, 112, 176, 80)))  # the likeliest first
CHANGE_OF_TRAIN, MOST_RISE, MOST_DROP = px(64), px(144), px(192)
FOOTING = px(20)  # of floor, to each side of where he aims
ARC = 28  # pixels above the higher of the two floors
TACKLE = px(8)


@dataclass(slots=True)
class Thief(BadGuy):
    thing = ThingClass(
        "thief",
        "Keeps ahead with the ledger, which stops shots, and leaps from train to train.",
        12,
        26,
        (RANGE, MATE),
        since_format=2,
    )
    points = 500

    state: ThiefState | CommonState = CommonState.IDLE
    has_ledger: bool = True
    cornered_at: int | None = None  # an x

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.cornered_at is None:
            self.cornered_at = self.middle + px(int(RANGE.read(self.properties)))
            self.enter(world, ThiefState.CATCH, CATCH_TICKS)
        if self._is_tackled_by(hero):
            bad_guy_health.kill(world, self, hero.facing, self.points)
            return
        if not self.on_ground:
            return
        self.vx = 0
        self.face(hero)
        ahead = self.middle - hero.middle
        if not self.has_ledger:
            self.enter(world, ThiefState.COWER)
        elif self.state is ThiefState.JUMP:
            self.enter(world, ThiefState.TAUNT, REST_TICKS)
        elif self.timer:
            return
        elif self.middle >= self.cornered_at or ahead < -GIVES_UP_BEHIND:
            if MATE.read(self.properties):
                self._give_up_ledger(world)
            self.enter(world, ThiefState.CORNERED if self.has_ledger else ThiefState.COWER)
        elif ahead > FLEES_WITHIN or not self._leap(world):
            self.enter(world, ThiefState.TAUNT)

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.BLOCK if self.has_ledger and direction else HitResult.WOUND

    def on_death(self, world: WorldState) -> None:
        if self.has_ledger:
            self._give_up_ledger(world)

    def _give_up_ledger(self, world: WorldState) -> None:
        self.has_ledger = False
        what = EventKind.TOSSED if MATE.read(self.properties) else EventKind.RECOVERED
        world.emit(what, self.middle, self.feet, 1, source=self.kind)

    def _is_tackled_by(self, hero: Hero) -> bool:
        reach = self.half_width + hero.half_width + TACKLE
        is_level = abs(hero.feet - self.feet) < hero.height + TACKLE
        return is_level and abs(hero.middle - self.middle) < reach

    def _leap(self, world: WorldState) -> bool:
        """Up to another train, or down to one, or else along his own. False if there is no way."""
        feet, change = self.feet, CHANGE_OF_TRAIN
        bands = (feet - MOST_RISE, feet - change), (feet + change, feet + MOST_DROP)
        for top, bottom in (*bands, (feet - change, feet + change)):
            for across in LEAPS:
                if landing := _landing(world, self.middle + across, top, bottom):
                    self._take_off(world, across, *landing)
                    return True
        return False

    def _take_off(self, world: WorldState, across: int, y: int, floor: Car) -> None:
        drop = y - self.feet
        impulse = impulse_for(ARC + max(-drop, 0) // SUBPIXELS)
        if drop >= CHANGE_OF_TRAIN and not collision.floor_under(world, self, solid_only=True):
            self.feet, impulse = self.feet + 1, 0  # through the platform that he stands on
        flight = zip(jump_speeds(impulse), accumulate(jump_speeds(impulse)), strict=True)
        ticks = next(n for n, (vy, down) in enumerate(flight, 1) if vy > 0 and down >= drop)
        self.vx, self.vy = across // ticks + floor.vx, -impulse
        self.facing, self.on_ground = 1, False
        self.enter(world, ThiefState.JUMP)


def _landing(world: WorldState, x: int, top: int, bottom: int) -> tuple[int, Car] | None:
    """The y of the first floor between two heights, if it is broad enough, and its carrier."""
    rear, front = (
        collision.floor_below(world, at, at + 1, top, bottom - top)
        for at in (x - FOOTING, x + FOOTING)
    )
    if rear and front and rear.car is front.car and not rear.car.plan.passes:
        return top + min(rear.distance, front.distance), rear.car
    return None
