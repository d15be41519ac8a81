"""Kills copies of the game as they save, and counts what is lost: python -m tools.kill_saves

Each copy saves one win after another, as fast as it can, and reports each once it is saved.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from monorail import folders
from monorail.profile.best_runs import load_best_run, save_if_best
from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.profile.progress_store import ProgressStore
from monorail.profile.startup_check import check_user_folder
from monorail.rules.outcome import Outcome
from monorail.runs.recorder import record
from monorail.tiled import load_level
from tools.bootstrap import ROOT

LEVEL = folders.LEVELS / "train.tmx"
MAX_KILL_DELAY = 0.08  # seconds after every copy's first save


@dataclass
class KillStats:
    kills: int = 0
    saves: int = 0
    mid_write: int = 0  # rounds that left a temporary file behind
    losses: list[str] = field(default_factory=list)


def kill_saves(kills: int, copies: int, seed: int) -> KillStats:
    """In the player's folder, which should be an empty one."""
    rng, stats = random.Random(seed), KillStats()
    finished: list[str] = []
    while stats.kills < kills:
        names = [str(stats.kills + number) for number in range(copies)]
        saved = _save_until_killed(names, rng)
        finished += [win for wins in saved.values() for win in wins]
        stats.kills, stats.saves = stats.kills + copies, len(finished)
        stats.mid_write += any(folders.home().rglob(".draft"))
        store = ProgressStore()
        stats.losses += [*store.file.notices, *check_user_folder()]
        stats.losses += [f"win {win}" for win in finished if win not in store.progress.trains]
        for name, wins in saved.items():
            best = load_best_run(Path(name))
            if best is None or best.score < len(wins):
                stats.losses.append(f"the best run of copy {name}")
    return stats


def _save_until_killed(names: list[str], rng: random.Random) -> dict[str, list[str]]:
    """The wins that each copy reported."""
    with ExitStack() as cleanup:
        copies = {}
        for name in names:
            command = [sys.executable, "-m", "tools.kill_saves", "--be", name]
            copy = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
            copies[name] = cleanup.enter_context(copy)
            cleanup.callback(copy.kill)
        reports = {name: copy.stdout for name, copy in copies.items() if copy.stdout}
        firsts = {name: report.readline() for name, report in reports.items()}
        for copy in copies.values():
            time.sleep(rng.uniform(0, MAX_KILL_DELAY))
            if copy.poll() is not None:
                raise RuntimeError("a copy ended before it was killed")
            copy.kill()
        return {name: (firsts[name] + report.read()).split() for name, report in reports.items()}


def _save_for_ever(name: str) -> None:
    store = ProgressStore()
    run = replace(record(load_level(LEVEL), LEVEL, []), outcome=Outcome.WON)
    for number in count(1):
        win = f"{name}.{number}"
        store.add(Progress({win: TrainRecord(frozenset({Medal.FINISH}), 1, 1)}))
        # A run on a new version of a train is always saved.
        save_if_best(Path(name), replace(run, level_identity=win, score=number))
        print(win, flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--copies", type=int, default=2, help="how many save at once")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--be", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.be:
        _save_for_ever(options.be)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONORAIL_HOME"] = home
        stats = kill_saves(options.kills, options.copies, options.seed)
    print(f"{stats.kills} kills, {stats.saves} saves, {stats.mid_write} half-written drafts left")
    print("Lost:", ", ".join(dict.fromkeys(stats.losses)) or "nothing")
    return bool(stats.losses)


if __name__ == "__main__":
    sys.exit(main())
