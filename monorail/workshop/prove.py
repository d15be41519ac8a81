"""The `prove` command: runs the prover and the fallible pilot, and prints what they found."""

from pathlib import Path

from monorail.packs import Pack
from monorail.packs.contents import read_contents
from monorail.rules.level.endless import EndlessTrain
from monorail.runs.parallel import CORES, progress_bar
from monorail.runs.pilot.difficulty import explore_meanwhile, measure_with_progress_bar
from monorail.runs.prover import Proof, StopReason
from monorail.runs.prover import prove as search
from monorail.runs.recorder import record
from monorail.runs.replay.storage import save_replay
from monorail.tiled import LevelError, Train, read_train
from monorail.tiled.problems import printable
from monorail.workshop.picture import draw_picture
from monorail.workshop.picture_route import down_shot_hits

ENDLESS_CARS_PROVED = 50


def prove_pack(pack: Pack, seconds: float | None, seed: int, rides: int | None, ace: bool) -> bool:
    """Whether every train is won. `seconds` are for each. Raises LevelError before any search."""
    read_contents(pack).raise_errors()
    names = [printable(path.relative_to(pack.folder).as_posix()) for path in pack.trains]
    not_won = []
    for number, (path, name) in enumerate(zip(pack.trains, names, strict=True), 1):
        print(f"Train {number} of {len(names)}: {name}", flush=True)
        reading = read_train(path, pack.scope)
        if reading.train is None:
            raise LevelError(reading.problems)
        proof = prove_train(reading.train, seconds, seed, rides, ace)
        print()
        if proof.stop is StopReason.INTERRUPTED:
            return False
        if not proof.found:
            not_won.append(name)
    print(f"No route was found on {', '.join(not_won)}." if not_won else "Every train is won.")
    return not not_won


def prove_train(
    train: Train,
    seconds: float | None,
    seed: int,
    rides: int | None,
    ace: bool,
    out: Path | None = None,
    picture: Path | None = None,
) -> Proof:
    rules_level = train.level.for_seed(seed)
    if isinstance(rules_level, EndlessTrain):
        print(f"An endless train cannot be won: trying its first {ENDLESS_CARS_PROVED} cars.")
        rules_level = rules_level.stretch(0, ENDLESS_CARS_PROVED)
    with explore_meanwhile(rules_level, wanted=bool(rides)) as explored:
        with progress_bar(len(rules_level.cars)) as show:
            proof = search(
                rules_level,
                seed=seed,
                seconds=seconds,
                on_progress=lambda status: show(
                    status.cars if status.won else status.car, str(status)
                ),
                ace=ace,
                parallel=CORES > 1,
            )
        print(proof.report)
        if out and proof.found:
            save_replay(record(train.level, train.path, proof.inputs, seed), out)
        if picture:
            run = record(train.level, train.path, proof.inputs, seed)
            deaths = [(failure.place.x, failure.place.y) for failure in proof.deaths]
            route = [(step.x, step.y) for step in run.track[0]]
            draw_picture(train, picture, route, deaths, down_shot_hits(run, train.level))
        if rides and proof.stop is not StopReason.INTERRUPTED:
            print(measure_with_progress_bar(rules_level, rides, explored).report)
    return proof
