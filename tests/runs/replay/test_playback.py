from dataclasses import replace

from monorail.rules.units import px
from monorail.runs.recorder import record
from monorail.runs.replay.playback import Playback
from tests.rules.moves.set_pieces import DECK, RAILS, flatcar, level_of
from tests.rules.text_trains import RIGHT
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


def test_the_camera_follows_a_desynced_track_down_to_lower_rails():
    level = level_of(flatcar(0, 160), flatcar(160, 2000, y=400))
    replay = record(level, "train.tmx", [(RIGHT,)] * 240)
    playback = Playback(replay, replace(level, start=(20, DECK)))
    playback.seek(replay.ticks)
    world = playback.world_around_track()
    assert not playback.in_sync
    assert world.heroes[0].y == DECK + 400
    assert world.camera.top == px(RAILS + 400 - 320)
