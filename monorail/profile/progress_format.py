"""Parses and serializes progress.json. docs/saves.md describes the format."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from monorail.files import NewerFormatError
from monorail.i18n import _
from monorail.profile.progress import EndlessRecord, Medal, Progress, TrainRecord

FORMAT = 1
MAX_COUNT = 10**12


def to_json(progress: Progress) -> bytes:
    fields = {
        "format": FORMAT,
        "trains": _serialize_trains(progress.trains),
        "endless": asdict(progress.endless),
        "days": {seed: asdict(record) for seed, record in progress.days.items()},
        "assisted_trains": _serialize_trains(progress.assisted_trains),
        "assisted_endless": asdict(progress.assisted_endless),
    }
    return (json.dumps(fields, indent=2) + "\n").encode()


def from_json(data: bytes) -> Progress:
    """All or nothing, since what was skipped would be lost at the next save. Raises ValueError."""
    try:
        fields = json.loads(data)  # it also reads a byte-order mark and UTF-16
        if _parse_count(fields["format"]) > FORMAT:
            raise NewerFormatError("it was written by a newer Monorail")
        return Progress(
            {name: _parse_train_record(record) for name, record in fields["trains"].items()},
            _parse_endless_record(fields["endless"]),
            {
                _parse_count(seed): _parse_endless_record(record)
                for seed, record in fields["days"].items()
            },
            {
                name: _parse_train_record(record)
                for name, record in fields.get("assisted_trains", {}).items()
            },
            _parse_endless_record(fields.get("assisted_endless", asdict(EndlessRecord()))),
        )
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise ValueError(_("it is not JSON: {cause}").format(cause=error)) from error
    except KeyError as error:
        raise ValueError(_("it lacks {field}").format(field=error)) from error
    except (TypeError, AttributeError, RecursionError) as error:
        raise ValueError(_("it is not laid out as a progress file")) from error


def _serialize_trains(trains: Mapping[str, TrainRecord]) -> dict[str, Any]:
    return {
        name: asdict(record) | {"medals": [medal for medal in Medal if medal in record.medals]}
        for name, record in sorted(trains.items())
    }


def _parse_train_record(fields: Any) -> TrainRecord:
    medals = frozenset(Medal(name.strip().lower()) for name in fields["medals"])
    return TrainRecord(medals, _parse_count(fields["ticks"]), _parse_count(fields["score"]))


def _parse_endless_record(fields: Any) -> EndlessRecord:
    return EndlessRecord(_parse_count(fields["cars"]), _parse_count(fields["score"]))


def _parse_count(value: Any) -> int:
    """Other programs rewrite 7 as 7.0 or "7"."""
    with suppress(ValueError):
        if 0 <= (number := float(str(value))) <= MAX_COUNT and number.is_integer():
            return int(number)
    message = _("{value} is not a whole number from 0 to {limit}")
    raise ValueError(message.format(value=json.dumps(value)[:20], limit=f"{MAX_COUNT:,}"))
