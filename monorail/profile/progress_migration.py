"""Works out which version of a level each record of format 1 was set on, which it does not say."""

from collections.abc import Mapping
from dataclasses import replace

from monorail.profile import best_runs
from monorail.profile.progress import EndlessRecord, Progress, TrainRecord

# The levels of the only release that wrote format 1. The maps of those names may have changed.
RELEASED_TRAINS = {
    "01-the-noon-express": "628e8e944d6b3a534a58dc6e",
    "02-the-jailbird-special": "ce05421844eea3e13d6b67e5",
    "03-the-night-owl": "fec48080cd874d6b4971e440",
    "04-the-mountain-mail": "67d8fd574da660d06b4ce527",
    "05-the-powder-run": "39f52af24feef357e26cc246",
    "06-the-circus-train": "78f6033b563fb7bfc31c7961",
    "07-the-timberline-flyer": "e49a55cb9a264d8e7d2e4700",
    "08-the-graveyard-shift": "49f2dc501bb2f0becba38cfc",
    "09-the-rattletrap": "3ea3fb61bf8b2066e34d6e9b",
    "10-the-monorail": "c052ed345e84522072e3a8d3",
}
RELEASED_LIBRARY = (
    "15ffe4e16cec8685ca7919cb-11111111111111111222222222223333333333334444444444444555555555555"
)


def from_format_1(progress: Progress) -> Progress:
    return Progress(
        _identify_trains(progress.trains, assisted=False),
        _identify_endless(progress.endless),
        {seed: _identify_endless(record) for seed, record in progress.days.items()},
        _identify_trains(progress.assisted_trains, assisted=True),
        _identify_endless(progress.assisted_endless),
    )


def _identify_endless(record: EndlessRecord) -> EndlessRecord:
    return replace(record, identity=RELEASED_LIBRARY) if record.cars else record


def _identify_trains(trains: Mapping[str, TrainRecord], assisted: bool) -> dict[str, TrainRecord]:
    return {name: _identify_train(name, record, assisted) for name, record in trains.items()}


def _identify_train(name: str, record: TrainRecord, assisted: bool) -> TrainRecord:
    """Format 1 kept the best time on any version, but the best run on the version last won.

    So a run with that time names its version, and any other run is a record of its own.
    """
    if name in RELEASED_TRAINS:
        return replace(record, identity=RELEASED_TRAINS[name])
    runs = best_runs.peek_latest_runs(name, assisted)
    if same_time := [run for run in runs if run.ticks == record.ticks]:
        record = replace(record, identity=same_time[0].level_identity)
    for run in runs:
        won = TrainRecord(frozenset(), run.ticks, run.score, identity=run.level_identity)
        record |= won.after(record)
    return record
