import math
import random

import pytest

from monorail.shell.fixed_timestep import FixedTimestep


def play(reported, duration, *, jitter=0.003, vsync=None, work=lambda frame: 0.001):
    """The frames of a loop whose made-up clock oversleeps, and may wait for the display."""
    rng = random.Random(1)
    now = 0.0
    timestep = FixedTimestep(reported, now)
    frames = []
    while (now := now + timestep.time_to_next_frame(now) + rng.uniform(0, jitter)) < duration:
        frames.append(timestep.begin_frame(now))
        now += work(len(frames))
        if vsync:
            now = math.ceil(now * vsync) / vsync
    return frames


def ticks(frames):
    return sum(frame.ticks for frame in frames)


@pytest.mark.parametrize("rate", [30, 50, 60, 75, 120, 144, 165, 240])
@pytest.mark.parametrize("synced", [False, True])
def test_the_game_runs_at_one_speed_with_a_frame_for_each_refresh(rate, synced):
    frames = play(rate, 60, jitter=0.001, vsync=rate if synced else None)
    assert ticks(frames) == pytest.approx(3600, abs=2)
    assert len(frames) == pytest.approx(60 * rate, abs=2)


@pytest.mark.parametrize(
    ("reported", "vsync"), [(60, None), (59, None), (0, None), (60, 60), (59, 59.94), (60, 59.94)]
)
def test_near_sixty_hertz_every_frame_shows_the_whole_of_one_new_tick(reported, vsync):
    assert set(play(reported, 300, jitter=0.005, vsync=vsync)) == {(1, 1.0)}


@pytest.mark.parametrize("rate", [30, 75, 144, 240])
def test_the_interpolated_time_advances_evenly(rate):
    ticked = 0
    for number, frame in enumerate(play(rate, 5, jitter=0.002), start=1):
        ticked += frame.ticks
        assert 0 < frame.interpolation <= 1
        assert ticked - 1 + frame.interpolation == pytest.approx(number * 60 / rate)


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize("stall", [0.15, 5])
def test_a_stall_is_not_followed_by_a_burst(rate, stall):
    frames = play(rate, 10, work=lambda frame: stall if frame == 20 else 0.001)
    assert max(frame.ticks for frame in frames) == math.ceil(60 / rate)
    assert ticks(frames) == pytest.approx((10 - stall) * 60, abs=4)


def test_a_slow_machine_drops_frames_and_keeps_the_speed():
    frames = play(60, 60, work=lambda frame: 0.025)
    assert len(frames) < 2400
    assert ticks(frames) == pytest.approx(3600, rel=0.003)


def test_a_display_slower_than_it_claims_does_not_slow_the_game():
    assert ticks(play(144, 60, vsync=60)) == pytest.approx(3600, rel=0.003)


def play_through_a_queue(timestep, true_rate, depth, duration=120):
    """A driver holds up to `depth` frames, shows one on each refresh, and blocks when it is full.

    Returns the frames, and for each the number of refreshes from its input to its showing.
    """
    rng, now, frames, latencies, shown_at = random.Random(1), 0.0, [], [], [0] * depth
    while (now := now + timestep.time_to_next_frame(now) + rng.uniform(0, 0.001)) < duration:
        frames.append(timestep.begin_frame(now))
        began, now = now, max(now + 0.001, shown_at[-depth] / true_rate)
        shown_at.append(max(shown_at[-1] + 1, math.ceil(now * true_rate)))
        latencies.append(shown_at[-1] - began * true_rate)
    return frames, latencies


@pytest.mark.parametrize("depth", [2, 3])
@pytest.mark.parametrize(
    ("reported", "true_rate"),
    [
        *((59, 59.94), (60, 59.94), (60, 60), (75, 74.97), (75, 75)),
        *((119, 119.88), (120, 119.88), (144, 143.86), (144, 144)),
    ],
)
def test_with_vsync_no_queue_builds_up_and_the_speed_is_kept(reported, true_rate, depth):
    timestep = FixedTimestep(reported, 0, vsync=True)
    frames, latencies = play_through_a_queue(timestep, true_rate, depth)
    assert max(latencies) < 1 + 0.002 * true_rate  # a refresh, the work and the oversleeping
    assert len(frames) > 0.998 * 120 * true_rate
    assert ticks(frames) == pytest.approx(120 * (59.9 if reported <= 60 else 60), abs=2)
    if reported <= 60:
        assert set(frames) == {(1, 1.0)}


def test_at_the_full_pace_the_simulated_queue_does_fill():
    _, latencies = play_through_a_queue(FixedTimestep(60, 0), 59.94, depth=3)
    assert min(latencies[-600:]) > 3
