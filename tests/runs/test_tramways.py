"""The prover, the pilot and the reflex bot in a tub."""

from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.pilot import ride
from monorail.runs.prover import prove
from tests.rules.moves.set_pieces import thing
from tests.rules.moves.tramways import BROKEN, tramway
from tools import reflex

LEVEL = tramway(BROKEN, thing("lintel", 700), thing("crossbar", 1900))


def is_won_unhurt(inputs):
    world = World(LEVEL)
    for buttons in inputs:
        world.step(*buttons)
    return (world.outcome, world.heroes[0].hearts) == (Outcome.WON, 3)


def test_the_prover_ducks_and_leaps():
    assert is_won_unhurt(prove(LEVEL).inputs)


def test_the_pilot_ducks_and_leaps():
    assert is_won_unhurt(ride(LEVEL).inputs)


def test_the_reflex_bot_ducks_and_leaps():
    best = reflex.best_ride(LEVEL)
    assert (best.end, best.hits) == (None, 0)
