"""The commands as a script or a designer meets them: exit codes, messages and files."""

import json
import os
import re
import signal
import subprocess
import sys

import pygame
import pytest

import monorail
from monorail import folders
from monorail.cli import main
from tests.real_window import ROOT
from tests.tiled.maps import Draft, give


@pytest.fixture
def level(tmp_path):
    return str(Draft().save(tmp_path))


@pytest.fixture
def impassable(tmp_path):
    draft = Draft(cars=3)
    draft.things.remove(draft.cars[1])
    draft.cells[draft.body] = {
        cell: gid for cell, gid in draft.cells[draft.body].items() if not 10 <= cell[0] < 20
    }
    give(draft.root, {"time": 5.0})  # so that the prover soon runs out of things to try
    return str(draft.save(tmp_path, "impassable.tmx"))


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, **options
    )


@pytest.mark.parametrize(
    "arguments",
    [
        "ride",
        "play",
        "play LEVEL --players 3",
        "play LEVEL --car 0",
        "play LEVEL --car 3",
        "play LEVEL --seed x",
        "prove LEVEL --seconds -1",
        "prove LEVEL --seconds nan",
        "picture LEVEL",
    ],
)
def test_wrong_usage_exits_2(arguments, level, capsys):
    with pytest.raises(SystemExit) as stop:
        main([level if word == "LEVEL" else word for word in arguments.split()])
    assert stop.value.code == 2
    assert "error:" in capsys.readouterr().err


@pytest.mark.parametrize("content", [None, b"", b"<map", b"\x00\xff" * 50])
@pytest.mark.parametrize(
    "command", ["play", "check", "prove", "replay", "replay --verify", "picture out.png"]
)
def test_a_bad_file_exits_1_with_its_name(command, content, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / "wreck.tmx").write_bytes(content)
    name, *rest = command.split()
    assert main([name, "wreck.tmx", *rest]) == 1
    assert "wreck.tmx" in "".join(capsys.readouterr())


@pytest.mark.parametrize("command", ["play LEVEL --record", "prove LEVEL --out", "picture LEVEL"])
def test_a_file_that_cannot_be_written_is_named(command, level, tmp_path, capsys):
    words = [level if word == "LEVEL" else word for word in command.split()]
    assert main([*words, str(tmp_path / "nowhere" / "out.png")]) == 1
    assert "out.png" in capsys.readouterr().err


def test_a_proof_is_saved_verifies_and_can_be_played_through_the_public_names(level, tmp_path):
    out = str(tmp_path / "win.replay")
    assert main(["prove", level, "--out", out, "--seed", "5"]) == 0
    assert main(["replay", out, "--verify"]) == 0
    replay = monorail.load_replay(out)
    world = monorail.World(monorail.load_level(level), seed=replay.seed)
    for buttons in replay.inputs:
        world.step(*buttons)
    assert (replay.seed, world.outcome) == (5, monorail.Outcome.WON)


def test_a_replay_fails_to_verify_once_its_level_plays_differently(level, tmp_path, capsys):
    out = str(tmp_path / "win.replay")
    main(["prove", level, "--out", out])
    draft = Draft()
    draft.brake.set("x", "220")
    draft.save(tmp_path)
    assert main(["replay", out, "--verify"]) == 1
    assert "level has changed" in capsys.readouterr().out


def test_a_gap_too_wide_is_a_warning_to_check_and_a_failure_to_prove(
    impassable, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("monorail.runs.prover.runner.DEFAULT_PATIENCE", 20_000)
    assert main(["check", impassable]) == 0
    assert re.search("warning.*gap", capsys.readouterr().out)
    out, picture = tmp_path / "win.replay", tmp_path / "deaths.png"
    assert main(["prove", impassable, "--out", str(out), "--picture", str(picture)]) == 1
    assert "no route found" in capsys.readouterr().out
    assert (out.exists(), picture.exists()) == (False, True)


def test_prove_reports_the_fallible_pilots_rides(level, capsys):
    assert main(["prove", level, "--rides", "3"]) == 0
    assert "of 3 rides" in capsys.readouterr().out


def test_a_new_train_checks_clean_and_has_a_picture_and_is_never_overwritten(tmp_path, capsys):
    folder = tmp_path / "mein Zug é"
    assert main(["new", str(folder)]) == 0
    (level,) = map(str, folder.glob("*.tmx"))
    assert main(["check", level]) == 0
    assert "no problems" in capsys.readouterr().out
    assert main(["picture", level, str(tmp_path / "train.png")]) == 0
    assert pygame.image.load(tmp_path / "train.png").width > 640
    assert main(["new", str(folder)]) == 1


@pytest.mark.parametrize("program", [["main.py"], ["-m", "monorail"]])
def test_check_prints_nothing_but_json_for_scripts(program, level):
    done = python(*program, "check", level, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["levels"][0]["problems"] == []


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_prove_stops_cleanly_when_told_to(stop):
    longest = str(max(folders.CAMPAIGN.glob("*.tmx")))
    with subprocess.Popen(
        [sys.executable, "-m", "monorail", "prove", longest, "--rides", "1000"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as prover:
        assert "car 1 of" in prover.stdout.readline()
        prover.send_signal(getattr(signal, stop))
        out, err = prover.communicate()
    assert (prover.returncode, "interrupted" in out, "Traceback" in err) == (1, True, False)


def test_the_manuals_example_runs_with_no_display():
    manual = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    done = python("-c", example, env=os.environ | {"SDL_VIDEODRIVER": "none at all"})
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_title_is_reached_without_importing_the_designers_tools():
    program = (
        "import sys; from monorail.cli import main\n"
        "from monorail.scenes.menus.title import TitleScene\n"
        "TitleScene.draw_foreground = lambda t, _: (print(*sys.modules), t.game.scenes.quit())\n"
        "main([])"
    )
    imported = set(python("-c", program, check=True).stdout.split())
    workshop = ("workshop.check", "workshop.new_project", "workshop.picture")
    tools = ("runs.prover", "runs.pilot", "packs.archive", "packs.story", *workshop)
    assert "monorail.scenes.menus.title" in imported
    assert not imported & {f"monorail.{tool}" for tool in (*tools, "lounge")}


@pytest.mark.parametrize(
    ("name", "scene"), [("tag", "TagSetupScene"), ("wikit", "WikitSetupScene")]
)
def test_lounge_goes_straight_into_a_game_even_without_openssl(name, scene):
    program = (
        "import sys; sys.modules['ssl'] = None\n"
        "from monorail.cli import main; from monorail.shell import SceneStack\n"
        "draw = SceneStack.draw\n"
        "SceneStack.draw = lambda it, *a: (\n"
        "    draw(it, *a), print(type(it.top).__name__), it.quit())\n"
        f"raise SystemExit(main(['lounge', '{name}']))"
    )
    assert python("-c", program, check=True).stdout.split() == [scene]


@pytest.mark.parametrize(
    "words", [["chess"], ["wikit", "--wiki", "x"], ["tag", "--wiki", "ftp://x"]]
)
def test_a_wrong_lounge_command_is_wrong_usage(words):
    with pytest.raises(SystemExit) as stopped:
        main(["lounge", *words])
    assert stopped.value.code == 2
