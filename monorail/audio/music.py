"""Adaptive music: a streamed tune, and layers of drums that steam fades in over it.

The layers start with the tune and loop in silence until they are wanted. Each is exactly one bar
long, so they stay in time with no clock to watch, however late a frame is.
"""

import os
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame.math import clamp

from monorail.audio.samples import SampleBank
from monorail.audio.steam_drums import PARTS, drum_loops
from monorail.audio.tunes import Tune, info_of

LAYER_CHANNELS = len(PARTS)
FADE_OUT_MS = 600
FADE_IN_MS = 40
DUCKING = 0.15  # at full intensity


class MusicPlayer:
    """The mixer must be open."""

    def __init__(
        self, folder: Path, samples: SampleBank, channels: Sequence[pygame.Channel]
    ) -> None:
        self._folder, self._samples, self._channels = folder, samples, channels
        self._layers: list[pygame.Sound] = []
        self._volume, self._intensity = 1.0, 0.0
        self._apply_volumes()

    def start(self, tune: Tune) -> None:
        """A file that cannot be played leaves silence."""
        pygame.mixer.music.stop()  # or loading would wait for a fade to end
        for channel in self._channels:
            channel.stop()
        self._layers = drum_loops(self._samples, info_of(tune))
        self._apply_volumes()
        try:
            path = self._folder / f"{tune}.ogg" if isinstance(tune, str) else tune
            pygame.mixer.music.load(os.fsencode(path))  # as text, pygame finds only UTF-8 paths
            pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)
        except (pygame.error, OSError):
            return
        for channel, layer in zip(self._channels, self._layers, strict=False):
            channel.play(layer, loops=-1)

    def fade_out(self) -> None:
        pygame.mixer.music.fadeout(FADE_OUT_MS)
        for channel in self._channels:
            channel.fadeout(FADE_OUT_MS)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._apply_volumes()

    def set_intensity(self, intensity: float) -> None:
        """From 0 to 1, over which the layers fade in one after another."""
        if intensity != self._intensity:
            self._intensity = intensity
            self._apply_volumes()

    @property
    def room_for_drums(self) -> float:
        """The factor by which the tune, and the effects' headroom, give way to them."""
        return 1 - DUCKING * self._intensity

    def _apply_volumes(self) -> None:
        pygame.mixer.music.set_volume(self._volume * self.room_for_drums)
        for place, layer in enumerate(self._layers):
            share = clamp(self._intensity * len(self._layers) - place, 0, 1)
            layer.set_volume(self._volume * share)
