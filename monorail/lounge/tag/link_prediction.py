"""Link prediction by logistic regression: where unvisited pages are likely to lead."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from monorail.lounge.tag.page_source import Page

# What each feature adds to the log-odds that one page links to another. Fitted to
# positions from the computer's own matches in the built-in encyclopedia.
INTERCEPT = -3.6
LINKS_BACK = 3.2
LISTED_TOGETHER = 1.6
SHARED_WORD = 1.7
IN_DEGREE = 0.1

MIN_KEYWORD_LENGTH = 4
MAX_INTERMEDIATES = 40  # a real wiki's page may have a thousand links


class LinkPredictor:
    """It has no page source, so it cannot know more than the pages that it is given."""

    def __init__(self, seen: Mapping[str, Page], closed: Iterable[tuple[str, str]]) -> None:
        """`closed` holds the (from, to) steps that a chaser may not take."""
        self._closed = frozenset(closed)
        self._links = {
            title: dict.fromkeys(link.target for link in page.links if link.target != title)
            for title, page in seen.items()
        }
        self._linked_from: defaultdict[str, set[str]] = defaultdict(set)
        for title, targets in self._links.items():
            for target in targets:
                self._linked_from[target].add(title)
        self._words = cache(_keywords)

    def in_degree(self, title: str) -> int:
        """How many known pages link to it."""
        return len(self._linked_from[title])

    def link_chance(self, origin: str, target: str) -> float:
        """The chance that a chaser can step from one page to the other."""
        if origin == target or (origin, target) in self._closed:
            return 0.0
        if origin in self._links:
            return float(target in self._links[origin])
        together = len(self._linked_from[origin] & self._linked_from[target])
        log_odds = (
            INTERCEPT
            + LINKS_BACK * (target in self._linked_from[origin])
            + LISTED_TOGETHER * math.log1p(together)
            + SHARED_WORD * bool(self._words(origin) & self._words(target))
            + IN_DEGREE * math.log1p(self.in_degree(target))
        )
        return 1 / (1 + math.exp(-log_odds))

    def reach_chance(self, origin: str, target: str) -> float:
        """The chance that a chaser can get from one page to the other within a turn."""
        missed = 1 - self.link_chance(origin, target)
        for between in self._intermediates(origin, target):
            missed *= 1 - self.link_chance(origin, between) * self.link_chance(between, target)
        return 1 - missed

    def _intermediates(self, origin: str, target: str) -> list[str]:
        """Pages that may lie between two others, those known to lead to the target first."""
        known = sorted(self._linked_from[target])
        if origin in self._links:
            likely = list(self._links[origin])
        else:
            likely = [*sorted(self._linked_from[origin]), *self._links.get(target, ())]
        return list(dict.fromkeys(known + likely[:MAX_INTERMEDIATES]))


def _keywords(title: str) -> set[str]:
    words = re.findall(r"\w+", title.casefold())
    return {word.removesuffix("s") for word in words if len(word) >= MIN_KEYWORD_LENGTH}
