"""Compares a tick, a world copy and a whole frame with those of another git revision.

Each side runs its own `rules` and `frame` suites, so the two need share no internal name.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.measurement import QUICK, Measurement, Workload
from tools.bootstrap import ROOT

FIRST_RELEASE = "1d34914"
COMPARED = ("rules, tick", "rules, copy", "frame, mean")
MAX_RATIO = 1.1
PASSES_IN_A_TURN = 4  # each step counts at its best, so one slow moment spoils no turn


def compare_with(revision: str, workload: Workload) -> Iterator[Measurement]:
    """The two take a turn for each of the workload's passes, and each counts at its best turn."""
    with tempfile.TemporaryDirectory() as folder:
        other = export(revision, Path(folder))
        passes = [
            (_run_pass(other, workload), _run_pass(ROOT, workload)) for _ in range(workload.passes)
        ]
    for name in COMPARED:
        theirs, ours = (min(each[name] for each in side) for side in zip(*passes, strict=True))
        details = {"revision_ms": theirs}
        yield Measurement(name, ours, "ms", ours / theirs, revision, MAX_RATIO, details=details)


def export(revision: str, folder: Path) -> Path:
    archive = folder / "revision.zip"
    command = ["git", "archive", "-0", f"--output={archive}", "--end-of-options", revision]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Could not get revision {revision}. This needs git, and a clone that has it.")
    shutil.unpack_archive(archive, folder / "checkout")
    return folder / "checkout"


def _run_pass(checkout: Path, workload: Workload) -> dict[str, float]:
    command = [sys.executable, "-m", "tools.benchmark", "rules", "frame", "--json"]
    command.append(f"--passes={PASSES_IN_A_TURN}")
    if workload is QUICK:
        command.append("--quick")
    elif workload.trains:
        command.append(f"--trains={workload.trains}")
    report = json.loads(subprocess.check_output(command, cwd=checkout))
    return {name: report[name]["measured"] for name in COMPARED}
