"""Renews the proofs that no longer verify: python -m tools.renew_proofs [--all] [LEVEL...]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from monorail.outputs import REPLAY, OutputError, check_output
from monorail.profile.level_catalog import campaign, dares, practice_yard
from monorail.rules.buttons import Buttons
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.failures import hit_cause
from monorail.runs.parallel import CORES, parallel_map, progress_bar
from monorail.runs.prover import Proof, StopReason, prove
from monorail.runs.prover.runner import ALL_BUTTONS
from monorail.runs.recorder import record
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import load_replay, proof_path, save_replay
from monorail.runs.replay.verification import verify
from monorail.tiled import LevelError, load_level

FIRST_TRAIN_BUTTONS = Buttons.LEFT | Buttons.RIGHT | Buttons.JUMP | Buttons.SHOOT


def is_current(level: Level, path: Path, ace: bool) -> bool:
    """Whether the level's proof is a win, recorded on this version of the level and the rules."""
    try:
        replay = load_replay(proof_path(path, ace))
    except ReplayError:
        return False
    verification = verify(replay, level)
    changed = (
        verification.level_changed
        or verification.rules_changed
        or level.title != replay.level_title
    )
    return replay.outcome is Outcome.WON and verification.departs_at is None and not changed


def record_again(level: Level, path: Path, ace: bool) -> bool:
    """Saves a stale proof afresh, if its buttons still win with no hit."""
    try:
        old = load_replay(proof_path(path, ace))
        world = World(level, old.seed, old.players)
        for count, buttons in enumerate(old.inputs, 1):
            if hit_cause(world.step(*buttons)):
                break
            if world.outcome is Outcome.WON:
                save_replay(record(level, path, old.inputs[:count]), proof_path(path, ace))
                return True
    except ReplayError:
        pass
    return False


class Job(NamedTuple):
    path: Path
    level: Level
    ace: bool
    seconds: float | None


def stale_proofs(path: Path, always: bool, seconds: float | None) -> list[Job]:
    """A level with the down-shot has an ace proof too."""
    level, jobs = load_level(path), []
    for ace in (False, True) if level.down_shot else (False,):
        if not always and is_current(level, path, ace):
            print(f"{path.name}: the {'ace ' * ace}proof is current.")
            continue
        check_output(proof_path(path, ace), REPLAY)
        if not always and record_again(level, path, ace):
            print(f"{path.name}: the {'ace ' * ace}proof's buttons still win, and were kept.")
        else:
            jobs.append(Job(path, level, ace, seconds))
    return jobs


def search(job: Job) -> Proof:
    buttons = FIRST_TRAIN_BUTTONS if [job.path.resolve()] == campaign()[:1] else ALL_BUTTONS
    return prove(job.level, seconds=job.seconds, buttons=buttons, ace=job.ace)


def save(job: Job, proof: Proof) -> bool:
    """False if it is no proof, or one with hits."""
    out = proof_path(job.path, job.ace)
    print(f"{job.path.name}{', ace' * job.ace}: {proof.report}")
    if proof.stop is StopReason.INTERRUPTED:
        raise KeyboardInterrupt
    if not proof.found or proof.hits:
        print(f"{out.name} was not written.")
        return False
    try:
        save_replay(record(job.level, job.path, proof.inputs), out)
    except ReplayError as error:
        print(error, file=sys.stderr)
        return False
    return True


def renew(paths: Sequence[Path], always: bool, seconds: float | None) -> bool:
    """False if any proof is left missing or stale."""
    jobs, succeeded = [], True
    for path in paths:
        try:
            jobs += stale_proofs(path, always, seconds)
        except (LevelError, OutputError) as error:
            print(error, file=sys.stderr)
            succeeded = False
    processes = CORES if len(jobs) > 1 else 0
    with parallel_map(search, jobs, processes) as proofs, progress_bar(len(jobs)) as show:
        for done, job in enumerate(jobs):
            show(done, f"Seeking {proof_path(job.path, job.ace).name}")
            succeeded &= save(job, next(proofs))
    return succeeded


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.renew_proofs", description=__doc__)
    parser.add_argument(
        "levels",
        nargs="*",
        type=Path,
        metavar="LEVEL",
        help="default: the campaign, the dares and the practice yard",
    )
    parser.add_argument("--all", action="store_true", help="renew current proofs too")
    parser.add_argument("--seconds", type=float, help="how long to search each level")
    options = parser.parse_args(arguments)
    levels = options.levels or [*campaign(), *dares(), practice_yard()]
    try:
        return int(not renew(levels, options.all, options.seconds))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
