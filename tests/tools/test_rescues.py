import pytest

from monorail.rules.buttons import Buttons
from monorail.rules.props.passenger import passengers_of
from monorail.runs.recorder import record
from tests.rules.moves.set_pieces import DECK, flatcar, level_of, thing
from tools.difficulty import rescues


@pytest.mark.parametrize(("height", "is_found"), [(0, True), (70, True), (200, False)])
def test_a_detour_is_found_only_to_a_passenger_within_reach(
    height, is_found, monkeypatch, tmp_path
):
    monkeypatch.setattr(rescues, "MOST_TRIALS", 100)
    level = level_of(flatcar(0, 640, thing("passenger", 200, DECK - height), thing("brake", 600)))
    proof = record(level, tmp_path / "level.tmx", [(Buttons.RIGHT,)] * 300)
    ticks = rescues.detour_ticks(level, proof, *passengers_of(level))
    assert (ticks is not None) == is_found
