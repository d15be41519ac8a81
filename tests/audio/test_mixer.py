"""Listens to the real mixer."""

import os
import shutil

import numpy as np
import pygame
import pytest
import soundfile

from monorail.audio.channel_groups import sound_lists
from monorail.audio.mixer import PAUSED_MUSIC_VOLUME, RATE, Mixer
from monorail.folders import ASSETS

USE_EVERYTHING = """
for name in ("shoot", "cock", "win"):
    mixer.play(name, pan=-0.5, pitch=3)
mixer.play_music("ride")
mixer.set_rolling_volume(1)
mixer.set_paused(True)
mixer.set_paused(False)
"""


@pytest.fixture
def tones(tmp_path):
    """Assets that are steady tones, so that each can be picked out of a mix."""
    (tmp_path / "sounds").mkdir()
    (tmp_path / "music").mkdir()
    for file, hertz, seconds in [
        ("sounds/cock.flac", 3000, 8),
        ("sounds/loot.flac", 1000, 8),
        ("sounds/menu_choose.flac", 2000, 8),
        ("sounds/rumble.flac", 100, 0.1),
        ("music/ride.ogg", 500, 0.2),
    ]:
        turns = np.arange(seconds * RATE) * hertz / RATE
        soundfile.write(tmp_path / file, 0.05 * np.sin(2 * np.pi * turns), RATE)
    return tmp_path


def final_level(capture, hertz):
    """How much of a tone is left in the last tenth of a second; 1 is as it was recorded."""
    spectrum = np.abs(np.fft.rfft(capture[-RATE // 10 :, 0]))
    return spectrum[hertz // 10] / (RATE // 20) / 0.05


def heard(capture):
    """The left channel without the silence before and after."""
    return np.trim_zeros(capture[:, 0])


def shipped(name):
    return np.trim_zeros(soundfile.read(ASSETS / "sounds" / f"{name}.flac")[0])


def test_an_effect_comes_out_exactly_as_recorded(record):
    capture = record("mixer.play('cock'); wait(0.4)", hurry=True)
    assert np.array_equal(heard(capture), shipped("cock"))


def test_an_effect_started_twice_in_an_instant_sounds_once(record):
    capture = record("""
        time.monotonic = lambda: 1.0  # however slow the machine, it is the same instant
        mixer.play("cock")
        mixer.play("cock")
        wait(0.4)
    """)
    assert np.array_equal(heard(capture), shipped("cock"))


@pytest.mark.parametrize(
    ("options", "left", "right"),
    [
        ("pan=-1", 1, 0),
        ("pan=0.5", 0.5, 1),
        ("volume=0.25", 0.25, 0.25),
        ("pan=9, volume=9", 0, 1),
        ("volume=-1", 0, 0),
    ],
)
def test_pan_and_volume_set_each_side(record, options, left, right):
    capture = record(f"mixer.play('cock', {options}); wait(0.4)", hurry=True)
    sides = np.abs(capture).max(axis=0) / np.abs(shipped("cock")).max()
    assert sides == pytest.approx([left, right], abs=0.01)


@pytest.mark.parametrize(("pitch", "hertz"), [(12, 2000), (-12, 500)])
def test_twelve_semitones_are_an_octave(record, tones, pitch, hertz):
    capture = record(f"mixer.play('loot', pitch={pitch}); wait(0.3)", tones)
    assert final_level(capture, hertz) > 0.9


def test_shots_vary_by_themselves(record):
    capture = record("for _ in range(6): mixer.play('shoot'); wait(0.25)")
    sounding = np.flatnonzero(capture[:, 0])
    shots = np.split(sounding, np.flatnonzero(np.diff(sounding) > 1000) + 1)
    assert len({shot[-1] - shot[0] for shot in shots}) > 1


def test_a_warning_outlasts_more_effects_than_there_are_channels(record, tones):
    script = """
        mixer.play("cock")
        for _ in range(40):
            mixer.play("loot", volume=0.5)
            time.sleep(0.03)
        mixer.play("loot", pitch=-12)
        wait(0.2)
    """
    capture = record(script, tones)
    assert final_level(capture, 3000) > 0.9
    assert final_level(capture, 500) > 0.9, "the newest effect should take the oldest one's channel"


def test_in_a_pile_up_everything_gives_way_but_the_warning(record, tones):
    for name in ("cut", "crash"):
        soundfile.write(tones / "sounds" / f"{name}.flac", np.tile([0.45, -0.45], 4 * RATE), RATE)
    script = "for name in ('cock', 'loot', 'cut', 'crash'): mixer.play(name)\nwait(0.3)"
    capture = record(script, tones)
    assert final_level(capture, 3000) > 0.95
    assert 0.5 < final_level(capture, 1000) < 0.85


def test_even_warnings_make_room_for_each_other(record, tones):
    for name in ("keg", "hiss"):
        soundfile.write(tones / "sounds" / f"{name}.flac", np.tile([0.45, -0.45], 4 * RATE), RATE)
    capture = record("for name in ('cock', 'keg', 'hiss'): mixer.play(name)\nwait(0.3)", tones)
    assert 0.5 < final_level(capture, 3000) < 0.85


def test_music_and_rumble_loop_at_their_levels(record, tones):
    capture = record(
        "mixer.play_music('ride'); mixer.set_rolling_volume(0.5); wait(0.7)", tones, hurry=True
    )
    assert [final_level(capture, 500), final_level(capture, 100)] == pytest.approx(
        [1, 0.5], abs=0.05
    )


@pytest.mark.parametrize(("music", "effects"), [(50, 0), (0, 50)])
def test_each_volume_reaches_what_is_already_playing(record, tones, music, effects):
    script = f"""
        from monorail.audio.mixer import Volumes
        mixer.play_music("ride")
        mixer.set_rolling_volume(1)
        mixer.play("loot")
        mixer.set_volumes(Volumes({music}, {effects}))
        wait(1)
    """
    tail = record(script, tones)[-RATE // 2 :, 0]
    heard = np.abs(np.fft.rfft(tail))[[250, 50, 500]] / (len(tail) / 2) / 0.05
    wanted = np.array([music, effects, effects]) ** 2 / 100**2
    assert heard == pytest.approx(wanted, abs=0.04)


def test_asking_for_the_same_tune_does_not_restart_it(record):
    capture = record("for _ in range(5): mixer.play_music('ride'); wait(0.12)")
    tune = soundfile.read(ASSETS / "music" / "ride.ogg", frames=RATE // 2)[0][-4000:, 0]
    match = np.correlate(capture[:, 0], tune).argmax()
    assert capture[match : match + len(tune), 0] == pytest.approx(tune, abs=0.001)


def test_no_tune_fades_the_music_to_silence(record, tones):
    capture = record("mixer.play_music('ride'); wait(0.2); mixer.play_music(None); wait(1)", tones)
    assert 0 < np.abs(heard(capture)[-RATE // 10 :]).max() < np.abs(capture).max() / 2
    assert final_level(capture, 500) == 0


def test_a_tune_can_come_back_while_it_is_fading(record, tones):
    script = "for tune in ('ride', None, 'ride'): mixer.play_music(tune); wait(0.1)\nwait(0.7)"
    assert final_level(record(script, tones), 500) > 0.9


PAUSE = """
mixer.play_music("ride")
mixer.set_rolling_volume(1)
mixer.play("loot")
mixer.play("menu_choose")
mixer.set_paused(True)
mixer.set_rolling_volume(1)
time.sleep(0.1)
wait(0.3)
"""


def test_a_pause_leaves_only_menus_and_quiet_music(record, tones):
    capture = record(PAUSE, tones)
    levels = [final_level(capture, hertz) for hertz in (500, 100, 1000, 2000)]
    assert levels == pytest.approx([PAUSED_MUSIC_VOLUME, 0, 0, 1], abs=0.05)


def test_music_and_rumble_come_back_after_a_pause(record, tones):
    capture = record(PAUSE + "mixer.set_paused(False); wait(0.3)", tones)
    assert [final_level(capture, 500), final_level(capture, 100)] == pytest.approx([1, 1], abs=0.05)


def test_a_busy_fight_over_the_music_does_not_clip(record):
    capture = record("""
        mixer.play_music("ride")
        mixer.set_rolling_volume(1)
        beats = [
            ["enemy_shot", "thud", "step", "rail_joint"],
            ["kill", "loot", "roar", "jump"],
            ["cut", "kill", "hurt", "thud", "enemy_shot", "land"],
            ["leap", "bonus", "ricochet", "rail_joint"],
            ["punch", "whistle", "wreck"],
        ]
        for beat, warning in 3 * list(zip(beats, ["alarm", "cock", "fuse", "hatch", "windup"])):
            for name in ("shoot", warning, *beat):
                mixer.play(name)
            wait(1 / 6)
    """)
    assert 0.5 < np.abs(capture).max() < 0.99


BOSS_FIGHT = f"""
import pygame
duck_by_the_capture()
mixer.play_music("boss")
pygame.mixer.music.set_pos(48)  # the last section, where everyone plays
mixer.set_rolling_volume(1)
beats = [
    ["explosion", "crate_break", "kill", "enemy_shot", "trestle_joint", "keg"],
    ["explosion", "boss_rage", "thud", "gallop", "gust", "hiss"],
    ["explosion", "cut", "hurt", "enemy_shot", "thunder", "boss_warning"],
    ["explosion", "boss_down", "kill", "whoosh_past", "tunnel_in", "cock"],
]
for beat, warning in zip(4 * beats, {sorted(sound_lists().warnings)}):
    for name in ("shotgun", "rifle", warning, *beat):
        mixer.play(name)
    wait(14 / 60)
wait(0.5)
"""


def test_a_boss_fight_among_exploding_kegs_does_not_clip(record):
    assert 0.5 < np.abs(record(BOSS_FIGHT)).max() < 0.99


def test_no_sound_is_playing_when_the_device_is_closed_or_reopened(monkeypatch):
    """One that ended during `quit` would deadlock the game."""
    first, busy_at_quit, real_quit = Mixer(), [], pygame.mixer.quit

    def noting_quit():
        busy_at_quit.append(pygame.mixer.get_busy())
        real_quit()

    monkeypatch.setattr(pygame.mixer, "quit", noting_quit)
    first.set_rolling_volume(1)
    second = Mixer()
    second.set_rolling_volume(1)
    assert pygame.mixer.get_busy()
    second.close()
    assert busy_at_quit == [False, False]


def test_with_no_device_it_is_silent(record):
    assert not record(USE_EVERYTHING + "mixer.play_music(None)", driver="no-such-driver").any()


@pytest.mark.parametrize("ending", ["mixer.close()", "import pygame; pygame.quit()"])
def test_once_the_mixer_is_gone_it_is_silent(record, ending):
    assert not record(ending + USE_EVERYTHING).any()


@pytest.mark.parametrize("bytes_left", [None, 0, 20, 44])
def test_missing_and_damaged_files_are_silent_and_spoil_nothing_else(record, tmp_path, bytes_left):
    assets = shutil.copytree(ASSETS / "sounds", tmp_path / "sounds").parent
    shutil.copytree(ASSETS / "music", tmp_path / "music")
    for name in ("shoot", "cock", "win", "rumble", "ride"):
        (file,) = assets.glob(f"*/{name}.*")
        if bytes_left is None:
            file.unlink()
        else:
            os.truncate(file, bytes_left)
    capture = record(USE_EVERYTHING + "mixer.play('tally'); wait(0.2)", assets)
    assert np.array_equal(heard(capture), shipped("tally"))
