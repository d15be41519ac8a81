"""What counts as one word, which is all that a runner may follow."""

import re

# Any white space parts words. So do the marks that stand in for a space: the zero-width
# space, the long dashes, the slash, the underscore, and the dots of Japanese and Ethiopic.
_BETWEEN_WORDS = re.compile(r"[\s\u200b\u2014\u2015/\uff0f_\u30fb\uff65\u1361\u3001]+")


def is_one_word(text: str) -> bool:
    """Hyphens, apostrophes and an acronym's stops join. Punctuation alone is no word."""
    parts = _BETWEEN_WORDS.split(text)
    return sum(any(letter.isalnum() for letter in part) for part in parts) == 1
