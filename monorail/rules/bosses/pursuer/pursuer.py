"""How a pursuer moves, and what comes of a load that is cut loose before him.

He eats his way up the train, and keeps in view. In a fight he stops behind each load, and the
arena goes along with him. A load that is cut too soon is batted back and coupled again, so none
is ever wasted.
"""

from dataclasses import dataclass

from monorail.rules import collision, rails
from monorail.rules.bosses.boss import Boss, bosses
from monorail.rules.bosses.pursuer import eating
from monorail.rules.bosses.pursuer.stamp import Stamp
from monorail.rules.bosses.pursuer.states import OPENINGS, PursuerState
from monorail.rules.buttons import RIGHT
from monorail.rules.entities import BESIDE_THE_TRAIN, CAMERA_WIDTH, Car, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.props.ammunition import GOODS, Goods, goods_on
from monorail.rules.props.arena import ArenaMarker
from monorail.rules.state import Arena, WorldState
from monorail.rules.systems import bad_guy_health, couplings
from monorail.rules.units import px, px_per_second, px_per_second_squared, seconds

LENGTH, HEIGHT = px(320), px(190)
SHOWN = px(220)  # of him, from the screen's left edge, while he keeps up
SHOWN_BEATEN = px(330)
ROOM = px(380)  # from that edge to a hero who runs
NEAREST = px(176)  # keeping up brings him no nearer to a hero than this
RUSH = px_per_second(420)
CLIMB = px_per_second(240)  # as the rails rise and fall
STAND_OFF = px(40)  # behind a load
LONGEST_LOAD = px(288)  # with the gap ahead of it, that leaves him in view and room to stand
ROOM_AHEAD = px(96)  # of a load's coupling
LEAST_FOOTING = px(14)
CHECKPOINT_REST = seconds(1.5)

HAUL, FASTEST_HAUL = px_per_second_squared(1100), px_per_second(600)
BATTED_SPEED = px_per_second(240)
GUIDED_TICKS, GUIDED_ONTO = 34, px(28)  # a hero who has cut a load, to the car ahead
LOAD_POINTS = 500
CHOKE_TICKS, QUICK_CHOKE_TICKS = seconds(0.9), seconds(0.45)

_STANDING_OFF = (
    PursuerState.WINDUP,
    PursuerState.SERVE,
    PursuerState.HOVER,
    PursuerState.STAMP,
    PursuerState.SNAP,
    *OPENINGS,
)
_TAKING = (PursuerState.GULP, PursuerState.BRACE, PursuerState.BAT)


@dataclass(slots=True)
class Pursuer(Boss):
    flies = True
    pursues = True

    goods: Goods = Goods.ANVILS  # the last that he swallowed
    stamp: Stamp = Stamp()  # noqa: RUF009
    rests_until: int = 0  # a tick, before which he gains nothing

    @property
    def jaws(self) -> int:
        """The x of their tips."""
        return self.middle + self.half_width

    @property
    def throat(self) -> int:
        """Nothing is left of the train behind this x."""
        return self.jaws - eating.THROAT

    def is_fought(self, world: WorldState) -> bool:
        return self.id in world.arena_bosses

    def is_vulnerable(self, direction: int) -> bool:
        return False

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.BLOCK if self.health and not self.is_idle else HitResult.MISS

    def target(self, world: WorldState) -> Hero:
        """Two players take turns, load by load."""
        heroes = world.living_heroes or world.heroes
        return heroes[self.health % len(heroes)]

    def on_checkpoint(self, world: WorldState) -> None:
        self.rests_until = world.tick + CHECKPOINT_REST

    def offers_cut(self, world: WorldState, rear: Car) -> bool:
        if self.is_fought(world):
            return self.state in _STANDING_OFF and rear is self.next_load(world)
        is_chasing = self.state in (PursuerState.CHASE, PursuerState.COUGH) and not world.arena
        return is_chasing and is_load(world, rear) and rear.left < self._stop(world, rear.left + 1)

    def load_to_cut(self, world: WorldState) -> Car | None:
        is_open = self.state in OPENINGS or not self.is_fought(world)
        load = self.next_load(world) if is_open else None
        return load if load and self.offers_cut(world, load) else None

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        if load := self.next_load(world):
            x, _ = couplings.coupling_ahead(world, load)
            return x - ROOM_AHEAD, x + ROOM_AHEAD
        return self.jaws + NEAREST, self.jaws + CAMERA_WIDTH

    def next_load(self, world: WorldState) -> Car | None:
        """In a fight, one that he has begun to eat no longer counts."""
        is_fought = self.is_fought(world)
        for car in world.live_cars:
            if (car.left if is_fought else car.right) >= self.jaws and is_load(world, car):
                return car
        return None

    def come_on(self, world: WorldState) -> None:
        """From behind the screen, unless another is there already."""
        if any(boss.pursues and not boss.is_idle for boss in bosses(world)):
            return
        self.half_width, self.height, self.facing = LENGTH // 2, HEIGHT, 1
        rear = min(hero.middle for hero in world.living_heroes)
        self.middle = min(world.camera.left, rear - ROOM) - self.half_width
        self.mover = BESIDE_THE_TRAIN
        self.feet = rails.rails_at(world, self.jaws)
        self.enter(world, PursuerState.CHASE)
        self.on_checkpoint(world)
        world.camera.lead = world.camera.least_lead = ROOM
        self.announce(world, EventKind.ROARED)

    def advance(self, world: WorldState, speed: int) -> None:
        """By his own speed, or by as much as keeps him in view."""
        if world.arena and not self.is_fought(world):
            return  # another boss has the heroes
        jaws, rear = self.jaws, min(hero.middle for hero in world.living_heroes)
        shown = SHOWN if self.health else SHOWN_BEATEN
        keeping_up = min(jaws + RUSH, world.camera.left + shown, rear - NEAREST)
        # He never passes a hero, who may be against a wall.
        gaining = min(jaws + speed * (world.tick >= self.rests_until), rear + 2 * eating.BITE)
        self.middle += max(self._stop(world, max(gaining, keeping_up)) - jaws, 0)
        self.feet = collision.approach(self.feet, rails.rails_at(world, self.jaws), CLIMB)

    def eat(self, world: WorldState) -> None:
        """He finishes his mouthful as he stops, so that nothing is between him and the load."""
        halt = self._halt(world)
        is_halted = halt and self.has_reached(halt) and self.state not in _TAKING
        up_to = halt.left if halt and is_halted else self.throat
        for car in eating.eat_cars(world, self, self.jaws, up_to):
            if self.state is PursuerState.GULP and (goods := goods_on(car.plan)):
                self._swallow(world, goods)
        eating.eat_bad_guys(world, self.jaws)
        eating.bite_heroes(world, self, self.jaws)

    def move_arena(self, world: WorldState) -> None:
        """Forward with the rear hero, or with him, but never past the next load."""
        if self.state in (PursuerState.BRACE, PursuerState.BAT):
            return
        left = max(min(hero.middle for hero in world.living_heroes) - ROOM, self.jaws - SHOWN)
        left, inset = max(left, world.camera.left), 0
        if halt := self._halt(world):
            last = halt.left - STAND_OFF - (SHOWN if self.health else SHOWN_BEATEN)
            if self.health and is_load(world, halt):
                last = max(
                    last, couplings.coupling_ahead(world, halt)[0] + ROOM_AHEAD - CAMERA_WIDTH
                )
            if left >= last:
                left = max(last, world.camera.left)
                inset = _overhang(world, left + CAMERA_WIDTH)
        world.arena = Arena(left + inset, left + CAMERA_WIDTH - inset)

    def has_reached(self, load: Car) -> bool:
        return self.jaws >= load.left - STAND_OFF

    def notice_loose_load(self, world: WorldState) -> None:
        if self.state not in (PursuerState.CHASE, PursuerState.COUGH, *_STANDING_OFF):
            return
        loose = eating.loose_cars(world)
        if any(goods_on(car.plan) for car in loose):
            is_shut = self.state in _STANDING_OFF and self.state not in OPENINGS
            self.enter(world, PursuerState.BRACE if is_shut else PursuerState.GULP)
            _guide_heroes(world, loose[-1])

    def take_loose_load(self, world: WorldState) -> bool:
        """One tick of GULP, BRACE or BAT. False once there is no more of it."""
        loose = eating.loose_cars(world)
        if not loose:
            return False
        if self.state is not PursuerState.BAT:
            eating.haul(loose, min(HAUL * (world.tick - self.state_since), FASTEST_HAUL))
            if self.state is PursuerState.BRACE and loose[0].left <= self.jaws:
                self.enter(world, PursuerState.BAT)
                self.announce(world, EventKind.BATTED)
        elif any(car.hauled for car in loose):
            eating.haul(loose, -BATTED_SPEED)
        else:
            eating.recouple(world, loose)
            return False
        return True

    def announce(self, world: WorldState, what: EventKind, amount: int = 0) -> None:
        """An event at his jaws: the rest of him may be off the screen."""
        goods = ((GOODS.name, self.goods.value),)
        where = self.jaws, self.feet, 1
        world.emit(what, *where, amount=amount, source=self.kind, bad_guy=self.id, properties=goods)

    def _halt(self, world: WorldState) -> Car | None:
        """The car that he stops behind in a fight: a load, or what is left once he is beaten."""
        if not self.is_fought(world):
            return None
        if self.health > (self.state in _TAKING):
            return self.next_load(world)
        return next((car for car in world.live_cars if car.coupled), None)

    def _stop(self, world: WorldState, x: int) -> int:
        """How much of the way to x he may go. He spares the car whose arena has yet to close."""
        if self.is_fought(world):
            halt = self._halt(world)
            return min(x, halt.left - STAND_OFF) if halt else x
        for car in world.live_cars:
            if car.right < x and any(isinstance(prop, ArenaMarker) for prop in car.props):
                return car.right
        return x

    def _swallow(self, world: WorldState, goods: Goods) -> None:
        points, is_fought = world.with_steam(LOAD_POINTS), self.is_fought(world)
        world.score_breakdown.pins += points
        if is_fought:
            bad_guy_health.wound(world, self, -1, 1)
        self.goods = goods
        self.announce(world, EventKind.SWALLOWED, points)
        if not any(goods_on(car.plan) for car in eating.loose_cars(world)) or not self.health:
            self.enter(world, PursuerState.CHOKE, CHOKE_TICKS if is_fought else QUICK_CHOKE_TICKS)


def is_load(world: WorldState, car: Car) -> bool:
    """Whether it carries goods, and has a coupling for the down-shot to cut."""
    if not (car.coupled and world.level.down_shot and goods_on(car.plan)):
        return False
    front = world.car(car.index + 1)
    if front is None:
        return car.index + 1 < len(world.level.cars)
    return couplings.has_whole_coupling(car, front)


def _overhang(world: WorldState, right: int) -> int:
    """How far an arena's side is out over a gap, where it would stop a jump in mid-air."""
    ends = [car.right for car in world.live_cars if car.left + LEAST_FOOTING <= right]
    return min(max(right - ends[-1], 0), SHOWN) if ends else 0


def _guide_heroes(world: WorldState, load: Car) -> None:
    """The floor behind the coupling is going fast, so the cut carries a hero to the one ahead."""
    front = world.car(load.index + 1)
    if front is None:
        return
    for hero in world.living_heroes:
        short_by = front.left + GUIDED_ONTO - hero.middle
        if hero.chain and short_by > 0 and not hero.held & RIGHT:
            hero.vx, hero.drift, hero.pause_ticks = 0, short_by // GUIDED_TICKS, GUIDED_TICKS


def pursuer_of(world: WorldState) -> Pursuer | None:
    """The one who has come on."""
    for guy in world.live_bad_guys:
        if isinstance(guy, Pursuer) and not guy.is_idle:
            return guy
    return None
