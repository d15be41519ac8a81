"""A MediaWiki as a Library."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from monorail.lounge.tag.mediawiki.address import read_address
from monorail.lounge.tag.mediawiki.api import Api, Patience
from monorail.lounge.tag.mediawiki.article import read_article
from monorail.lounge.tag.mediawiki.titles import (
    ARTICLES,
    MOST_LINKS,
    resolve,
    resolve_links,
    title_of,
)
from monorail.lounge.tag.pages import LibraryError, Link, Page

PAGES_KEPT = 128
SEARCH_RESULTS = 20
_LONGEST_SEARCH = 200


class MediaWiki:
    """Calls block, so make them from a worker thread. They are served one at a time."""

    def __init__(self, address: str, patience: Patience | None = None) -> None:
        self._address = read_address(address)
        self._patience = patience or Patience()
        self._api = Api(self._address.endpoints, self._patience)
        self._lock = threading.Lock()
        self._kept_page = lru_cache(PAGES_KEPT)(self._fetch_page)

    @property
    def name(self) -> str:
        return self._address.host

    def page(self, title: str) -> Page:
        return self._kept_page(title)

    def search(self, words: str) -> list[str]:
        """Titles that begin with the words, then articles that hold them."""
        words = words.strip()[:_LONGEST_SEARCH]
        if not words:
            return []
        with self._turn() as deadline:
            question = {"action": "query", "list": "prefixsearch|search", "srprop": ""}
            question["srwhat"] = "text"  # a plain MediaWiki would look at titles only
            for kind in ("ps", "sr"):
                question |= {f"{kind}search": words, f"{kind}limit": str(SEARCH_RESULTS)}
            lists = self._api.ask(deadline, **question)["query"]
            hits = lists["prefixsearch"][:SEARCH_RESULTS] + lists["search"][:SEARCH_RESULTS]
            titles = [title_of(hit) for hit in hits]
            leads_to = resolve(self._api, deadline, dict.fromkeys(titles))
        return list(dict.fromkeys(filter(None, map(leads_to.get, titles))))[:SEARCH_RESULTS]

    def random_titles(self, count: int) -> list[str]:
        if count < 1:
            return []
        with self._turn() as deadline:
            answer = self._api.ask(
                deadline,
                action="query",
                list="random",
                rnnamespace=str(ARTICLES),
                rnlimit=str(count),
            )
            return [title_of(entry) for entry in answer["query"]["random"][:count]]

    def _fetch_page(self, asked: str) -> Page:
        if not asked.strip():
            raise LibraryError("The wiki has no such page.")
        with self._turn() as deadline:
            parsed = self._api.ask(
                deadline,
                action="parse",
                page=asked,
                redirects="1",
                prop="text|links",
                disableeditsection="1",
                disablelimitreport="1",
                disabletoc="1",
            )["parse"]
            title = title_of(parsed)
            # A colon may mark another namespace, and redirects may have run in a ring.
            doubtful = ":" in title or parsed.get("redirects")
            if doubtful and not resolve(self._api, deadline, [title]).get(title):
                raise LibraryError("That page is not an article.")
            article = read_article(parsed["text"])
            articles = {
                title_of(link)
                for link in parsed["links"]
                if link["ns"] == ARTICLES and link.get("exists")
            }
            shown = [link for link in dict.fromkeys(article.links) if link.target in articles]
            del shown[MOST_LINKS:]
            targets = list(dict.fromkeys(link.target for link in shown))
            leads_to = resolve_links(self._api, deadline, title, targets)
        links = (
            Link(link.text, target)
            for link in shown
            if (target := leads_to.get(link.target)) and target != title
        )
        return Page(title, article.blurb, tuple(dict.fromkeys(links)))

    @contextmanager
    def _turn(self) -> Iterator[float]:
        """Waits for other calls to end, and gives this one's deadline."""
        with self._lock:
            try:
                yield time.monotonic() + self._patience.call
            # An answer of the wrong shape. html.parser's objections are AssertionErrors.
            except (LookupError, TypeError, AttributeError, ValueError, AssertionError) as error:
                raise LibraryError("The wiki's answer made no sense to the game.") from error
