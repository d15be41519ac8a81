"""Runs every check, first installing the tools into .venv: python tools/verify.py [CHECK...]"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from main import OLDEST_PYTHON
from tools.bootstrap import ROOT, bootstrap

# Arguments for Python. The tools' own launchers stop working when a checkout is moved.
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter import cli; cli.lint_imports_command()"],
    "pytest": ["-m", "pytest", "-n", "auto", "--dist", "loadfile"],
}


def run(name: str, is_live: bool) -> "subprocess.CompletedProcess[bytes]":
    output, errors = (None, None) if is_live else (subprocess.PIPE, subprocess.STDOUT)
    return subprocess.run([sys.executable, *CHECKS[name]], cwd=ROOT, stdout=output, stderr=errors)


def failures(names: list[str]) -> list[str]:
    """The others run beside the last, in the time that its tests wait, and report after it."""
    *others, last = names
    with ThreadPoolExecutor(1) as beside:
        waiting = beside.map(partial(run, is_live=False), others)
        print(f"\n== {last}", flush=True)
        results = {last: run(last, is_live=True)}
        for name, result in zip(others, waiting, strict=True):
            print(f"\n== {name}\n{result.stdout.decode(errors='replace')}", end="", flush=True)
            results[name] = result
    return [name for name in names if results[name].returncode]


def main() -> int:
    bootstrap(OLDEST_PYTHON, extras=["dev"])
    chosen = sys.argv[1:] or list(CHECKS)
    if unknown := [name for name in chosen if name not in CHECKS]:
        sys.exit(f"There is no check called {unknown[0]!r}. There are: {', '.join(CHECKS)}")
    failed = failures(chosen)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
