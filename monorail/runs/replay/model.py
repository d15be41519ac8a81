"""A replay's data: the inputs that reproduce a ride, and a track that shows it after a desync."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from monorail.rules.buttons import Buttons
from monorail.rules.entities import Hero
from monorail.rules.level.declarations import Value
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, seconds
from monorail.rules.world import World

MAX_TICKS = seconds(3600)
MAX_START_CAR = 30_000  # no map holds more, and an endless train must be dealt all the way there
CHECK_EVERY = 60  # ticks; part of the file format


class ReplayError(Exception):
    """A replay that cannot be read, written or matched to a level. The message names the file."""


class Stance(Enum):
    """The values are the letters of the file format."""

    ON_GROUND = "g"
    IN_AIR = "a"
    CLIMBING = "c"
    DUCKING = "d"
    FALLEN = "f"


class TrackPoint(NamedTuple):
    """A hero at one tick: what it takes to draw his ghost."""

    x: int  # map pixels, between the feet
    y: int
    facing: int
    stance: Stance


@dataclass(frozen=True, slots=True)
class Replay:
    level_identity: str
    level_title: str
    # Where to look for the level: absolute paths, or relative to the replay's folder.
    level_locations: tuple[str, ...] = field(compare=False)
    rules_version: int
    seed: int
    car: int | None
    assists: Mapping[str, Value] = field(hash=False)
    outcome: Outcome | None  # None if the ride was abandoned
    score: int
    inputs: tuple[tuple[Buttons, ...], ...] = field(repr=False)  # [tick][player]
    # [player][tick], from before the first step to after the last: one longer than `inputs`.
    track: tuple[tuple[TrackPoint, ...], ...] = field(repr=False)
    checks: tuple[str, ...] = field(repr=False)  # a `state_checksum` every CHECK_EVERY ticks

    @property
    def players(self) -> int:
        return len(self.track)

    @property
    def ticks(self) -> int:
        return len(self.inputs)

    def track_points(self, tick: int) -> tuple[TrackPoint, ...]:
        """Every hero at that tick. After the end, they stay where they finished."""
        return tuple(track[min(max(tick, 0), self.ticks)] for track in self.track)


def track_point_of(hero: Hero) -> TrackPoint:
    if hero.death:
        stance = Stance.FALLEN
    elif hero.climbing:
        stance = Stance.CLIMBING
    elif hero.ducking:
        stance = Stance.DUCKING
    else:
        stance = Stance.ON_GROUND if hero.on_ground else Stance.IN_AIR
    return TrackPoint(hero.middle // SUBPIXELS, hero.feet // SUBPIXELS, hero.facing, stance)


def state_checksum(world: World) -> str:
    """A checksum of what a player can see, to detect a desync.

    Not `World.digest`, which changes with any edit to the level and any new field in the rules,
    and so could never tell when a ride began to play differently.
    """
    seen = (
        [(hero.middle, hero.feet, hero.hearts) for hero in world.heroes],
        [(guy.middle, guy.feet) for guy in world.live_bad_guys if world.camera.sees(guy)],
        [(shot.x, shot.y) for shot in world.shots],
        [car.index for car in world.live_cars if not car.coupled],
        world.score,
    )
    return f"{zlib.crc32(repr(seen).encode()):08x}"
