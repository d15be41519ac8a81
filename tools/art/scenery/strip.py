"""A long canvas that tiles horizontally, with ways to scatter things along it."""

from collections.abc import Callable, Iterator
from random import Random

from tools.art.drawing.canvas import Canvas


class TilingStrip(Canvas):
    def place(self, thing: Canvas, x: int, foot: int) -> None:
        """Paste with its bottom on row `foot`; what overhangs one end comes in at the other."""
        for left in (x % self.width, x % self.width - self.width):
            self.paste(thing, left, foot - thing.height)

    def dash(self, x: int, y: int, length: int, tone: int) -> None:
        self.place(Canvas(length, 1, tone), x, y + 1)

    def spaced_columns(self, rng: Random, nearest: int, farthest: int) -> Iterator[int]:
        """Columns all along the strip, unevenly spaced."""
        x = rng.randint(0, nearest)
        while x < self.width:
            yield x
            x += rng.randint(nearest, farthest)

    def scatter(
        self,
        rng: Random,
        make: Callable[[], Canvas],
        apart: tuple[int, int],
        rows: tuple[int, int],
    ) -> None:
        places = [(rng.randint(*rows), x) for x in self.spaced_columns(rng, *apart)]
        for foot, x in sorted(places):
            self.place(make(), x, foot)
