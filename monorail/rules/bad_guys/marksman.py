"""The marksman's sight chases the hero, and he fires once it is on him. Take cover, or jump."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import isqrt

from monorail.rules.entities import BadGuy, CommonState, Hero
from monorail.rules.entities.bad_guy import Sight
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.line_of_sight import Point, is_clear
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_heroes_in, hurtbox
from monorail.rules.units import px, px_per_second, seconds


class MarksmanState(StrEnum):
    AIM = auto()
    FIRE = auto()
    RELOAD = auto()


SIGHT_SPEED = px_per_second(240)  # faster than a run, and slower than a jump or full steam
LOCK_TICKS = seconds(0.6)  # from the click of his rifle to the shot
FIRE_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(1.1)
LOST_TICKS = seconds(0.3)  # until he looks again for a hero who took cover
EYE_HEIGHT = px(18)
SHOT_RADIUS = px(2)


@dataclass(slots=True)
class Marksman(BadGuy):
    thing = ThingClass(
        "marksman",
        "Follows the hero with his sight, and fires unless cover breaks it.",
        12,
        26,
        since_format=2,
    )
    points = 400

    state: MarksmanState | CommonState = CommonState.IDLE
    sight_x: int = 0  # the point that he is aiming at
    sight_y: int = 0
    locked: bool = False  # the sight has reached the hero, and `timer` runs to the shot

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state is MarksmanState.AIM:
            self._aim(world, hero)
        elif self.timer:
            return
        elif self.is_idle and self._can_see(world, _chest_of(hero)):
            (self.sight_x, self.sight_y), self.locked = self.eye, False
            self.face(hero)
            self.enter(world, MarksmanState.AIM)
        elif self.state is MarksmanState.FIRE:
            self.enter(world, MarksmanState.RELOAD, RELOAD_TICKS)
        else:
            self.enter(world, CommonState.IDLE)

    def sight(self) -> Sight | None:
        end = self.sight_x, self.sight_y
        if self.state is MarksmanState.AIM:
            return Sight(end, self.timer if self.locked else None)
        just_fired = self.state is MarksmanState.FIRE and self.timer > FIRE_TICKS // 2
        return Sight(end, fired=True) if just_fired else None

    @property
    def eye(self) -> tuple[int, int]:
        return self.middle, self.feet - EYE_HEIGHT

    def _can_see(self, world: WorldState, point: Point) -> bool:
        """The top of a ridge is cover too."""
        high, low = sorted((self.eye[1], point[1]))
        tops = (hazard.floor_at(x) for hazard in world.hazards for x in (self.middle, point[0]))
        is_hidden = any(top is not None and high < top < low for top in tops)
        return not is_hidden and is_clear(world, self.eye, point)

    def _aim(self, world: WorldState, hero: Hero) -> None:
        self.face(hero)
        on_target = self._move_sight(*_chest_of(hero))
        if not (world.camera.sees(self) and self._can_see(world, (self.sight_x, self.sight_y))):
            self.enter(world, CommonState.IDLE, LOST_TICKS)
        elif on_target and not self.locked:
            self.locked, self.timer = True, LOCK_TICKS
            world.emit_from(self, EventKind.GUN_COCKED)
        elif self.locked and not self.timer:
            x, y = self.sight_x, self.sight_y
            hitbox = x - SHOT_RADIUS, y - SHOT_RADIUS, x + SHOT_RADIUS, y + SHOT_RADIUS
            world.emit(
                EventKind.BAD_GUY_FIRED, *self.eye, self.facing, source=self.kind, bad_guy=self.id
            )
            hurt_heroes_in(world, hitbox, self.facing, Outcome.SHOT, self.kind)
            self.enter(world, MarksmanState.FIRE, FIRE_TICKS)

    def _move_sight(self, x: int, y: int) -> bool:
        """Whether it has got there."""
        dx, dy = x - self.sight_x, y - self.sight_y
        distance = max(isqrt(dx * dx + dy * dy), SIGHT_SPEED)
        self.sight_x += dx * SIGHT_SPEED // distance
        self.sight_y += dy * SIGHT_SPEED // distance
        return distance == SIGHT_SPEED


def _chest_of(hero: Hero) -> tuple[int, int]:
    _, top, _, feet = hurtbox(hero)
    return hero.middle, (top + feet) // 2
