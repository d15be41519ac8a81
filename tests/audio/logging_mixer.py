"""Rides a train through a real mixer, and logs what it is asked to play."""

from typing import NamedTuple

from monorail.audio.mixer import Mixer
from monorail.audio.ride_sounds import RideSounds
from monorail.folders import ASSETS
from monorail.rules.units import LAND_SPEED, SUBPIXELS


def exists(name):
    return (ASSETS / "sounds" / f"{name}.flac").is_file()


class PlayedSound(NamedTuple):
    name: str
    tick: int
    pan: float
    pitch: int


class LoggingMixer(Mixer):
    """A real mixer that also keeps a log."""

    def __init__(self, world, scenery):
        super().__init__()
        self.world, self.sounds, self.log = world, RideSounds(self, scenery), []

    def play(self, name, *, pan=0, volume=1, pitch=0):
        assert exists(name)
        self.log.append(PlayedSound(name, self.world.tick, pan, pitch))
        super().play(name, pan=pan, volume=volume, pitch=pitch)

    def set_music_intensity(self, intensity):
        self.intensity = intensity
        super().set_music_intensity(intensity)

    def hold(self, ticks, *buttons):
        world = self.world
        for _ in range(ticks):
            events = world.step_aftermath() if world.outcome else world.step(*buttons)
            self.sounds.update(world, events, world.tick * LAND_SPEED / SUBPIXELS, pace=1)
        return self

    def played(self, *names):
        return [sound for sound in self.log if sound.name in names]

    def names(self, *names):
        return [sound.name for sound in self.played(*names)]

    def ticks(self, *names):
        return [sound.tick for sound in self.played(*names)]
