"""Which article each title leads to. Only titles are asked for, so nothing ahead is peeked at."""

from collections.abc import Iterable, Iterator
from urllib.parse import quote_plus

from monorail.lounge.tag.mediawiki.api import Answer, Api

ARTICLES = 0  # their namespace
BATCH_TITLES = 50  # the most that the API takes
BATCH_BYTES = 6000  # servers refuse addresses from about 8000
MOST_LINKS = 5000
_LINKS_IN_A_SWEEP = 500

Destinations = dict[str, str | None]  # None where a title leads to no article


def resolve(api: Api, deadline: float, titles: Iterable[str]) -> Destinations:
    found: Destinations = {}
    for batch in _batches(titles):
        answer = api.ask(deadline, action="query", redirects="1", titles="|".join(batch))
        found |= _destinations(answer)
    return found


def resolve_links(api: Api, deadline: float, page: str, titles: list[str]) -> Destinations:
    """The wiki's own list of a page's links comes ten times as fast, but may be out of date."""
    found: Destinations = {}
    if len(titles) > BATCH_TITLES:
        question = {"action": "query", "redirects": "1", "titles": page, "generator": "links"}
        question |= {"gplnamespace": str(ARTICLES), "gpllimit": str(_LINKS_IN_A_SWEEP)}
        onward: dict[str, str] = {}
        for _ in range(MOST_LINKS // _LINKS_IN_A_SWEEP):
            answer = api.ask(deadline, **question | onward)
            found |= _destinations(answer)
            if not (onward := answer.get("continue", {})):
                break
    return found | resolve(api, deadline, [title for title in titles if title not in found])


def title_of(entry: Answer) -> str:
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


def _destinations(answer: Answer) -> Destinations:
    query = answer.get("query", {})
    found: Destinations = {
        title_of(page): page["title"] if page.get("ns") == ARTICLES and "pageid" in page else None
        for page in query.get("pages", [])
    }
    steps = {
        step["from"]: None if "tointerwiki" in step else step["to"]
        for step in query.get("redirects", [])
    }
    for start in steps:
        title = start
        for _ in range(10):  # redirects may run in a ring
            title = steps.get(title, title)
        found[start] = None if title in steps else found.get(title)
    return found
