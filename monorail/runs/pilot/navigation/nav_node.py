"""The nodes of the navigation graph: a foothold, and which of the movers ahead were started."""

from collections import defaultdict
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.entities import BESIDE_THE_TRAIN, LINE, OVER_THE_TRAIN, Body
from monorail.rules.entities.steed import Gait
from monorail.rules.flood.bathtub import is_surfing
from monorail.rules.flood.swimming import Swim
from monorail.rules.gallop.saddle import Astride
from monorail.rules.level.plan import CarPlan, Level, Tags
from monorail.rules.rides.horse import Horseback
from monorail.rules.systems import spark
from monorail.rules.tubs.ride import TubRide, heroes_tub
from monorail.rules.units import TILE, px
from monorail.rules.world import World

_TILE = px(TILE)
_SADDLE_ROW = 1 << 20  # below any tunnel's ceiling, whatever the height of the rails
_SWIMMING_ROW, _SURFING_ROW = -1 << 20, -2 << 20  # whatever the height of the water
_RIVAL_ROW = 0  # above any tunnel's ceiling
_ANOTHER_TRAIN = -(1 << 20)  # in place of a mover's number
_GAP_BELOW, _TRAIN_BELOW = px(64), px(640)  # how far to look for the train, from a ridge
_FORGOTTEN_AFTER = px(320)  # past a mover, it no longer matters whether it was started
_DEPTH_STEP = px(48)


class Foothold(NamedTuple):
    """A tile of a car or a mover, as if that were where the designer put it."""

    car: int  # LINE for a mover of the line, or a horse
    column: int  # from the car's left end, or the map's
    row: int
    mover: int = 0


class NavNode(NamedTuple):
    foothold: Foothold
    started: Tags = ()  # the same ledge leads elsewhere once a door is open, or the water is up


def hero_foothold(world: World) -> Foothold:
    if world.level.tramway and (tub := heroes_tub(world)):  # by its rail, since a loop goes back
        return Foothold(LINE, tub.along // _TILE, _SADDLE_ROW + 1 + tub.rail, BESIDE_THE_TRAIN)
    hero = world.heroes[0]
    if is_surfing(hero) and world.flood and world.flood.wave:  # it all leads to one place
        return Foothold(LINE, world.flood.wave.breaks_at // _TILE, _SURFING_ROW)
    if isinstance(hero.ride, Swim) and not hero.ride.is_upside_down():
        return Foothold(LINE, hero.middle // (2 * _TILE) * 2, _SWIMMING_ROW)
    return foothold_under(world, hero)


def foothold_under(world: World, body: Body) -> Foothold:
    if body.mover == BESIDE_THE_TRAIN:
        return Foothold(LINE, body.middle // _TILE, _SADDLE_ROW, BESIDE_THE_TRAIN)
    if body.mover == OVER_THE_TRAIN:
        body = _brought_down(world, body)
    carrier = world.carrier_of(body)
    if carrier is None:
        return Foothold(body.car, body.middle // _TILE, body.feet // _TILE)
    if carrier.plan.races or carrier.plan.passes:  # only his place on the map counts
        row = _RIVAL_ROW if carrier.plan.races else body.feet // _TILE
        return Foothold(LINE, body.middle // (2 * _TILE) * 2, row, _ANOTHER_TRAIN)
    x, y = body.middle - carrier.left, body.feet - carrier.top + px(carrier.plan.y)
    if carrier.plan.rolls:  # he keeps his place on it, so how far it has rolled is what counts
        x += carrier.path_x
    if carrier.number:
        x += px(carrier.plan.x)
    if carrier.number > 0:
        y += px(world.level.cars[carrier.index].y)
    return Foothold(carrier.index, x // _TILE, y // _TILE, carrier.number)


def _brought_down(world: World, body: Body) -> Body:
    """A ridge is not on the graph, so a hero on one counts as being on the train below him."""
    for ahead in range(0, _GAP_BELOW, _TILE):
        x = body.middle + ahead
        if floor := collision.floor_below(world, x, x + 1, body.feet, _TRAIN_BELOW):
            body = Body(x, body.feet + floor.distance, body.half_width, body.height, body.car)
            floor.car.take_aboard(body)
            break
    return body


def in_flight(world: World) -> bool:
    """Whether the hero is between footholds. A galloping horse is one, and a ridge too."""
    hero = world.heroes[0]
    if isinstance(hero.ride, Horseback):
        return not (hero.ride.seated and hero.ride.galloping)
    if isinstance(hero.ride, Astride):
        return world.steeds[0].gait is not Gait.GALLOP
    if isinstance(hero.ride, TubRide):
        return hero.ride.tub.is_flying or hero.ride.leap > 0
    if isinstance(hero.ride, Swim):
        return not hero.ride.is_at_rest
    is_held = hero.climbing or (hero.ride and hero.ride.is_foothold)
    return not (hero.on_ground or is_held) or awaits_a_blast(world)


def awaits_a_blast(world: World) -> bool:
    """On a lid with the spark coming, or on a mover that will burst: all part of one flight."""
    hero = world.heroes[0]
    floor = world.carrier_of(hero) if hero.on_ground and not world.level.classic else None
    if floor is None or not floor.plan.explodes:
        return False
    return spark.is_flying(floor) or spark.is_waiting_for_spark(world, hero)


class Wiring:
    """Which movers each signal starts, at once or through other triggers."""

    def __init__(self, level: Level) -> None:
        self._spans: dict[int, tuple[int, int]] = {}  # of the movers that wait for each tag
        relays: dict[int, set[int]] = defaultdict(set)
        carriers = [(plan, 0) for plan in (*level.cars, *level.movers)]
        carriers += [(mover, car.x) for car in level.cars for mover in car.movers]
        for plan, origin in carriers:
            self._add_span(plan, origin)
            for spawn in plan.spawns:
                for tag in spawn.tags:
                    relays[tag].update(spawn.targets)
        self._starts = {tag: _reachable(tag, relays) & self._spans.keys() for tag in relays}

    def hero_node(self, world: World) -> NavNode:
        behind = world.heroes[0].middle - _FORGOTTEN_AFTER
        started = {
            tag
            for sent, _ in world.signals
            for tag in self._starts.get(sent, (sent,))
            if tag in self._spans and self._spans[tag][1] > behind
        }
        if world.flood and _is_afloat(world):  # a tag for each step, so like depths are alike
            started.update(range((world.flood.level - px(world.level.rails)) // _DEPTH_STEP, -1))
        return NavNode(hero_foothold(world), tuple(sorted(started)))

    def left_edges(self, tags: Tags) -> list[int]:
        return [self._spans[tag][0] for tag in tags if tag in self._spans]

    def _add_span(self, plan: CarPlan, origin: int) -> None:
        left, right = (px(origin + x) for x in plan.span)
        for tag in plan.tags if plan.path else ():
            known_left, known_right = self._spans.get(tag, (left, right))
            self._spans[tag] = min(left, known_left), max(right, known_right)


def _is_afloat(world: World) -> bool:
    """Whether where the hero can get to depends on the depth of the water."""
    hero = world.heroes[0]
    if isinstance(hero.ride, Swim):
        return not hero.ride.is_upside_down()
    floor = world.carrier_of(hero)
    return bool(floor and floor.plan.floats)


def _reachable(tag: int, relays: dict[int, set[int]]) -> set[int]:
    reached, frontier = {tag}, [tag]
    while frontier:
        onward = relays.get(frontier.pop(), set()) - reached
        reached |= onward
        frontier += onward
    return reached
