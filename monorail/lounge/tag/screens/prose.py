"""Where a page's links stand in its text, once that has been broken into lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Run(NamedTuple):
    """As much of a link as fits on one line."""

    link: int  # an index into the texts that were looked for
    row: int
    start: int
    end: int


def find_links(prose: str, lines: Sequence[str], texts: Sequence[str]) -> Iterator[Run]:
    """Of two texts that begin alike, the longer wins; of two that are the same, the first."""
    numbers = {text: n for n, text in reversed(list(enumerate(texts))) if text and text in prose}
    if not numbers:
        return
    either = "|".join(map(re.escape, sorted(numbers, key=len, reverse=True)))
    hits = list(re.finditer(rf"(?<!\w)(?:{either})(?!\w)", prose))
    end = 0
    for row, line in enumerate(lines):
        words = line.removesuffix("…")
        start = prose.find(words, end)
        if start < 0:
            continue
        end = start + len(words)
        for hit in hits:
            if (first := max(hit.start(), start)) < (last := min(hit.end(), end)):
                yield Run(numbers[hit[0]], row, first - start, last - start)
