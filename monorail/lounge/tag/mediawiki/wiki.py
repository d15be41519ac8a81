"""The PageSource that loads pages, searches and random titles from a MediaWiki."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from monorail.i18n import _
from monorail.lounge.tag.mediawiki.address import parse_address
from monorail.lounge.tag.mediawiki.api import ApiClient, Timeouts
from monorail.lounge.tag.mediawiki.article_parser import parse_article
from monorail.lounge.tag.mediawiki.redirects import (
    ARTICLE_NAMESPACE,
    MAX_LINKS,
    resolve,
    resolve_links,
    title_of,
)
from monorail.lounge.tag.page_source import Link, Page, PageSourceError

CACHED_PAGES = 128
SEARCH_RESULTS = 20
_MAX_SEARCH_LENGTH = 200


class MediaWiki:
    """Calls block, so make them from a worker thread. They are served one at a time."""

    def __init__(self, address: str, timeouts: Timeouts | None = None) -> None:
        self._address = parse_address(address)
        self._timeouts = timeouts or Timeouts()
        self._api = ApiClient(self._address.endpoints, self._timeouts)
        self._lock = threading.Lock()
        self._cached_page = lru_cache(CACHED_PAGES)(self._fetch_page)

    @property
    def name(self) -> str:
        return self._address.host

    def page(self, title: str) -> Page:
        return self._cached_page(title)

    def search(self, words: str) -> list[str]:
        """Titles that begin with the words, then articles that hold them."""
        words = words.strip()[:_MAX_SEARCH_LENGTH]
        if not words:
            return []
        with self._api_call() as deadline:
            params = {"action": "query", "list": "prefixsearch|search", "srprop": ""}
            params["srwhat"] = "text"  # a plain MediaWiki would look at titles only
            for kind in ("ps", "sr"):
                params |= {f"{kind}search": words, f"{kind}limit": str(SEARCH_RESULTS)}
            lists = self._api.request(deadline, **params)["query"]
            hits = lists["prefixsearch"][:SEARCH_RESULTS] + lists["search"][:SEARCH_RESULTS]
            titles = [title_of(hit) for hit in hits]
            leads_to = resolve(self._api, deadline, dict.fromkeys(titles))
        return list(dict.fromkeys(filter(None, map(leads_to.get, titles))))[:SEARCH_RESULTS]

    def random_titles(self, count: int) -> list[str]:
        if count < 1:
            return []
        with self._api_call() as deadline:
            data = self._api.request(
                deadline,
                action="query",
                list="random",
                rnnamespace=str(ARTICLE_NAMESPACE),
                rnlimit=str(count),
            )
            return [title_of(entry) for entry in data["query"]["random"][:count]]

    def _fetch_page(self, requested: str) -> Page:
        if not requested.strip():
            raise PageSourceError(_("The wiki has no such page."))
        with self._api_call() as deadline:
            parsed = self._api.request(
                deadline,
                action="parse",
                page=requested,
                redirects="1",
                prop="text|links",
                disableeditsection="1",
                disablelimitreport="1",
                disabletoc="1",
            )["parse"]
            title = title_of(parsed)
            # A colon may mark another namespace, and redirects may form a loop.
            needs_check = ":" in title or parsed.get("redirects")
            if needs_check and not resolve(self._api, deadline, [title]).get(title):
                raise PageSourceError(_("That page is not an article."))
            article = parse_article(parsed["text"])
            articles = {
                title_of(link)
                for link in parsed["links"]
                if link["ns"] == ARTICLE_NAMESPACE and link.get("exists")
            }
            shown = [link for link in dict.fromkeys(article.links) if link.target in articles]
            del shown[MAX_LINKS:]
            targets = list(dict.fromkeys(link.target for link in shown))
            leads_to = resolve_links(self._api, deadline, title, targets)
        links = (
            Link(link.text, target)
            for link in shown
            if (target := leads_to.get(link.target)) and target != title
        )
        return Page(title, article.summary, tuple(dict.fromkeys(links)))

    @contextmanager
    def _api_call(self) -> Iterator[float]:
        """Waits for other calls to end, and yields this one's deadline."""
        with self._lock:
            try:
                yield time.monotonic() + self._timeouts.call
            # JSON of the wrong shape. html.parser reports bad markup with AssertionError.
            except (LookupError, TypeError, AttributeError, ValueError, AssertionError) as error:
                raise PageSourceError(_("The wiki's answer made no sense to the game.")) from error
