import numpy as np
import pytest
import soundfile

from monorail.scenes.play.scenery_and_music import tune_of
from monorail.tiled import load_train
from tests.scenes import sample_levels
from tests.tiled.maps import Draft, give


@pytest.mark.parametrize(
    ("properties", "by_seed"),
    [
        ({}, ["ride", "chase"]),
        ({"music": "boss"}, ["ride", "chase"]),
        ({"monorail_format": 2}, ["ride", "chase"]),
        ({"monorail_format": 2, "music": "boss"}, ["boss", "boss"]),
    ],
)
def test_a_train_plays_its_own_tune_or_else_the_seeds(properties, by_seed, tmp_path):
    draft = Draft()
    give(draft.root, properties)
    train = load_train(draft.save(tmp_path))
    assert [tune_of(train, seed) for seed in (0, 1)] == by_seed


@pytest.mark.parametrize(("first", "second"), [("waltz.ogg", "trestle"), ("trestle", "waltz.ogg")])
def test_a_trigger_changes_the_tune_and_either_may_be_a_file(first, second, player, tmp_path):
    soundfile.write(tmp_path / "waltz.ogg", np.zeros(44_100), 44_100)
    tunes = {"waltz.ogg": tmp_path / "waltz.ogg", "trestle": "trestle"}
    draft = sample_levels.flatcar(monorail_format=2, music=first)
    draft.shape("trigger", 100, 16, {"music": second}, width=16, height=80)
    player.play(draft.save(tmp_path))
    assert player.mixer.tune == tunes[first]
    player.hold_until("right", lambda: player.world.music)
    assert player.mixer.tune == tunes[second]
