"""Guesses at where unread pages lead, made from the pages that have been stood on."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from monorail.lounge.tag.pages import Page

# What each clue adds to the log-odds that one page links to another: a logistic
# regression on positions from the computer's own matches in the built-in encyclopedia.
NO_CLUE = -3.6
LINKS_BACK = 3.2
LISTED_TOGETHER = 1.6
SHARED_WORD = 1.7
HUB = 0.1

SHORTEST_TELLING_WORD = 4
MOST_STEPPING_STONES = 40  # a real wiki's page may have a thousand links


class Hunches:
    """It has no library, so it cannot know more than the pages that it is given."""

    def __init__(self, seen: Mapping[str, Page], closed: Iterable[tuple[str, str]]) -> None:
        """`closed` holds the (from, to) steps that a chaser may not take."""
        self._closed = frozenset(closed)
        self._links = {
            title: dict.fromkeys(link.target for link in page.links if link.target != title)
            for title, page in seen.items()
        }
        self._listed_on: defaultdict[str, set[str]] = defaultdict(set)
        for title, targets in self._links.items():
            for target in targets:
                self._listed_on[target].add(title)
        self._words = cache(_telling_words)

    def fame(self, title: str) -> int:
        """How many known pages link to it."""
        return len(self._listed_on[title])

    def link(self, origin: str, target: str) -> float:
        """The chance that a chaser can step from one page to the other."""
        if origin == target or (origin, target) in self._closed:
            return 0.0
        if origin in self._links:
            return float(target in self._links[origin])
        together = len(self._listed_on[origin] & self._listed_on[target])
        log_odds = (
            NO_CLUE
            + LINKS_BACK * (target in self._listed_on[origin])
            + LISTED_TOGETHER * math.log1p(together)
            + SHARED_WORD * bool(self._words(origin) & self._words(target))
            + HUB * math.log1p(self.fame(target))
        )
        return 1 / (1 + math.exp(-log_odds))

    def reach(self, origin: str, target: str) -> float:
        """The chance that a chaser can get from one page to the other within a turn."""
        missed = 1 - self.link(origin, target)
        for between in self._stepping_stones(origin, target):
            missed *= 1 - self.link(origin, between) * self.link(between, target)
        return 1 - missed

    def _stepping_stones(self, origin: str, target: str) -> list[str]:
        """Pages that may lie between two others, those known to lead to the target first."""
        sure = sorted(self._listed_on[target])
        if origin in self._links:
            likely = list(self._links[origin])
        else:
            likely = [*sorted(self._listed_on[origin]), *self._links.get(target, ())]
        return list(dict.fromkeys(sure + likely[:MOST_STEPPING_STONES]))


def _telling_words(title: str) -> set[str]:
    words = re.findall(r"\w+", title.casefold())
    return {word.removesuffix("s") for word in words if len(word) >= SHORTEST_TELLING_WORD}
