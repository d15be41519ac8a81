from dataclasses import replace

import pytest

from monorail.rules.level.plan import Blast
from tests.rules.bosses.test_creditor import ARENA, train
from tests.workshop.design_levels import causes_of, with_car

FAIR = train(ARENA, "anvils", "pianos", health=2)


def test_a_load_for_each_of_his_hits_passes():
    assert causes_of(FAIR) == []


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (train(ARENA, "anvils", "pianos", health=3), "he needs 3, and there is 2"),
        (train("anvils", ARENA, "pianos", health=2), "he needs 2, and there is 1"),
        (train("anvils", health=1), "no arena ahead"),
        (with_car(train("anvils"), 0, spawns=()), "nobody to be fed to"),
        (with_car(FAIR, 2, blast=Blast.FIRE), "would explode"),
        (with_car(FAIR, 4, x=920), "has no coupling"),
        (with_car(FAIR, 4, x=896), "320 px long"),
        (with_car(FAIR, 1, spawns=FAIR.cars[0].spawns), "the train's second"),
        (replace(FAIR, down_shot=False), "lacks the down-shot"),
    ],
)
def test_a_fight_that_cannot_be_won_or_seen_is_warned_of(level, cause):
    assert any(cause in found for found in causes_of(level))
