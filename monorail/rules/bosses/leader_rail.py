"""The leader's later phases on a train with an `underside`: he skates the rail on his spurs.

He stands on it or hangs from it, and whistles up whatever sweeps the hero's side. In the third
phase he takes the hub of any wheel in the arena, and shoots off the floors one by one.
"""

from dataclasses import dataclass, fields
from enum import Enum, auto
from math import isqrt
from typing import Self

from monorail.rules import collision
from monorail.rules.bosses import leader_targets
from monorail.rules.bosses.boss import fight_bounds
from monorail.rules.bosses.leader_base import DYING, STATE_TICKS, BaseLeader, LeaderState
from monorail.rules.bosses.volleys import SHOT_TICKS, TICKS_BETWEEN_SHOTS
from monorail.rules.entities import CommonState, Hero, Shot
from monorail.rules.entities.bad_guy import Sight
from monorail.rules.events import EventKind
from monorail.rules.hazards.gantry_and_pylon import Gantry, Pylon, Sweeper
from monorail.rules.rails import one_rail
from monorail.rules.state import WorldState
from monorail.rules.systems.motion.paths import shoot_off
from monorail.rules.units import px, px_per_second, seconds

ON_TOP, UNDER = Gantry.side, Pylon.side


class RailAttack(Enum):
    BURST = auto()
    RELOAD = auto()
    STRAFE = auto()
    DYNAMITE = auto()
    PYLON = auto()
    GANTRY = auto()
    SHOOT_OFF = auto()


_BURST, _RELOAD, _STRAFE, _DYNAMITE, _PYLON, _GANTRY, _SHOOT_OFF = RailAttack
_BENEATH = (
    *(_BURST, _BURST, _RELOAD),
    *(_PYLON, _RELOAD, _GANTRY, _BURST, _RELOAD),
    *(_STRAFE, _RELOAD, _DYNAMITE),
)
_ON_THE_WHEEL = (_SHOOT_OFF, _BURST, _RELOAD, _SHOOT_OFF, _SHOOT_OFF, _BURST, _RELOAD)
PATTERNS = (_BENEATH, _BENEATH, _ON_THE_WHEEL)  # he begins with the second

RAIL_DEPTH = px(21)
SKATE_SPEED, FLIP_SPEED, SHOT_SPEED = px_per_second(300), px_per_second(210), px_per_second(170)
SHOOTS_FROM, RELOADS_FROM, FROM_THE_EDGE = px(150), px(72), px(24)
STRAFE_SPACING = 14  # ticks, which leaves 70 px to stand in
RELOAD_TICKS = seconds(1.7)  # longer than on a roof, since a hero has first to get into line
FLOORS_FALL_AFTER, TUB_FALLS_AFTER = seconds(2.4), seconds(1.4)
CHEST = px(14)


@dataclass(slots=True)
class RailLeader(BaseLeader):
    flies = True

    side: int = UNDER
    goal: int = 0  # the x that he is skating to
    mark: tuple[int, int] = (0, 0)  # what he is aiming at
    is_level: bool = False  # he is on his `side`, and not in a somersault

    @classmethod
    def replace(cls, world: WorldState, leader: BaseLeader) -> Self:
        rail = cls(*(getattr(leader, each.name) for each in fields(BaseLeader)))
        rail.goal, rail.on_ground, rail.mover = leader.middle, False, 0
        world.live_bad_guys = [rail if guy is leader else guy for guy in world.live_bad_guys]
        return rail

    @property
    def animation(self) -> str:
        if not self.is_level:
            return LeaderState.VAULT
        return f"{self.state}_under" if self.side == UNDER else self.state

    def is_vulnerable(self, direction: int) -> bool:
        return self.is_open

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        """Straight over him or under him, whenever he is to reload."""
        if self.current_attack(PATTERNS) is _RELOAD:
            return self.goal - self.half_width, self.goal + self.half_width
        return fight_bounds(world)

    def sight(self) -> Sight | None:
        return Sight(self.mark, self.timer) if self.state is LeaderState.SIGHT else None

    def update(self, world: WorldState, hero: Hero) -> None:
        self.note_down_shot(world)
        if not (self.health or self.state in DYING):
            self.begin_dying(world, LeaderState.REEL, STATE_TICKS[LeaderState.REEL])
            self.side, self.goal = ON_TOP, leader_targets.hub(world) or self.middle
        elif self.health and self.phase_is_over():
            self.begin_next_phase(world)
            self.goal = self.middle
        has_arrived = self._skate(world)
        if self.state in DYING:
            if has_arrived:
                self.continue_dying(world)
        elif self.state is LeaderState.SKATE:
            if has_arrived:
                self._attack(world)
        elif self.state is LeaderState.STRAFE:
            self._strafe(world, has_arrived)
        elif self.timer:
            if self.state is LeaderState.BURST and self.timer % TICKS_BETWEEN_SHOTS == 1:
                self._fire_at(world, *self.mark)
        else:
            self._follow_through(world)

    def _skate(self, world: WorldState) -> bool:
        """Sets his speed towards his goal and his side. True if he is there."""
        feet = one_rail(world) + (RAIL_DEPTH + self.height if self.side == UNDER else 0)
        self.vx = collision.approach(self.middle, self.goal, SKATE_SPEED) - self.middle
        self.vy = collision.approach(self.feet, feet, FLIP_SPEED) - self.feet
        self.facing, self.is_level = collision.sign(self.vx) or self.facing, not self.vy
        return not (self.vx or self.vy)

    def _follow_through(self, world: WorldState) -> None:
        """A state's time is up."""
        attack = self.current_attack(PATTERNS)
        if self.state is LeaderState.SIGHT:
            self.begin(world, LeaderState.BURST)
        elif self.state is LeaderState.WINDUP:
            self.throw_two_sticks(world)
        elif self.state is LeaderState.DRAW and attack is _STRAFE:
            self.goal = sum(fight_bounds(world)) - self.middle
            self.enter(world, LeaderState.STRAFE)
        elif self.state is LeaderState.DRAW:
            self._shoot_off(world)
        else:
            self._take_position(world, self.next_attack(PATTERNS))

    def _take_position(self, world: WorldState, attack: RailAttack) -> None:
        hero, (left, right) = self.target(world), fight_bounds(world)
        inward = 1 if 2 * hero.middle < left + right else -1
        if attack is _STRAFE:
            self.goal = (right if inward > 0 else left) - inward * FROM_THE_EDGE
        elif attack not in (_PYLON, _GANTRY):
            self.goal = hero.middle + inward * (RELOADS_FROM if attack is _RELOAD else SHOOTS_FROM)
        self.goal = leader_targets.hub(world) or self.goal
        if sweeper := self._sweeper_to_come(world):
            self.side = -sweeper.side
        elif attack in (_BURST, _RELOAD, _SHOOT_OFF):
            self.side = UNDER if hero.feet > one_rail(world) else ON_TOP
        else:
            self.side = ON_TOP
        self.enter(world, LeaderState.SKATE)

    def _attack(self, world: WorldState) -> None:
        attack, hero = self.current_attack(PATTERNS), self.target(world)
        self.face(hero)
        if attack is _RELOAD:
            self.begin(world, LeaderState.RELOAD)
            self.timer = RELOAD_TICKS
        elif attack is _SHOOT_OFF and leader_targets.to_shoot_off(world, hero):
            self.begin(world, LeaderState.DRAW)
            world.emit_from(self, EventKind.GUN_COCKED)
        elif attack in (_BURST, _SHOOT_OFF):
            self._take_aim(world, hero)
        elif self._sweeper_to_come(world):
            return  # one at a time, or neither side would be safe
        elif self.side == UNDER:
            self.side = ON_TOP
        elif attack is _STRAFE:
            self.begin(world, LeaderState.DRAW)
            world.emit_from(self, EventKind.GUN_COCKED)
        elif attack is _DYNAMITE:
            self.begin(world, LeaderState.WINDUP)
            world.emit_from(self, EventKind.STICK_LIT)
        else:
            (Pylon if attack is _PYLON else Gantry).summon(world, one_rail(world))
            self.begin(world, LeaderState.WHISTLE)
            world.emit_from(self, EventKind.BOSS_WARNED)

    def _take_aim(self, world: WorldState, hero: Hero) -> None:
        """At where the hero's floor will have carried him, so that he has to move."""
        self.begin(world, LeaderState.SIGHT)
        flight = self._distance_to(hero.middle, hero.feet) // SHOT_SPEED
        x, feet = leader_targets.where_he_will_stand(world, hero, self.timer + flight)
        self.mark = x, feet - CHEST
        world.emit_from(self, EventKind.GUN_COCKED)

    def _strafe(self, world: WorldState, has_arrived: bool) -> None:
        if has_arrived:
            self.enter(world, CommonState.IDLE)
        elif (world.tick - self.state_since) % STRAFE_SPACING == 1:
            self._fire_at(world, self.middle, self.feet)

    def _shoot_off(self, world: WorldState) -> None:
        for floor in leader_targets.to_shoot_off(world, self.target(world)):
            shoot_off(world, floor, TUB_FALLS_AFTER if floor.plan.path else FLOORS_FALL_AFTER)
            middle = (floor.left + floor.right) // 2, (floor.top + floor.bottom) // 2
            world.emit(EventKind.RICOCHET, *middle, self.facing)
        self._flash(world)
        self.begin(world, LeaderState.THROW)

    def _fire_at(self, world: WorldState, x: int, y: int) -> None:
        distance, chest = self._distance_to(x, y), self.feet - self.height // 2
        vx, vy = (SHOT_SPEED * along // distance for along in (x - self.middle, y - chest))
        world.shots.append(Shot(self.middle, chest, vx, vy, SHOT_TICKS, outside=True))
        self._flash(world)

    def _flash(self, world: WorldState) -> None:
        x, y = self.middle + self.facing * self.half_width, self.feet - self.height // 2
        world.emit(EventKind.BAD_GUY_FIRED, x, y, self.facing, source=self.kind, bad_guy=self.id)

    def _distance_to(self, x: int, y: int) -> int:
        """From his chest; never 0."""
        return isqrt((x - self.middle) ** 2 + (y - self.feet + self.height // 2) ** 2) or 1

    def _sweeper_to_come(self, world: WorldState) -> Sweeper | None:
        rearmost = min(self.middle, self.goal, *(hero.middle for hero in world.living_heroes))
        coming = (each for each in world.hazards if each.left + each.length > rearmost)
        return next((each for each in coming if isinstance(each, Sweeper)), None)
