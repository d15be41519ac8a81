import pytest

from monorail.tiled import read_train
from tests.tiled.maps import Draft


@pytest.fixture
def draft():
    return Draft()


@pytest.fixture
def problems(draft, tmp_path):
    """Saves the draft and lists its problems."""
    return lambda: read_train(draft.save(tmp_path)).problems


@pytest.fixture
def load(draft, tmp_path):
    """Saves the draft and loads it. Even a warning fails the test."""

    def loaded():
        result = read_train(draft.save(tmp_path))
        assert result.problems == ()
        return result.train

    return loaded
