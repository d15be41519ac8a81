"""Progress as JSON. docs/saves.md describes it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from monorail.files import NewerFormatError
from monorail.profile.progress import EndlessRecord, Medal, Progress, TrainRecord

FORMAT = 1
LARGEST = 10**12


def to_json(progress: Progress) -> bytes:
    fields = {
        "format": FORMAT,
        "trains": _trains_as_fields(progress.trains),
        "endless": asdict(progress.endless),
        "days": {seed: asdict(haul) for seed, haul in progress.days.items()},
        "assisted_trains": _trains_as_fields(progress.assisted_trains),
        "assisted_endless": asdict(progress.assisted_endless),
    }
    return (json.dumps(fields, indent=2) + "\n").encode()


def from_json(data: bytes) -> Progress:
    """All or nothing, since what was skipped would be lost at the next save. Raises ValueError."""
    try:
        fields = json.loads(data)  # which also knows Notepad's and PowerShell's encodings
        if _count(fields["format"]) > FORMAT:
            raise NewerFormatError("it was written by a newer Monorail")
        return Progress(
            {name: _record(record) for name, record in fields["trains"].items()},
            _haul(fields["endless"]),
            {_count(seed): _haul(haul) for seed, haul in fields["days"].items()},
            {name: _record(record) for name, record in fields.get("assisted_trains", {}).items()},
            _haul(fields.get("assisted_endless", asdict(EndlessRecord()))),
        )
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise ValueError(f"it is not JSON: {error}") from error
    except KeyError as error:
        raise ValueError(f"it lacks {error}") from error
    except (TypeError, AttributeError, RecursionError) as error:
        raise ValueError("it is not laid out as a progress file") from error


def _trains_as_fields(trains: Mapping[str, TrainRecord]) -> dict[str, Any]:
    return {
        name: asdict(record) | {"medals": [medal for medal in Medal if medal in record.medals]}
        for name, record in sorted(trains.items())
    }


def _record(fields: Any) -> TrainRecord:
    medals = frozenset(Medal(name.strip().lower()) for name in fields["medals"])
    return TrainRecord(medals, _count(fields["ticks"]), _count(fields["score"]))


def _haul(fields: Any) -> EndlessRecord:
    return EndlessRecord(_count(fields["cars"]), _count(fields["score"]))


def _count(value: Any) -> int:
    """Other programs rewrite 7 as 7.0 or "7"."""
    with suppress(ValueError):
        if 0 <= (number := float(str(value))) <= LARGEST and number.is_integer():
            return int(number)
    raise ValueError(f"{json.dumps(value):.20} is not a whole number from 0 to {LARGEST:,}")
