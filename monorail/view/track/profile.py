"""A track's profile: level under each car, with an S-curve from one height to the next.

The train stands still on the map, so the profile does too, and the track runs through it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
import numpy.typing as npt

OVERHANG = 22  # pixels from a car's end to its wheels: the track may bend under this much of it
SHORTEST_CURVE = 16
STEEP, GENTLE = 0.6, 2  # a curve's run: how many times as long as it is high
EASING = 96  # where there is room, a curve between cars is this much longer than a gentle one
FAR = 4096  # well off the canvas
STEP = 5  # pixels of height, on average, from one step of a curve to the next

_Share = TypeVar("_Share", float, npt.NDArray[np.float64])


class Stretch(NamedTuple):
    """A level length of track."""

    left: int
    right: int
    y: int


class Span(NamedTuple):
    """A length of track that is level, or else is one curve."""

    left: int
    right: int
    start_y: int
    end_y: int

    def steps(self, start: int, end: int) -> Iterator[Stretch]:
        """The part between two x as a staircase, to clip what is drawn beneath it."""
        width, drop = self.right - self.left, self.end_y - self.start_y
        count = max(min(abs(drop) // STEP + 1, width), 1)
        first, last = ((x - self.left) * count // width for x in (start, end))
        for step in range(max(first, 0), min(last + 2, count)):
            left, right = (self.left + width * n // count for n in (step, step + 1))
            if left < end and right > start:
                y = self.start_y + round(drop * smoothstep((step + 0.5) / count))
                yield Stretch(max(left, start), min(right, end), y)


def smoothstep(share: _Share) -> _Share:
    return share * share * (3 - 2 * share)


def join(stretches: Sequence[Stretch]) -> list[Span]:
    """One unbroken track through them all, from left to right."""
    spans, reached = [], stretches[0].left
    for rear, front in pairwise(stretches):
        if rear.y != front.y:
            # A curve keeps to the car in front, so it holds its shape as a loose car rolls away.
            end = front.left + _overhang(front)
            longest = EASING + GENTLE * abs(front.y - rear.y)
            start = max(rear.right - _overhang(rear), end - longest, reached)
            end = max(end, start + SHORTEST_CURVE)
            spans += [Span(reached, start, rear.y, rear.y), Span(start, end, rear.y, front.y)]
            reached = end
    last = stretches[-1]
    spans.append(Span(reached, last.right, last.y, last.y))
    return [span for span in spans if span.left < span.right]


def run_out(end: Stretch, direction: int, y: int, run: float) -> list[Stretch]:
    """What takes a track on from its last car, to the left (-1) or right (1), and off to a row."""
    edge = (end.left if direction < 0 else end.right) + direction * OVERHANG
    foot = edge + direction * round(abs(y - end.y) * run)
    return [Stretch(edge, edge, end.y), Stretch(foot, foot, y)][::direction]


def _overhang(stretch: Stretch) -> int:
    return min(OVERHANG, (stretch.right - stretch.left) // 4)
