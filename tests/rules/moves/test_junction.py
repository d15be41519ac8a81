"""The two-way signal, its signalman, branch lines, their buffers, and sheds."""

from dataclasses import replace
from itertools import pairwise

import pytest

from monorail.rules.events import EventKind
from monorail.rules.junction.buffers import ticks_to_buffers
from monorail.rules.junction.signal import Signal, turnout_due_at
from monorail.rules.level.branch import lay_branch
from monorail.rules.units import px, seconds
from tests.rules.moves.set_pieces import DECK, flatcar, hang, path, ride, thing
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, hold, hold_until, only

HIGH, LOW = 1, 2
FLYOVER = "////" + "_" * 12 + "\\\\\\\\"


def signal(x=200, **chosen):
    return replace(thing("signal", x, targets=(HIGH, LOW), **chosen), cues=((HIGH,), (LOW,)))


def junction(*things, **options):
    """Two lifts wait far ahead, one for each line."""
    lifts = (flatcar(x, 64, path=path((0, -32)), tags=(n,)) for x, n in ((700, HIGH), (780, LOW)))
    return ride(flatcar(0, 640, signal(), *things), *lifts, **options)


def on_a_branch(course, gain=0, *aboard, ahead=()):
    """The hero's own car takes it, as he passes the signal."""
    own = flatcar(0, 320, signal(30, arm="high"), *aboard, path=lay_branch(course, gain, 320))
    world = ride(replace(own, tags=(HIGH,)), *ahead, flatcar(1400))
    hold(world, RIGHT, 30)
    return world


def is_high(world):
    return next(p for p in world.live_cars[0].props if isinstance(p, Signal)).is_high


def tap(world):
    return hold(world, SHOOT, 4) + hold(world, NONE, 44)


@pytest.mark.parametrize("taps", range(4))
def test_each_shot_throws_it_over_and_passing_it_starts_only_that_line(taps):
    world = junction()
    for _ in range(taps):
        assert len(only(EventKind.SIGNAL_THROWN, tap(world))) == 1
    assert not world.signals
    hold(world, RIGHT, seconds(2))
    _, high, low = world.live_cars
    assert (high.travelled > 0, low.travelled > 0) == (taps % 2 == 1, taps % 2 == 0)
    assert turnout_due_at(world, high.plan, 1) == turnout_due_at(world, low.plan, 2) > 0


def test_holding_fire_throws_it_once_even_if_some_shots_go_over_it():
    world = junction()
    events = hold(world, SHOOT, 40)
    hang(world.heroes[0], 40, DECK - 300)
    events += hold(world, SHOOT, seconds(2))
    assert len(only(EventKind.SIGNAL_THROWN, events)) == 1


def test_a_down_shot_throws_it_and_bounces_the_hero():
    world = junction()
    hang(world.heroes[0], 200, DECK - 130)
    assert only(EventKind.DOWN_SHOT_HIT, hold(world, JUMP))
    assert is_high(world)


def test_once_locked_it_lets_shots_by():
    world = junction()
    hold(world, RIGHT, seconds(1.5))
    hang(world.heroes[0], 100, DECK)
    assert not only(EventKind.SIGNAL_THROWN, tap(world))


def test_it_waits_for_a_partner():
    world = junction(players=2)
    hold(world, RIGHT, seconds(1.5))
    assert not world.signals
    events = [each for _ in range(seconds(1.5)) for each in world.step(NONE, RIGHT)]
    assert len(only(EventKind.SIGNAL_LOCKED, events)) == 1


def test_auto_fire_leaves_it_to_the_player():
    world = junction(thing("gunman", 260, tags=(9,)), assists={"auto_fire": True})
    assert not only(EventKind.FIRED, hold(world, NONE, 60))


def test_a_signalman_throws_it_back_but_is_too_slow_for_a_late_shot():
    world = junction(thing("signalman", 232))
    events = tap(world) + hold(world, NONE, 30)
    assert (len(only(EventKind.SIGNAL_THROWN, events)), is_high(world)) == (2, False)
    hold_until(world, RIGHT, lambda: world.heroes[0].x > 165)
    hold(world, RIGHT | SHOOT, 4)
    hold(world, RIGHT, seconds(1))
    assert world.live_cars[1].travelled > 0


def test_a_flyover_carries_the_hero_over_a_wall_and_down_again_and_lights_no_fuse_beneath():
    wall = flatcar(352, 160, fuse=0.5, walls=[(0, DECK - 64, 160, 64)])
    world = on_a_branch(FLYOVER, 600, ahead=[wall])
    hero, car = world.heroes[0], world.live_cars[0]
    hold(world, NONE, 10)
    start, heights = hero.x, set()
    while not car.plan.path.is_finished(car.travelled):
        assert not only(EventKind.CUT_LOOSE, world.step(NONE))
        heights.add(DECK - hero.y)
    assert (hero.x - start, hero.y, max(heights), hero.hearts) == (600, DECK, 128, 3)


@pytest.mark.parametrize(("jumps", "hearts"), [(False, 2), (True, 3)])
def test_buffers_wreck_the_car_and_throw_the_hero_on_and_hurt_him_unless_he_jumps(jumps, hearts):
    world = on_a_branch("//______|", 0, thing("gunman", 280, tags=(9,)), thing("passenger", 300))
    hero, car, events = world.heroes[0], world.live_cars[0], []
    while ticks_to_buffers(car) != 10:
        events += world.step(NONE)
    events += hold(world, JUMP if jumps else NONE, 10)
    for what in ("BUFFERS_AHEAD", "HIT_BUFFERS", "THROWN", "BAD_GUY_DOWN", "BAILED_OUT"):
        assert len(only(EventKind[what], events)) == 1, what
    assert (hero.hearts, car.exploded, world.score > 0) == (hearts, True, True)
    assert hero.drift > 0 > hero.vy


@pytest.mark.parametrize("course", [FLYOVER, "^^__/\\__v_\\\\", "^^______|"])
@pytest.mark.parametrize("gain", [0, 333])
def test_a_car_on_a_branch_never_jerks_or_goes_back_and_ends_where_it_was_told_to(course, gain):
    branch = lay_branch(course, gain, 176)
    offsets = [branch.offset(tick) for tick in range(branch.trip_ticks + 1)]
    for (x, y), (u, v) in pairwise(offsets):
        assert 0 <= u - x <= px(16)
        assert abs(v - y) <= px(16)
    assert offsets[0] == (0, 0)
    assert offsets[-1] == (px(gain), -px(128) if branch.ends_in_buffers else 0)


@pytest.mark.parametrize(
    ("rooms", "buttons", "hurt"),
    [("_T_", NONE, True), ("_T_", DOWN, False), ("_o_", DOWN, True), ("..___", NONE, False)],
)
def test_only_a_sheds_fittings_hurt_and_each_is_announced(rooms, buttons, hurt):
    world = ride(flatcar(0, 640, thing("shed", 10, rooms=rooms)))
    ticks = {e.what: world.tick for _ in range(seconds(4)) for e in world.step(buttons)}
    assert (EventKind.HERO_HIT in ticks) == hurt
    if hurt:
        warned = ticks.get(EventKind.BEAM_AHEAD) or ticks[EventKind.SPOUT_AHEAD]
        assert ticks[EventKind.HERO_HIT] - warned >= seconds(1.5)
