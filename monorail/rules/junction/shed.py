"""A building that the line runs through. What hangs in it is ducked, and what stands is jumped."""

from dataclasses import dataclass

from monorail.rules.entities import Hazard
from monorail.rules.events import EventKind
from monorail.rules.hazards.beam_and_spout import Beam, Spout
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import LAND_SPEED, px

LETTER = px(128)
FITTING_LENGTH = px(20)
MOST_LETTERS = 200
OPEN_AIR = "."
LOOK = Property("look", "goods", "What it is.", choices=("goods", "hotel", "wash"), cosmetic=True)
ROOMS = Property(
    "rooms", "__T_____o__", "What is in it, in a letter for each 128 px.", letters="._To"
)


@dataclass(slots=True)
class HungFitting(Beam):
    look: str = ""


@dataclass(slots=True)
class StandingFitting(Spout):
    look: str = ""


_FITTINGS: dict[str, type[HungFitting | StandingFitting]] = {"T": HungFitting, "o": StandingFitting}


@dataclass(slots=True)
class Shed(Hazard):
    thing = ThingClass(
        "shed",
        "Once passed, brings a building on the level that it stands on: duck and jump.",
        16,
        16,
        (ROOMS, LOOK),
        takes_signal=True,
        since_format=2,
    )
    warning = EventKind.SHED_AHEAD

    look: str = ""
    rooms: str = ""
    announced: int = 0  # how many of those

    @classmethod
    def summon_by_marker(cls, world: WorldState, y: int, properties: Properties) -> None:
        letters = str(ROOMS.read(properties)).strip()[:MOST_LETTERS]
        rooms = letters.lstrip(OPEN_AIR)
        shed = cls(0, len(rooms) * LETTER, y, str(LOOK.read(properties)), rooms)
        shed.set_off(world)
        shed.left += (len(letters) - len(rooms)) * LETTER

    def update(self, world: WorldState) -> None:
        """Each fitting becomes a hazard of its own as it nears, and so has its own warning."""
        front = max(world.living_heroes, key=lambda hero: hero.middle, default=None)
        if front is None or self.announced == len(self.rooms):
            return
        x = self.left + self.announced * LETTER + (LETTER - FITTING_LENGTH) // 2
        closing = LAND_SPEED + world.top_speed + max(front.drift, 0)
        if x - front.middle <= self.warning_ticks * closing:
            if kind := _FITTINGS.get(self.rooms[self.announced]):
                fitting = kind(x, FITTING_LENGTH, self.y, self.look)
                world.hazards.append(fitting)
                world.emit(fitting.warning, front.middle, self.y, source=fitting.kind)
            self.announced += 1
