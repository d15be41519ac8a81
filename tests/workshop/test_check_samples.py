"""Small maps, each with one sort of mistake or with what only looks like one."""

from pathlib import Path

import pytest

from monorail import commands
from monorail.workshop.check import check_level

SAMPLES = Path(__file__).parent / "samples"
WARNINGS = {
    "pin-clears-wall": [],
    "tower": [],
    "keg-opens-floor": [],
    "long-gust": [],
    "back-for-ladder": [],
    "fuse-too-short": ["The fuse of car 1 is 0.5 s"],
    "par-out-of-reach": ["The par is 1 s"],
    "wrong-owner": ["on a car", "on a gunman", "on an ambush", "on a crate"],
    "odd-text": ["lacks: 月 (U+6708).", "did you mean {jump}?", "列", "will not fit"],
    "endless-brake": ["brake does nothing"],
    "brake-before-boss": ["the leader, cannot be reached"],
}


@pytest.mark.parametrize("name", WARNINGS)
def test_a_sample_has_just_its_own_warnings(name):
    problems = check_level(SAMPLES / f"{name}.tmx")
    for problem, words in zip(problems, WARNINGS[name], strict=True):
        assert words in problem.cause


def test_warnings_do_not_fail_the_command(capsys):
    assert commands.check([SAMPLES / "odd-text.tmx"], json=False) == 0
    assert "4 warnings" in capsys.readouterr().out
