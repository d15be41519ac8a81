"""The player's progress: medals, records and unlocks. It only grows, so `|` merges two copies.

A time or a score belongs to one version of a level, named by its identity. Medals, rescues and
unlocks belong to the train, and outlast every edit.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self, TypeVar

DAYS_KEPT = 30
VERSIONS_KEPT = 100  # of one level
# Many trains share this, to keep the file under the 1 MB that the first release takes for damage.
TOTAL_VERSIONS_KEPT, MIN_VERSIONS_KEPT = 4000, 3
UNKNOWN_IDENTITY = ""

_Item = TypeVar("_Item")


class Medal(StrEnum):
    FINISH = auto()
    UNHURT = auto()
    PAR = auto()
    PASSENGERS = auto()
    ACE = auto()


@dataclass(frozen=True, kw_only=True)
class VersionedRecord(ABC):
    """The best on the version of a level that was ridden last, and on the versions before it."""

    identity: str = UNKNOWN_IDENTITY
    order: int = 0  # higher on a version that was ridden later
    older: tuple[Self, ...] = ()  # latest first

    @abstractmethod
    def _best_with(self, other: Self) -> Self:
        """The best of two on the same version."""

    def versions(self) -> list[Self]:
        """One record for each, latest first."""
        return [replace(self, older=()), *self.older]

    def on_version(self, identity: str) -> Self | None:
        return next((each for each in self.versions() if each.identity == identity), None)

    def on_other_versions(self, identity: str) -> list[Self]:
        return [each for each in self.versions() if each.identity != identity]

    def after(self, earlier: Self | None) -> Self:
        """This new result, numbered so that its version becomes the latest."""
        if earlier is None or not earlier.versions():
            return self
        return replace(self, order=earlier.order + (earlier.identity != self.identity))

    def pruned(self, versions: int) -> Self:
        if len(self.older) < versions:
            return self
        return replace(self, older=tuple(latest_and_oldest(self.older, versions - 1)))

    def __or__(self, other: Self) -> Self:
        best: dict[str, Self] = {}
        for each in (*self.versions(), *other.versions()):
            known = best.get(each.identity, each)
            best[each.identity] = replace(
                known._best_with(each), order=max(known.order, each.order)
            )
        merged = sorted(best.values(), key=lambda each: (each.order, each.identity), reverse=True)
        return replace(merged[0], older=tuple(merged[1:])) if merged else self


@dataclass(frozen=True)
class TrainRecord(VersionedRecord):
    """The best of every win on one train. The parts may come from different rides."""

    medals: frozenset[Medal]  # from every version, so those in `older` have none
    ticks: int
    score: int

    def versions(self) -> list[Self]:
        return [replace(each, medals=frozenset()) for each in super().versions()]

    def _best_with(self, other: Self) -> Self:
        return replace(self, ticks=min(self.ticks, other.ticks), score=max(self.score, other.score))

    def __or__(self, other: Self) -> Self:
        return replace(super().__or__(other), medals=self.medals | other.medals)


@dataclass(frozen=True)
class EndlessRecord(VersionedRecord):
    """The most cars and the most points on the endless train. With neither, it is no record."""

    cars: int = 0
    score: int = 0

    def versions(self) -> list[Self]:
        return super().versions() if self.cars or self.score else []

    def _best_with(self, other: Self) -> Self:
        return replace(self, cars=max(self.cars, other.cars), score=max(self.score, other.score))


@dataclass(frozen=True)
class SeriesRecord(VersionedRecord):
    """The quickest whole marathon or boss rush."""

    splits: tuple[int, ...]  # the ticks from its start to the end of each leg

    def _best_with(self, other: Self) -> Self:
        return replace(self, splits=min(self.splits, other.splits, key=lambda each: each[::-1]))


@dataclass(frozen=True)
class Progress:
    trains: Mapping[str, TrainRecord] = field(default_factory=dict)  # by `save_name`
    endless: EndlessRecord = EndlessRecord()
    days: Mapping[int, EndlessRecord] = field(default_factory=dict)  # by that day's seed
    # Kept apart, so that an assisted ride never displaces an unassisted best.
    assisted_trains: Mapping[str, TrainRecord] = field(default_factory=dict)
    assisted_endless: EndlessRecord = EndlessRecord()
    # By `save_name`. Passengers are numbered from the rear, from 1, so that moving one loses none.
    passengers: Mapping[str, frozenset[int]] = field(default_factory=dict)
    practice_offered: bool = False
    scenes_seen: frozenset[str] = frozenset()  # the keys that `PackStory` gives them
    series: Mapping[str, SeriesRecord] = field(default_factory=dict)  # by `Series.save_name`
    feats: frozenset[str] = frozenset()  # their keys, and the prizes for full sets

    def __or__(self, other: "Progress") -> "Progress":
        trains = _merge_records(self.trains, other.trains)
        assisted_trains = _merge_records(self.assisted_trains, other.assisted_trains)
        days = sorted(_merge_records(self.days, other.days).items())[-DAYS_KEPT:]
        series = _merge_records(self.series, other.series)
        kept = _versions_to_keep([*trains.values(), *assisted_trains.values()])
        return Progress(
            {name: record.pruned(kept) for name, record in trains.items()},
            (self.endless | other.endless).pruned(VERSIONS_KEPT),
            {seed: record.pruned(MIN_VERSIONS_KEPT) for seed, record in days},
            {name: record.pruned(kept) for name, record in assisted_trains.items()},
            (self.assisted_endless | other.assisted_endless).pruned(VERSIONS_KEPT),
            _merge_records(self.passengers, other.passengers),
            self.practice_offered or other.practice_offered,
            self.scenes_seen | other.scenes_seen,
            {name: record.pruned(VERSIONS_KEPT) for name, record in series.items()},
            self.feats | other.feats,
        )

    def rescued(self, name: str, passengers: int) -> list[bool]:
        """For each of the passengers that a train has today, from the rear."""
        return [number in self.passengers.get(name, ()) for number in range(1, passengers + 1)]

    def record_to_show(self, name: str, assists_on: bool) -> tuple[TrainRecord | None, bool]:
        """A train's record, and whether it is assisted. Of two, the one that fits the options."""
        unassisted, assisted = self.trains.get(name), self.assisted_trains.get(name)
        if assisted and (assists_on or not unassisted):
            return assisted, True
        return unassisted, False

    def unlocked_count(self, campaign: Sequence[str]) -> int:
        """How many trains are unlocked: up to the one after the furthest that has been won."""
        names = {*self.trains, *self.assisted_trains}
        won = [number for number, name in enumerate(campaign, 1) if name in names]
        return min(max(won, default=0) + 1, len(campaign))


def available_medals(par: int, ace: int = 0, passengers: int = 0) -> list[Medal]:
    needs = {Medal.PAR: par, Medal.ACE: ace, Medal.PASSENGERS: passengers}
    return [medal for medal in Medal if needs.get(medal, True)]


def earned_medals(
    ticks: int, par: int, hurt: bool, ace: int = 0, rescued: Sequence[bool] = ()
) -> frozenset[Medal]:
    """For a win. `rescued` is for each of the train's passengers, over all rides."""
    earned = {
        Medal.FINISH: True,
        Medal.UNHURT: not hurt,
        Medal.PAR: ticks < par,
        Medal.PASSENGERS: bool(rescued) and all(rescued),
        Medal.ACE: ticks < ace,
    }
    return frozenset(medal for medal in Medal if earned[medal])


def latest_and_oldest(latest_first: Sequence[_Item], count: int) -> list[_Item]:
    """Which `count` versions to keep. A level's first is worth more than the drafts after it."""
    return [*latest_first[:-1][: count - 1], *latest_first[-1:]]


def _versions_to_keep(records: Sequence[TrainRecord]) -> int:
    """For each train. Those with the most versions lose theirs first."""
    counts, kept = [len(record.older) + 1 for record in records], VERSIONS_KEPT
    while kept > MIN_VERSIONS_KEPT and sum(min(n, kept) for n in counts) > TOTAL_VERSIONS_KEPT:
        kept -= 1
    return kept


_Key = TypeVar("_Key")
_Record = TypeVar("_Record", TrainRecord, EndlessRecord, SeriesRecord, frozenset[int])


def _merge_records(
    ours: Mapping[_Key, _Record], theirs: Mapping[_Key, _Record]
) -> dict[_Key, _Record]:
    merged = {**ours, **theirs}
    for key in ours.keys() & theirs.keys():
        if ours[key] != theirs[key]:  # few differ, and comparing is far quicker than merging
            merged[key] = ours[key] | theirs[key]
    return merged
