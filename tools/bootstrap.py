"""Installs the dependencies of a script in this checkout, using only the standard library.

If the running Python has them all, nothing happens. Otherwise the script restarts in .venv, which
installs what it lacks. Each launch checks what is really installed, so no record can go stale.

Python 3.8 must be able to import this module, and to call `venv_works` and `restart_in_venv`.
"""

from __future__ import annotations

import importlib
import operator
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

_REQUIREMENT = re.compile(
    r"(?P<name>[\w.-]+)(?P<versions>[^;]*)(?:; *python_version(?P<pythons>.+))?"
)
_COMPARISON = re.compile(r" *(<=|>=|==|!=|<|>) *['\"]?([\d.]+)['\"]? *")
_OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_INTERRUPTED = 130  # the shells' exit code for Ctrl+C


def bootstrap(oldest_python: tuple[int, int], extras: Sequence[str] = ()) -> None:
    """Return only in a Python that has the dependencies, restarting the script if need be."""
    wanted = requirements(extras)
    if not _missing(wanted):
        return
    # SIGTERM is made to raise, so that pip is stopped too and not left running.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if not (VENV.exists() and VENV.samefile(sys.prefix)):
            if not venv_works(oldest_python):
                _make_venv()
            restart_in_venv()
        _install(wanted)
    except KeyboardInterrupt:
        _notify("Set-up was interrupted. Run the same command again to finish it.")
        sys.exit(_INTERRUPTED)
    except OSError as error:
        sys.exit(
            f"Could not set up {VENV}: {error}\nThe game must be in a folder you can write to."
        )
    finally:
        signal.signal(signal.SIGTERM, previous)


def requirements(extras: Sequence[str] = ()) -> list[str]:
    import tomllib  # new in Python 3.11

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = [each for extra in extras for each in project["optional-dependencies"][extra]]
    return [*project["dependencies"], *optional]


def is_met(requirement: str) -> bool:
    """Understands `name>=1.2,<2; python_version < '3.14'`, and raises ValueError at any more."""
    parts = _REQUIREMENT.fullmatch(requirement)
    if parts is None:
        raise ValueError(f"{requirement!r} is too intricate for {__name__}")
    if not _satisfies(sysconfig.get_python_version(), parts["pythons"] or ""):
        return True
    version = _installed_version(parts["name"])
    return version is not None and _satisfies(version, parts["versions"])


def _satisfies(version: str, comparisons: str) -> bool:
    for comparison in filter(None, comparisons.split(",")):
        parts = _COMPARISON.fullmatch(comparison)
        if parts is None:
            raise ValueError(f"{comparison!r} is too intricate for {__name__}")
        if not _OPERATORS[parts[1]](_release(version), _release(parts[2])):
            return False
    return True


def _release(version: str) -> list[int]:
    """2.5, 2.5.0 and 2.5.0.dev1 are all [2, 5, 0, 0]."""
    numbers = [int(number) for number in re.findall(r"\d+", re.split(r"[^\d.]", version)[0])]
    return numbers + [0] * (4 - len(numbers))


def _installed_version(name: str) -> str | None:
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return None
    # The list of a package's files is the last thing written: without it, some may be missing.
    return package.version if package.read_text("RECORD") else None


def _has_plain_pygame() -> bool:
    """It shares a folder with pygame-ce, so with both installed neither can be trusted."""
    return any(metadata.distributions(name="pygame"))


def _missing(wanted: Sequence[str]) -> list[str]:
    conflicting = ("pygame-ce",) if _has_plain_pygame() else ()
    return [each for each in wanted if each.startswith(conflicting) or not is_met(each)]


def venv_works(oldest_python: tuple[int, int]) -> bool:
    """It may be half made, come from another machine, or have outlived its Python."""
    checks = (
        f"import os, sys, sysconfig; sys.exit(sys.version_info < {oldest_python}"
        " or sys.prefix == sys.base_prefix or not os.path.isdir(sysconfig.get_path('purelib')))"
    )
    try:
        return subprocess.run([VENV_PYTHON, "-c", checks], capture_output=True).returncode == 0
    except OSError:
        return False


def _make_venv() -> None:
    try:
        import venv
    except ImportError:
        _ask_for_venv_package()
    venv.create(VENV, clear=True, symlinks=sys.platform != "win32")


def restart_in_venv() -> NoReturn:
    command = [str(VENV_PYTHON), *sys.argv]
    if sys.platform == "win32":  # there is no true exec, but Ctrl+C reaches the child by itself
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(VENV_PYTHON, command)


def _install(wanted: Sequence[str]) -> None:
    _notify(
        f"Some dependencies are missing: {_joined(_missing(wanted))}\nInstalling them in {VENV}"
    )
    for package in Path(sysconfig.get_path("purelib")).glob("*.dist-info"):
        if not (package / "RECORD").exists():  # half installed, yet pip would take it for whole
            shutil.rmtree(package)
    if _installed_version("pip") is None:  # a new .venv has none, nor has one made by uv
        made = subprocess.run([sys.executable, "-m", "ensurepip"], capture_output=True)
        if made.returncode != 0:
            _ask_for_venv_package()
    if _has_plain_pygame():
        _notify("Replacing pygame with pygame-ce: the two cannot share a .venv.")
        _pip("uninstall", "--yes", "pygame", "pygame-ce")
    _pip("install", "--prefer-binary", "--retries=2", "--no-warn-script-location", *wanted)
    if missing := _missing(wanted):
        sys.exit(f"Still missing: {_joined(missing)}\nIs another version on your PYTHONPATH?")
    _notify("Installed.")


def _pip(*arguments: str) -> None:
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    if subprocess.run(command, stdout=sys.stderr).returncode != 0:
        sys.exit(
            "Could not install the dependencies; pip's reason is above. They have to be "
            "downloaded once, so check the network connection and run the same command again."
        )
    importlib.invalidate_caches()


def _ask_for_venv_package() -> NoReturn:
    sys.exit(
        "This Python cannot set up a virtual environment with pip in it. On Debian or Ubuntu, run\n"
        f"    sudo apt install python{sysconfig.get_python_version()}-venv\n"
        "and then the same command again."
    )


def _joined(wanted: Sequence[str]) -> str:
    return " ".join(requirement.partition(";")[0] for requirement in wanted)


def _notify(notice: str) -> None:
    print(notice, file=sys.stderr, flush=True)
