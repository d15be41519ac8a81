"""The passenger: touch him, and he bails out by umbrella. On a lost car he goes by himself."""

from dataclasses import dataclass

from monorail.rules import rails
from monorail.rules.entities import LINE, Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.plan import Level
from monorail.rules.state import Place, WorldState
from monorail.rules.units import px, seconds

LOOK = Property("look", "lady", "Who it is.", choices=("lady", "gent", "child"), cosmetic=True)
PASSENGER = ThingClass("passenger", "Rescued by a touch.", 14, 28, (LOOK,), since_format=2)
POINTS = 500
WAITS_TICKS = seconds(0.75)  # on a loose car: the last chance to rescue him


@dataclass(frozen=True, slots=True)
class Passenger(Prop):
    touchable = True

    def update(self, world: WorldState, car: Car) -> None:
        x, y = car.position_of(self)
        is_adrift = not car.coupled and world.tick - car.cut_at >= WAITS_TICKS
        if is_adrift or (car.path_y > 0 and y > rails.fatal_depth(world, x)):
            self.bail_out(world, car)

    def on_car_explodes(self, world: WorldState, car: Car) -> None:
        self.bail_out(world, car)

    def bail_out(self, world: WorldState, car: Car) -> None:
        """By himself, uncounted."""
        car.replace_prop(self, None)
        x, y = car.position_of(self)
        world.emit(EventKind.BAILED_OUT, x, y, source=self.kind, properties=self.properties)

    def place_on(self, car: Car) -> Place:
        return Place(car.index, car.number, self.x, self.y)

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        car.replace_prop(self, None)
        world.rescued_from += (self.place_on(car),)
        world.score_breakdown.loot += world.with_steam(POINTS)
        x, y = car.position_of(self)
        world.emit(
            EventKind.RESCUED,
            x,
            y,
            amount=world.rescued,
            source=self.kind,
            player=hero.player,
            properties=self.properties,
        )


def passengers_of(level: Level) -> list[Place]:
    """All who wait on a train that has an end, from the rear to the front."""
    if level.endless:
        return []
    carriers = [(mover.x, LINE, -n, mover) for n, mover in enumerate(level.movers, 1)]
    for index, car in enumerate(level.cars):
        carriers.append((car.x, index, 0, car))
        carriers += [(car.x + each.x, index, n, each) for n, each in enumerate(car.movers, 1)]
    by_map_x = sorted(
        (left + spawn.x, Place(index, number, px(spawn.x), px(spawn.y)))
        for left, index, number, plan in carriers
        for spawn in plan.spawns
        if spawn.kind == PASSENGER.name
    )
    return [place for _, place in by_map_x]
