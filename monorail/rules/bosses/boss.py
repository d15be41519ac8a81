"""The base class of bosses: phases, attack patterns and the death sequence.

Each phase has a fixed list of attacks that the boss goes round in order, so he can be learnt.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, TypeVar

from monorail.rules import collision
from monorail.rules.entities import (
    CAMERA_HEIGHT,
    CAMERA_WIDTH,
    BadGuy,
    Car,
    CommonState,
    Hero,
    HitResult,
    Prop,
)
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property
from monorail.rules.level.plan import Tags
from monorail.rules.state import Arena, WorldState
from monorail.rules.systems import signals
from monorail.rules.units import px, seconds

STAGGER_TICKS = seconds(1)
ATTACKS_PER_TARGET = 3
REVOLVER_RANGE = px(220)
FINAL_BLAST_RADIUS = 48  # pixels; it hurts nobody

CUE_DELAY = 0.5  # seconds, in which a floor that he starts gives its sign

# It is not cosmetic, because a boss who has one waits while his card is shown.
TITLE = Property("title", "", "His name, for a card as his arena closes.", since_format=2)
BILLING = Property("billing", "", "A line under his title.", since_format=2, cosmetic=True)
# The loader turns these into `Spawn.cues`.
CUES = tuple(
    Property(name, "", f"What he starts {when}.", since_format=2, names_objects=True)
    for name, when in (
        ("phase_2", "as his second phase begins"),
        ("phase_3", "as his third phase begins"),
        ("beaten", "when he is beaten"),
    )
)
BOSS_PROPERTIES = (TITLE, BILLING, *CUES)

Attack = TypeVar("Attack")


class BossState(StrEnum):
    GONE = auto()  # he has exploded, and the arena stays closed while the pieces land


@dataclass(slots=True)
class Boss(BadGuy):
    """No system kills a boss or makes him panic: at 0 health, `update` must call `begin_dying`."""

    is_boss = True
    flinches = False
    phase_healths: ClassVar[tuple[int, ...]] = ()  # at which the second phase begins, and so on
    gone_ticks: ClassVar[int] = seconds(1)

    phase: int = 0
    attacks_begun: int = 0  # in this phase
    cues: tuple[Tags, ...] = ()  # one for each of CUES, or none at all

    @property
    def title(self) -> str:
        return str(TITLE.read(self.properties))

    def is_vulnerable(self, direction: int) -> bool:
        """Whether a shot that flies in this direction would wound him now."""
        raise NotImplementedError

    def is_fought(self, world: WorldState) -> bool:
        """Whether his fight has begun."""
        return self.awake

    def offers_cut(self, world: WorldState, rear: Car) -> bool:
        """Whether he makes the coupling ahead of this car a target for the down-shot."""
        return False

    def load_to_cut(self, world: WorldState) -> Car | None:
        """The car that he would swallow, if it were cut loose just now."""
        return None

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        """For the prover and the pilot: the stretch from which he can be attacked just now."""
        return self.middle - REVOLVER_RANGE, self.middle + REVOLVER_RANGE

    def attack_height(self, world: WorldState) -> int | None:
        """For them too: the y that a hero must climb to, if he must climb."""
        return None

    def way_up(self, world: WorldState, hero: Hero) -> tuple[int, int] | None:
        """For the player: the next place that this hero must climb to, if he must climb."""
        return None

    def weak_point(self) -> tuple[int, int] | None:
        """Where to strike just now, if that is not a fixed part of him."""
        return None

    def finishing_prop(self, world: WorldState) -> tuple[Car, Prop] | None:
        """The prop that a hero must use to beat him, if shots no longer will."""
        return None

    def tether_end(self, world: WorldState) -> tuple[int, int] | None:
        """The position of whatever he drags on a rope, such as an anchor; None if nothing."""
        return None

    def meets_shot(self, direction: int) -> HitResult:
        if not self.health:
            return HitResult.MISS
        return HitResult.WOUND if self.is_vulnerable(direction) else HitResult.BLOCK

    def meets_down_shot(self) -> HitResult:
        return self.meets_shot(0)

    def target(self, world: WorldState) -> Hero:
        """Two players take turns at being attacked."""
        heroes = world.living_heroes or world.heroes  # he may just have killed the last of them
        return heroes[self.attacks_begun // ATTACKS_PER_TARGET % len(heroes)]

    def current_attack(self, patterns: Sequence[Sequence[Attack]]) -> Attack:
        pattern = patterns[self.phase]
        return pattern[(self.attacks_begun - 1) % len(pattern)]

    def next_attack(self, patterns: Sequence[Sequence[Attack]]) -> Attack:
        self.attacks_begun += 1
        return self.current_attack(patterns)

    def phase_is_over(self) -> bool:
        if self.phase == len(self.phase_healths):
            return False
        # In proportion, if the designer has changed his health.
        return self.health * self.full_health <= self.phase_healths[self.phase] * self.max_health

    def begin_next_phase(self, world: WorldState) -> None:
        self.phase, self.attacks_begun = self.phase + 1, 0
        self.enter(world, CommonState.HURT, STAGGER_TICKS)
        self._send_cues(world, self.cues[: self.phase])
        world.emit_from(self, EventKind.BOSS_ENRAGED)

    def begin_dying(self, world: WorldState, state: StrEnum, ticks: int) -> None:
        """His shots, dynamite and unseen hazards vanish, so that none can kill the winner."""
        world.boss_damage += self.health
        self.health = self.vx = 0
        world.shots = [shot for shot in world.shots if shot.gun]
        world.bombs = []
        screen_right = world.camera.left + CAMERA_WIDTH
        world.hazards = [hazard for hazard in world.hazards if hazard.left < screen_right]
        self.enter(world, state, ticks)
        self._send_cues(world, self.cues)
        world.emit_from(self, EventKind.BOSS_ENRAGED)

    def finish_dying(self, world: WorldState, explodes: bool = True) -> None:
        """Call each tick of his last state and of GONE. He explodes, and later is removed."""
        if self.timer:
            return
        if self.state is BossState.GONE:
            world.remove_bad_guy(self)
            return
        points = world.with_steam(self.points)
        world.score_breakdown.bad_guys += points
        if explodes:
            centre = self.middle, self.feet - self.height // 2
            world.emit(EventKind.EXPLODED, *centre, amount=FINAL_BLAST_RADIUS, source=self.kind)
        world.emit_from(self, EventKind.BOSS_DOWN, points)
        self.enter(world, BossState.GONE, self.gone_ticks)

    def _send_cues(self, world: WorldState, cues: tuple[Tags, ...]) -> None:
        """Those of earlier phases too, in case he skipped one: the way on may depend on it."""
        if tags := tuple(tag for cue in cues for tag in cue):
            signals.send(world, tags, self.car, seconds(CUE_DELAY))


def bosses(world: WorldState) -> list[Boss]:
    return [guy for guy in world.live_bad_guys if isinstance(guy, Boss)]


def fight_bounds(world: WorldState) -> Arena:
    """What is left of the train in the arena, or on screen if the designer drew no arena."""
    left, right = world.arena or (world.camera.left, world.camera.left + CAMERA_WIDTH)
    cars = [car for car in world.live_cars if car.coupled and car.left < right and car.right > left]
    if not cars:
        return Arena(left, right)
    return Arena(max(left, cars[0].left), min(right, cars[-1].right))


def floor_height_under(world: WorldState, hero: Hero, default: int) -> int:
    """The y of the floor under a hero. Bosses aim by it, so that jumping does not move the aim."""
    floor = collision.floor_under(world, hero, drop=CAMERA_HEIGHT)
    return hero.feet + floor.distance if floor else default


def roof_at(world: WorldState, x: int) -> int | None:
    """The highest floor near x, bridging the gap between two cars."""
    sky, reach = world.camera.top, px(18)
    floor = collision.floor_below(world, x - reach, x + reach, sky, CAMERA_HEIGHT)
    return sky + floor.distance if floor else None
