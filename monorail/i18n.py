"""Translation with gettext. Every string that a player reads goes through one of these.

The language can change while the game runs, so text is translated when it is shown, never on
import. A constant is marked with `N_` where it is written, and passed to `_` where it is shown.
"""

from gettext import NullTranslations

_catalog = NullTranslations()


def set_catalog(catalog: NullTranslations) -> None:
    global _catalog
    _catalog = catalog


def _(message: str) -> str:
    return message and _catalog.gettext(message)  # gettext answers "" with the catalog's header


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For an English word with two meanings, which other languages may tell apart."""
    return _catalog.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks a string for extraction, without translating it yet."""
    return message
