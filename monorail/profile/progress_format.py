"""Parses and serializes progress.json. docs/saves.md describes the format."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from monorail.files import NewerFormatError
from monorail.i18n import _
from monorail.profile.progress import (
    UNKNOWN_IDENTITY,
    EndlessRecord,
    Medal,
    Progress,
    SeriesRecord,
    TrainRecord,
    VersionedRecord,
)
from monorail.profile.progress_migration import from_format_1

FORMAT = 2
MAX_COUNT = 10**12

_Record = TypeVar("_Record", bound=VersionedRecord)


def to_json(progress: Progress) -> bytes:
    fields = {
        "format": FORMAT,
        "trains": _serialize_trains(progress.trains),
        "endless": _serialize_endless(progress.endless),
        "days": {seed: _serialize_endless(record) for seed, record in progress.days.items()},
        "assisted_trains": _serialize_trains(progress.assisted_trains),
        "assisted_endless": _serialize_endless(progress.assisted_endless),
        "passengers": {name: sorted(each) for name, each in sorted(progress.passengers.items())},
        "practice_offered": progress.practice_offered,
        "scenes_seen": sorted(progress.scenes_seen),
        "series": {
            name: _serialize_versions(record, ("splits",))
            for name, record in sorted(progress.series.items())
        },
        "feats": sorted(progress.feats),
    }
    return (json.dumps(fields, indent=2) + "\n").encode()


def from_json(data: bytes) -> Progress:
    """All or nothing, since what was skipped would be lost at the next save. Raises ValueError."""
    try:
        fields = json.loads(data)  # it also reads a byte-order mark and UTF-16
        if (version := _parse_count(fields["format"])) > FORMAT:
            raise NewerFormatError("it was written by a newer Monorail")
        progress = Progress(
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
            _parse_endless_record(fields.get("assisted_endless", {"cars": 0, "score": 0})),
            {
                name: frozenset(_parse_counts(each))
                for name, each in fields.get("passengers", {}).items()
            },
            bool(fields.get("practice_offered")),
            _parse_keys(fields.get("scenes_seen", [])),
            {name: _parse_series_record(each) for name, each in fields.get("series", {}).items()},
            _parse_keys(fields.get("feats", [])),
        )
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise ValueError(_("it is not JSON: {cause}").format(cause=error)) from error
    except KeyError as error:
        raise ValueError(_("it lacks {field}").format(field=error)) from error
    except (TypeError, AttributeError, RecursionError) as error:
        raise ValueError(_("it is not laid out as a progress file")) from error
    return progress if version == FORMAT else from_format_1(progress)


def _serialize_trains(trains: Mapping[str, TrainRecord]) -> dict[str, Any]:
    return {
        name: {"medals": [medal for medal in Medal if medal in record.medals]}
        | _serialize_versions(record, ("ticks", "score"))
        for name, record in sorted(trains.items())
    }


def _serialize_endless(record: EndlessRecord) -> dict[str, Any]:
    return _serialize_versions(record, ("cars", "score"))


def _serialize_versions(record: VersionedRecord, names: tuple[str, ...]) -> dict[str, Any]:
    fields = {name: getattr(record, name) for name in (*names, "identity", "order")}
    if record.older:
        fields["older"] = [_serialize_versions(each, names) for each in record.older]
    return fields


def _parse_train_record(fields: Any) -> TrainRecord:
    medals = frozenset(Medal(name.strip().lower()) for name in fields["medals"])
    return _parse_versions(
        fields, partial(TrainRecord, medals), {"ticks": _parse_count, "score": _parse_count}
    )


def _parse_endless_record(fields: Any) -> EndlessRecord:
    return _parse_versions(fields, EndlessRecord, {"cars": _parse_count, "score": _parse_count})


def _parse_series_record(fields: Any) -> SeriesRecord:
    return _parse_versions(fields, SeriesRecord, {"splits": _parse_counts})


def _parse_counts(numbers: Any) -> tuple[int, ...]:
    if not isinstance(numbers, list):
        raise TypeError
    return tuple(map(_parse_count, numbers))


def _parse_keys(keys: Any) -> frozenset[str]:
    if not isinstance(keys, list):
        raise TypeError
    return frozenset(key.strip() for key in keys)


def _parse_versions(
    fields: Any, make: Callable[..., _Record], parsers: Mapping[str, Callable[[Any], object]]
) -> _Record:
    versions = [
        make(
            *(parse(each[name]) for name, parse in parsers.items()),
            identity=each.get("identity", UNKNOWN_IDENTITY).strip(),
            order=_parse_count(each.get("order", 0)),
        )
        for each in (fields, *fields.get("older", ()))
    ]
    latest, *older = versions
    # Merging sorts them, and joins any that were written twice.
    return latest | replace(latest, older=tuple(older)) if older else latest


def _parse_count(value: Any) -> int:
    """Other programs rewrite 7 as 7.0 or "7"."""
    with suppress(ValueError):
        if 0 <= (number := float(str(value))) <= MAX_COUNT and number.is_integer():
            return int(number)
    message = _("{value} is not a whole number from 0 to {limit}")
    raise ValueError(message.format(value=json.dumps(value)[:20], limit=f"{MAX_COUNT:,}"))
