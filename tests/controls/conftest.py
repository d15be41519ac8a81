from contextlib import closing

import pytest

from tests.controls.virtual_devices import VirtualDevices


@pytest.fixture
def devices():
    with closing(VirtualDevices()) as devices:
        yield devices
