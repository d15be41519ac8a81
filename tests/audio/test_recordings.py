"""The shipped sound files, judged by measurement."""

from dataclasses import astuple
from functools import cache

import numpy as np
import pytest
import soundfile

from monorail.audio.channel_groups import sound_lists
from monorail.audio.samples import RATE
from monorail.audio.steam_drums import PARTS
from monorail.audio.tunes import TUNE_TABLE, TuneInfo, info_of
from monorail.folders import ASSETS
from tools.sound.effects.mastering import EFFECTS, master
from tools.sound.filters import filtered_loop, highpass, lowpass
from tools.sound.loudness import WEIGHTING, loudness
from tools.sound.music.mixer import mix_score
from tools.sound.music.score import parse_score
from tools.sound.music.tune_table import tune_table
from tools.sound.music.tunes import COMBAT_TUNES, TUNES, load_score

LOOPS = ["rumble", "steam_roar", *TUNES]
SHORT_TUNES = ("villain", "dare")  # as a silent scene and a dare are


def path_of(name):
    return ASSETS / (f"music/{name}.ogg" if name in TUNES else f"sounds/{name}.flac")


@cache
def recording(name):
    return np.ascontiguousarray(soundfile.read(path_of(name), dtype="float32")[0].T)


def decibels(ratio):
    return 20 * np.log10(ratio)


def test_every_file_has_a_generator_and_the_mixer_names_no_others():
    assert {path.name for path in (ASSETS / "sounds").iterdir()} == {
        "events.toml",
        "groups.toml",
        *(f"{name}.flac" for name in EFFECTS),
    }
    assert set(EFFECTS) >= {name for names in astuple(sound_lists()) for name in names}


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_what_its_generator_makes(name):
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
        ("shotgun", 0.1, 0.27),
        ("rifle", 0.1, 0.27),
        ("hiss", 0.3, 0.5),  # over before the stick is thrown
        ("keg", 0.3, 0.4),  # over before it blows
        ("boss_warning", 0.3, 0.5),
        ("down_shot", 0.1, 0.2),
        ("mounted_gun", 0.05, 0.1),
        ("screech", 0.3, 0.5),  # each of these is over before its attack
        ("heave", 0.3, 0.6),
        ("take_aim", 0.4, 0.6),
        ("pea_whistle", 0.3, 0.5),
        ("gallop", 0.15, 1 / 3),
        ("gust", 0.95, 1),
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
def test_a_tune_is_stereo_and_lasts_exactly_its_score(name):
    score, (left, right) = load_score(name), recording(name)
    assert len(left) == round(len(score.chords) * score.step * RATE)
    assert len(left) >= (30 if name in SHORT_TUNES else 60) * RATE
    assert 0.3 < left @ right / np.sqrt((left @ left) * (right @ right)) < 0.95


def test_the_table_of_tempos_and_keys_is_what_the_scores_say():
    assert TUNE_TABLE.read_text("utf-8") == tune_table()


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_a_whole_number_of_bars_to_the_sample_so_that_the_drums_cannot_drift(name):
    assert soundfile.info(path_of(name)).frames % info_of(name).bar_samples == 0


def test_the_tunes_are_equally_loud():
    levels = [recording(name).std() for name in TUNES]
    assert decibels(max(levels) / min(levels)) < 1.5


def test_the_tunes_take_at_most_16_5_megabytes_and_the_effects_4():
    effects, tunes = ([path_of(name).stat().st_size for name in each] for each in (EFFECTS, TUNES))
    assert sum(tunes) <= 16_500_000
    assert sum(effects) <= 4_000_000


WARNING_BAND = 2 * [highpass(2200), lowpass(4400)]
PIECE = 2**15  # samples


def warning_band_loudness(sound):
    if sound.ndim == 1:
        return loudness(filtered_loop(sound, *WARNING_BAND), window=0.1)
    # A tune is filtered in overlapping pieces, which is much quicker than filtering it whole.
    impulse = filtered_loop(np.eye(1, PIECE)[0], *WARNING_BAND, *WEIGHTING)
    response, width, edge = np.fft.rfft(impulse).astype(np.complex64), RATE // 10, 500
    looped, worst = np.concatenate([sound[:, -edge:], sound, sound[:, :PIECE]], axis=1), 0
    for start in range(0, sound.shape[1] + edge, PIECE - width - 2 * edge):
        piece = looped[:, start : start + PIECE]
        band = np.fft.irfft(np.fft.rfft(piece) * response)[:, edge:-edge]
        energy = np.cumsum((band**2).mean(axis=0), dtype=float)
        worst = max(worst, (energy[width:] - energy[:-width]).max())
    return np.sqrt(worst / width)


@cache
def background_loudness():
    """The loudest tune, gun, rails and drums at their worst moments, in the warnings' octave."""
    parts = (
        COMBAT_TUNES,
        ("shoot", "shotgun", "rifle"),
        ("rail_joint", "trestle_joint", "tunnel_joint"),
        ("enemy_shot",),
        ("rumble",),
        *((part.sound,) for part in PARTS),
    )
    worst = [max(warning_band_loudness(recording(name)) for name in part) for part in parts]
    return np.linalg.norm(worst)


@pytest.mark.parametrize("name", sorted(sound_lists().warnings))
def test_a_warning_stands_clear_of_music_and_gunfire(name):
    assert decibels(warning_band_loudness(recording(name)) / background_loudness()) > 6


@pytest.mark.parametrize(
    ("part", "message"),
    [("bass E2:15", "15 steps"), ("bass H2:16", "not a note"), ("bass 1:16 | 1:16", "do not fit")],
)
def test_a_mistake_in_a_score_raises_a_clear_error(part, message):
    with pytest.raises(ValueError, match=message):
        parse_score(f"tempo 120\n[verse]\nchords Em\n{part}", {"bass": "A1"})


def test_a_score_in_triplets_has_twelve_steps_to_the_bar_and_a_bare_note_is_one_of_them():
    score = parse_score("tempo 120\nsteps 3\n[verse]\nchords Em\nbass E2:10 G2 B2", {"bass": "A1"})
    assert [note.start for note in score.parts["bass"]] == [0, 10, 11]
    assert len(score.chords) * score.step == pytest.approx(2)


def test_a_waltz_has_three_beats_to_the_bar():
    score = parse_score("tempo 90\nbeats 3\n[verse]\nchords Em | B7\nbass 1:12", {"bass": "A1"})
    assert [note.start for note in score.parts["bass"]] == [0, 12]
    assert len(score.chords) * score.step * RATE == pytest.approx(
        2 * TuneInfo(90, beats=3).bar_samples
    )


def test_a_trim_turns_a_part_down_for_the_whole_tune():
    plain, trimmed = (
        mix_score(parse_score(f"tempo 400\n{trim}\n[a]\nchords Em\nkick X:16", {"kick": None}))
        for trim in ("", "kick -6")
    )
    assert decibels(trimmed.std() / plain.std()) == pytest.approx(-6)


@pytest.mark.parametrize(
    ("beats", "steps", "pattern"),
    [
        (4, 4, "..X. ..Xo ..X. X.oo"),
        (2, 4, "..X. X.oo"),
        (3, 3, "..X ..o X.o"),
        (6, 4, "..X. ..Xo ..X. ..X. ..Xo X.oo"),
    ],
)
def test_the_steam_drums_fill_a_bar_of_any_length_and_end_it_with_their_fill(beats, steps, pattern):
    assert PARTS[0].pattern(TuneInfo(120, steps, beats=beats)) == pattern.replace(" ", "")
