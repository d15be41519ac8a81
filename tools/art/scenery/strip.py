"""Long pictures whose right end joins their left, and the uneven lines that land is made of."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

import numpy as np
import numpy.typing as npt

from tools.art.canvas import Canvas, Mask

Curve = npt.NDArray[np.float64]


class Strip(Canvas):
    def stand(self, thing: Canvas, x: int, foot: int) -> None:
        """Paste with its bottom on row `foot`; what overhangs one end comes in at the other."""
        for left in (x % self.width, x % self.width - self.width):
            self.paste(thing, left, foot - thing.height)

    def dash(self, x: int, y: int, length: int, tone: int) -> None:
        self.stand(Canvas(length, 1, tone), x, y + 1)

    def spots(self, chance: Random, nearest: int, farthest: int) -> Iterator[int]:
        """Columns all along the strip, unevenly spaced."""
        x = chance.randint(0, nearest)
        while x < self.width:
            yield x
            x += chance.randint(nearest, farthest)

    def scatter(
        self,
        chance: Random,
        make: Callable[[], Canvas],
        apart: tuple[int, int],
        rows: tuple[int, int],
    ) -> None:
        places = [(chance.randint(*rows), x) for x in self.spots(chance, *apart)]
        for foot, x in sorted(places):
            self.stand(make(), x, foot)


def rolling(chance: Random, length: int, *waves: tuple[int, float]) -> Curve:
    """A line that wanders about zero and ends where it began. A wave is (span, height)."""
    line = np.zeros(length)
    for span, height in waves:
        knots = np.linspace(0, length, max(2, length // span), endpoint=False)
        heights = [chance.uniform(-height, height) for _ in knots]
        line += np.interp(np.arange(length), knots, heights, period=length)
    return line


def stepped(chance: Random, length: int, run: tuple[int, int], reach: int) -> Curve:
    """A line that holds still for a run and then jogs by one, as broken sandstone does."""
    line: list[int] = []
    offset = 0
    while len(line) < length:
        line += [offset] * chance.randint(*run)
        offset += chance.choice([jog for jog in (-1, 1) if abs(offset + jog) <= reach])
    return np.array(line[:length], dtype=np.float64)


def lens(length: int, height: int, tone: int) -> Canvas:
    """A long thin shape with drawn-out ends: a wisp of cloud, or a patch of sand."""
    shape = Canvas(length, height)
    shape.fill(shape.ellipse(length / 2, height * 0.62, length / 2, height * 0.62), tone)
    return shape


def below(line: Mask) -> Mask:
    """A line and everything under it."""
    return np.logical_or.accumulate(line, axis=0)


def repainted(picture: Canvas, tones: Mapping[int, int]) -> Canvas:
    """The same picture in another light."""
    copy = picture.cut(0, 0, picture.width, picture.height)
    for old, new in tones.items():
        copy.fill(picture.tones == old, new)
    return copy


def graded(c: Canvas, tones: Curve, blend: float = 0.3) -> None:
    """Paint a smooth field of tones as flat bands, each dithered into the next over `blend`."""
    band = np.floor(tones)
    share = np.round(((tones - band - 0.5) / blend + 0.5) * 4) / 4
    c.tones[:] = np.clip(band + c.dither(share), 0, 7)
