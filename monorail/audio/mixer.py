"""Plays effects, music and the train's rumble. Whatever goes wrong, it only ever falls silent."""

import math
import random
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pygame

from monorail.audio.samples import RATE, Sample, SampleBank
from monorail.folders import ASSETS

BUFFER = 512  # samples: 12 ms between a press and its sound
INSTANT = 0.025  # seconds within which two starts are heard as one
WIDEST_PITCH = 24  # semitones either way
CROWDED = 0.4  # the root sum of squares of peaks that fits over the music without clipping
LEAST_ROOM = 0.24  # of that, what warnings always leave for everything else
MUFFLED_MUSIC = 0.3
MUSIC_FADE_MS = 600
DECLICK_MS = 40

# Each family has channels of its own, so a gunfight can only ever interrupt itself.
WARNINGS = frozenset(
    {"cock", "windup", "fuse", "alarm", "hatch", "hiss", "keg", "sabotage", "boss_warning"}
    | {"beam_warning", "spout_warning", "tunnel_warning", "gust_warning"}
)
MOMENTS = frozenset(
    {"bonus", "brake", "crash", "death", "fall", "leap", "lose", "whistle", "win", "wreck"}
    | {"cut", "heart", "hurt", "pin", "armed", "neigh", "arena", "boss_rage", "boss_down"}
    | {"tunnel_in", "tunnel_out", "thunder"}
)
MENUS = frozenset({"menu_move", "menu_choose", "menu_back", "tally", "medal", "card"})
ACTION: frozenset[str] = frozenset()  # everything that is not named above
CHANNELS = {WARNINGS: 8, MOMENTS: 8, MENUS: 3, ACTION: 16}

# The ear tires of exact repeats, so these come out a little sharp or flat each time.
FREQUENT = frozenset(
    {"shoot", "enemy_shot", "ricochet", "step", "climb", "land", "jump", "punch", "thud", "kill"}
    | {"roar", "shotgun", "rifle", "throw", "explosion", "crate_hit", "crate_break", "gallop"}
    | {"rail_joint", "trestle_joint", "tunnel_joint", "whoosh_past", "gust", "thunder"}
)
DETUNINGS = (-0.7, -0.35, 0.0, 0.35, 0.7)  # semitones


@dataclass(frozen=True, slots=True)
class Volumes:
    """In percent."""

    music: int = 100
    effects: int = 100


@dataclass
class _Voice:
    """A channel, and what was last started on it."""

    channel: pygame.Channel
    family: frozenset[str]
    started: float = -math.inf
    seconds: float = 1
    peak: float = 0
    left: float = 0
    right: float = 0
    gain: float = 0  # what the channel was last told

    def level(self, now: float) -> float:
        """A guess at its present peak, taking it to die away evenly."""
        return self.peak * max(0, 1 - (now - self.started) / self.seconds)


class Mixer:
    """The game's one way to the sound card. A file is read when it is first needed."""

    def __init__(self, assets: Path = ASSETS) -> None:
        self._assets = assets
        self._takes = SampleBank(assets / "sounds")
        self._started: dict[str, float] = {}
        self._voices: list[_Voice] = []
        self._chance = random.Random(0)
        self._tune: str | None = None
        self._rumble_level = 0.0
        self._muffled = False
        self._music_volume = self._effects_volume = 1.0
        self._open = _open_mixer()
        if self._open:
            pygame.mixer.music.set_volume(1)
            pygame.mixer.set_num_channels(1 + sum(CHANNELS.values()))
            unclaimed = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
            self._rumble_channel = next(unclaimed)
            for family, count in CHANNELS.items():
                self._voices += [_Voice(next(unclaimed), family) for _ in range(count)]

    def prepare(self) -> None:
        """Read every effect now, rather than in the middle of a fight."""
        if self._live:
            self._takes.read_all()

    def set_volumes(self, volumes: Volumes) -> None:
        """It also reaches whatever is already playing."""
        # Squared, so that equal steps sound roughly equal.
        self._music_volume = (volumes.music / 100) ** 2
        self._effects_volume = (volumes.effects / 100) ** 2
        if self._live:
            self._level_the_beds()
            self._share_headroom(time.monotonic())

    def play(self, name: str, *, pan: float = 0, volume: float = 1, pitch: int = 0) -> None:
        """Start an effect. Pan runs from -1 (left) to 1 (right); pitch is in semitones."""
        if not self._live or volume <= 0 or not self._effects_volume:
            return
        if time.monotonic() - self._started.get(name, -math.inf) < INSTANT:
            return
        detuning = self._chance.choice(DETUNINGS) if name in FREQUENT else 0
        take = self._takes.at_pitch(name, _clamp(pitch, -WIDEST_PITCH, WIDEST_PITCH) + detuning)
        if take is None:
            return
        pan, volume = _clamp(pan, -1, 1), _clamp(volume, 0, 1)
        voice = self._claim_voice(name)
        voice.started = self._started[name] = time.monotonic()
        voice.seconds, voice.peak = take.sound.get_length(), take.peak * volume
        voice.left, voice.right = volume * min(1, 1 - pan), volume * min(1, 1 + pan)
        # Stopping forgets the panning, and setting it after the start would miss the attack.
        voice.channel.stop()
        self._share_headroom(voice.started, voice)
        voice.channel.play(take.sound)

    def music(self, name: str | None) -> None:
        """Loop a tune, or let it carry on if it is already playing. None fades it out."""
        if name == self._tune or not self._live:
            return
        self._tune = name
        with suppress(pygame.error, OSError):
            if name is None:
                pygame.mixer.music.fadeout(MUSIC_FADE_MS)
                return
            pygame.mixer.music.stop()  # or loading would wait for a fade to end
            pygame.mixer.music.load(self._assets / "music" / f"{name}.ogg")
            pygame.mixer.music.play(loops=-1, fade_ms=DECLICK_MS)

    def rumble(self, level: float) -> None:
        """Set how loudly the train rolls, from 0 to 1. Cheap enough to call on every tick."""
        self._rumble_level = _clamp(level, 0, 1)
        if not self._live:
            return
        if self._muffled or self._rumble_level == 0:
            self._rumble_channel.stop()
        elif rolling := self._rolling:
            rolling.sound.set_volume(self._rumble_level * self._effects_volume)
            if not self._rumble_channel.get_busy():
                self._rumble_channel.play(rolling.sound, loops=-1)

    @cached_property
    def _rolling(self) -> Sample | None:
        """Kept for good, because its volume must reach the very sound that is looping."""
        return self._takes.at_pitch("rumble", 0)

    def muffle(self, on: bool) -> None:
        """For a pause: lower the music, hold the rumble and end all effects but the menus'."""
        if not self._live or on == self._muffled:
            return
        self._muffled = on
        self._level_the_beds()
        for voice in self._voices:
            if on and voice.family is not MENUS:
                voice.channel.fadeout(DECLICK_MS)
                voice.peak = 0

    def close(self) -> None:
        """Give the device back. The speaker is silent from then on."""
        if self._live:
            pygame.mixer.quit()
        self._open = False

    @property
    def _live(self) -> bool:
        """`pygame.quit()` can take the mixer away without telling us."""
        return self._open and pygame.mixer.get_init() is not None

    def _level_the_beds(self) -> None:
        """The two sounds that never stop: the music, and the train's rumble."""
        pygame.mixer.music.set_volume(self._music_volume * (MUFFLED_MUSIC if self._muffled else 1))
        self.rumble(self._rumble_level)

    def _claim_voice(self, name: str) -> _Voice:
        """An idle voice of the effect's family, or else the one that has played longest."""
        family = next((family for family in CHANNELS if name in family), ACTION)
        voices = (voice for voice in self._voices if voice.family is family)
        return min(voices, key=lambda voice: (voice.channel.get_busy(), voice.started))

    def _share_headroom(self, now: float, newest: _Voice | None = None) -> None:
        """SDL has no limiter. Warnings take the room they need, and the rest share what is left."""
        sounding = [voice for voice in self._voices if now - voice.started < voice.seconds]
        urgent = math.hypot(*(v.level(now) for v in sounding if v.family is WARNINGS))
        others = math.hypot(*(v.level(now) for v in sounding if v.family is not WARNINGS))
        left_over = math.sqrt(max(CROWDED**2 - urgent**2, LEAST_ROOM**2))
        urgent_gain = self._effects_volume * CROWDED / max(urgent, CROWDED)
        other_gain = self._effects_volume * left_over / max(others, left_over)
        for voice in self._voices:
            gain = urgent_gain if voice.family is WARNINGS else other_gain
            if voice is newest or (gain != voice.gain and voice.channel.get_busy()):
                voice.gain = gain
                voice.channel.set_volume(voice.left * gain, voice.right * gain)


def _open_mixer() -> bool:
    """Insist on our own format, which SDL converts for the device, so samples mean one thing."""
    try:
        pygame.mixer.quit()
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # the latter if pygame was built without a mixer
        return False
    return True


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
