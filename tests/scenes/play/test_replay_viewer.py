from dataclasses import replace

import pytest

from monorail.gfx import images
from monorail.gfx.palette import BLACK
from monorail.rules.buttons import Buttons
from monorail.rules.level.endless import CarSequence
from monorail.rules.outcome import Outcome
from monorail.runs.replay.input_encoding import decode_track
from monorail.scenes.play.replay_viewer import BAR_TICKS, BAR_TOP, SEEK_TICKS, ReplayScene
from monorail.tiled import load_train
from tests.runs.recordings import recorded
from tests.scenes import sample_levels


@pytest.fixture
def level(tmp_path):
    return sample_levels.flatcar(tiles=90).save(tmp_path)


def watch(player, level, proof):
    player.scenes.push(ReplayScene(player.game, proof, load_train(level)))
    return player.scene.playback


def ticks_played(player, loop_ticks):
    before = player.scene.playback.tick
    player.wait(loop_ticks)
    return player.scene.playback.tick - before


def test_a_replay_plays_to_its_end_and_then_again(any_player, level):
    playback = watch(any_player, level, sample_levels.prove(level))
    any_player.wait_until(lambda: playback.finished)
    assert playback.world.outcome is Outcome.WON
    any_player.tap("confirm")
    assert playback.tick == 2


def test_a_replay_pauses_and_changes_speed(any_player, level):
    watch(any_player, level, sample_levels.prove(level))
    played = []
    for button in ("confirm", "confirm", "up", "up", "up", "down", "down", "down", "down"):
        any_player.tap(button)
        played.append(ticks_played(any_player, 8))
    assert played == [0, 8, 16, 32, 32, 16, 8, 4, 2]


def test_seeking_goes_both_ways_and_stops_at_the_ends(any_player, level):
    proof = sample_levels.prove(level)
    playback = watch(any_player, level, proof)
    any_player.tap("confirm")
    ticks = []
    for way in ("left", "right", "right", "right", "left"):
        any_player.tap(way)
        ticks.append(playback.tick)
    last = proof.ticks - 1
    assert ticks == [0, SEEK_TICKS, 2 * SEEK_TICKS, last, last - SEEK_TICKS]


def test_a_replay_of_a_level_that_has_changed_follows_the_heros_track(player, level, tmp_path):
    proof = sample_levels.prove(level)
    playback = watch(player, sample_levels.flatcar(tiles=60).save(tmp_path), proof)
    while not playback.finished:
        player.tap("right")
        player.draw()
    assert not playback.in_sync
    assert playback.track_points == proof.track_points(proof.ticks)


def with_track(path, track, seed=0):
    ride = recorded([Buttons(0)] * 20, load_train(path).level, path, seed)
    return replace(ride, track=(decode_track(track, 21),))


@pytest.mark.parametrize("draft", [sample_levels.flatcar, sample_levels.library])
@pytest.mark.parametrize("step", ["999999999999,999999999999", "-999999999999,-999999999999"])
def test_a_track_far_off_the_map_is_followed_only_so_far(player, tmp_path, draft, step):
    path = draft().save(tmp_path)
    playback = watch(player, path, with_track(path, f"{step}g>*21"))
    while not playback.finished:
        player.wait(5)
        player.draw()
    assert abs(playback.world_around_track().heroes[0].x) < 200_000


def test_an_old_track_is_shown_on_its_own_endless_train_dealt_once(player, tmp_path, monkeypatch):
    path = sample_levels.library().save(tmp_path)
    playback = watch(player, path, with_track(path, "50000,0g> 3,0g>*20", seed=7))
    monkeypatch.setattr(CarSequence, "_start_again", lambda _: pytest.fail("it was dealt again"))
    player.wait(20)
    world = playback.world_around_track()
    designs = [
        [each.level.design_of(n) for n in range(300, 340)] for each in (world, playback.world)
    ]
    assert designs[0] == designs[1]
    assert world.cars[0].x < 50_060 < world.cars[-1].x


def test_the_bar_folds_away_while_a_replay_plays_and_any_button_brings_it_back(player, level):
    def is_open():
        canvas = images.opaque_surface((640, 360))
        player.scene.draw(canvas, 1)
        return all(canvas.get_at((x, BAR_TOP + 2))[:3] == BLACK for x in range(640))

    watch(player, level, sample_levels.prove(level))
    assert is_open()
    player.wait(BAR_TICKS + 1)
    assert not is_open()
    player.tap("down")
    assert is_open()
