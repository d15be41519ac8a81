"""The shipped sound files, judged by measurement."""

from functools import cache

import numpy as np
import pytest
import soundfile

from monorail.audio.speaker import FREQUENT, MENUS, MOMENTS, RATE, WARNINGS
from monorail.folders import ASSETS
from tools.sound.effects import EFFECTS, master
from tools.sound.filters import filtered, highpass, lowpass
from tools.sound.levels import loudness
from tools.sound.music import TUNES, load
from tools.sound.music.score import read_score

LOOPS = ["rumble", *TUNES]


def path_of(name):
    return ASSETS / (f"music/{name}.ogg" if name in TUNES else f"sounds/{name}.wav")


@cache
def recording(name):
    return soundfile.read(path_of(name))[0].T


def decibels(ratio):
    return 20 * np.log10(ratio)


def test_every_file_has_a_recipe_and_the_speaker_names_no_others():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == set(EFFECTS)
    assert set(EFFECTS) >= WARNINGS | MOMENTS | MENUS | FREQUENT


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_what_its_recipe_makes(name):
    info = soundfile.info(path_of(name))
    assert (info.samplerate, info.channels, info.subtype) == (RATE, 1, "PCM_16")
    np.testing.assert_allclose(recording(name), master(name), atol=2 / 32768)


@pytest.mark.parametrize("name", [*EFFECTS, *TUNES])
def test_a_recording_is_audible_centred_and_leaves_headroom(name):
    assert 0.05 < np.abs(recording(name)).max() < 0.5
    assert abs(recording(name).mean()) < 0.001


@pytest.mark.parametrize("name", [name for name in EFFECTS if name not in LOOPS])
def test_an_effect_starts_at_once_and_clicks_at_neither_end(name):
    level = np.abs(recording(name))
    assert max(level[0], level[-1]) < 0.001
    assert level[: RATE // 50].max() > level.max() / 20


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_at_its_seam(name):
    sound = recording(name)
    joined = np.concatenate([sound[..., -1000:], sound[..., :1000]], axis=-1)
    jumps = np.abs(np.diff(joined))
    assert jumps[..., 999].max() <= np.delete(jumps, 999, axis=-1).max()
    assert joined[..., :1000].std() > sound.std() / 20, "the end should ring on into the start"


@pytest.mark.parametrize(
    ("name", "shortest", "longest"),
    [
        ("shoot", 0.05, 1 / 6),  # over before the next shot
        ("cock", 0.1, 0.6),  # over before the gunman fires
        ("fuse", 0.2, 0.26),
        ("rail_joint", 0.2, 0.5),
        ("alarm", 0.5, 1.1),
        ("brake", 2.8, 3.2),
        ("crash", 2.8, 3.2),
        ("rumble", 3, 4),
        ("win", 3, 4),
        ("lose", 1.8, 2.3),
    ],
)
def test_an_effect_fits_the_time_that_the_game_gives_it(name, shortest, longest):
    assert shortest <= soundfile.info(path_of(name)).duration <= longest


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_stereo_and_lasts_exactly_its_score_of_a_minute_or_more(name):
    score, (left, right) = load(name), recording(name)
    assert len(left) == round(len(score.chords) * score.step * RATE) >= 60 * RATE
    assert 0.3 < np.corrcoef(left, right)[0, 1] < 0.95


def test_the_tunes_are_equally_loud():
    assert abs(decibels(recording("ride").std() / recording("title").std())) < 1.5


def in_the_warnings_octave(sound):
    return loudness(filtered(sound, *2 * [highpass(2200), lowpass(4400)]), window=0.1)


@cache
def din():
    """The loudest moment of the ride with both sides firing, in the warnings' octave."""
    parts = ("ride", "shoot", "enemy_shot", "rumble", "rail_joint")
    return np.linalg.norm([in_the_warnings_octave(recording(name)) for name in parts])


@pytest.mark.parametrize("name", sorted(WARNINGS))
def test_a_warning_stands_clear_of_music_and_gunfire(name):
    assert decibels(in_the_warnings_octave(recording(name)) / din()) > 6


@pytest.mark.parametrize(
    ("part", "complaint"),
    [("bass E2:15", "15 steps"), ("bass H2:16", "not a note"), ("bass 1:16 | 1:16", "do not fit")],
)
def test_a_slip_in_a_score_is_pointed_out(part, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_score(f"tempo 120\n[verse]\nchords Em\n{part}", {"bass": "A1"})
