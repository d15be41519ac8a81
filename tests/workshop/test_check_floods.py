import pytest

from tests.rules.moves.set_pieces import DECK, block, flatcar, level_of, thing
from tests.workshop.design_levels import causes_of

WATER, FLOAT = thing("flood", 8, 300), {"floats": 6}


def train_with(*things, gap=32, **mover):
    load = block(200, DECK - 16, 64, 16, None, *mover.pop("aboard", ()), **mover)
    return level_of(
        flatcar(0, 320, *things, movers=(load,)), flatcar(320 + gap, 320, thing("brake", 200))
    )


@pytest.mark.parametrize(
    "aid", [WATER, thing("bathtub", 100, range=1400)], ids=lambda aid: aid.kind
)
def test_water_is_a_way_over_a_gap_that_no_jump_crosses(aid):
    assert "No jump can cross" in causes_of(train_with(gap=1200))[0]
    assert causes_of(train_with(aid, gap=1200, **FLOAT)) == []


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (train_with(**FLOAT), "has no flood"),
        (train_with(WATER, sinks=100), "sinks does nothing"),
        (train_with(aboard=[thing("flood", 8, 8)], **FLOAT), "on a mover that floats"),
        (train_with(thing("bathtub", 100, range=600)), "breaks 28 px past the front"),
    ],
)
def test_what_cannot_work_as_it_was_meant_to_is_warned_of(level, cause):
    (found,) = causes_of(level)
    assert cause in found
