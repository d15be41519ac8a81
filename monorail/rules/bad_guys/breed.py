"""What a kind of bad guy has to declare.

His states are named as the rows of his sprite sheet are. Every breed has "idle", in which he
sleeps while off screen, and "hurt" and "panic", which the fighting system puts him in.
"""

from collections.abc import Callable
from dataclasses import dataclass

from monorail.rules.declaring import ThingClass
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.level import Value
from monorail.rules.state import State
from monorail.rules.units import px


@dataclass(frozen=True, slots=True)
class Breed:
    thing: ThingClass
    health: int
    points: int
    think: Callable[[State, BadGuy, Hero], None]  # each tick, with the nearest hero

    def make(
        self, number: int, x: int, y: int, car: int, orders: tuple[tuple[str, Value], ...] = ()
    ) -> BadGuy:
        return BadGuy(
            x,
            y,
            px(self.thing.width) // 2,
            px(self.thing.height),
            car,
            facing=-1,
            id=number,
            breed=self.thing.name,
            health=self.health,
            orders=orders,
        )


def become(world: State, guy: BadGuy, state: str, ticks: int = 0) -> None:
    if state != guy.state:
        guy.state, guy.since = state, world.tick
    guy.timer = ticks


def face(guy: BadGuy, hero: Hero) -> None:
    guy.facing = 1 if hero.middle > guy.middle else -1
