"""An endless train is dealt car by car, so a replay may not start just anywhere on it."""

from dataclasses import replace

import pytest

from monorail.cli import main
from monorail.runs.replay.storage import save_replay
from monorail.tiled import load_level
from tests.runs.recordings import recorded
from tests.scenes.sample_levels import library


def test_a_replay_that_starts_far_along_is_refused(tmp_path, capsys):
    level, path = library().save(tmp_path), tmp_path / "far.replay"
    save_replay(replace(recorded([0], load_level(level), level), car=999_999), path)
    assert main(["replay", str(path), "--verify"]) == 1
    assert '"car" is not from 0 to 30000' in capsys.readouterr().err


def test_no_such_replay_is_recorded(tmp_path, capsys):
    level, path = library().save(tmp_path), tmp_path / "far.replay"
    with pytest.raises(SystemExit):
        main(["play", str(level), "--car", "30001", "--record", str(path)])
    assert "past car 30,000" in capsys.readouterr().err
