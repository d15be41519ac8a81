import pytest

from monorail.workshop.new_project import new_train


@pytest.fixture
def starter(tmp_path):
    """The starter train, in a folder of its own with the whole kit."""
    return new_train(tmp_path / "Zoë's trains")
