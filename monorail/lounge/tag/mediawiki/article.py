"""The links and the opening words in an article's HTML."""

import re
import textwrap
import unicodedata
from html.parser import HTMLParser
from typing import NamedTuple

from monorail.lounge.tag.pages import Link

BLURB_LETTERS = 400
LINK_LETTERS = 255
_NEVER_CLOSED = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
_NEVER_CLOSED |= {"base", "track", "wbr"}
_UNREAD_TAGS = {"style", "script", "math"}
_UNREAD_CLASSES = {"reference", "mw-ref", "mw-cite-backlink", "mw-editsection", "Inline-Template"}
_ASIDE_TAGS = {"table", "figure", "aside"}
_ASIDE_CLASSES = {"hatnote", "thumb", "infobox"}
_OUTWARD_CLASSES = {"external", "extiw"}


class Article(NamedTuple):
    blurb: str
    links: list[Link]  # to anywhere in the wiki, with redirects still to be resolved


def read_article(html: str) -> Article:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    opening = _plain("".join(reader.prose))[: BLURB_LETTERS * 2]
    if len(opening) > BLURB_LETTERS:
        opening = textwrap.wrap(opening, BLURB_LETTERS - 3)[0] + "..."
    links = (Link(_plain("".join(words))[:LINK_LETTERS], title) for title, words in reader.links)
    return Article(opening, [link for link in links if link.text])


def _plain(text: str) -> str:
    """One line, with nothing in it that cannot be seen."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


class _Element(NamedTuple):
    """An open tag, and what it means for the text inside it."""

    tag: str = ""
    unread: bool = False
    aside: bool = False
    paragraph: bool = False
    link_words: list[str] | None = None


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.prose: list[str] = []
        self.links: list[tuple[str, list[str]]] = []
        self._open = [_Element()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("br", "p"):
            self.handle_data(" ")
        if tag in _NEVER_CLOSED:
            return
        values = {name: value or "" for name, value in attrs}
        classes = set(values.get("class", "").split())
        outer = self._open[-1]
        words = outer.link_words
        if tag == "a" and "title" in values and not classes & _OUTWARD_CLASSES:
            words = []
            self.links.append((values["title"], words))
        hidden = bool(re.search(r"display\s*:\s*none", values.get("style", "")))
        unread = outer.unread or hidden or tag in _UNREAD_TAGS or bool(classes & _UNREAD_CLASSES)
        aside = outer.aside or tag in _ASIDE_TAGS or bool(classes & _ASIDE_CLASSES)
        self._open.append(_Element(tag, unread, aside, outer.paragraph or tag == "p", words))

    def handle_endtag(self, tag: str) -> None:
        if tag == "p":
            self.handle_data(" ")
        if self._open[-1].tag == tag:  # MediaWiki balances its tags, so any other is a stray
            self._open.pop()

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.unread:
            return
        if element.link_words is not None:
            element.link_words.append(data)
        if element.paragraph and not element.aside:
            self.prose.append(data)
