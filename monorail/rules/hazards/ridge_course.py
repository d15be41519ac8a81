"""A ridge's course: a line of text, read into the shape of the ground and the things on it."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from monorail.rules.level.declarations import Properties, Property
from monorail.rules.units import px

STRETCH, STEP = px(128), px(32)  # the length of one letter, and the height that a slope gains
UP, DOWN, LEVEL, CLEFT = "/", "\\", "_", "."


class Sort(StrEnum):
    BOULDER = auto()
    CHIMNEY = auto()
    GOAT = auto()
    SENTRY = auto()
    BANDIT = auto()
    LOOT = auto()


_STANDING = {"o": Sort.BOULDER, "c": Sort.CHIMNEY, "g": Sort.GOAT, "m": Sort.SENTRY}
_IN_THREES = {"G": Sort.GOAT, "M": Sort.SENTRY, "B": Sort.BANDIT}
_LOOT_HEIGHTS = {"$": px(8), "^": px(60), "*": px(100)}  # to run, jump and be butted through
_THREE_PLACES = STRETCH // 6, STRETCH // 2, STRETCH * 5 // 6

COURSE = Property(
    "course",
    "_//_o__\\\\_",
    "Its top, in [a letter for each 128 px](set-pieces.md#a-ridge).",
    letters="".join((LEVEL, UP, DOWN, CLEFT, *_STANDING, *_IN_THREES, *_LOOT_HEIGHTS)),
)


class Feature(NamedTuple):
    """Something on the ridge."""

    x: int  # from the ridge's near end
    height: int  # of its foot, over the brow
    sort: Sort


class Course(NamedTuple):
    letters: str
    heights: tuple[int, ...]  # over the brow: where each stretch begins, and where the last ends
    features: tuple[Feature, ...]  # from near to far

    @property
    def length(self) -> int:
        return len(self.letters) * STRETCH

    def height_at(self, x: int) -> int | None:
        """None in a cleft, and beyond either end."""
        stretch, along = divmod(x, STRETCH)
        if not 0 <= stretch < len(self.letters) or self.letters[stretch] == CLEFT:
            return None
        near, far = self.heights[stretch], self.heights[stretch + 1]
        return near + (far - near) * along // STRETCH

    def leads_its_letter(self, feature: Feature) -> bool:
        """False for the second and third of three, which share the first one's warning."""
        is_alone = self.letters[feature.x // STRETCH] in _STANDING
        return is_alone or feature.x % STRETCH == _THREE_PLACES[0]


def letters_in(properties: Properties) -> str:
    return str(COURSE.read(properties) or COURSE.default)


@lru_cache(maxsize=64)
def read_course(letters: str) -> Course:
    heights, features = [0], list[Feature]()
    for stretch, letter in enumerate(letters):
        left, height = stretch * STRETCH, heights[-1]
        heights.append(max(height + {UP: STEP, DOWN: -STEP}.get(letter, 0), 0))
        if letter in _STANDING:
            features.append(Feature(left + STRETCH // 2, height, _STANDING[letter]))
        elif letter in _IN_THREES:
            features += [Feature(left + x, height, _IN_THREES[letter]) for x in _THREE_PLACES]
        elif letter in _LOOT_HEIGHTS:
            height += _LOOT_HEIGHTS[letter]
            features += [Feature(left + x, height, Sort.LOOT) for x in _THREE_PLACES]
    return Course(letters, tuple(heights), tuple(features))
