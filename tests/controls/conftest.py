from contextlib import closing

import pytest

from tests.controls.desk import Desk


@pytest.fixture
def desk():
    with closing(Desk()) as desk:
        yield desk
