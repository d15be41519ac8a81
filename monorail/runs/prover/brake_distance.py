"""A distance map (Dijkstra map) over the footholds: how far the brake is by the shortest way.

So climbing a tower or going back for a ladder is progress. It is only a guide: where it knows no
way on, it supposes one at a high price, and where it is wrong, the search explores.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import islice, pairwise, product
from typing import NamedTuple

from monorail.rules.bad_guys.rider import Rider
from monorail.rules.buttons import DOWN, LEFT, RIGHT
from monorail.rules.collision import sign
from monorail.rules.entities import BESIDE_THE_TRAIN
from monorail.rules.entities.flood import Wave
from monorail.rules.entities.hero import HERO
from monorail.rules.flood.bathtub import LOWEST_AT, is_surfing
from monorail.rules.gallop.saddle import Astride
from monorail.rules.gravity import GRAVITY
from monorail.rules.level.plan import Level
from monorail.rules.props.brake import BRAKE
from monorail.rules.rides import door
from monorail.rules.rides.horse import HORSE, Horseback
from monorail.rules.tubs.ride import TUB
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TILE, px
from monorail.rules.world import World
from monorail.runs.prover.footholds import FAR, MAX_COLUMNS, Foothold, Footholds, steed_columns

# Costs, in pixels of running.
UNKNOWN_TOLL, DOWN_SHOT_TOLL = 4000, 1500
TOLL_IS_NEAR = 96
RISE_COST, DROP_COST = 0.75, 0.25  # for each pixel, unless the way across is longer
RECOIL_HEIGHT, RECOIL_SLACK = 16, 40  # what a down-shot that misses adds to a jump
HORSE_LEAP = 104 + 20  # above the rails
SADDLE = FAR  # in place of a foothold's y, for a hero on a horse
TRAMWAY = FAR + 1  # the same, for one in a tub or thrown from one
TUB_FLIGHT_COLUMNS, BOARDING_COLUMNS = 64, 2
LOOK_AHEAD_COLUMNS = 10
THROW_COLUMNS, THROW_TICKS = 30, 80  # the same after a blast, and for how long
LANDINGS_COMPARED, TWINS_COMPARED = 2, 3
RUN_PIXELS = RUN_SPEED / SUBPIXELS  # in a tick
MOVER_IS_NEAR = px(32)
MID_AIR_SLACK = -32  # coyote time is over
GRID = 4  # pixels that heights are rounded to, so that answers can be kept


class Bearing(NamedTuple):
    distance: int  # pixels
    onward: int  # LEFT, RIGHT or neither, with DOWN if the way goes down
    needs_down_shot: bool  # within a few steps, as far as the map can tell


class Edge(NamedTuple):
    start: Foothold
    end: Foothold
    length: float
    toll: int = 0  # for a down-shot or an unknown way


class BrakeDistance:
    def __init__(self, level: Level, spare_down_shots: bool) -> None:
        self._footholds = Footholds(level)
        self._level, self._down_shot_toll = level, DOWN_SHOT_TOLL if spare_down_shots else 0
        self._by_column: dict[int, list[Foothold]] = defaultdict(list)
        for foothold in self._footholds:
            self._by_column[foothold.column].append(foothold)
        self._distances: dict[Foothold, float] = {}
        self._next: dict[Foothold, Foothold] = {}  # on the shortest way
        self._to_next_toll: dict[Foothold, float] = {}
        self._guesses: dict[int, set[Foothold]] = defaultdict(set)  # far sides, by column
        self._doorways = {edge[:2] for edge in self._doors()}
        self._dijkstra()
        self._best_landings = cache(self._find_best_landings)

    def bearing(self, world: World, may_down_shoot: bool) -> Bearing | None:
        """None if he has nowhere to stand or land that the map knows of."""
        hero = world.heroes[0]
        x, y = hero.middle // SUBPIXELS, hero.feet // SUBPIXELS
        if isinstance(ride := hero.ride, door.Passage) and (car := world.carrier_of(hero)):
            x, y = (car.left + ride.door_x) // SUBPIXELS, (car.top + ride.door_y) // SUBPIXELS
            if (rest := self._distances.get(Foothold(x // TILE, y))) is not None:
                return Bearing(
                    int(rest + (ride.arrives_at - world.tick) * RUN_PIXELS), RIGHT, False
                )
        if is_surfing(hero) and world.flood and (wave := world.flood.wave):
            return self._bearing_on_a_wave(wave)
        column = x // TILE
        if isinstance(hero.ride, Horseback | Astride):
            ranks = self._saddle_ranks(x)
        elif hero.mover == BESIDE_THE_TRAIN and Foothold(column, TRAMWAY) in self._distances:
            return Bearing(int(self._distances[Foothold(column, TRAMWAY)]) - x % TILE, RIGHT, False)
        elif hero.on_ground or hero.climbing:
            ranks = [self._rank(x, y, each) for each in self._best_landings(column, y, 0, 0, 1)]
        else:
            rise, slack = min(hero.vy, 0) ** 2 // (2 * GRAVITY * SUBPIXELS), MID_AIR_SLACK
            if may_down_shoot and hero.loaded and self._level.down_shot:
                rise, slack = rise + RECOIL_HEIGHT, slack + RECOIL_SLACK
            columns = LOOK_AHEAD_COLUMNS
            if hero.launched and hero.blast_proof_until > world.tick - THROW_TICKS:
                push = hero.drift * _ticks_aloft(hero.vy) // px(TILE) * TILE
                slack, columns = slack + push, THROW_COLUMNS
            flight = y // GRID * GRID, rise // GRID * GRID, slack, columns
            landings = self._best_landings(column, *flight)
            there = (each for each in landings if self._is_there_now(world, each))
            ranks = [self._rank(x, y, each) for each in islice(there, LANDINGS_COMPARED)]
            ranks += [self._rank(x, y, each, UNKNOWN_TOLL) for each in self._guesses[column]]
            ranks += self._saddle_ranks(x) if world.steeds else []
        return self._bearing_to(min(ranks), x, y) if ranks else None

    def _bearing_to(self, rank: tuple[float, float, Foothold], x: int, y: int) -> Bearing:
        (distance, rest, best), column = rank, x // TILE
        way = sign(best.column - column)
        descends, then = best.y > y, self._next[best]
        if best.y == y and abs(best.x - x) < TILE:  # he is there, so it is the next that counts
            descends = then.y > y
            if (best, then) in self._doorways:
                way, descends = 0, False
            elif then.column != best.column:
                way = sign(then.column - best.column)
                distance = rest + way * (best.x - x)
        needs_down_shot = self._to_next_toll[best] < TOLL_IS_NEAR
        return Bearing(int(distance), (0, RIGHT, LEFT)[way] | DOWN * descends, needs_down_shot)

    def _saddle_ranks(self, x: int) -> list[tuple[float, float, Foothold]]:
        saddles = (Foothold(x // TILE + way, SADDLE) for way in (-1, 0, 1))
        return [self._rank(x, SADDLE, each) for each in saddles if each in self._distances]

    def _bearing_on_a_wave(self, wave: Wave) -> Bearing | None:
        """No place on its face is ahead of another, or the search would never climb it."""
        ends = self._by_column.get(wave.breaks_at // px(TILE), ())
        rests = [self._distances[each] for each in ends if each in self._distances]
        to_go = (wave.breaks_at - wave.x - LOWEST_AT) // SUBPIXELS
        return Bearing(int(min(rests)) + to_go, 0, False) if rests else None

    def _find_best_landings(
        self, column: int, y: int, rise: int, slack: int, columns: int
    ) -> list[Foothold]:
        """The best first, as far as the first that is sure to be there on each side."""
        ranks, x = set(), Foothold(column, y).x
        for way in (-1, 1):
            landings = self._footholds.landings(column, y, rise, way, columns, slack)
            for rank in sorted(self._rank(x, y, at) for at in landings if at in self._distances):
                ranks.add(rank)
                if rank[-1] in self._footholds.still:
                    break
        return [landing for _, _, landing in sorted(ranks)]

    def _is_there_now(self, world: World, foothold: Foothold) -> bool:
        """Or nearly. A jump at where a mover will be much later is no progress."""
        if foothold in self._footholds.still:
            return True
        x, y, near = foothold.x * SUBPIXELS, foothold.y * SUBPIXELS, MOVER_IS_NEAR
        return any(
            each.left - near < x < each.right + near and each.top - near < y < each.bottom + near
            for each in world.carriers
            if each.number or each.plan.path
        )

    def _rank(self, x: int, y: int, end: Foothold, toll: int = 0) -> tuple[float, float, Foothold]:
        """By the whole way, and then by what is left of it after landing."""
        rest = self._distances[end]
        return _length(x, y, end) + toll + rest, rest, end

    def _dijkstra(self) -> None:
        """Searches backwards, from every brake."""
        edges_into = defaultdict(list)
        for edge in self._tub_runs():
            edges_into[edge.end].append(edge)
        for edge in (*self._jumps(), *self._gallops(), *self._doors(), *self._unknown_ways()):
            edges_into[edge.end].append(edge)
        frontier = sorted((distance, Edge(goal, goal, 0)) for distance, goal in self._goals())
        while frontier:
            distance, (start, end, length, toll) = heappop(frontier)
            if start in self._distances:
                continue
            self._distances[start] = distance
            self._next[start] = end
            is_free = not toll and start not in self._footholds.in_mid_air
            self._to_next_toll[start] = length + self._to_next_toll.get(end, FAR) if is_free else 0
            if toll == UNKNOWN_TOLL and abs(start.column - end.column) > 1:
                for column in range(*sorted((start.column, end.column))):
                    self._guesses[column].add(end)
            for edge in edges_into[start]:
                if edge.start not in self._distances:
                    heappush(frontier, (distance + edge.length + edge.toll, edge))

    def _goals(self) -> Iterator[tuple[float, Foothold]]:
        """The footholds from which a brake can be touched, or else the nearest to it."""
        for spawn, x, y in self._footholds.things:
            if spawn.kind == BRAKE.name and self._by_column:
                column = min(self._by_column, key=lambda column: abs(column - x // TILE))
                for each in self._by_column[column]:
                    rise = self._footholds.rises[column][each.y]
                    in_reach = -BRAKE.height < each.y - y < rise + HERO.height
                    yield abs(each.y - y) + (0 if in_reach else UNKNOWN_TOLL), each

    def _jumps(self) -> Iterator[Edge]:
        """Steps too. A long jump is tried only from where the floor ends or changes."""
        footholds, in_mid_air = self._footholds, self._footholds.in_mid_air
        for start in footholds:
            rise = footholds.rises[start.column][start.y]
            for way, recoil in product((-1, 1), range(1 + self._level.down_shot)):
                goes_on = footholds.rises.get(start.column + way, {}).get(start.y) == rise
                height, slack = rise + recoil * RECOIL_HEIGHT, recoil * RECOIL_SLACK
                push = footholds.pushes.get(start, 0)
                columns = 1 if goes_on else MAX_COLUMNS + push // TILE
                slack += way * push
                for end in footholds.landings(*start, height, way, columns, slack):
                    begins_chain = (recoil or end in in_mid_air) and start not in in_mid_air
                    toll = self._down_shot_toll if begins_chain else 0
                    yield Edge(start, end, _length(start.x, start.y, end), toll)

    def _gallops(self) -> Iterator[Edge]:
        """A horse passes every wall and gap, and leaps onto any floor that is low enough."""
        things = self._footholds.things
        yield from self._gallops_on_a_steed()
        stables = [
            x // TILE for spawn, x, _ in things if spawn.kind in (HORSE.name, Rider.thing.name)
        ]
        if self._level.classic or not stables:
            return
        for rear, front in pairwise(self._by_column):
            ends = Foothold(rear, SADDLE), Foothold(front, SADDLE)
            yield Edge(*ends, (front - rear) * TILE)
            yield Edge(ends[1], ends[0], (front - rear) * TILE)
        for car in self._level.cars:
            for column in range(car.x // TILE, (car.x + car.width) // TILE):
                for each in self._by_column.get(column, ()):
                    if car.y + car.height - each.y <= HORSE_LEAP:
                        yield Edge(Foothold(column, SADDLE), each, TILE)
        for stable in stables:
            column = min(self._by_column, key=lambda column: abs(column - stable))
            for each in self._by_column[column]:
                yield Edge(each, Foothold(column, SADDLE), TILE)

    def _gallops_on_a_steed(self) -> Iterator[Edge]:
        """She is under every floor past her marker, but for where the land stops her."""
        columns = steed_columns(self._footholds.things, max(self._by_column, default=0))
        for column in columns:
            saddle = Foothold(column, SADDLE)
            for way in (way for way in (-1, 1) if column + way in columns):
                yield Edge(saddle, Foothold(column + way, SADDLE), TILE)
            for each in self._by_column.get(column, ()):
                yield Edge(each, saddle, TILE)
                if self._level.rails - each.y <= HORSE_LEAP:
                    yield Edge(saddle, each, TILE)

    def _tub_runs(self) -> Iterator[Edge]:
        """A tub goes forward as far as any rail does, and may fly on to any floor beyond."""
        for rail in self._level.tramway.rails if self._level.tramway else ():
            first, last = rail.points[0][0] // TILE, rail.points[-1][0] // TILE
            for column in range(first, last + TUB_FLIGHT_COLUMNS):
                here = Foothold(column, TRAMWAY)
                yield Edge(here, Foothold(column + 1, TRAMWAY), TILE)
                if column >= last:
                    yield from (Edge(here, each, 0) for each in self._by_column.get(column, ()))
        for spawn, x, _ in self._footholds.things:
            if spawn.kind == TUB.name:
                for column in range(x // TILE - BOARDING_COLUMNS, x // TILE + 1):
                    for each in self._by_column.get(column, ()):
                        yield Edge(each, Foothold(x // TILE, TRAMWAY), abs(x - each.x))

    def _doors(self) -> Iterator[Edge]:
        """To every twin in reach, since which is the nearest can change as cars leave."""
        by_number = defaultdict(list)
        for spawn, x, y in self._footholds.things:
            if spawn.kind == door.DOOR.name:
                by_number[door.NUMBER.read(spawn.properties)].append(Foothold(x // TILE, y))
        for doors in by_number.values():
            for n, one in enumerate(in_order := sorted(doors)):
                for other in in_order[n + 1 : n + 1 + TWINS_COMPARED]:
                    distance = max(abs(other.x - one.x), abs(other.y - one.y))
                    if px(distance) <= door.REACH:
                        length = (door.LATCH_TICKS + px(distance) / door.SPEED) * RUN_PIXELS
                        yield from (Edge(one, other, length), Edge(other, one, length))

    def _unknown_ways(self) -> Iterator[Edge]:
        """From every foothold to the nearest on each side, and to the next above and below."""
        pairs = [pair for column in self._by_column.values() for pair in pairwise(sorted(column))]
        for rear, front in pairwise(self._by_column.values()):
            pairs += [(each, min(front, key=lambda other: abs(other.y - each.y))) for each in rear]
        for one, other in pairs:
            length = abs(one.x - other.x) + abs(one.y - other.y)
            yield Edge(one, other, length, UNKNOWN_TOLL)
            yield Edge(other, one, length, UNKNOWN_TOLL)


def _ticks_aloft(vy: int) -> int:
    """Roughly, until he is well below where he now is."""
    return 2 * max(-vy, 0) // GRAVITY + 24


def _length(x: int, y: int, end: Foothold) -> float:
    return max(abs(end.x - x), (y - end.y) * RISE_COST, (end.y - y) * DROP_COST)
