import json
import os
import shlex
import subprocess

import pytest

from monorail.cli import main
from monorail.workshop.check import check_level
from monorail.workshop.new_project import PROJECT, STARTER, TEMPLATES, YARD, new_train


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_there_is_one_map_at_the_top_and_it_and_the_yard_have_no_problems(starter):
    assert list(starter.parent.glob("*.tmx")) == [starter]
    assert check_level(starter) == check_level(starter.parent / YARD) == []


def test_the_check_command_runs_this_installation_as_tiled_would(starter):
    commands = json.loads((starter.parent / PROJECT).read_bytes())["commands"]
    assert [command["shortcut"] for command in commands] == ["F5", "F6", "F7", ""]
    check = commands[1]
    arguments = [word.replace("%mapfile", str(starter)) for word in shlex.split(check["arguments"])]
    said = subprocess.check_output(
        [check["command"], *arguments],
        cwd=check["workingDirectory"],
        env=os.environ | {"PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert f"{starter}: no problems" in said


@pytest.mark.parametrize("name", [STARTER, PROJECT, TEMPLATES])
def test_a_file_in_the_way_is_named_and_nothing_is_written(tmp_path, name):
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(OSError, match=f"{name.name} .* nothing was written"):
        new_train(tmp_path)
    assert contents(tmp_path) == before


def test_other_files_in_the_folder_are_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert new_train(tmp_path).is_file()
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("command", ["play", "check", "prove"])
def test_naming_the_project_says_what_to_name_instead(starter, command, capsys):
    assert main([command, str(starter.with_name("monorail.tiled-project"))]) == 1
    said = "".join(capsys.readouterr())
    assert said.count("error:") == 1
    assert "is a Tiled project, not a map. Name one of its maps, such as train.tmx" in said
