"""The gang's leader, a duellist. Shots glance off him, except as he reloads or lands.

From the second phase he summons beams and spouts, and in the third he throws dynamite too.
On a train with an `underside`, those phases are leader_rail.py's instead.
"""

from dataclasses import dataclass
from enum import Enum, auto

from monorail.rules.bad_guys.gunman import Aim
from monorail.rules.bad_guys.walking_and_melee import way_is_clear
from monorail.rules.bosses import leader_vault
from monorail.rules.bosses.boss import floor_height_under
from monorail.rules.bosses.leader_base import DYING, STATE_TICKS, BaseLeader, LeaderState
from monorail.rules.bosses.leader_rail import RailLeader
from monorail.rules.bosses.volleys import Volley
from monorail.rules.entities import CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.hazards.beam_and_spout import Beam, Obstacle, Spout
from monorail.rules.props.arena import is_in_view
from monorail.rules.state import WorldState
from monorail.rules.units import LAND_SPEED, px, px_per_second


class LeaderAttack(Enum):
    """His attacks other than volleys."""

    RELOAD = auto()
    VAULT = auto()
    DYNAMITE = auto()
    BEAM = auto()
    SPOUT = auto()


STALK_SPEED, STALKS_TO = px_per_second(45), px(150)
HOP_IMPULSE = impulse_for(40)
DODGES_WITHIN = 14 * LAND_SPEED

_RELOAD, _VAULT, _DYNAMITE, _BEAM, _SPOUT = LeaderAttack
_HIGH, _LOW = Volley(Aim.HIGH, 6, 0.6, 200), Volley(Aim.LOW, 2, 0.6, 200)
_SNAP_HIGH, _SNAP_LOW = Volley(Aim.HIGH, 6, 0.45, 230), Volley(Aim.LOW, 3, 0.5, 230)
PATTERNS: tuple[tuple[Volley | LeaderAttack, ...], ...] = (
    (_HIGH, _LOW, _RELOAD, _VAULT, _LOW, _LOW, _HIGH, _RELOAD, _VAULT),
    (
        *(_BEAM, _RELOAD, _LOW, _HIGH, _LOW, _VAULT),
        *(_SPOUT, _RELOAD, _HIGH, _LOW, _HIGH, _VAULT),
    ),
    (
        *(_DYNAMITE, _VAULT, _SNAP_LOW, _SNAP_HIGH, _SNAP_LOW, _RELOAD),
        *(_SPOUT, _BEAM, _VAULT, _SNAP_HIGH, _SNAP_LOW, _RELOAD),
        *(_BEAM, _DYNAMITE, _VAULT, _SNAP_LOW, _SNAP_LOW, _RELOAD),
    ),
)


@dataclass(slots=True)
class Leader(BaseLeader):
    can_block = True

    def update(self, world: WorldState, hero: Hero) -> None:
        self.note_down_shot(world)
        if not self.on_ground:
            return
        self.vx = 0
        if self.state in DYING:
            self.continue_dying(world)
        elif not self.health:
            self.begin_dying(world, LeaderState.REEL, STATE_TICKS[LeaderState.REEL])
        elif self.phase_is_over():
            self.begin_next_phase(world)
            if world.level.underside:
                RailLeader.replace(world, self)
        elif self.state is LeaderState.VAULT:
            self.face(hero)
            self.begin(world, LeaderState.LAND)
        elif world.is_on_loose_car(self):
            self._vault(world)
        elif obstacle := self._obstacle_to_dodge(world):
            ducks = isinstance(obstacle, Beam)
            self.enter(world, LeaderState.DUCK if ducks else LeaderState.HOP)
            self.vy = 0 if ducks else -HOP_IMPULSE
        else:
            self._fight(world, hero)

    def is_vulnerable(self, direction: int) -> bool:
        """Never from below, or a hero could finish him from the shelter of the cab."""
        return direction != 0 and self.is_open

    def blocks_heroes(self) -> bool:
        return self.on_ground and self.health > 0

    def _fight(self, world: WorldState, nearest: Hero) -> None:
        attack = self.current_attack(PATTERNS)
        if isinstance(attack, Volley) and self.in_volley:
            self.continue_volley(world, self.target(world), attack)
        elif self.state is LeaderState.STALK and abs(nearest.middle - self.middle) > STALKS_TO:
            self.face(nearest)
            self.vx = self.facing * STALK_SPEED if way_is_clear(world, self) else 0
        if not self.timer:
            self.vx = 0
            self._choose_next_state(world)

    def _choose_next_state(self, world: WorldState) -> None:
        if not is_in_view(world, self):
            self.enter(world, CommonState.IDLE)
        elif self.state is CommonState.IDLE:
            self.begin(world, LeaderState.STALK)
        elif self.state is LeaderState.CROUCH:
            self._vault(world)
        elif self.state is LeaderState.WINDUP:
            self.throw_two_sticks(world)
        else:
            self._begin_next_attack(world)

    def _begin_next_attack(self, world: WorldState) -> None:
        attack = self.next_attack(PATTERNS)
        hero = self.target(world)
        self.face(hero)
        if (isinstance(attack, Volley) or attack is _VAULT) and self._obstacle_is_coming(world):
            self.attacks_begun -= 1  # put off: a low volley under a beam would leave no way out
            self.enter(world, LeaderState.STALK)
        elif isinstance(attack, Volley):
            self.begin_volley(world, hero, attack)
        elif attack is _RELOAD:
            self.begin(world, LeaderState.RELOAD)
        elif attack is _VAULT:
            self.begin(world, LeaderState.CROUCH)
            world.emit_from(self, EventKind.WOUND_UP)
        elif attack is _DYNAMITE:
            self.begin(world, LeaderState.WINDUP)
            world.emit_from(self, EventKind.STICK_LIT)
        else:
            # On the highest hero's floor, so that ducking saves everybody from a beam.
            floor = min(floor_height_under(world, each, self.feet) for each in world.living_heroes)
            (Beam if attack is _BEAM else Spout).summon(world, floor)
            self.begin(world, LeaderState.WHISTLE)
            world.emit_from(self, EventKind.BOSS_WARNED)

    def _vault(self, world: WorldState) -> None:
        self.vx = leader_vault.choose_speed(world, self, self.target(world))
        self.vy = -leader_vault.IMPULSE
        self.enter(world, LeaderState.VAULT)
        world.emit_from(self, EventKind.PUNCHED)

    def _obstacle_to_dodge(self, world: WorldState) -> Obstacle | None:
        for obstacle in _obstacles(world):
            if -obstacle.length - px(24) < obstacle.left - self.middle < DODGES_WITHIN:
                return obstacle
        return None

    def _obstacle_is_coming(self, world: WorldState) -> bool:
        rearmost = min(self.middle, *(hero.middle for hero in world.living_heroes))
        return any(each.left + each.length > rearmost for each in _obstacles(world))


def _obstacles(world: WorldState) -> list[Obstacle]:
    return [hazard for hazard in world.hazards if isinstance(hazard, Obstacle)]
