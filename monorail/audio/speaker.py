"""Plays effects, music and the train's rumble. Whatever goes wrong, it only ever falls silent."""

import math
import random
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

import numpy as np
import pygame

from monorail.folders import ASSETS

RATE = 44_100
BUFFER = 512  # samples: 12 ms between a press and its sound
INSTANT = 0.025  # seconds within which two starts are heard as one
WIDEST_PITCH = 24  # semitones either way
MUFFLED_MUSIC = 0.3
MUSIC_FADE_MS = 600
DECLICK_MS = 40

# Each family has channels of its own, so a gunfight can only ever interrupt itself.
WARNINGS = frozenset({"cock", "windup", "fuse", "alarm", "hatch"})
MOMENTS = frozenset(
    {"bonus", "brake", "crash", "death", "fall", "leap", "lose", "whistle", "win", "wreck"}
)
MENUS = frozenset({"menu_move", "menu_choose", "menu_back", "tally"})
ACTION: frozenset[str] = frozenset()  # everything that is not named above
CHANNELS = {WARNINGS: 8, MOMENTS: 5, MENUS: 3, ACTION: 14}

# The ear tires of exact repeats, so these come out a little sharp or flat each time.
FREQUENT = frozenset(
    {"shoot", "enemy_shot", "ricochet", "step", "climb", "land", "jump", "punch", "thud", "kill"}
    | {"roar", "rail_joint"}
)
DETUNINGS = (-0.7, -0.35, 0.0, 0.35, 0.7)  # semitones

_TROUBLE = (pygame.error, OSError, ValueError)


class Speaker:
    """The game's one way to the sound card. Files are read when they are first played."""

    def __init__(self, assets: Path = ASSETS) -> None:
        self._assets = assets
        self._sounds: dict[tuple[str, float], pygame.Sound | None] = {}
        self._started: dict[str, float] = {}
        self._channels: dict[frozenset[str], deque[pygame.Channel]] = {}
        self._chance = random.Random()
        self._tune: str | None = None
        self._rumble_level = 0.0
        self._muffled = False
        self._open = _open_mixer()
        if self._open:
            pygame.mixer.set_num_channels(1 + sum(CHANNELS.values()))
            unclaimed = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
            self._rumble_channel = next(unclaimed)
            for family, count in CHANNELS.items():
                self._channels[family] = deque(next(unclaimed) for _ in range(count))

    def play(self, name: str, *, pan: float = 0, volume: float = 1, pitch: int = 0) -> None:
        """Start an effect. Pan runs from -1 (left) to 1 (right); pitch is in semitones."""
        if not self._live or volume <= 0:
            return
        if time.monotonic() - self._started.get(name, -math.inf) < INSTANT:
            return
        detuning = self._chance.choice(DETUNINGS) if name in FREQUENT else 0
        sound = self._sound(name, _clamp(pitch, -WIDEST_PITCH, WIDEST_PITCH) + detuning)
        if sound is None:
            return
        pan, volume = _clamp(pan, -1, 1), _clamp(volume, 0, 1)
        channel = self._claim_channel(name)
        # Stopping forgets the panning, and setting it after the start would miss the attack.
        channel.stop()
        channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))
        channel.play(sound)
        self._started[name] = time.monotonic()

    def music(self, name: str | None) -> None:
        """Loop a tune, or let it carry on if it is already playing. None fades it out."""
        if not self._live or name == self._tune:
            return
        self._tune = name
        with suppress(*_TROUBLE):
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
        elif rolling := self._sound("rumble", 0):
            rolling.set_volume(self._rumble_level)
            if not self._rumble_channel.get_busy():
                self._rumble_channel.play(rolling, loops=-1)

    def muffle(self, on: bool) -> None:
        """For a pause: lower the music, hold the rumble and end all effects but the menus'."""
        if not self._live or on == self._muffled:
            return
        self._muffled = on
        pygame.mixer.music.set_volume(MUFFLED_MUSIC if on else 1)
        self.rumble(self._rumble_level)
        if on:
            for family in CHANNELS.keys() - {MENUS}:
                for channel in self._channels[family]:
                    channel.fadeout(DECLICK_MS)

    def close(self) -> None:
        """Give the device back. The speaker is silent from then on."""
        if self._live:
            pygame.mixer.quit()
        self._open = False

    @property
    def _live(self) -> bool:
        """`pygame.quit()` can take the mixer away without telling us."""
        return self._open and pygame.mixer.get_init() is not None

    def _claim_channel(self, name: str) -> pygame.Channel:
        """An idle channel of the effect's family, or else the one that has played longest."""
        channels = self._channels[next((family for family in CHANNELS if name in family), ACTION)]
        channel = next((each for each in channels if not each.get_busy()), channels[0])
        channels.remove(channel)
        channels.append(channel)
        return channel

    def _sound(self, name: str, semitones: float) -> pygame.Sound | None:
        """A failure is remembered too, so that a bad file is tried only once."""
        key = (name, semitones)
        if key not in self._sounds:
            self._sounds[key] = None
            with suppress(*_TROUBLE):
                if semitones == 0:
                    sound = pygame.Sound(self._assets / "sounds" / f"{name}.wav")
                    self._sounds[key] = sound if sound.get_length() > 0 else None
                elif original := self._sound(name, 0):
                    self._sounds[key] = _transposed(original, semitones)
        return self._sounds[key]


def _open_mixer() -> bool:
    """Insist on our own format, which SDL converts for the device, so samples mean one thing."""
    try:
        pygame.mixer.quit()
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # the latter if pygame was built without a mixer
        return False
    return True


def _transposed(sound: pygame.Sound, semitones: float) -> pygame.Sound:
    """A mono sound played faster or slower, like a tape."""
    samples = np.frombuffer(sound.get_raw(), np.int16)[::2]
    positions = np.arange(0, len(samples), 2 ** (semitones / 12))
    resampled = np.interp(positions, np.arange(len(samples)), samples).astype(np.int16)
    return pygame.Sound(buffer=resampled.repeat(2).tobytes())


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
