"""The whole `prove` command beside the first release's, on that release's first train."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.compare import FIRST_RELEASE, export
from tools.benchmark.measurement import Measurement, Workload
from tools.bootstrap import ROOT


def measure(workload: Workload) -> Iterator[Measurement]:
    return _compare(workload, "prove", at_least=2)


def measure_rides(workload: Workload) -> Iterator[Measurement]:
    """With the fallible pilot's forty rides too, which take minutes."""
    return _compare(workload, "prove --rides 40", at_least=3)


def _compare(workload: Workload, command: str, at_least: int) -> Iterator[Measurement]:
    """The two take turns, and each counts at its best pass."""
    options = command.split()[1:]
    with tempfile.TemporaryDirectory() as folder:
        release = export(FIRST_RELEASE, Path(folder))
        level = min((release / "levels" / "campaign").glob("*.tmx"))
        for checkout in (release, ROOT):  # compiles the modules
            _prove(checkout, level, "--seconds=0", check=False)
        passes = [
            (*_prove(release, level, *options), *_prove(ROOT, level, *options))
            for _ in range(workload.passes)
        ]
    old_wall, old_cpu, wall, cpu = map(min, zip(*passes, strict=True))
    for clock, new, old in (("wall clock", wall, old_wall), ("CPU", cpu, old_cpu)):
        if new:  # Windows does not count a child's CPU time
            # Rides share out evenly, so two cores need only half the saving in CPU time.
            target = at_least / 2 if options and clock == "CPU" else at_least
            name, details = f"{command}, {clock}", {"revision_s": old}
            yield Measurement(
                name, new, "s", old / new, "as fast", at_least=target, details=details
            )


def _prove(checkout: Path, level: Path, *options: str, check: bool = True) -> tuple[float, float]:
    """Seconds by the wall clock, and of CPU in all its processes."""
    command = [sys.executable, "-m", "monorail", "prove", str(level), *options]
    started, before = time.perf_counter(), os.times()
    subprocess.run(command, cwd=checkout, stdout=subprocess.DEVNULL, check=check)
    wall, after = time.perf_counter() - started, os.times()
    user = after.children_user - before.children_user
    return wall, user + after.children_system - before.children_system
