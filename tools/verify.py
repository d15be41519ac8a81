"""Runs every check, first installing the tools into .venv: python tools/verify.py [CHECK...]"""

import subprocess
import sys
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


def passes(name: str) -> bool:
    print(f"\n== {name}", flush=True)
    return subprocess.run([sys.executable, *CHECKS[name]], cwd=ROOT).returncode == 0


def main() -> int:
    bootstrap(OLDEST_PYTHON, extras=["dev"])
    chosen = sys.argv[1:] or list(CHECKS)
    if unknown := [name for name in chosen if name not in CHECKS]:
        sys.exit(f"There is no check called {unknown[0]!r}. There are: {', '.join(CHECKS)}")
    failed = [name for name in chosen if not passes(name)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
