import hashlib
from dataclasses import replace

import pytest

from monorail.profile import level_catalog
from monorail.rules.outcome import Outcome
from monorail.runs.replay.storage import proof_path, save_replay
from monorail.tiled import load_train
from tests.scenes import sample_levels


def test_a_campaign_train_keeps_its_records_wherever_the_game_is_and_a_copy_has_its_own(tmp_path):
    train = level_catalog.campaign()[0]
    copy = tmp_path.resolve() / train.name
    assert level_catalog.save_name(train) == train.stem
    # Saved records are filed under this name, so it may never change.
    digest = hashlib.sha256(bytes(copy)).hexdigest()
    assert level_catalog.save_name(copy) == f"{train.stem}-{digest[:8]}"


@pytest.mark.parametrize(
    "change", [{"level_identity": "0"}, {"level_identity": "z"}, {"outcome": Outcome.FELL}]
)
def test_only_a_win_on_the_train_as_it_is_now_is_a_proof(tmp_path, change):
    path = sample_levels.flatcar().save(tmp_path)
    train = load_train(path)
    assert level_catalog.load_proof(train) is None
    proof = sample_levels.prove(path)
    assert level_catalog.load_proof(train) == proof
    save_replay(replace(proof, **change), proof_path(path))
    assert level_catalog.load_proof(train) is None
