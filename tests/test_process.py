"""The program in awkward surroundings: no console, an early Ctrl+C, names that are not UTF-8."""

import os
import shutil
import subprocess
import sys

import pytest

from monorail.cli import main
from tests.real_window import ROOT
from tests.tiled.maps import Draft

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and pipes")
COMMANDS = {
    "prove train.tmx --out win.replay": 0,
    "check train.tmx --json": 0,
    "check missing.tmx": 1,
    "picture missing.tmx out.png": 1,
    "new project": 0,
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Draft().save(tmp_path)
    return tmp_path


def broken_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    return os.fdopen(writing, "w")


def python(*arguments, **options):
    options = {"cwd": ROOT, "stderr": subprocess.PIPE, "timeout": 120} | options
    return subprocess.run([sys.executable, *arguments], **options)


@pytest.mark.parametrize("console", ["closed", "a broken pipe"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_ends_the_same_if_nobody_reads_it(command, console, folder, monkeypatch):
    with broken_pipe() as pipe, monkeypatch.context() as patch:
        for name in ("stdout", "stderr"):
            patch.setattr(sys, name, None if console == "closed" else pipe)
        assert main(command.split()) == COMMANDS[command]
    assert (folder / "win.replay").exists() == ("--out" in command)


def test_a_broken_pipe_is_not_reported_as_the_process_exits(folder):
    with broken_pipe() as pipe:
        done = python("-m", "monorail", "check", folder / "train.tmx", stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_report_that_is_lost_to_a_full_disk_is_a_failure(folder, monkeypatch, capsys):
    with open("/dev/full", "w") as full, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(sys, "stdout", full)
        assert main(["check", "train.tmx"]) == 1
    assert "No space" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("start", "module", "code"),
    [
        ("run_module('monorail', run_name='__main__')", "pygame", 130),
        ("run_path('main.py', run_name='__main__')", "tomllib", -2),
        ("run_module('tools.renew_proofs', run_name='__main__')", "argparse", -2),
    ],
)
def test_ctrl_c_during_the_imports_leaves_no_traceback(start, module, code):
    program = (
        "import runpy, signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.addaudithook(lambda event, about: event == 'import'"
        f" and about[0] == '{module}' and signal.raise_signal(signal.SIGINT))\n"
        f"runpy.{start}"
    )
    done = python("-c", program)
    assert (done.returncode, done.stderr) == (code, b"")


@pytest.fixture
def latin_1(tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    try:
        folder.mkdir()
    except OSError:
        pytest.skip("this disk takes only UTF-8 names")
    return folder


def test_a_level_in_a_folder_that_is_not_utf_8_is_drawn_and_its_replay_verifies(latin_1, folder):
    level = latin_1 / os.fsdecode(b"tr\xe4in.tmx")
    shutil.copy("train.tmx", latin_1)
    shutil.copy("train.tmx", level)
    shutil.copy("tiles.png", latin_1)
    assert main(["picture", "train.tmx", "plain.png"]) == 0
    assert main(["picture", str(latin_1 / "train.tmx"), str(latin_1 / "odd.png")]) == 0
    assert (latin_1 / "odd.png").read_bytes() == (folder / "plain.png").read_bytes()
    (folder / "train.tmx").unlink()
    assert main(["prove", str(level), "--out", "win.replay"]) == 0
    assert main(["replay", "win.replay", "--verify"]) == 0


def test_the_game_and_the_players_folder_may_be_in_one_that_is_not_utf_8(latin_1, monkeypatch):
    shutil.copytree(ROOT / "monorail", latin_1 / "monorail")
    for name in ("assets", "levels"):
        (latin_1 / name).symlink_to(ROOT / name)
    monkeypatch.setenv("MONORAIL_HOME", str(latin_1 / "home"))
    program = (
        "import pygame; from monorail.cli import main; from monorail.shell import SceneStack\n"
        "draw = SceneStack.draw\n"
        "SceneStack.draw = lambda it, *a: (\n"
        "    draw(it, *a), print(pygame.mixer.music.get_busy()), it.quit())\n"
        "raise SystemExit(main([]))"
    )
    done = python("-c", program, cwd=latin_1, stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"True\n", b"")
    assert (latin_1 / "home" / "settings.ini").is_file()
