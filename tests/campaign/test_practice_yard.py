import pytest

from monorail.profile.level_catalog import practice_yard
from monorail.rules.outcome import Outcome
from monorail.runs.prover.route import is_humanly_possible
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.runs.replay.verification import verify
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.practice import FIRST_CHAIN_CAR
from monorail.scenes.play.practice_card import CHAIN_ASKED
from monorail.tiled import load_level
from monorail.workshop.check import check_level


@pytest.fixture(scope="module")
def level():
    return load_level(practice_yard())


def test_it_has_no_warning_no_clock_and_no_fuse(level):
    assert not check_level(practice_yard())
    assert (level.down_shot, level.time, {car.fuse for car in level.cars}) == (True, 0, {0})


@pytest.mark.parametrize("ace", [False, True])
def test_its_proofs_win_and_the_ace_makes_the_chain_that_it_asks_for(level, ace):
    chains = []
    proof = load_replay(proof_path(practice_yard(), ace))
    result = verify(proof, level, lambda world: chains.append(world.heroes[0].chain))
    assert (result.departs_at, result.level_changed, proof.outcome) == (None, False, Outcome.WON)
    assert is_humanly_possible([held for (held,) in proof.inputs])
    assert max(chains) >= (CHAIN_ASKED if ace else 1)


def test_the_demo_behind_the_offer_shows_a_chain_within_three_seconds():
    demo, chains = AttractMode([practice_yard()], ace=True, from_car=FIRST_CHAIN_CAR), []
    for _ in range(180):
        demo.update()
        chains.append(demo.world.heroes[0].chain)
    assert max(chains) >= 3
