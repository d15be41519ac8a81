"""What counts as one word, which is all that a runner may follow."""

import re

_BETWEEN_WORDS = re.compile(
    r"[\s\u200b_]"  # a space of any width, or a wiki's stand-in for one
    r"|[\u2014\u2015]"  # the long dashes
    r"|[\u30fb\uff65\u3001\uff0c\u1361]"  # the dots and commas of scripts that use no spaces
    r"|(?<![A-Z])/|/(?![A-Z0-9])"  # a slash, unless it is inside an acronym such as AC/DC
)


def is_one_word(text: str) -> bool:
    """Hyphens, apostrophes and an acronym's stops join. Punctuation alone is no word."""
    parts = _BETWEEN_WORDS.split(text)
    return sum(any(letter.isalnum() for letter in part) for part in parts) == 1
