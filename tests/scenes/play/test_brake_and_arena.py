"""No map leaves the hero penned in, or at a brake that says nothing."""

import pytest

from monorail.gfx.fonts import Font
from monorail.rules.outcome import Outcome
from monorail.rules.props.brake import locking_boss_x
from tests.scenes.sample_levels import flatcar, library, with_a
from tests.tiled.maps import FLOOR, SOLID


@pytest.fixture
def notices(player, monkeypatch):
    """Returns a function that gives the sentences about the brake in one frame."""
    drawn, draw = [], Font.draw

    def recording_draw(font, canvas, text, *args, **kwargs):
        drawn.append(text)
        draw(font, canvas, text, *args, **kwargs)

    def in_this_frame():
        drawn.clear()
        player.draw()
        return [text for text in drawn if "Locked" in text or "stop" in text]

    monkeypatch.setattr(Font, "draw", recording_draw)
    return in_this_frame


def run_to(player, x):
    player.hold_until("right", lambda: player.world.heroes[0].x > x)


def test_an_endless_trains_brake_does_nothing_and_says_so(player, notices, tmp_path):
    draft = library()
    draft.put("brake", 100, FLOOR)
    player.play(draft.save(tmp_path))
    run_to(player, player.world.heroes[0].x + 55)
    player.wait(60)
    assert (player.world.outcome, notices()) == (None, ["This train does not stop!"])


def test_a_brake_before_the_boss_points_to_him(player, notices, tmp_path):
    draft = with_a("leader", 900, tiles=60)
    draft.brake.set("x", "200")
    player.play(draft.save(tmp_path))
    assert notices() == []
    run_to(player, 195)
    assert (player.world.outcome, notices()) == (None, ["Locked! Beat the boss first"])
    assert locking_boss_x(player.world) > player.world.heroes[0].middle


def test_a_brake_that_works_has_no_notice(player, notices, tmp_path):
    player.play(flatcar().save(tmp_path))
    run_to(player, 160)
    assert notices() == []


def test_an_arena_opens_though_a_boss_was_left_behind(player, notices, tmp_path):
    draft = with_a("leader", 1150, tiles=110)
    draft.paint(SOLID, 16, 1, across=6)
    draft.put("gatling", 300, 16)
    draft.shape("arena", 800, 16, width=480, height=80)
    player.play(draft.save(tmp_path))
    world = player.world
    world.heroes[0].invulnerable_ticks = 10_000
    player.hold_until("right", lambda: world.arena)
    gatling, leader = world.bad_guys
    leader.health = 0
    player.wait_until(lambda: not world.arena)
    run_to(player, 1755)
    assert (world.outcome, notices()) == (None, ["Locked! Beat the boss first"])
    assert locking_boss_x(world) == gatling.middle
    world.remove_bad_guy(gatling)
    player.wait(5)
    assert world.outcome is Outcome.WON
