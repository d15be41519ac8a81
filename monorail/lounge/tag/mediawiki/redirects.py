"""Resolves titles through redirects to articles, without loading any page's content."""

from collections.abc import Iterable, Iterator
from urllib.parse import quote_plus

from monorail.lounge.tag.mediawiki.api import ApiClient, JsonObject

ARTICLE_NAMESPACE = 0
BATCH_TITLES = 50  # the most that the API takes
BATCH_BYTES = 6000  # servers refuse addresses from about 8000
MAX_LINKS = 5000
_LINKS_PER_REQUEST = 500

Destinations = dict[str, str | None]  # None where a title leads to no article


def resolve(api: ApiClient, deadline: float, titles: Iterable[str]) -> Destinations:
    found: Destinations = {}
    for batch in _batches(titles):
        data = api.request(deadline, action="query", redirects="1", titles="|".join(batch))
        found |= _destinations(data)
    return found


def resolve_links(api: ApiClient, deadline: float, page: str, titles: list[str]) -> Destinations:
    """Uses the wiki's own list of the page's links: ten times as fast, but it may be stale."""
    found: Destinations = {}
    if len(titles) > BATCH_TITLES:
        params = {"action": "query", "redirects": "1", "titles": page, "generator": "links"}
        params |= {"gplnamespace": str(ARTICLE_NAMESPACE), "gpllimit": str(_LINKS_PER_REQUEST)}
        continuation: dict[str, str] = {}
        for _ in range(MAX_LINKS // _LINKS_PER_REQUEST):
            data = api.request(deadline, **params | continuation)
            found |= _destinations(data)
            if not (continuation := data.get("continue", {})):
                break
    return found | resolve(api, deadline, [title for title in titles if title not in found])


def title_of(entry: JsonObject) -> str:
    title = entry["title"]
    if not isinstance(title, str) or not 0 < len(title.encode()) <= 512 or min(title) < " ":
        raise ValueError("not a title")
    return title


def _batches(titles: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for title in titles:
        cost = len(quote_plus(title + "|"))
        if batch and (len(batch) == BATCH_TITLES or size + cost > BATCH_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(title)
        size += cost
    if batch:
        yield batch


def _destinations(data: JsonObject) -> Destinations:
    query = data.get("query", {})
    found: Destinations = {
        title_of(page): page["title"]
        if page.get("ns") == ARTICLE_NAMESPACE and "pageid" in page
        else None
        for page in query.get("pages", [])
    }
    steps = {
        step["from"]: None if "tointerwiki" in step else step["to"]
        for step in query.get("redirects", [])
    }
    for start in steps:
        title = start
        for _ in range(10):  # redirects may form a loop
            title = steps.get(title, title)
        found[start] = None if title in steps else found.get(title)
    return found
