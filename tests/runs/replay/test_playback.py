from monorail.runs.replay.playback import Playback
from tests.runs.recordings import LEVEL, WIDER_GAP, recorded


def test_seeking_anywhere_gives_the_world_that_stepping_does():
    replay = recorded()
    stepped = Playback(replay, LEVEL)
    digests = [stepped.world.digest()]
    while not stepped.finished:
        stepped.step()
        digests.append(stepped.world.digest())
    assert stepped.in_sync
    assert stepped.step() == []

    sought = Playback(replay, LEVEL)
    for tick in (200, 0, 121, 120, 119, replay.ticks, 7, 10**9, -5):
        sought.seek(tick)
        assert sought.world.digest() == digests[min(max(tick, 0), replay.ticks)]


def test_a_desynced_playback_still_follows_the_track_to_its_end():
    replay = recorded()
    playback = Playback(replay, WIDER_GAP)
    assert not playback.in_sync
    playback.seek(replay.ticks - 1)
    assert not playback.finished
    playback.step()
    assert playback.finished
    assert playback.track_points == (replay.track[0][-1],)
