"""A client for MediaWiki's API, with retries and backoff: see mediawiki.org's API:Etiquette."""

import json
import math
import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from typing import Any, NamedTuple
from urllib.parse import urlencode

from monorail.i18n import N_, _, ngettext
from monorail.lounge.tag.page_source import PageSourceError

JsonObject = dict[str, Any]

MAX_ATTEMPTS = 3
FIRST_BACKOFF = 5.0  # seconds, doubled at each busy reply in a row
MAX_BACKOFF = 24 * 3600.0
_COMMON_PARAMS = {"format": "json", "formatversion": "2", "maxlag": "5"}
_BUSY_STATUSES = (429, 503)
_BUSY_CODES = ("maxlag", "ratelimited")
_ERROR_MESSAGES = {
    "missingtitle": N_("The wiki has no such page."),
    "invalidtitle": N_("The wiki has no such page."),
    "pagecannotexist": N_("The wiki has no such page."),
    "readapidenied": N_("That wiki is private. Only its members may read it."),
}
_OTHER_ERROR = N_("The wiki could not answer that.")


class Timeouts(NamedTuple):
    """In seconds. Tests replace `clock` and `sleep`, which time the backoff."""

    request: float = 20
    backoff: float = 15  # a longer one is reported to the player, and not waited out
    call: float = 90  # for all the requests of one page or search
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep


class _NoApiError(PageSourceError):
    """Something answered, but it was not MediaWiki's API."""


class ApiClient:
    def __init__(self, endpoints: tuple[str, ...], timeouts: Timeouts) -> None:
        self._endpoints = endpoints
        self._timeouts = timeouts
        self._retry_at = -math.inf  # kept between calls, so a retry cannot skip the backoff

    def request(self, deadline: float, **params: str) -> JsonObject:
        query = urlencode(params | _COMMON_PARAMS, errors="replace")
        failures = []
        for endpoint in self._endpoints:
            try:
                data = self._request_with_retries(f"{endpoint}?{query}", deadline)
            except _NoApiError as failure:
                failures.append(failure)
                continue
            self._endpoints = (endpoint,)
            if code := _error_code(data):
                raise PageSourceError(_(_ERROR_MESSAGES.get(code, _OTHER_ERROR)))
            return data
        raise failures[0]

    def _request_with_retries(self, url: str, deadline: float) -> JsonObject:
        from monorail.lounge.tag.mediawiki import http_client  # urllib3 is slow to import

        for attempt in range(MAX_ATTEMPTS):
            self._wait_for_backoff(deadline)
            response = http_client.get(
                url, min(deadline, time.monotonic() + self._timeouts.request)
            )
            if response.status not in _BUSY_STATUSES:
                data = _parse_response(response.status, response.body)
                if _error_code(data) not in _BUSY_CODES:
                    return data
            pause = max(FIRST_BACKOFF * 2**attempt, _parse_retry_after(response.retry_after))
            self._retry_at = self._timeouts.clock() + min(pause, MAX_BACKOFF)
        raise _busy_error(self._retry_at - self._timeouts.clock())

    def _wait_for_backoff(self, deadline: float) -> None:
        pause = self._retry_at - self._timeouts.clock()
        if pause <= 0:
            return
        if pause > min(self._timeouts.backoff, deadline - time.monotonic()):
            raise _busy_error(pause)
        self._timeouts.sleep(pause)


def _parse_response(status: int, body: bytes) -> JsonObject:
    if status in (401, 403):
        raise _NoApiError(_("The wiki would not let the game in."))
    if status >= 500:
        raise PageSourceError(_("The wiki is having trouble. Try again in a while."))
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        data = None
    if isinstance(data, dict) and (
        _error_code(data) or data.keys() & {"parse", "query", "batchcomplete"}
    ):
        return data
    raise _NoApiError(_("No wiki answered there. Try the address of its api.php."))


def _error_code(data: JsonObject) -> str:
    error = data.get("error")
    return str(error.get("code", "")) if isinstance(error, dict) else ""


def _parse_retry_after(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    try:
        if retry_after.strip().isdigit():
            return float(retry_after)
        date = parsedate_tz(retry_after)
        return mktime_tz(date) - time.time() if date else 0
    except (ValueError, OverflowError):
        return 0


def _busy_error(seconds: float) -> PageSourceError:
    if seconds < 120:
        count = math.ceil(seconds)
        message = ngettext(
            "The wiki is busy. Try again in {count} second.",
            "The wiki is busy. Try again in {count} seconds.",
            count,
        )
    else:
        count = round(seconds / 60)
        message = ngettext(
            "The wiki is busy. Try again in {count} minute.",
            "The wiki is busy. Try again in {count} minutes.",
            count,
        )
    return PageSourceError(message.format(count=count))
