"""Every command, flag and exit code of the first release."""

import json
import shutil
import socket
import tomllib
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pygame
import pytest

from monorail import Buttons, load_level, load_replay
from tests.released.commands import ROOT, in_a_window, monorail, run_module
from tests.released.maps import SAMPLES, Map, two_cars

LEVEL = SAMPLES / "small" / "two-cars.tmx"
REPLAY = LEVEL.with_suffix(".replay")
TOOL_FLAGS = {
    "art": [],
    "benchmark": ["--json"],
    "comfort": [],
    "difficulty": ["--rides", "--rhythms"],
    "kill_saves": ["--kills", "--copies", "--seed"],
    "prove_endless": ["--seeds", "--rides"],
    "renew_proofs": ["--all", "--seconds"],
    "soak": ["--frames", "--seed"],
    "sound": [],
    "tag_figures": ["--matches", "--seed"],
}


@pytest.fixture
def uncrossable(tmp_path):
    train = Map()
    train.car(0, 10)
    train.car(480, 10)
    train.put("hero", 40)
    train.put("brake", 600)
    return train.save(tmp_path / "uncrossable.tmx")


def pixels(path):
    return pygame.image.tobytes(pygame.image.load(path), "RGB")


def test_the_installed_command_is_the_same_program(monkeypatch):
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    module, function = scripts["monorail"].split(":")
    monkeypatch.setattr("sys.argv", ["monorail", "check", str(LEVEL)])
    assert getattr(import_module(module), function)() == 0


def test_no_command_opens_the_game_and_ctrl_c_closes_it_as_cleanly_as_sigterm(home):
    assert in_a_window(closed_by="SIGINT").stderr == ""
    assert (home / "settings.ini").is_file()


def test_play_takes_a_car_players_and_a_seed_and_records_as_it_closes(tmp_path):
    out = tmp_path / "ride.replay"
    flags = ["--car", 2, "--players", 2, "--seed", 77, "--record", out]
    in_a_window("play", LEVEL, *flags, steps=[("tap", "Z"), ("tap", "K"), ("tap", "X")])
    replay = load_replay(out)
    assert (replay.seed, len(replay.inputs[0])) == (77, 2)
    assert any(Buttons.SHOOT in first for first, _ in replay.inputs)
    assert json.loads(out.read_bytes())["car"] == 1
    assert monorail("replay", out, "--verify").code == 0


def test_play_watch_reloads_on_a_save_and_records_as_the_attempt_ends(tmp_path):
    level, out = two_cars(title="Before").save(tmp_path / "train.tmx"), tmp_path / "ride.replay"
    edited = two_cars(title="After the save", time=0.1).save(tmp_path / "edited.tmx")
    steps = [("copy", edited, level), ("tap until written", "X", out, "After the save")]
    in_a_window("play", level, "--watch", "--record", out, steps=steps)
    assert json.loads(out.read_bytes())["level_title"] == "After the save"


def test_replay_shows_a_run():
    assert in_a_window("replay", REPLAY).stderr == ""


def test_lounge_opens_wikit():
    assert in_a_window("lounge", "wikit").stderr == ""


def test_lounge_opens_tag_with_a_wiki_on_offer():
    with socket.create_server(("127.0.0.1", 0)) as wiki:
        address = f"http://127.0.0.1:{wiki.getsockname()[1]}/"
        assert in_a_window("lounge", "tag", "--wiki", address).stderr == ""


def test_check_exits_1_only_for_an_error(uncrossable, tmp_path):
    empty = Map().save(tmp_path / "empty.tmx")
    warned, failed = monorail("check", LEVEL, uncrossable), monorail("check", LEVEL, empty)
    assert (warned.code, failed.code) == (0, 1)
    assert "warning" in warned.out
    assert "empty.tmx" in failed.out


def test_check_json_has_the_documented_fields(uncrossable):
    done = monorail("check", LEVEL, uncrossable, "--json")
    clean, warned = json.loads(done.out)["levels"]
    assert done.code == 0
    assert clean.items() >= {"level": str(LEVEL), "errors": 0, "warnings": 0}.items()
    assert (clean["problems"], warned["errors"], warned["warnings"]) == ([], 0, 1)
    (problem,) = warned["problems"]
    assert problem.items() >= {"severity": "warning", "layer": "things", "object_id": 1}.items()
    assert Path(problem["file"]) == uncrossable
    assert [type(number) for number in problem["tile"]] == [int, int]
    assert "gap" in problem["cause"]
    assert problem["cure"]


def test_prove_saves_draws_and_sends_the_pilot(tmp_path):
    out, picture = tmp_path / "proof.replay", tmp_path / "route.png"
    flags = ["--out", out, "--seconds", 100, "--seed", 5, "--picture", picture]
    plain, ridden = monorail("prove", LEVEL, *flags), monorail("prove", LEVEL, "--rides", 1)
    assert (plain.code, ridden.code) == (0, 0)
    assert "ride" in ridden.out.lower()
    assert (load_replay(out).seed, json.loads(out.read_bytes())["outcome"]) == (5, "won")
    assert monorail("replay", out, "--verify").code == 0
    assert len(set(pixels(picture))) > 1


def test_prove_exits_1_when_it_finds_no_win(uncrossable):
    assert monorail("prove", uncrossable, "--seconds", 0.1).code == 1


def test_picture_draws_the_train_and_a_route(tmp_path):
    plain, routed = tmp_path / "plain.png", tmp_path / "routed.png"
    assert monorail("picture", LEVEL, plain).code == 0
    assert monorail("picture", LEVEL, routed, "--route", REPLAY).code == 0
    assert pixels(plain) != pixels(routed)


def test_new_writes_a_train_and_the_kit_which_can_be_moved(tmp_path):
    assert monorail("new", tmp_path / "made").code == 0
    folder = shutil.move(tmp_path / "made", tmp_path / "moved")
    assert [path.name for path in folder.glob("*.tmx")] == ["train.tmx"]
    assert (folder / "monorail.tiled-project").is_file()
    assert (folder / "templates" / "car.tx").is_file()
    assert load_level(folder / "train.tmx")


@pytest.mark.parametrize(
    "arguments",
    [
        ["dance"],
        ["play"],
        ["play", LEVEL, "--players", 0],
        ["play", LEVEL, "--car", 3],
        ["play", LEVEL, "--seed", "seven"],
        ["check"],
        ["prove", LEVEL, "--rides", "many"],
        ["replay"],
        ["picture", LEVEL],
        ["new"],
        ["lounge", "nothing"],
    ],
)
def test_wrong_usage_exits_2(arguments):
    assert monorail(*arguments).code == 2


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize("command", ["play", "check", "prove", "replay", "picture"])
def test_a_bad_file_exits_1_and_is_named(command, exists, tmp_path):
    bad = tmp_path / "bad-file.tmx"
    if exists:
        bad.write_text("<map")
    done = monorail(command, bad, *([tmp_path / "out.png"] if command == "picture" else []))
    assert done.code == 1
    assert bad.name in done.out + done.err


@pytest.mark.parametrize("tool", TOOL_FLAGS)
def test_a_tool_starts_and_keeps_its_flags(tool):
    done = run_module(f"tools.{tool}", "--help")
    assert done.code == 0
    assert [word for word in ("usage", *TOOL_FLAGS[tool]) if word not in done.out] == []


def test_trial_run_starts_and_asks_for_a_program():
    done = run_module("tools.trial_run")
    assert done.code == 1
    assert "PROGRAM" in done.err


@pytest.mark.parametrize("tool", ["bundle", "kit", "showreel", "verify"])
def test_a_tool_that_would_rewrite_the_checkout_imports_and_has_an_entry_point(tool):
    module = import_module(f"tools.{tool}")
    if hasattr(module, "__path__"):
        assert find_spec(f"tools.{tool}.__main__")
    else:
        assert '__name__ == "__main__"' in Path(module.__file__).read_text("utf-8")
