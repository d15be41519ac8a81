"""What the chase is run through: pages, their links, and wherever they are read from."""

from typing import NamedTuple, Protocol


class Link(NamedTuple):
    text: str  # as the reader sees it
    target: str  # the title of the page that it leads to, with redirects resolved


class Page(NamedTuple):
    title: str
    blurb: str  # its opening words, as plain text
    links: tuple[Link, ...]  # to other articles only, in reading order, no two alike


class LibraryError(Exception):
    """A page could not be had. The message is for the player, and it is safe to ask again."""


class Library(Protocol):
    """Any call may be slow, and may raise LibraryError."""

    @property
    def name(self) -> str: ...

    def page(self, title: str) -> Page: ...

    def search(self, words: str) -> list[str]:
        """Titles to start from."""

    def random_titles(self, count: int) -> list[str]: ...
