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


def test_a_train_plays_the_file_beside_it_until_a_trigger_changes_the_tune(player, tmp_path):
    soundfile.write(tmp_path / "waltz.ogg", np.zeros(44_100), 44_100)
    player.play(sample_levels.flatcar(monorail_format=2, music="waltz.ogg").save(tmp_path))
    assert player.mixer.tune == tmp_path / "waltz.ogg"
    player.world.music = "trestle"
    player.tap("right")
    assert player.mixer.tune == "trestle"
