"""Smoke-tests an installed or bundled game: python -m tools.trial_run PROGRAM

It runs in an empty folder outside this checkout, so it has only what was shipped with it.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from monorail.profile import level_catalog
from monorail.runs.replay.storage import proof_path
from monorail.workshop.new_project import PROJECT, STARTER

_SECONDS_OF_PLAY = 3
_TIMEOUT = 120  # seconds


def trial_run(program: Sequence[str]) -> None:
    """Exits at the first thing that goes wrong."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for level in (*level_catalog.campaign(), level_catalog.practice_yard()):
            proof = Path(shutil.copy(proof_path(level), folder))  # it must find its own level
            _run([*program, "replay", proof.name, "--verify"], folder)
        kit = folder / "my train"
        _run([*program, "new", kit.name], folder)
        _run(_tiled_command("F6", kit), folder)
        _run([*program, "picture", str(kit / STARTER), "train.png"], folder)
        _run([*program, "prove", str(kit / STARTER), "--ace"], folder)  # starts a second process
        _run([*program, "add", kit.name, "second"], folder)
        _run([*program, "copy", kit.name, "sounds/jump"], folder)  # which needs its own decoder
        _run([*program, "pack", kit.name, "pack.zip"], folder)
        _run([*program, "install", "pack.zip"], folder)
        _play(_tiled_command("F5", kit), folder / "designer")
        _play(program, folder / "player")
        for game in ("tag", "wikit"):
            _play([*program, "lounge", game], folder / game)


def _tiled_command(shortcut: str, kit: Path) -> list[str]:
    menu = json.loads((kit / PROJECT).read_bytes())["commands"]
    entry = next(entry for entry in menu if entry["shortcut"] == shortcut)
    words = [entry["command"], *shlex.split(entry["arguments"])]
    return [word.replace("%mapfile", str(kit / STARTER)) for word in words]


def _run(command: Sequence[str], folder: Path) -> None:
    done = subprocess.run(
        command, cwd=folder, env=_headless_environment(folder), capture_output=True
    )
    output = (done.stdout + done.stderr).decode("ascii", "backslashreplace").replace("\r", "")
    if done.returncode:
        sys.exit(f"{shlex.join(command)} failed:\n{output}")
    print(output, end="", flush=True)


def _play(command: Sequence[str], folder: Path) -> None:
    """The game makes the player's folder as it starts, and would leave any crash log there."""
    folder.mkdir()
    home, deadline = folder / "home", time.monotonic() + _TIMEOUT
    with subprocess.Popen(command, cwd=folder, env=_headless_environment(folder)) as game:
        while game.poll() is None and not home.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(_SECONDS_OF_PLAY)
        playing = game.poll() is None and home.exists()
        game.kill()
    logs = [log.read_text(encoding="utf-8") for log in home.glob("crashes/*/*.txt")]
    if logs or not playing:
        sys.exit("\n".join([f"{shlex.join(command)} did not play.", *logs]))
    print(f"{shlex.join(command)}: plays", flush=True)


def _headless_environment(folder: Path) -> dict[str, str]:
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return os.environ | drivers | {"MONORAIL_HOME": str(folder / "home"), "PYTHONPATH": ""}


if __name__ == "__main__":
    trial_run(sys.argv[1:] or sys.exit(__doc__))
