"""The player's progress: medals, records and unlocks. It only grows, so `|` merges two copies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TypeVar

DAYS_KEPT = 30


class Medal(StrEnum):
    FINISH = auto()
    UNHURT = auto()
    PAR = auto()


@dataclass(frozen=True)
class TrainRecord:
    """The best of every win on one train. The parts may come from different rides."""

    medals: frozenset[Medal]
    ticks: int
    score: int

    def __or__(self, other: "TrainRecord") -> "TrainRecord":
        return TrainRecord(
            self.medals | other.medals, min(self.ticks, other.ticks), max(self.score, other.score)
        )


@dataclass(frozen=True)
class EndlessRecord:
    """The most cars and the most points on the endless train."""

    cars: int = 0
    score: int = 0

    def __or__(self, other: "EndlessRecord") -> "EndlessRecord":
        return EndlessRecord(max(self.cars, other.cars), max(self.score, other.score))


@dataclass(frozen=True)
class Progress:
    trains: Mapping[str, TrainRecord] = field(default_factory=dict)  # by `save_name`
    endless: EndlessRecord = EndlessRecord()
    days: Mapping[int, EndlessRecord] = field(default_factory=dict)  # by that day's seed
    # Kept apart, so that an assisted ride never displaces an unassisted best.
    assisted_trains: Mapping[str, TrainRecord] = field(default_factory=dict)
    assisted_endless: EndlessRecord = EndlessRecord()

    def __or__(self, other: "Progress") -> "Progress":
        days = sorted(_merge_records(self.days, other.days).items())[-DAYS_KEPT:]
        return Progress(
            _merge_records(self.trains, other.trains),
            self.endless | other.endless,
            dict(days),
            _merge_records(self.assisted_trains, other.assisted_trains),
            self.assisted_endless | other.assisted_endless,
        )

    def unlocked_count(self, campaign: Sequence[str]) -> int:
        """How many trains are unlocked: up to the one after the furthest that has been won."""
        names = {*self.trains, *self.assisted_trains}
        won = [number for number, name in enumerate(campaign, 1) if name in names]
        return min(max(won, default=0) + 1, len(campaign))


def available_medals(par: int) -> list[Medal]:
    return [medal for medal in Medal if par or medal is not Medal.PAR]


def earned_medals(ticks: int, par: int, hurt: bool) -> frozenset[Medal]:
    earned = {Medal.FINISH: True, Medal.UNHURT: not hurt, Medal.PAR: ticks < par}
    return frozenset(medal for medal in Medal if earned[medal])


_Key = TypeVar("_Key")
_Record = TypeVar("_Record", TrainRecord, EndlessRecord)


def _merge_records(
    ours: Mapping[_Key, _Record], theirs: Mapping[_Key, _Record]
) -> dict[_Key, _Record]:
    return {**ours, **{key: best | ours.get(key, best) for key, best in theirs.items()}}
