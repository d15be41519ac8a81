import shutil

import pytest

from monorail.profile.identity_cache import UNPLAYABLE, IdentityCache
from monorail.tiled import load_level
from tests.released.maps import SAMPLES
from tests.scenes import sample_levels


@pytest.mark.parametrize("edited", ["external-tileset.tmx", "sets/tiles.tsx"])
def test_an_identity_is_known_to_the_next_game_until_a_file_changes(home, tmp_path, edited):
    level = shutil.copytree(SAMPLES / "forms", tmp_path / "forms") / "external-tileset.tmx"
    assert IdentityCache().get(level) is None
    IdentityCache().get_or_load(level)
    assert IdentityCache().get(level) == load_level(level).identity
    (level.parent / edited).write_text("<broken")
    assert IdentityCache().get(level) is None
    assert IdentityCache().get_or_load(level) == UNPLAYABLE


@pytest.mark.parametrize("text", ["", "[]", '{"a": 1}', '{"a": [1, 2]}'])
def test_a_damaged_cache_is_an_empty_one(home, tmp_path, text):
    level = sample_levels.flatcar().save(tmp_path)
    (home / "identities.cache").write_text(text)
    assert IdentityCache().get_or_load(level) == load_level(level).identity


def test_past_its_limit_it_forgets_the_level_that_was_loaded_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setattr("monorail.profile.identity_cache.LEVELS_KEPT", 2)
    levels = [tmp_path / f"{name}.tmx" for name in "abc"]
    for level in levels:
        level.write_text("<broken")
        IdentityCache().get_or_load(level)
    assert [IdentityCache().get(level) for level in levels] == [None, UNPLAYABLE, UNPLAYABLE]
