import pytest

from tests.rules.bosses.hoisting_arena import hoisting_level
from tests.workshop.design_levels import causes_of


def test_loads_within_a_jump_of_each_other_pass():
    assert causes_of(hoisting_level()) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ropes": (0,)}, "has no rope"),
        ({"ropes": (150, 50)}, "hangs 100 px below"),
        ({"ropes": (120,)}, "hangs 120 px below"),
        ({"ropes": (50,), "on_car": 2}, "in no balloon's arena"),
        ({"ropes": (50,), "boss": "leader"}, "in no balloon's arena"),
    ],
)
def test_a_load_that_is_never_lifted_or_cannot_be_climbed_is_warned_of(options, cause):
    (found,) = causes_of(hoisting_level(**options))
    assert cause in found
