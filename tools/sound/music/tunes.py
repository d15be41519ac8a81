"""Renders a score as a looping tune or as a jingle."""

from pathlib import Path

from tools.sound.filters import filtered_loop, highpass, peaking, saturated
from tools.sound.loudness import WARNING_BAND_CUT, normalised
from tools.sound.music.mixer import CHANNELS, mix_score
from tools.sound.music.score import MusicScore, parse_score
from tools.sound.signals import Signal, duration, faded, resized, samples

# Average loudness, in decibels below full scale.
TUNES = {
    "ride": -23.3,
    "chase": -23.3,
    "jailbreak": -23.3,
    "trestle": -23.3,
    "boss": -23.3,
    "sleeper": -23.3,
    "powder": -23.3,
    "circus": -23.3,
    "timber": -23.3,
    "twister": -23.3,
    "monorail": -23.3,
    "posse": -23.3,
    "race": -23.3,
    "creditor": -23.3,
    "mine": -23.3,
    "junction": -23.3,
    "flood": -23.3,
    "avalanche": -23.3,
    "ladder": -23.3,
    "hospital": -23.3,
    "president": -23.3,
    "dare": -23.3,
    "villain": -23.7,
    "title": -23.7,
    "ending": -23.5,
}
COMBAT_TUNES = tuple(name for name in TUNES if name not in ("villain", "title", "ending"))
TREBLE_BOOST = peaking(6500, q=0.6, height=1.4)
CEILING = 0.36  # the rest of the headroom belongs to the effects
KNEE = 0.22  # only drum hits get this far, so held notes stay clean


def load_score(name: str) -> MusicScore:
    text = (Path(__file__).parent / "scores" / f"{name}.txt").read_text(encoding="utf-8")
    return parse_score(text, {name: channel.register for name, channel in CHANNELS.items()})


def render_loop(name: str) -> Signal:
    stereo = filtered_loop(mix_score(load_score(name)), highpass(40), TREBLE_BOOST)
    if name in COMBAT_TUNES:
        stereo = filtered_loop(stereo, WARNING_BAND_CUT)
    return saturated(normalised(stereo, TUNES[name], window=duration(stereo)), CEILING, KNEE)


def render_jingle(name: str, seconds: float) -> Signal:
    mono = mix_score(load_score(name), tail=4).mean(axis=0)
    return faded(resized(mono, samples(seconds)), 0.001, 0.6)
