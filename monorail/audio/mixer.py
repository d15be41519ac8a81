"""The mixer: plays sound effects, music and the rolling train, with voice stealing and ducking.

A missing device or a damaged recording makes it silent, and is never an error.
"""

import math
import random
import time
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame.math import clamp

from monorail.audio.channel_groups import CHANNEL_COUNTS, ChannelGroup, sound_lists
from monorail.audio.music import LAYER_CHANNELS, MusicPlayer
from monorail.audio.samples import RATE, Sample, SampleBank
from monorail.audio.tunes import Key, Tune, info_of
from monorail.folders import ASSETS
from monorail.own_assets import own_file

BUFFER_SAMPLES = 512  # 12 ms between a press and its sound
RETRIGGER_SECONDS = 0.025  # two starts of a sound this close together would be heard as one
MAX_PITCH = 24  # semitones either way
DETUNINGS = (-0.7, -0.35, 0.0, 0.35, 0.7)  # semitones
HEADROOM = 0.4  # the root sum of squares of peaks that fits over the music without clipping
MIN_HEADROOM = 0.24  # of that, what warnings always leave for everything else
PAUSED_MUSIC_VOLUME = 0.3
DECLICK_MS = 40
ROLLING_SOUND = "rumble"


@dataclass(frozen=True, slots=True)
class Volumes:
    """In percent."""

    music: int = 100
    effects: int = 100


@dataclass
class _Voice:
    """A channel, and what was last started on it."""

    channel: pygame.Channel
    group: ChannelGroup
    started: float = -math.inf
    seconds: float = 1
    peak: float = 0
    left: float = 0
    right: float = 0
    gain: float = 0  # as last set on the channel

    def level(self, now: float) -> float:
        """An estimate of its present peak, assuming that it fades linearly."""
        return self.peak * max(0, 1 - (now - self.started) / self.seconds)


class Mixer:
    """The game's only access to the audio device. A file is read when it is first needed."""

    def __init__(self, assets: Path = ASSETS) -> None:
        self._samples = SampleBank(assets / "sounds")
        self._last_started: dict[str, float] = {}
        self._voices: list[_Voice] = []
        self._rng = random.Random(0)
        self._tune: Tune | None = None
        self._rolling_volume = 0.0
        self._rolling: tuple[bytes | None, Sample | None] | None = None  # a source, and its sample
        self._paused = False
        self._music_volume = self._effects_volume = 1.0
        self._opened = _open_mixer()
        if self._opened:
            pygame.mixer.set_num_channels(1 + LAYER_CHANNELS + sum(CHANNEL_COUNTS.values()))
            unclaimed = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
            self._rolling_channel = next(unclaimed)
            layer_channels = [next(unclaimed) for _ in range(LAYER_CHANNELS)]
            self._music = MusicPlayer(assets / "music", self._samples, layer_channels)
            for group, count in CHANNEL_COUNTS.items():
                self._voices += [_Voice(next(unclaimed), group) for _ in range(count)]

    def preload(self) -> None:
        """Read every effect now, rather than in the middle of a fight."""
        if self._is_open:
            self._samples.read_all()
            sound_lists()

    def set_volumes(self, volumes: Volumes) -> None:
        """It also applies to whatever is already playing."""
        # Squared, so that equal steps sound roughly equal.
        self._music_volume = (volumes.music / 100) ** 2
        self._effects_volume = (volumes.effects / 100) ** 2
        if self._is_open:
            self._set_loop_volumes()
            self._share_headroom(time.monotonic())

    def play(self, name: str, *, pan: float = 0, volume: float = 1, pitch: int = 0) -> None:
        """Start an effect. Pan runs from -1 (left) to 1 (right); pitch is in semitones."""
        if not self._is_open or volume <= 0 or not self._effects_volume:
            return
        if time.monotonic() - self._last_started.get(name, -math.inf) < RETRIGGER_SECONDS:
            return
        detuning = self._rng.choice(DETUNINGS) if name in sound_lists().detuned else 0
        sample = self._samples.at_pitch(name, clamp(pitch, -MAX_PITCH, MAX_PITCH) + detuning)
        if sample is None:
            return
        pan, volume = clamp(pan, -1, 1), clamp(volume, 0, 1)
        voice = self._claim_voice(name)
        voice.started = self._last_started[name] = time.monotonic()
        voice.seconds, voice.peak = sample.sound.get_length(), sample.peak * volume
        voice.left, voice.right = volume * min(1, 1 - pan), volume * min(1, 1 + pan)
        # Stopping resets the panning, and setting it after the start would miss the attack.
        voice.channel.stop()
        self._share_headroom(voice.started, voice)
        voice.channel.play(sample.sound)

    def play_music(self, tune: Tune | None) -> None:
        """Loop a tune, or let it carry on if it is already playing. None fades it out."""
        if tune == self._tune or not self._is_open:
            return
        self._tune = tune
        if tune is None:
            self._music.fade_out()
        else:
            self._music.start(tune)

    def release_own_tune(self) -> None:
        """Stops a level's own tune and closes its file, which Windows would not let be replaced."""
        if isinstance(self._tune, Path) and self._is_open:
            self.play_music(None)
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()

    def set_music_intensity(self, intensity: float) -> None:
        """Set how many drums join the tune, from 0 to 1. Cheap enough to call on every tick."""
        if self._is_open:
            self._music.set_intensity(intensity)

    @property
    def key(self) -> Key:
        """That of the tune that is playing."""
        info = info_of(self._tune)
        return info.key if info else Key()

    def set_rolling_volume(self, volume: float) -> None:
        """Set how loudly the train rolls, from 0 to 1. Cheap enough to call on every tick."""
        self._rolling_volume = clamp(volume, 0, 1)
        if not self._is_open:
            return
        if self._paused or self._rolling_volume == 0:
            self._rolling_channel.stop()
        elif rolling := self._rolling_sample():
            rolling.sound.set_volume(self._rolling_volume * self._effects_volume)
            if self._rolling_channel.get_sound() is not rolling.sound:
                self._rolling_channel.play(rolling.sound, loops=-1)

    def _rolling_sample(self) -> Sample | None:
        """Kept out of the sample cache, because the volume is set on the very Sound that loops."""
        own = own_file(f"sounds/{ROLLING_SOUND}")
        if not self._rolling or self._rolling[0] is not own:
            self._rolling = own, self._samples.at_pitch(ROLLING_SOUND, 0)
        return self._rolling[1]

    def set_paused(self, paused: bool) -> None:
        """A pause lowers the music, and stops the train and all effects but the menus'."""
        if not self._is_open or paused == self._paused:
            return
        self._paused = paused
        self._set_loop_volumes()
        for voice in self._voices:
            if paused and voice.group is not ChannelGroup.MENUS:
                voice.channel.fadeout(DECLICK_MS)
                voice.peak = 0

    def close(self) -> None:
        """Release the device. The mixer is silent from then on."""
        if self._is_open:
            _close_mixer()
        self._opened = False

    @property
    def _is_open(self) -> bool:
        """`pygame.quit()` can close pygame's mixer at any time."""
        return self._opened and pygame.mixer.get_init() is not None

    def _set_loop_volumes(self) -> None:
        """The two sounds that loop: the music and the rolling train."""
        scale = PAUSED_MUSIC_VOLUME if self._paused else 1
        self._music.set_volume(self._music_volume * scale)
        self.set_rolling_volume(self._rolling_volume)

    def _claim_voice(self, name: str) -> _Voice:
        """Voice stealing: an idle voice of the sound's group, or else the oldest one."""
        group = sound_lists().group_of(name)
        voices = (voice for voice in self._voices if voice.group is group)
        return min(voices, key=lambda voice: (voice.channel.get_busy(), voice.started))

    def _share_headroom(self, now: float, newest: _Voice | None = None) -> None:
        """Ducking, since SDL has no limiter: warnings come first, and others share the rest."""
        sounding = [voice for voice in self._voices if now - voice.started < voice.seconds]
        warnings = math.hypot(*(v.level(now) for v in sounding if v.group is ChannelGroup.WARNINGS))
        others = math.hypot(
            *(v.level(now) for v in sounding if v.group is not ChannelGroup.WARNINGS)
        )
        left_over = math.sqrt(max(HEADROOM**2 - warnings**2, MIN_HEADROOM**2))
        left_over *= self._music.room_for_drums
        warning_gain = self._effects_volume * HEADROOM / max(warnings, HEADROOM)
        other_gain = self._effects_volume * left_over / max(others, left_over)
        for voice in self._voices:
            gain = warning_gain if voice.group is ChannelGroup.WARNINGS else other_gain
            if voice is newest or (gain != voice.gain and voice.channel.get_busy()):
                voice.gain = gain
                voice.channel.set_volume(voice.left * gain, voice.right * gain)


def _close_mixer() -> None:
    if pygame.mixer.get_init():
        # `quit` waits for the audio lock while holding the GIL, which a sound that ends just then
        # needs: a deadlock (pygame-ce 2.5.9).
        pygame.mixer.stop()
        pygame.mixer.quit()


def _open_mixer() -> bool:
    """In a fixed format, which SDL converts for the device, so that samples need no converting."""
    try:
        _close_mixer()
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # the latter if pygame was built without a mixer
        return False
    return True
