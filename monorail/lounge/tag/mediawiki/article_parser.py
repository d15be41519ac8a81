"""Extracts the links and the opening text from an article's HTML."""

import re
import textwrap
import unicodedata
from html.parser import HTMLParser
from typing import NamedTuple

from monorail.lounge.tag.page_source import Link

MAX_SUMMARY_LENGTH = 400
MAX_LINK_LENGTH = 255
_VOID_TAGS = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
_VOID_TAGS |= {"base", "track", "wbr"}
_SKIPPED_TAGS = {"style", "script", "math"}
_SKIPPED_CLASSES = {"reference", "mw-ref", "mw-cite-backlink", "mw-editsection", "Inline-Template"}
_ASIDE_TAGS = {"table", "figure", "aside"}
_ASIDE_CLASSES = {"hatnote", "thumb", "infobox"}
_EXTERNAL_LINK_CLASSES = {"external", "extiw"}


class Article(NamedTuple):
    summary: str
    links: list[Link]  # to anywhere in the wiki, with redirects still to be resolved


def parse_article(html: str) -> Article:
    parser = _ArticleParser()
    parser.feed(html)
    parser.close()
    opening = _clean_text("".join(parser.prose))[: MAX_SUMMARY_LENGTH * 2]
    if len(opening) > MAX_SUMMARY_LENGTH:
        opening = textwrap.wrap(opening, MAX_SUMMARY_LENGTH - 3)[0] + "..."
    links = (
        Link(_clean_text("".join(words))[:MAX_LINK_LENGTH], title) for title, words in parser.links
    )
    return Article(opening, [link for link in links if link.text])


def _clean_text(text: str) -> str:
    """On one line, without control or format characters."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


class _OpenElement(NamedTuple):
    """An open tag, and what it means for the text inside it."""

    tag: str = ""
    skipped: bool = False
    aside: bool = False
    paragraph: bool = False
    link_words: list[str] | None = None


class _ArticleParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.prose: list[str] = []
        self.links: list[tuple[str, list[str]]] = []
        self._open = [_OpenElement()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("br", "p"):
            self.handle_data(" ")
        if tag in _VOID_TAGS:
            return
        values = {name: value or "" for name, value in attrs}
        classes = set(values.get("class", "").split())
        outer = self._open[-1]
        words = outer.link_words
        if tag == "a" and "title" in values and not classes & _EXTERNAL_LINK_CLASSES:
            words = []
            self.links.append((values["title"], words))
        hidden = bool(re.search(r"display\s*:\s*none", values.get("style", "")))
        skipped = (
            outer.skipped or hidden or tag in _SKIPPED_TAGS or bool(classes & _SKIPPED_CLASSES)
        )
        aside = outer.aside or tag in _ASIDE_TAGS or bool(classes & _ASIDE_CLASSES)
        self._open.append(_OpenElement(tag, skipped, aside, outer.paragraph or tag == "p", words))

    def handle_endtag(self, tag: str) -> None:
        if tag == "p":
            self.handle_data(" ")
        if self._open[-1].tag == tag:  # MediaWiki balances its tags, so any other is a stray
            self._open.pop()

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.skipped:
            return
        if element.link_words is not None:
            element.link_words.append(data)
        if element.paragraph and not element.aside:
            self.prose.append(data)
