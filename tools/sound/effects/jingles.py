"""The win and lose jingles, rendered from their scores."""

from tools.sound.music.tunes import render_jingle
from tools.sound.signals import Signal


def win() -> Signal:
    return render_jingle("win", seconds=3.8)


def lose() -> Signal:
    return render_jingle("lose", seconds=2.2)
