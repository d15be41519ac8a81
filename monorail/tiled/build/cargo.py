"""Gathers what each car and mover carries into its plan and its art, in a canonical order."""

from collections import defaultdict
from collections.abc import Mapping

from monorail.rules.entities import HERO
from monorail.rules.level.classes import SIGN, THINGS
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.tiled.art import CarArt, CarLayer, PlacedSign
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.map_car import MapCar
from monorail.tiled.build.things import PlacedThing


class Cargo:
    def __init__(self, layout: CarLayout, things: list[PlacedThing], underside: int) -> None:
        self._underside = underside
        self._things: dict[MapCar, list[PlacedThing]] = defaultdict(list)
        for thing in things:
            self._things[thing.car].append(thing)
        self._movers: dict[MapCar | None, list[MapCar]] = defaultdict(list)
        movers = layout.movers.all + layout.movers.holders
        for mover in sorted(movers, key=lambda mover: (mover.edges, self._spawns_on(mover))):
            self._movers[mover.car].append(mover)

    def movers_on(self, car: MapCar | None) -> list[MapCar]:
        """None stands for the line."""
        return self._movers[car]

    def plan_of(self, car: MapCar) -> CarPlan:
        left, top = (car.car.left, car.car.top) if car.car else (0, 0)
        return CarPlan(
            x=car.left - left,
            y=car.top - top,
            width=car.width,
            height=car.bottom - car.top,
            fuse=car.fuse,
            terrain=car.terrain,
            spawns=self._spawns_on(car),
            tier=car.tier,
            path=car.path,
            tags=car.tags,
            movers=tuple(map(self.plan_of, self._movers[car])),
            derails=car.derails,
            blast=car.blast,
            track=car.track,
            rope=car.rope,
            hoisted=car.hoisted,
            floats=car.floats,
            sinks=car.sinks,
            underside=0 if car.is_mover else self._underside,
        )

    def art_of(self, car: MapCar, layers: Mapping[MapCar, list[CarLayer]]) -> CarArt:
        signs = (one.spawn for one in self._things[car] if one.is_shown_sign)
        return CarArt(
            tuple(layers.get(car, ())),
            tuple(sorted(PlacedSign(sign.x, sign.y, str(sign["text"])) for sign in signs)),
            tuple(self.art_of(mover, layers) for mover in self._movers[car]),
        )

    def _spawns_on(self, car: MapCar) -> tuple[Spawn, ...]:
        spawns = (one.spawn for one in self._things[car])
        return tuple(sorted(one for one in spawns if one.kind not in (HERO.name, SIGN.name)))


def needs_format_2(level: Level) -> bool:
    """Whether it uses anything of that format that changes play."""
    # An endless train lines up its cars by itself.
    is_uneven = not level.endless and len({car.y + car.height for car in level.cars}) > 1
    moves = bool(level.movers or level.tramway) or any(car.path or car.movers for car in level.cars)
    has_new_things = any(_is_new(spawn) for car in level.cars for spawn in car.spawns)
    explodes = any(car.explodes for car in level.cars)
    is_two_sided = level.underside > 0
    return level.down_shot or is_two_sided or is_uneven or moves or explodes or has_new_things


def _is_new(spawn: Spawn) -> bool:
    thing, set_here = THINGS[spawn.kind], dict(spawn.properties)
    has_new = any(one.since_format > 1 and one.name in set_here for one in thing.properties)
    return thing.since_format > 1 or has_new or bool(spawn.targets)
