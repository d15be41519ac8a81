import pytest

from monorail.rules.events import EventKind
from monorail.rules.world import World
from tests.released.maps import SAMPLES
from tests.rules.moves.set_pieces import flatcar, level_of, thing
from tests.rules.text_trains import only, train
from tests.rules.two_sided import RAIL, UPPER, two_decker
from tests.runs.moving_levels import LEVELS
from tools import difficulty, reflex

CAREFUL, BOUNCING, TWO_SIDED, _, PLAIN = reflex.STYLES


@pytest.fixture(autouse=True)
def _give_up_soon(monkeypatch):
    monkeypatch.setattr(reflex.bot, "GIVE_UP_AFTER", 600)


def events_of(level, style, ticks=300):
    world = World(level)
    return [event for _ in range(ticks) for event in world.step(reflex.buttons_for(world, style))]


@pytest.mark.parametrize(
    "picture",
    [
        "@            B\n#####   ######",
        "@    #       B\n##############",
        "@           s      B\n####################",
        "@   _                                    B\n" + "#" * 42,
        "    H#  B\n    H####\n    H#\n    H#\n    H#\n@   H#\n#########",
    ],
)
def test_it_jumps_or_climbs_what_is_in_its_way_unhurt(picture):
    run = reflex.ride(train(picture), PLAIN)
    assert (run.end, run.hits) == (None, 0)


@pytest.mark.parametrize(
    "name", ["recoil", "bouncers", "hook", "horse", "gun in the way", "switch overhead", "ferry"]
)
def test_each_set_piece_has_a_reflex_without_which_it_loses(name):
    assert reflex.ride(LEVELS[name], CAREFUL).end is None
    assert reflex.ride(LEVELS[name], PLAIN).end is not None


@pytest.mark.parametrize("breed", ["sergeant", "barrel"])
def test_it_jumps_a_bad_guy_whom_it_cannot_fell(breed):
    level = level_of(flatcar(0, 800, thing(breed, 420, health=99), thing("brake", 760)))
    assert only(EventKind.JUMPED, events_of(level, CAREFUL))
    assert not only(EventKind.JUMPED, events_of(level, PLAIN))


def test_only_its_bouncing_style_bounces_where_there_is_a_floor():
    level = level_of(flatcar(0, 800, thing("bouncer", 270, 390), walls=[(208, 368, 16, 32)]))
    assert only(EventKind.BOUNCER_HIT, events_of(level, BOUNCING, 120))
    assert not only(EventKind.BOUNCER_HIT, events_of(level, CAREFUL, 120))


def test_only_its_two_sided_style_gets_under_a_gantry():
    level = level_of(two_decker(0, 1600, thing("gantry", 48, RAIL)), start=(40, UPPER))
    assert not only(EventKind.HERO_HIT, events_of(level, TWO_SIDED))
    assert only(EventKind.HERO_HIT, events_of(level, CAREFUL))


def test_it_remembers_nothing_so_a_copy_of_the_world_gets_the_same_buttons():
    world, worlds, pressed = World(LEVELS["hook"]), [], []
    while not world.outcome:
        worlds.append(world.copy())
        pressed.append(reflex.buttons_for(world))
        world.step(pressed[-1])
    assert [reflex.buttons_for(each) for each in reversed(worlds)] == pressed[::-1]


def test_a_puzzle_stops_it_in_every_style():
    assert "lost (stuck on car 1" in reflex.best_ride(LEVELS["springboard behind"]).report


def test_the_difficulty_tool_reports_it(capsys):
    difficulty.main([str(SAMPLES / "small" / "two-cars.tmx"), "--rides", "1"])
    assert "The reflex bot won" in capsys.readouterr().out
