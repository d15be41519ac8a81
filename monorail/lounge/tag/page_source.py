"""Pages and links, and the interface to where they come from: the encyclopedia or a wiki."""

import unicodedata
from typing import NamedTuple, Protocol


class Link(NamedTuple):
    text: str  # as the reader sees it
    target: str  # the title of the page that it leads to, with redirects resolved


class Page(NamedTuple):
    title: str
    summary: str  # its opening words, as plain text
    links: tuple[Link, ...]  # to other articles only, in reading order, no two alike


class PageSourceError(Exception):
    """A page could not be loaded. The message is for the player, and it is safe to retry."""


class PageSource(Protocol):
    """Any call may be slow, and may raise PageSourceError."""

    @property
    def name(self) -> str: ...

    def page(self, title: str) -> Page: ...

    def search(self, words: str) -> list[str]:
        """Titles that match the words, best first."""

    def random_titles(self, count: int) -> list[str]: ...


def search_key(text: str) -> str:
    """The text without case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    if not letters.isascii():  # a page of thousands of links is searched within a tick
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(letters.split())
