"""The parts of a junction: the signal and its boards, the signalman, buffers, sheds and a judge."""

from tools.art.junction import boards, buffers, judge, sheds, signal, signalman


def draw() -> None:
    for part in (boards, buffers, judge, sheds, signal, signalman):
        part.draw()
