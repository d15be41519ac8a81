"""A series of rides against one clock, and its split times."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from monorail.i18n import _
from monorail.profile.progress import Progress, SeriesRecord
from monorail.rules.level.plan import Level
from monorail.rules.props.arena import ARENA
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.route_map.stations import Stations
from monorail.view.hud.time_format import format_time


class Series(StrEnum):
    """The value is the key of its records."""

    MARATHON = "marathon"
    BOSS_RUSH = "boss-rush"

    @property
    def heading(self) -> str:
        return _("Marathon") if self is Series.MARATHON else _("Boss rush")

    def save_name(self, assisted: bool) -> str:
        return f"{self}-assisted" if assisted else str(self)

    def start_car(self, level: Level) -> int | None:
        """None for the level's own. A boss's leg starts on the car of the checkpoint before him."""
        if self is Series.MARATHON:
            return None
        start = level.start_car
        for number, car in enumerate(level.cars):
            kinds = {spawn.kind for spawn in car.spawns}
            if ARENA.name in kinds:
                break
            if CHECKPOINT.name in kinds:
                start = number
        return start

    def ends_early(self, world: World) -> bool:
        """Whether the leg is won without the brake."""
        beaten = 0 < world.arena_closed_at <= world.tick and not world.arena_bosses
        return self is Series.BOSS_RUSH and beaten and not world.outcome


class Leg(NamedTuple):
    path: Path
    title: str
    identity: str


def identity_of(legs: Sequence[Leg]) -> str:
    """It changes when a train is edited, added or moved, so only like runs are compared."""
    return hashlib.sha256(" ".join(leg.identity for leg in legs).encode()).hexdigest()[:24]


def best_splits(
    progress: Progress, series: Series, legs: Sequence[Leg], assisted: bool
) -> tuple[int, ...]:
    """Empty if it has not been finished on these trains."""
    record = progress.series.get(series.save_name(assisted))
    best = record.on_version(identity_of(legs)) if record else None
    return best.splits if best and len(best.splits) == len(legs) else ()


def legs_of(
    game: GameContext, series: Series, trains: Stations, may_load: bool
) -> list[Leg] | None:
    """None if a train would have to be loaded to find out."""
    legs, identities = [], game.identities
    for number in range(len(trains.names)):
        path = trains.path(number)
        if trains.summary(number).can_be_won:
            identity = identities.get_or_load(path) if may_load else identities.get(path)
            if identity is None:
                return None
            legs.append(Leg(path, trains.title(number), identity))
    return [leg for leg in legs if series is Series.MARATHON or identities.has_arena(leg.path)]


def describe_best(game: GameContext, series: Series, trains: Stations) -> str:
    """The time for a menu. The trains are loaded only if there is a record to check."""
    progress, assisted = game.progress_store.progress, bool(game.settings.assists)
    if series.save_name(assisted) not in progress.series:
        return "—"
    legs = legs_of(game, series, trains, may_load=True) or []
    best = best_splits(progress, series, legs, assisted)
    return "℧ " * assisted + format_time(best[-1]) if best else "—"


@dataclass
class SeriesRun:
    series: Series
    legs: Sequence[Leg]
    progress_before: Progress  # so that the last split is still compared with the old best
    ticks: int = 0  # of riding, lost attempts included
    splits: list[int] = field(default_factory=list)  # `ticks` at the end of each leg
    assisted: bool = False
    earns_records: bool = True

    @property
    def is_finished(self) -> bool:
        return len(self.splits) == len(self.legs)

    @property
    def best(self) -> tuple[int, ...]:
        return best_splits(self.progress_before, self.series, self.legs, self.assisted)

    def save(self, game: GameContext) -> bool:
        """False if that failed."""
        name = self.series.save_name(self.assisted)
        record = SeriesRecord(tuple(self.splits), identity=identity_of(self.legs))
        earlier = game.progress_store.progress.series.get(name)
        return game.save_progress(Progress(series={name: record.after(earlier)}))
