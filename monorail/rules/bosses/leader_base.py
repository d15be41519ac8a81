"""What the gang's leader is in both his fights, on a roof and on the rail: guard and downfall."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.bosses.boss import FINAL_BLAST_RADIUS, BossState, floor_height_under
from monorail.rules.bosses.volleys import VolleyBoss, VolleyState
from monorail.rules.entities import CommonState, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import dynamite
from monorail.rules.units import px, seconds


class LeaderState(StrEnum):
    STALK = auto()
    RELOAD = auto()
    CROUCH = auto()  # before a vault
    VAULT = auto()
    LAND = auto()
    WHISTLE = auto()
    DUCK = auto()  # under his own beam
    HOP = auto()  # over his own spout
    WINDUP = auto()  # before a throw
    THROW = auto()
    # On the rail.
    SKATE = auto()
    SIGHT = auto()
    BURST = auto()
    DRAW = auto()  # before a strafe
    STRAFE = auto()
    # Dying: he reels, kneels, lights a last stick, and is too pleased with it to look round.
    REEL = auto()
    KNEEL = auto()
    DOOMED = auto()


STATE_TICKS = {
    LeaderState.STALK: seconds(1.2),
    LeaderState.RELOAD: seconds(1.35),
    LeaderState.CROUCH: seconds(0.4),
    LeaderState.LAND: seconds(0.9),
    LeaderState.WHISTLE: seconds(0.85),
    LeaderState.WINDUP: seconds(0.5),
    LeaderState.THROW: seconds(0.25),
    LeaderState.SIGHT: seconds(0.6),
    LeaderState.BURST: seconds(0.25),
    LeaderState.DRAW: seconds(0.5),
    LeaderState.REEL: seconds(0.8),
    LeaderState.KNEEL: seconds(1.2),
    LeaderState.DOOMED: seconds(0.6),
}
DYING = (LeaderState.REEL, LeaderState.KNEEL, LeaderState.DOOMED, BossState.GONE)
SECOND_STICK = px(64)  # it lands this far beyond the hero, to drive him towards the leader
LAST_BLAST_TICKS = seconds(0.15)  # before the arena opens, when he has been carried out of sight
LAST_BLAST = px(24), px(40)  # from the screen's top left corner


@dataclass(slots=True)
class BaseLeader(VolleyBoss):
    thing = ThingClass(
        "leader", "Boss. Fans volleys, vaults, and whistles up beams and spouts.", 16, 42
    )
    full_health = 48
    phase_healths = (34, 18)
    points = 10_000
    barrel_length = px(24)
    gone_ticks = seconds(1.8)
    down_shot_damage = 3

    state: LeaderState | VolleyState | BossState | CommonState = CommonState.IDLE
    minds_his_hat: bool = False  # a down-shot has got past his guard since he last reloaded

    @property
    def is_open(self) -> bool:
        return self.state in (LeaderState.RELOAD, LeaderState.LAND)

    def meets_down_shot(self) -> HitResult:
        if not self.health:
            return HitResult.MISS
        return HitResult.BLOCK if self.minds_his_hat else HitResult.WOUND

    def note_down_shot(self, world: WorldState) -> None:
        """Heroes move before bad guys and shots after, so a wound of this tick is a down-shot's."""
        self.minds_his_hat |= self.hit_at == world.tick and not self.is_open

    def begin(self, world: WorldState, state: LeaderState) -> None:
        self.minds_his_hat &= state is not LeaderState.RELOAD
        self.enter(world, state, STATE_TICKS[state])

    def throw_two_sticks(self, world: WorldState) -> None:
        hero = self.target(world)
        floor = floor_height_under(world, hero, self.feet)
        for beyond in (0, self.facing * SECOND_STICK):
            dynamite.throw(world, self, hero.middle + beyond, floor)
        self.begin(world, LeaderState.THROW)

    def continue_dying(self, world: WorldState) -> None:
        """The picture has him carried off as he is gone, so his stick goes off later and afar."""
        if self.state is BossState.GONE and self.timer == LAST_BLAST_TICKS:
            x, y = world.camera.left + LAST_BLAST[0], world.camera.top + LAST_BLAST[1]
            world.emit(EventKind.EXPLODED, x, y, amount=FINAL_BLAST_RADIUS, source=self.kind)
        elif self.state in (LeaderState.DOOMED, BossState.GONE):
            self.finish_dying(world, explodes=False)
        elif self.state is LeaderState.REEL and not self.timer:
            self.begin(world, LeaderState.KNEEL)
            world.emit_from(self, EventKind.STICK_LIT)
        elif not self.timer:
            self.begin(world, LeaderState.DOOMED)
