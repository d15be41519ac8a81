import pytest

from monorail.rules.events import Event, EventKind
from monorail.shell.hit_stop import HIT_STOP_TICKS, WorldClock


def test_two_impacts_at_once_freeze_for_the_longer_only():
    world_clock, freeze = WorldClock(), HIT_STOP_TICKS[EventKind.HERO_HIT]
    world_clock.start_hit_stop(
        [Event(EventKind.BAD_GUY_DOWN, 0, 0), Event(EventKind.HERO_HIT, 0, 0)]
    )
    assert [world_clock.should_step() for _ in range(freeze + 2)] == [False] * freeze + [True, True]


def test_slow_motion_glides_evenly_between_the_worlds_ticks():
    world_clock = WorldClock()
    world_clock.slowdown = 4
    assert [(world_clock.should_step(), world_clock.interpolation(0)) for _ in range(4)] == [
        (False, 0.25),
        (False, 0.5),
        (False, 0.75),
        (True, 0),
    ]


@pytest.mark.parametrize("speed", [50, 60, 70, 80, 90])
def test_at_any_game_speed_the_picture_moves_on_evenly(speed):
    world_clock, ticks, shown = WorldClock(), 0, []
    world_clock.slowdown = 100 / speed
    for _ in range(60):
        ticks += world_clock.should_step()
        shown.append(ticks + world_clock.interpolation(1))
    assert shown == pytest.approx([shown[0] + n * speed / 100 for n in range(60)])


def test_each_link_of_a_chain_freezes_no_less_than_the_last_and_never_as_long_as_a_wound():
    def freeze(link):
        world_clock = WorldClock()
        world_clock.start_hit_stop([Event(EventKind.DOWN_SHOT_HIT, 0, 0, amount=link)])
        return [world_clock.should_step() for _ in range(20)].count(False)

    freezes = [freeze(link) for link in range(1, 40)]
    assert freezes == sorted(freezes)
    assert 0 < freezes[0] < freezes[-1] < HIT_STOP_TICKS[EventKind.HERO_HIT]
