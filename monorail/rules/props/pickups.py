"""What a hero collects by touching it: loot, hearts and guns."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.guns import GUNS
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState

LOOT = ThingClass("loot", "A silver dollar, for the score.", 12, 12)
HEART = ThingClass("heart", "Gives back one heart.", 14, 14)
LOOT_POINTS = 50


@dataclass(frozen=True, slots=True)
class Pickup(Prop):
    touchable = True

    def collect(
        self, world: WorldState, car: Car, hero: Hero, event: EventKind, points: int = 0
    ) -> None:
        car.replace_prop(self, None)
        x, y = car.position_of(self)
        world.emit(event, x, y, amount=points, source=self.kind, player=hero.player)


@dataclass(frozen=True, slots=True)
class Loot(Pickup):
    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        points = world.with_steam(LOOT_POINTS)
        world.score_breakdown.loot += points
        self.collect(world, car, hero, EventKind.LOOTED, points)


@dataclass(frozen=True, slots=True)
class Heart(Pickup):
    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if hero.hearts < world.full_hearts:
            hero.hearts += 1
            self.collect(world, car, hero, EventKind.HEALED)


@dataclass(frozen=True, slots=True)
class GunPickup(Pickup):
    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        hero.gun = self.kind
        self.collect(world, car, hero, EventKind.ARMED)


PICKUPS: dict[str, tuple[ThingClass, type[Pickup]]] = {
    LOOT.name: (LOOT, Loot),
    HEART.name: (HEART, Heart),
    **{
        name: (ThingClass(name, gun.about, 24, 14, since_format=gun.since_format), GunPickup)
        for name, gun in GUNS.items()
        if gun.about
    },
}
