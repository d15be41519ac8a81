"""A boss's name card, and what he starts as the fight goes on."""

import pytest

from monorail.rules.props.arena import CARD_TICKS, announced_boss
from monorail.rules.world import World
from tests.tiled.maps import FLOOR, Draft, give


@pytest.fixture
def draft():
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    draft.shape("arena", -32, 0, width=320, height=80)
    return draft


def boss(draft, **properties):
    return draft.shape("leader", 130, FLOOR, properties)


def play(world, ticks):
    world.heroes[0].invulnerable_ticks = 1000
    for _ in range(ticks):
        world.step(0)


@pytest.mark.parametrize("title", ["", "Old Nick"])
def test_only_a_boss_with_a_title_waits_for_his_card(title, draft, load):
    boss(draft, title=title)
    world = World(load().level)
    play(world, CARD_TICKS - 10)
    assert world.boss.is_idle == bool(announced_boss(world)) == bool(title)
    play(world, 60)
    assert not world.boss.is_idle
    assert not announced_boss(world)


@pytest.mark.parametrize(
    ("losses", "expected"),
    [(0, []), (0.45, ["two"]), (0.95, ["two", "three"]), (1, ["two", "three", "end"])],
)
def test_each_cue_starts_its_own_targets_and_none_is_skipped(losses, expected, draft, load):
    boss(draft, phase_2="two", phase_3="three", beaten="end")
    for x, name in ((60, "two"), (80, "three"), (100, "end")):
        draft.shape("trigger", x, 16, {"text": name}, width=8, height=8, name=name)
    world = World(load().level)
    play(world, 60)
    world.boss.health -= round(world.boss.health * losses)
    play(world, 90)
    fired = [prop for prop in world.live_cars[0].props if prop.used_at > 0]
    assert [dict(prop.properties)["text"] for prop in fired] == expected


def test_the_moment_of_a_cue_is_part_of_the_identity(draft, load):
    leader = boss(draft, phase_2="guard")
    draft.shape("gunman", 100, FLOOR, name="guard")
    before = load().level.identity
    give(leader, {"phase_2": "", "beaten": "guard"})
    assert load().level.identity != before


def test_a_cue_that_names_nothing_is_an_error(draft, problems):
    boss(draft, beaten="gate")
    (problem,) = problems()
    assert problem.cause.startswith("Its beaten is")
