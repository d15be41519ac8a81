from contextlib import closing

import numpy as np
import pygame
import pytest

from monorail.audio.samples import RATE
from monorail.audio.tunes import Key
from monorail.tiled.assets import limits
from tests.packs.assets.sample_assets import beep, picture, read, train_of, write
from tests.scenes.player import Player


@pytest.fixture
def player():
    with closing(Player()) as player:
        yield player


def sounding():
    """The length of each sound on a channel, in samples."""
    sounds = (pygame.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels()))
    return {len(pygame.sndarray.samples(sound)) for sound in sounds if sound}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("jump.wav", {"rate": 8000, "subtype": "PCM_U8"}),
        ("Jump.WAV", {"rate": 48_000, "channels": 2, "subtype": "FLOAT", "format": "WAV"}),
        ("jump.wav", {"rate": 96_000, "subtype": "PCM_24", "format": "WAVEX"}),
        ("jump.ogg", {"channels": 2}),
        ("jump.flac", {"rate": 22_050}),
        ("jump.mp3", {}),
    ],
)
def test_a_recording_of_any_kind_keeps_its_pitch_length_and_level(tmp_path, name, options):
    beep(tmp_path / "assets" / "sounds" / name, **options)
    samples = np.frombuffer(train_of(tmp_path).art.assets.files["sounds/jump"], np.int16)
    assert len(samples) == pytest.approx(RATE / 4, abs=10)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == pytest.approx(441, abs=1)
    assert samples.std() == pytest.approx(2**14 / 2**0.5, rel=0.05)


def test_a_replacement_is_heard_in_the_ride_and_not_in_the_menus(tmp_path, player):
    for name, seconds in (("rumble", 3), ("whistle", 4), ("menu_move", 5)):
        beep(tmp_path / "assets" / "sounds" / f"{name}.wav", seconds)
    player.play(train_of(tmp_path).path)
    player.tap("right")
    assert {3 * RATE, 4 * RATE} <= sounding()
    player.scenes.clear()
    player.open_title()
    player.tap("down")
    assert "menu_move" in player.mixer.sounds
    assert not {3 * RATE, 5 * RATE} & sounding()


def test_a_bad_guy_falls_with_his_own_sound(tmp_path, player):
    picture(tmp_path / "robot.png", (20, 30))
    write(tmp_path / "robot.toml", 'sounds.bad_guy_down = "fizz"')
    beep(tmp_path / "fizz.ogg")
    player.play(train_of(tmp_path, ("gunman", 120, {"sheet": "robot"}), ("gunman", 170)).path)
    player.hold_until("shoot", lambda: not player.world.bad_guys)
    assert [name for name in player.mixer.sounds if name in ("fizz", "kill")] == ["fizz", "kill"]


def test_a_tune_is_named_or_replaced_and_its_table_gives_its_key(tmp_path, player):
    music = tmp_path / "assets" / "music"
    waltz, ride = beep(music / "Waltz.ogg"), beep(music / "ride.wav")
    write(music / "tunes.toml", "[waltz]\ntempo = 90\nkey = { keynote = 3, minor = false }")
    for name, path, key in (("waltz", waltz, Key(3, False)), ("", ride, Key())):
        train = train_of(tmp_path, music=name)
        player.play(train.path)
        with train.art.assets.mounted():
            assert (player.mixer.tune, player.mixer.key) == (path, key)
        assert (4 * 60 * RATE // 90 in sounding()) == (path == waltz)  # a bar of the steam's drums


def test_a_mistake_in_the_table_of_tunes_is_named(tmp_path):
    beep(tmp_path / "waltz.ogg")
    write(tmp_path / "tunes.toml", "waltz.tempo = 0")
    assert "waltz.tempo: it must be from 40" in read(tmp_path, music="waltz").problems[0].cause
    write(tmp_path / "tunes.toml", "wlatz.tempo = 90")
    assert 'no tune called "wlatz"' in read(tmp_path, music="waltz").problems[0].cause
    assert "is not an Ogg" in read(tmp_path, music="song.m4a").problems[0].cause


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path: write(path, "MThd"), "is not an Ogg, MP3, FLAC or WAV recording"),
        (lambda path: write(path, "RIFF....WAVEfmt "), "is damaged"),
        (lambda path: beep(path, 0), "is empty"),
        (lambda path: beep(path, 31, rate=100), "longer than 30 seconds"),
        (lambda path: beep(path, channels=6), "more than two channels"),
        (lambda path: write(path, "").write_bytes(bytes(32_000_001)), limits.SOUND_BYTES.what),
    ],
)
def test_a_bad_sound_is_named(tmp_path, make, said):
    make(tmp_path / "assets" / "sounds" / "jump.wav")
    (problem,) = read(tmp_path).problems
    assert (problem.file.name, said in problem.cause) == ("jump.wav", True), problem


def test_small_files_cannot_unpack_to_any_length(tmp_path):
    for name in "alarm armed arena board bonus brake card cock crash cut death".split():  # noqa: SIM905
        beep(tmp_path / "assets" / "sounds" / f"{name}.wav", 30, rate=100)
    assert limits.SOUND_SAMPLES.what in read(tmp_path).problems[-1].cause
