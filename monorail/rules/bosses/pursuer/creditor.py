"""The creditor: an armoured engine whom only the train's own loads can hurt.

Behind each load he attacks, and then opens his jaws. Whatever he swallows he coughs back.
"""

from dataclasses import dataclass

from monorail.rules.bosses.boss import BossState
from monorail.rules.bosses.pursuer import coughing, stamp, wreckage
from monorail.rules.bosses.pursuer.coughing import COUGHS, HIGH, LOW, QUICK_COUGH
from monorail.rules.bosses.pursuer.pursuer import Pursuer
from monorail.rules.bosses.pursuer.stamp import Stamp
from monorail.rules.bosses.pursuer.states import PursuerState as State
from monorail.rules.entities import CAMERA_WIDTH, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.props import arena
from monorail.rules.props.ammunition import Goods
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.barriers import push
from monorail.rules.units import px, px_per_second, seconds

GAINS = Property("gains", 100.0, "Pixels a second by which he nears a hero who stands.", 60, 170)

# These are by phase.
PATTERNS = (
    (State.WINDUP, State.GAPE),
    (State.HOVER, State.HOVER, State.INHALE),
    (State.HOVER, State.GAPE, State.WINDUP, State.GAPE),
)
GAPE_TICKS = seconds(1.8), seconds(1.6), seconds(1.4)
MORE_SPEED = 0, px_per_second(20), px_per_second(40)
SPITS_EVERY = 0, seconds(1.5), seconds(1)  # a wheel of the cars that he is eating
LAST_STAND = ((State.HOVER, State.HOVER, State.WINDUP, State.INHALE),) * len(PATTERNS)

MOUTH, TURRET = (px(24), px(72)), (px(150), px(200))  # back from his jaws, and up
WINDUP_TICKS, SNAP_TICKS, SHED_TICKS = seconds(0.5), seconds(0.5), seconds(1.3)
WRITS, WRIT_EVERY, WRIT_TICKS, WRIT_HEIGHT = 3, 20, seconds(1.1), px(8)
INHALE_TICKS = seconds(2.6)
SUCTION, SUCTION_IN_THE_AIR = px_per_second(100), px_per_second(30)
CHAIRS, CHAIR_EVERY, CHAIR_SPEED = (LOW, HIGH, LOW), 44, px_per_second(210)
SPITS_BEYOND = px(200)  # no wheel is spat this near to the next load
SWELL_TICKS, BARE_TICKS, GLOAT_TICKS, FLAT_TICKS = map(seconds, (1.3, 1.7, 1.2, 1.7))
SMALL_ENGINE = px(76)  # behind where his jaws were


@dataclass(slots=True)
class Creditor(Pursuer):
    thing = ThingClass(
        "creditor",
        "Boss. Once passed, comes up behind and eats the train. Only ammunition hurts him.",
        16,
        28,
        (GAINS,),
        since_format=2,
    )
    full_health = 9
    phase_healths = (6, 3)
    points = 5000

    state: State | BossState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.is_idle:
            is_passed = any(each.middle >= self.middle for each in world.living_heroes)
            if is_passed or self.tags or self.is_fought(world):
                self.come_on(world)
        elif not self.health and self.state is not State.CHOKE:
            self._fall(world)
        else:
            self.notice_loose_load(world)
            self._act(world)
            if not world.living_heroes:
                return
            gains = px_per_second(float(GAINS.read(self.properties))) + MORE_SPEED[self.phase]
            self.advance(world, gains * (self.state is State.CHASE))
            if self.is_fought(world):
                self.move_arena(world)
            self.eat(world)

    def update_alone(self, world: WorldState) -> None:
        if self.health and not self.is_idle:
            self.enter(world, State.ROAR)

    def _act(self, world: WorldState) -> None:
        hero, age = self.target(world), world.tick - self.state_since
        match self.state:
            case State.CHASE:
                self._chase(world, hero, age)
            case State.GULP | State.BRACE | State.BAT:
                if not self.take_loose_load(world):
                    self._resume(world)
            case State.SERVE if self.timer and self.timer % WRIT_EVERY == 0:
                self._serve(world, hero)
            case State.HOVER if self.timer > stamp.STILL_TICKS:
                self.stamp = self.stamp.following(world, hero)
            case State.STAMP if age == stamp.FALL_TICKS:
                self.stamp.strike(world, self)
            case State.INHALE if self.timer:
                self._inhale(world, hero, age)
            case State.COUGH if self.timer:
                self._cough(world, hero, age - 1)
            case _ if not self.timer:
                self._move_on(world)

    def _move_on(self, world: WorldState) -> None:
        match self.state:
            case State.WINDUP:
                self.enter(world, State.SERVE, WRITS * WRIT_EVERY + 1)
            case State.HOVER:
                self.enter(world, State.STAMP, stamp.STAMP_TICKS)
            case State.GAPE | State.INHALE:
                self.enter(world, State.SNAP, SNAP_TICKS)
                self.announce(world, EventKind.SNAPPED)
            case State.SERVE | State.STAMP | State.SNAP:
                self._attack(world)
            case State.CHOKE if not self.health:
                self.begin_dying(world, State.SWELL, SWELL_TICKS)
                for piece in wreckage.pieces(world):
                    piece.smash(world)
            case State.CHOKE | State.SHED if self.phase_is_over():
                self.begin_next_phase(world)
                self.enter(world, State.SHED, SHED_TICKS)
            case State.CHOKE | State.SHED:
                cough = COUGHS[self.goods] if self.is_fought(world) else QUICK_COUGH
                self.enter(world, State.COUGH, cough.ticks)
            case _:
                self._resume(world)

    def _resume(self, world: WorldState) -> None:
        self.attacks_begun = 0
        self.enter(world, State.CHASE)

    def _chase(self, world: WorldState, hero: Hero, age: int) -> None:
        if not self.is_fought(world):
            return
        load, every = self.next_load(world), SPITS_EVERY[self.phase]
        is_far = not load or load.left - self.jaws > SPITS_BEYOND
        if arena.announced_boss(world):
            card_left = world.arena_closed_at + arena.CARD_TICKS - world.tick
            self.enter(world, State.ROAR, card_left)
            self.announce(world, EventKind.ROARED)
        elif load and self.has_reached(load):
            self._attack(world)
        elif every and age % every == every // 2 and is_far:
            ahead = hero.vx * coughing.FALL_TICKS // px(1)
            coughing.at_hero(world, wreckage.WHEEL, self._place_of(MOUTH), hero, ahead)
            self.announce(world, EventKind.SPAT)

    def _attack(self, world: WorldState) -> None:
        attack = self.next_attack(LAST_STAND if self.health == 1 and self.phase else PATTERNS)
        if attack is State.WINDUP:
            self.enter(world, attack, WINDUP_TICKS)
            self.announce(world, EventKind.WOUND_UP)
        elif attack is State.HOVER:
            if self.state is not State.STAMP:
                x, y = self._place_of(TURRET)
                self.stamp = Stamp(x, y + stamp.RAISED)
            self.enter(world, attack, stamp.HOVER_TICKS)
            self.announce(world, EventKind.BOSS_WARNED)
        else:
            ticks = INHALE_TICKS if attack is State.INHALE else GAPE_TICKS[self.phase]
            self.enter(world, attack, ticks)
            self.announce(world, EventKind.GAPED)

    def _serve(self, world: WorldState, hero: Hero) -> None:
        x, y = self._place_of(TURRET)
        floor = coughing.floor_at(world, hero.middle, hero.feet)
        vx, vy = (hero.middle - x) // WRIT_TICKS, (floor - WRIT_HEIGHT - y) // WRIT_TICKS
        wreckage.send(world, wreckage.WRIT, (x, y), max(vx, px(1)), vy)
        self.announce(world, EventKind.THREW)

    def _inhale(self, world: WorldState, hero: Hero, age: int) -> None:
        for each in world.living_heroes:
            if not each.ride:
                push(world, each, -SUCTION if each.on_ground else -SUCTION_IN_THE_AIR)
        number, late = divmod(age - 1, CHAIR_EVERY)
        if not late and number < len(CHAIRS):
            y = coughing.floor_at(world, hero.middle, hero.feet) - px(CHAIRS[number])
            wreckage.send(
                world, wreckage.CHAIR, (world.camera.left + CAMERA_WIDTH, y), -CHAIR_SPEED
            )

    def _cough(self, world: WorldState, hero: Hero, age: int) -> None:
        is_fought, mouth = self.is_fought(world), self._place_of(MOUTH)
        cough = COUGHS[self.goods] if is_fought else QUICK_COUGH
        number, late = divmod(age, cough.every)
        if late or number >= len(cough.aims):
            return
        if self.goods is Goods.FEATHERS:
            if not number:
                coughing.sneeze(world, self.kind)
                self.announce(world, EventKind.SNEEZED)
            return
        if is_fought:
            coughing.at_hero(world, self.goods, mouth, hero, cough.aims[number])
        else:
            coughing.at_bad_guys(world, self.goods, mouth, number)
        self.announce(world, EventKind.SPAT)

    def _fall(self, world: WorldState) -> None:
        if self.timer:
            return
        if self.state is State.SWELL:
            self.middle, self.half_width = self.jaws - SMALL_ENGINE, SMALL_ENGINE
            self.enter(world, State.BARE, BARE_TICKS)
            self.announce(world, EventKind.BURST_APART)
        elif self.state is State.BARE:
            self.enter(world, State.GLOAT, GLOAT_TICKS)
            self.announce(world, EventKind.OVERSHADOWED)
        elif self.state is State.GLOAT:
            self.enter(world, State.FLAT, FLAT_TICKS)
            self.announce(world, EventKind.FLATTENED)
        else:
            world.camera.least_lead = 0
            self.finish_dying(world, explodes=False)

    def _place_of(self, part: tuple[int, int]) -> tuple[int, int]:
        return self.jaws - part[0], self.feet - part[1]
