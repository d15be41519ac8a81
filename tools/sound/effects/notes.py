"""Two short chiptune notes that pickups and menus share."""

from tools.sound.oscillators import pulse
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, exp_decay, lfo, percussive, sweep


def blip(note: str, seconds: float, duty: float = 0.25) -> Signal:
    """A pulse that mellows as it dies, like something plucked."""
    return percussive(
        pulse(sweep(seconds, hertz(note)), duty, exp_decay(seconds, 0.8, 0.4, seconds / 4))
    )


def shimmer(note: str, seconds: float) -> Signal:
    pitch = hertz(note) * lfo(seconds, 7, 0.006)
    return percussive(pulse(pitch, 0.25, 0.65) + 0.4 * pulse(pitch * 1.005, 0.5, 0.5), attack=0.004)
