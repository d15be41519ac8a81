"""Pseudo-localisation: a made-up language that shows which text did not go through gettext.

Every Latin letter of a message becomes a Cyrillic one, so any Latin word that is still drawn was
never translated. Unlike brackets round the message, this survives wrapping and shortening.

    with pseudo_locale() as locale:
        ...  # open some screens, and draw them
    assert locale.untranslated("A level's own title") == set()
    assert locale.unextracted() == set()
"""

import re
import string
import sys
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from monorail import i18n
from monorail.gfx import fonts
from tools.extract_messages import extract_messages

CYRILLIC = "".join(chr(ord("\N{CYRILLIC SMALL LETTER A}") + n) for n in range(26))
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
LATIN_WORD = re.compile("[A-Za-z]+")
# What is printed on the keys and pad buttons of the default bindings.
KEY_NAMES = {*"ABCDJKLPRSWXYZ", "LB"}


def pseudo(message):
    """The pseudo-translation. A test finds a menu choice by it."""
    parts = PLACEHOLDER.split(message)
    return "".join(part if n % 2 else part.translate(LETTERS) for n, part in enumerate(parts))


class PseudoLocale(NullTranslations):
    def __init__(self):
        super().__init__()
        self.drawn = set()  # every line of text that a font has drawn
        self.requested = set()  # (context, message) for everything that has been translated

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        self.requested.add((context, message))
        return pseudo(message)

    def ngettext(self, singular, plural, count):
        self.requested.add((None, (singular, plural)))
        return pseudo(singular if count == 1 else plural)

    def untranslated(self, *exempt):
        """The drawn lines that have a Latin word in them which is in none of the exempt texts."""
        allowed = set(LATIN_WORD.findall(" ".join(exempt)))
        lines = {line for line in self.drawn if line.removesuffix(".") not in KEY_NAMES}
        return {line for line in lines if set(LATIN_WORD.findall(line)) - allowed}

    def unextracted(self):
        """The messages that were asked for, but that no translator would ever be given."""
        return self.requested - extracted_messages()


@contextmanager
def pseudo_locale():
    locale, draw = PseudoLocale(), fonts.Font.draw

    def recording_draw(font, canvas, text, *args, **kwargs):
        locale.drawn.add(text)
        draw(font, canvas, text, *args, **kwargs)

    clear_text_caches()
    i18n.set_catalog(locale)
    try:
        with patch.object(fonts.Font, "draw", recording_draw):
            yield locale
    finally:
        i18n.set_catalog(NullTranslations())
        clear_text_caches()


def clear_text_caches():
    """Text that is blitted from a cached image never reaches a font, and so would go unseen."""
    for name, module in list(sys.modules.items()):
        if name.startswith("monorail.") and module is not fonts:
            members = vars(module)
            if members.keys() & {"Font", "body_font", "display_font"}:
                for member in members.values():
                    if hasattr(member, "cache_clear") and member.__module__ == name:
                        member.cache_clear()


@cache
def extracted_messages():
    return {(message.context, message.id) for message in extract_messages()}
