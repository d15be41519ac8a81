"""The packs that come with the game are held to the campaign's standard of proof."""

import shutil

import pytest

from monorail import folders
from monorail.cli import main
from monorail.packs import load_pack
from monorail.profile.level_catalog import practice_yard
from monorail.rules.outcome import Outcome
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.runs.replay.verification import verify
from monorail.tiled import load_level
from monorail.workshop.check import check_pack

PACKS = [load_pack(folder) for folder in sorted((folders.LEVELS / "samples").iterdir())]
TRAINS = [train for pack in PACKS for train in pack.trains]


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.folder.name)
def test_it_has_no_warning_even_after_it_is_sent(pack, tmp_path):
    assert main(["pack", str(pack.folder), str(tmp_path / "sent.zip")]) == 0
    assert not any(check_pack(tmp_path / "sent.zip").values())


@pytest.mark.parametrize("path", TRAINS, ids=lambda path: path.stem)
def test_its_proofs_win_with_room_under_par_and_within_the_ace_time(path):
    level = load_level(path)
    for ace, allowed in [(False, level.par / 1.15), (True, level.ace)][: 1 + level.down_shot]:
        proof = load_replay(proof_path(path, ace))
        assert verify(proof, level).ok
        assert (proof.outcome, proof.ticks <= allowed) == (Outcome.WON, True)


@pytest.mark.parametrize("path", [TRAINS[0], practice_yard()], ids=lambda path: path.stem)
def test_a_replay_of_a_train_that_comes_with_the_game_finds_it_from_anywhere(path, tmp_path):
    assert main(["replay", shutil.copy(proof_path(path), tmp_path), "--verify"]) == 0
