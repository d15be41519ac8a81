"""The nav graph: nodes where the hero can stand, and edges for the moves between them.

It is built by a breadth-first search that plays each move under the real rules, on the train with
no bad guy aboard but mobs, and no time limit. So it knows ladders and dead ends, and few dangers.
The search uses running, jumping and climbing alone. Only where those lead nowhere does it try the
moves in `hard_moves`.
"""

from collections import defaultdict, deque
from dataclasses import replace
from heapq import heappop, heappush, heapreplace
from itertools import count, islice
from math import inf
from typing import NamedTuple

from monorail.rules.bad_guys.mob import MOB
from monorail.rules.buttons import DOWN, LEFT, RIGHT, UP
from monorail.rules.flood.bathtub import BATHTUB, is_surfing
from monorail.rules.flood.fan import FAN
from monorail.rules.flood.marker import FLOOD
from monorail.rules.gallop.lineside import Ravine, Stampede, Washing
from monorail.rules.gallop.saddle import Astride
from monorail.rules.gallop.steeds import STEED
from monorail.rules.junction.signal import SIGNAL, open_signals
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.level.race_plan import PACE
from monorail.rules.outcome import Outcome
from monorail.rules.props.bouncer import BOUNCER
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.charge import CHARGE
from monorail.rules.props.saw import SAW
from monorail.rules.props.triggers import SWITCH, TRIGGER
from monorail.rules.props.updraught import UPDRAUGHT
from monorail.rules.race.scaling_ladder import SCALING_LADDER
from monorail.rules.ride_progress import progress
from monorail.rules.rides.berth import BERTH
from monorail.rules.rides.cannon import CANNON
from monorail.rules.rides.door import DOOR
from monorail.rules.rides.hook import HOOK
from monorail.rules.rides.horse import HORSE
from monorail.rules.rides.springboard import SPRINGBOARD
from monorail.rules.tubs.ride import TUB, heroes_tub
from monorail.rules.units import RUN_SPEED, px
from monorail.rules.world import World
from monorail.runs.pilot import plans, stunts, tub_tactics
from monorail.runs.pilot.forward_model import predict_step
from monorail.runs.pilot.navigation.hard_moves import HARD_MOVES, Attempts
from monorail.runs.pilot.navigation.nav_node import Foothold, NavNode, Wiring, in_flight
from monorail.runs.pilot.stunts import Move, Stunt

WON = NavNode(Foothold(-2, 0, 0))
_CARRY_HIM = BERTH, BOUNCER, CANNON, CHARGE, DOOR, HOOK, HORSE, SPRINGBOARD, UPDRAUGHT
_KEPT = {each.name for each in (*_CARRY_HIM, BRAKE, MOB, SAW, SIGNAL, SWITCH, TRIGGER, TUB)}
_KEPT |= {each.name for each in (STEED, Ravine.thing, Stampede.thing, Washing.thing)}
_KEPT |= {BATHTUB.name, FAN.name, FLOOD.name}
_KEPT |= {PACE.name, SCALING_LADDER.name}
_MAX_MOVE_TICKS = 120
_STUCK_AFTER = 12
_SLOWER_BY = 8
_MOVES = (
    *map(plans.hold, (RIGHT, LEFT, UP, DOWN)),
    *(move(way) for move in (plans.jump, plans.vault) for way in (RIGHT, LEFT)),
    plans.jump_to_ladder(RIGHT),
    ((RIGHT, 8), *plans.jump(RIGHT)),  # from the very edge
    plans.DROP,
)
_SADDLE_MOVES = plans.hold(RIGHT), plans.hold(LEFT), plans.jump(RIGHT)
_WAIT = ((0, 44),)  # for the water to rise

_HARDER_BY = 160  # px: a kind of hard move is tried this far back before the next kind is tried
_NEIGHBOURS_WITHIN = 80  # px
_HARD_TICKS = 150_000  # of simulation, spent on hard moves without getting further
_DEAD_END_TICKS = 40_000  # spent on ways out of dead ends, once the brake has been reached
_BACK_AFTER_A_SIGNAL = px(240)  # how much of the train behind it is explored a second time
_RECENT_SIGNAL = px(1280)  # behind the furthest point reached
_STATES_AT_A_FOOTHOLD = 4
_AT_A_SIGNAL = px(24)
_BEYOND_THE_TRAIN = px(160)  # a horse could gallop on for ever


class Edge(NamedTuple):
    start: NavNode
    ticks: int  # without any wait
    move: Move
    is_hard: bool = False


class NavGraph(NamedTuple):
    edges_into: dict[NavNode, list[Edge]]
    goal: NavNode  # WON, or else the node nearest to the brake


class _Visit(NamedTuple):
    node: NavNode
    world: World
    signalled_at: int | None = None  # the hero's x at the latest signal


def build_nav_graph(level: Level, car: int | None, wiring: Wiring) -> NavGraph:
    return _Explorer(_emptied(level), wiring).explore(car)


class _Explorer:
    def __init__(self, level: Level, wiring: Wiring) -> None:
        self._level, self._wiring = level, wiring
        self._edges_into: dict[NavNode, list[Edge]] = defaultdict(list)
        self._progress: dict[NavNode, int] = {}
        self._states: dict[Foothold, list[NavNode]] = defaultdict(list)
        self._lead_to_brake = {WON}
        self._frontier: deque[_Visit] = deque()
        self._untried: list[tuple[int, int, _Visit, Attempts]] = []  # a heap
        self._ways_back: dict[NavNode, _Visit] = {}  # over known ground, after a signal
        self._order = count()
        # The forward model is quicker, but its lazy camera would start movers late.
        self._step = predict_step if level.classic else World.step
        self._hard_ticks = self._furthest = 0

    def explore(self, car: int | None) -> NavGraph:
        start = World(self._level, car=car)
        self._add_node(_Visit(self._wiring.hero_node(start), start))
        self._spread()
        while not self._level.classic and (
            self._go_back() or self._try_hard_moves() or self._skip_to_next_car()
        ):
            self._spread()
        return NavGraph(self._edges_into, WON if WON in self._edges_into else self._best_node())

    def _spread(self) -> None:
        while self._frontier:
            visit = self._frontier.popleft()
            if heroes_tub(visit.world):
                self._ride_a_tub(visit)
                continue
            for move in _moves_in(visit.world):
                self._try(visit, visit.world, move)
            if thrown := _with_signal_thrown(visit.world):
                self._try(visit, thrown, plans.hold(RIGHT))
                self._try(visit, thrown, plans.jump(RIGHT))
            for rank, attempts in enumerate(() if self._level.classic else HARD_MOVES):
                priority = rank * _HARDER_BY - self._progress[visit.node]
                heappush(self._untried, (priority, next(self._order), visit, attempts(visit.world)))

    def _ride_a_tub(self, visit: _Visit) -> None:
        """On to the next node. There is no choice of way, so the reflex will do."""
        world = visit.world.copy()
        while not world.outcome and world.tick - visit.world.tick < stunts.LONGEST_FLIGHT:
            world.step(tub_tactics.reflex(world) if heroes_tub(world) else RIGHT)
            node = WON if world.outcome is Outcome.WON else self._wiring.hero_node(world)
            if node == WON or not (world.outcome or in_flight(world) or node == visit.node):
                self._add_edge(node, Edge(visit.node, world.tick - visit.world.tick, _MOVES[0]))
                if node != WON and node not in self._progress:
                    self._add_node(_Visit(node, world))
                return

    def _go_back(self) -> bool:
        """Only when there is no way forward: a switch may have opened one behind him."""
        visits, self._ways_back = self._ways_back.values(), {}
        for visit in () if WON in self._edges_into else visits:
            is_recent = (visit.signalled_at or 0) > px(self._furthest) - _RECENT_SIGNAL
            if is_recent and visit.node not in self._progress:
                self._add_node(visit)
        return bool(self._frontier)

    def _try_hard_moves(self) -> bool:
        """From the furthest nodes that lead nowhere, until one finds a new node.

        Its neighbours are then tried too, as the first way found may be from the very brink.
        """
        allowed = _DEAD_END_TICKS if WON in self._edges_into else _HARD_TICKS
        last_priority = inf
        while self._untried and self._hard_ticks < allowed:
            priority, _, visit, attempts = self._untried[0]
            if priority > last_priority:
                break
            attempt = None if visit.node in self._lead_to_brake else next(attempts, None)
            if attempt is None:
                heappop(self._untried)
                continue
            node, ticks = self._try(visit, *attempt, is_hard=True)
            self._hard_ticks += ticks
            if any(node == each.node for each in self._frontier):
                last_priority = min(last_priority, priority + _NEIGHBOURS_WITHIN)
                resumed = priority + _HARDER_BY, next(self._order), visit, attempts
                heapreplace(self._untried, resumed)
        return bool(self._frontier)

    def _skip_to_next_car(self) -> bool:
        """The way on may need what the emptied train lacks, such as a head to bounce on."""
        if WON in self._edges_into:
            return False
        best = self._best_node()
        beyond = (n for n, car in enumerate(self._level.cars) if car.x > self._furthest)
        for index in beyond:
            world = World(self._level, car=index)
            node = self._wiring.hero_node(world)
            if node not in self._progress and not in_flight(world):
                ticks = max(px(progress(world) - self._furthest) // RUN_SPEED, 1)
                self._add_edge(node, Edge(best, ticks, plans.jump(RIGHT)))
                self._untried.clear()
                self._add_node(_Visit(node, world))
                return True
        return False

    def _try(
        self, visit: _Visit, origin: World, move: Move, is_hard: bool = False
    ) -> tuple[NavNode | None, int]:
        """Adds the edge that the move makes, if any. Returns its end, and the ticks simulated."""
        world = origin.copy()
        node = self._play(world, move, visit.node)
        ticks = world.tick - origin.tick
        if node:
            self._add_edge(node, Edge(visit.node, ticks, move, is_hard))
            if node != WON and node not in self._progress:
                self._consider(visit, node, world)
        return node, ticks

    def _play(self, world: World, move: Move, start: NavNode) -> NavNode | None:
        """Until the hero stands at another node or has won; None if he does neither, or is hurt."""
        hero = world.heroes[0]
        hero.held = 0  # so that a move which starts with Jump presses it
        while is_surfing(hero) and not world.outcome:  # how to do it unhurt is left to the day
            hero.invulnerable_ticks = 2
            self._step(world, 0)
            hero.invulnerable_ticks = 0
        move_ticks = plans.duration(stunts.script_of(move))
        limit = stunts.LONGEST_FLIGHT if isinstance(move, Stunt) else _MAX_MOVE_TICKS
        for tick, buttons in enumerate(islice(stunts.buttons_for(move, world), limit), 1):
            self._step(world, buttons)
            if world.outcome or hero.invulnerable_ticks:
                return WON if world.outcome is Outcome.WON else None
            if tick >= move_ticks and not in_flight(world):
                if (node := self._wiring.hero_node(world)) != start:
                    return node
                if tick > move_ticks + _STUCK_AFTER:
                    break
        return None

    def _consider(self, parent: _Visit, node: NavNode, world: World) -> None:
        """Explore from a new node, unless that would be to cover old ground once too often."""
        x = world.heroes[0].middle
        has_signalled = len(world.signals) > len(parent.world.signals)
        visit = _Visit(node, world, x if has_signalled else parent.signalled_at)
        if known := self._states[node.foothold]:
            if world.flood and not has_signalled and x < px(self._furthest) - _BACK_AFTER_A_SIGNAL:
                return  # or every change of level would send it back over the whole train
            is_fullest = all(len(node.started) > len(each.started) for each in known)
            if len(known) >= _STATES_AT_A_FOOTHOLD and not is_fullest:
                return
            if visit.signalled_at is not None and x < visit.signalled_at:
                rearmost = min([visit.signalled_at, *self._wiring.left_edges(node.started)])
                if x >= rearmost - _BACK_AFTER_A_SIGNAL:
                    self._ways_back.setdefault(node, visit)
                return
        first, last = px(self._level.cars[0].span[0]), px(self._level.cars[-1].span[1])
        if not world.heroes[0].ride or first - _BEYOND_THE_TRAIN < x < last + _BEYOND_THE_TRAIN:
            self._add_node(visit)

    def _add_node(self, visit: _Visit) -> None:
        self._progress[visit.node] = reached = progress(visit.world)
        self._states[visit.node.foothold].append(visit.node)
        self._frontier.append(visit)
        if reached > self._furthest and WON not in self._edges_into:
            self._furthest, self._hard_ticks = reached, 0

    def _add_edge(self, end: NavNode, edge: Edge) -> None:
        if end == WON and WON not in self._edges_into:
            self._hard_ticks = 0
        self._edges_into[end].append(edge)
        joining = [edge.start] if end in self._lead_to_brake else []
        while joining:
            if (node := joining.pop()) not in self._lead_to_brake:
                self._lead_to_brake.add(node)
                joining += (each.start for each in self._edges_into.get(node, ()))

    def _best_node(self) -> NavNode:
        return max(self._progress, key=self._progress.__getitem__)


def _moves_in(world: World) -> tuple[Move, ...]:
    if isinstance(world.heroes[0].ride, Astride):
        return _SADDLE_MOVES
    is_rising = world.flood and world.flood.goal < world.flood.level
    return (*_MOVES, _WAIT) if is_rising else _MOVES


def _with_signal_thrown(world: World) -> World | None:
    """If he is about to pass one, so that both of its lines are explored."""
    for car, signal in () if world.level.classic else open_signals(world):
        if abs(car.left + signal.x - world.heroes[0].middle) < _AT_A_SIGNAL:
            thrown = world.copy()
            signal.throw(thrown, thrown.carriers[world.carriers.index(car)])
            return thrown
    return None


def _emptied(level: Level) -> Level:
    cars, movers = (tuple(map(_emptied_car, each)) for each in (level.cars, level.movers))
    return replace(level, cars=cars, movers=movers, time=0)


def _slow_fuse(car: CarPlan) -> int:
    """None, but for a spark that follows the hero, comes when he waits, and never overtakes him."""
    return car.fuse * _SLOWER_BY if car.explodes else 0


def _emptied_car(car: CarPlan) -> CarPlan:
    return replace(
        car,
        fuse=_slow_fuse(car),
        tags=car.tags if car.path else (),  # without a path, a signal would light its fuse
        spawns=tuple(each for each in car.spawns if each.kind in _KEPT),
        movers=tuple(map(_emptied_car, car.movers)),
    )
