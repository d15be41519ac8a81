"""Greedy word wrap, for plain text and for text with button icons in it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate


def wrap_paragraph(
    pieces: Sequence[object],
    advances: Iterable[int],
    width: int,
    find_break: Callable[[int, int], int] | None = None,
) -> Iterator[slice]:
    """The slice of `pieces` on each line, without the spaces at its end.

    A piece is anything that is never split: a character, a word or an icon. `advances` are their
    widths. A line ends before the first piece that overflows it, but holds at least one piece.
    `find_break(start, overflow)` may name an earlier end.
    """
    offsets = list(accumulate(advances, initial=0))
    start = 0
    while True:
        overflow = max(bisect_right(offsets, offsets[start] + width) - 1, start + 1)
        if overflow >= len(pieces):
            end = len(pieces)
        else:
            end = find_break(start, overflow) if find_break else overflow
        visible_end = end
        while visible_end > start and pieces[visible_end - 1] == " ":
            visible_end -= 1
        yield slice(start, visible_end)
        start = end
        while start < len(pieces) and pieces[start] == " ":
            start += 1
        if start == len(pieces):
            return
