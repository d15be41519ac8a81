"""The drums that steam adds, and a level's own tunes, recorded from the real mixer."""

import os

import numpy as np
import pytest
import soundfile

from monorail.audio.samples import RATE
from monorail.audio.steam_drums import BEATLESS_SOUND, PARTS
from monorail.audio.tunes import info_of

BAR = info_of("trestle").bar_samples
DRUM_HERTZ = (1000, 2200, 4600, 9400)  # far enough apart to tell them at any stroke's pitch
TUNE_HERTZ, ROAR_HERTZ = 300, 600


def tone(hertz, length):
    return 0.1 * np.sin(2 * np.pi * hertz * np.arange(length) / RATE)


@pytest.fixture
def band(tmp_path):
    """Assets in which each drum is a pip at a pitch of its own, and the tune is one bar long."""
    for folder in ("sounds", "music"):
        (tmp_path / folder).mkdir()
    for part, hertz in zip(PARTS, DRUM_HERTZ, strict=True):
        pip = tone(hertz, 1500) * np.hanning(1500)
        soundfile.write(tmp_path / "sounds" / f"{part.sound}.flac", pip, RATE)
    soundfile.write(tmp_path / "sounds" / f"{BEATLESS_SOUND}.flac", tone(ROAR_HERTZ, RATE), RATE)
    tune = tone(TUNE_HERTZ, BAR) * np.hanning(BAR)
    soundfile.write(tmp_path / "music" / "trestle.ogg", tune, RATE)
    return tmp_path


def sounding(capture, *pitches):
    """Which of these are in the last bar."""
    power = np.abs(np.fft.rfft(capture[-BAR:].sum(axis=1))) ** 2
    hertz = np.fft.rfftfreq(BAR, 1 / RATE)
    return [pitch for pitch in pitches if power[np.abs(hertz / pitch - 1) < 0.1].sum() > 1e4]


@pytest.mark.parametrize("notches", [0, 1, 3])
def test_each_notch_of_steam_adds_a_drum(record, band, notches):
    script = f"mixer.play_music('trestle'); mixer.set_music_intensity({notches / 4}); wait(1.5)"
    heard = sounding(record(script, band, hurry=True), TUNE_HERTZ, *DRUM_HERTZ)
    assert heard == [TUNE_HERTZ, *DRUM_HERTZ[:notches]]


def test_the_drums_keep_time_to_the_sample_as_the_tune_loops_even_after_a_fade(record, band):
    script = """
        mixer.set_music_intensity(1)
        for tune in ("trestle", None, "trestle"):
            mixer.play_music(tune)
            wait(0.2)
        wait(7)
    """
    capture = record(script, band, hurry=True)
    # Closing the mixer stops every sound first, so the capture may end in silence.
    capture = capture[: capture.nonzero()[0][-1]]
    assert sounding(capture, TUNE_HERTZ, *DRUM_HERTZ) == [TUNE_HERTZ, *DRUM_HERTZ]
    np.testing.assert_allclose(capture[-BAR:], capture[-4 * BAR : -3 * BAR], atol=0.001)


@pytest.mark.parametrize(
    "ending", ["mixer.play_music(None); time.sleep(0.7)", "mixer.set_volumes(Volumes(music=0))"]
)
def test_the_drums_go_with_the_music(record, band, ending):
    script = f"""
        from monorail.audio.mixer import Volumes
        mixer.play_music("trestle")
        mixer.set_music_intensity(1)
        wait(0.5)
        {ending}
        wait(1.5)
    """
    capture = record(script, band, hurry=True)
    assert capture.any()
    assert not capture[-BAR:].any()


def play_file(path):
    return f"mixer.play_music(Path({str(path)!r})); mixer.set_music_intensity(1); wait(1.5)\n"


@pytest.mark.parametrize("extension", ["ogg", "mp3", "flac", "wav"])
def test_a_levels_own_tune_loops_and_steam_adds_no_beat_to_it(record, band, extension):
    path = band / f"café waltz.{extension}"
    soundfile.write(path, tone(TUNE_HERTZ, RATE // 5), RATE)
    capture = record(play_file(path) + "wait(0.5)", band, hurry=True)
    assert sounding(capture, TUNE_HERTZ, ROAR_HERTZ, *DRUM_HERTZ) == [TUNE_HERTZ, ROAR_HERTZ]


def test_a_tune_that_was_cut_short_spoils_nothing(record, band):
    script = ""
    for extension in ("ogg", "mp3", "flac", "wav"):
        for size in (12, 44, 200):
            path = band / f"{size}.{extension}"
            soundfile.write(path, tone(TUNE_HERTZ, RATE), RATE)
            os.truncate(path, size)
            script += f"mixer.play_music(Path({str(path)!r})); wait(0.05)\n"
    capture = record(script + "mixer.play_music('trestle'); wait(1.5)", band, hurry=True)
    assert sounding(capture, TUNE_HERTZ) == [TUNE_HERTZ]


DENSE_CHAIN = """
import pygame
duck_by_the_capture()
mixer.play_music("jailbreak")
pygame.mixer.music.set_pos(80)  # the last section, where everyone plays
mixer.set_music_intensity(1)
mixer.set_rolling_volume(1)
links = [
    ["kill", "steam_full", "screech"],
    ["bell_hit", "enemy_shot", "cock"],
    ["cut", "jolt", "kill", "pea_whistle"],
    ["explosion", "barrel_burst", "marksman_shot", "creak"],
]
for pitch, link in enumerate(3 * links):
    mixer.play("chain_note", pitch=pitch)
    for name in ("down_shot", "chain_sparkle", "shoot", *link):
        mixer.play(name)
    wait(0.15)
"""


def test_a_dense_chain_at_full_steam_does_not_clip(record):
    assert 0.5 < np.abs(record(DENSE_CHAIN)).max() < 0.99
