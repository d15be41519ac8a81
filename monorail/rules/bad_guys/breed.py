"""What a kind of bad guy has to declare.

His states are named as the rows of his sprite sheet are. Every breed has "idle", in which he
sleeps while off screen, and "hurt" and "panic", which the fighting system puts him in.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.plan import Properties
from monorail.rules.state import WorldState
from monorail.rules.units import px


class Contact(Enum):
    """What comes of a hero's shot reaching a bad guy."""

    WOUND = auto()
    BLOCK = auto()
    MISS = auto()


@dataclass(frozen=True, slots=True)
class Breed:
    thing: ThingClass
    health: int
    points: int
    think: Callable[[WorldState, BadGuy, Hero], None]  # each tick, with the nearest hero
    # Given the way that the shot flies: 1, -1, or 0 for up. Only a MISS also escapes a blast.
    meets_shot: Callable[[BadGuy, int], Contact] = lambda guy, direction: Contact.WOUND
    bars_the_way: Callable[[BadGuy], bool] | None = None
    flinches: bool = True
    flies: bool = False  # he moves by vx and vy alone, and no wall, floor or loose car matters
    boss: bool = False  # he never panics, and `think` must fell him once his health is gone
    # For the pilots: the stretch of a boss's arena from which he can be got at just now.
    vantage: Callable[[WorldState, BadGuy], tuple[int, int]] | None = None

    def make(self, number: int, x: int, y: int, car: int, orders: Properties = ()) -> BadGuy:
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


def become(world: WorldState, guy: BadGuy, state: str, ticks: int = 0) -> None:
    if state != guy.state:
        guy.state, guy.since = state, world.tick
    guy.timer = ticks


def kill(world: WorldState, guy: BadGuy, direction: int, points: int, boss: bool = False) -> None:
    """Take him out of the fight, flung the way that he was hit."""
    # Not `remove`, which would compare him field by field with everyone before him.
    world.live_bad_guys = [other for other in world.live_bad_guys if other is not guy]
    world.tally.bad_guys += points
    what = EventKind.BOSS_DOWN if boss else EventKind.BAD_GUY_DOWN
    world.report(what, guy.middle, guy.feet, direction, guy.id, points)


def face(guy: BadGuy, hero: Hero) -> None:
    guy.facing = 1 if hero.middle > guy.middle else -1
