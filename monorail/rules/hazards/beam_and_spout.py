"""Obstacles that hit everyone in a band of heights: duck under a beam, jump over a spout."""

from dataclasses import dataclass
from typing import ClassVar

from monorail.rules.entities import Hazard
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px


@dataclass(slots=True)
class Obstacle(Hazard):
    band: ClassVar[tuple[int, int]]  # its lowest and highest, above `y`

    def update(self, world: WorldState) -> None:
        top, bottom = self.y - self.band[1], self.y - self.band[0]
        hitbox = (self.left, top, self.left + self.length, bottom)
        hurt_heroes_in(world, hitbox, -1, Outcome.STRUCK, self.kind)
        for guy in bad_guy_health.exposed_to(world, self):
            if guy.feet > top and guy.feet - guy.height < bottom:
                bad_guy_health.kill(world, guy, -1, guy.points)


@dataclass(slots=True)
class Beam(Obstacle):
    thing = ThingClass(
        "beam", "Once passed, sweeps the level that it stands on: duck.", 16, 16, takes_signal=True
    )
    warning = EventKind.BEAM_AHEAD
    band = px(16), px(136)


@dataclass(slots=True)
class Spout(Obstacle):
    thing = ThingClass(
        "spout", "Once passed, sweeps the level that it stands on: jump.", 16, 16, takes_signal=True
    )
    warning = EventKind.SPOUT_AHEAD
    band = 0, px(20)
