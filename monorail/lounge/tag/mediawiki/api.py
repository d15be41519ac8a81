"""Questions to a wiki's API, asked politely: see mediawiki.org's page API:Etiquette."""

import json
import math
import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from typing import Any, NamedTuple
from urllib.parse import urlencode

from monorail.lounge.tag.mediawiki import web
from monorail.lounge.tag.pages import LibraryError

Answer = dict[str, Any]

TRIES = 3
FIRST_PAUSE = 5.0  # seconds, and doubled at each refusal in a row
LONGEST_PAUSE = 24 * 3600.0
_ALWAYS = {"format": "json", "formatversion": "2", "maxlag": "5"}
_BUSY_STATUSES = (429, 503)
_BUSY_CODES = ("maxlag", "ratelimited")
_REFUSALS = {
    "missingtitle": "The wiki has no such page.",
    "invalidtitle": "The wiki has no such page.",
    "pagecannotexist": "The wiki has no such page.",
    "readapidenied": "That wiki is private. Only its members may read it.",
}


class Patience(NamedTuple):
    """How long to wait, in seconds, and what pauses are timed and taken with."""

    request: float = 20
    pause: float = 15  # the player is told of a longer one, and not kept waiting
    call: float = 90
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep


class _NoApiError(LibraryError):
    """Something answered, but it was not MediaWiki's API."""


class Api:
    def __init__(self, endpoints: tuple[str, ...], patience: Patience) -> None:
        self._endpoints = endpoints
        self._patience = patience
        self._quiet_until = -math.inf  # outlives a call, so asking again cannot jump the queue

    def ask(self, deadline: float, **question: str) -> Answer:
        query = urlencode(question | _ALWAYS, errors="replace")
        failures = []
        for endpoint in self._endpoints:
            try:
                answer = self._ask_until_heard(f"{endpoint}?{query}", deadline)
            except _NoApiError as failure:
                failures.append(failure)
                continue
            self._endpoints = (endpoint,)
            if code := _error_code(answer):
                raise LibraryError(_REFUSALS.get(code, "The wiki could not answer that."))
            return answer
        raise failures[0]

    def _ask_until_heard(self, url: str, deadline: float) -> Answer:
        for refusals in range(TRIES):
            self._keep_quiet(deadline)
            reply = web.get(url, min(deadline, time.monotonic() + self._patience.request))
            if reply.status not in _BUSY_STATUSES:
                answer = _read(reply)
                if _error_code(answer) not in _BUSY_CODES:
                    return answer
            pause = max(FIRST_PAUSE * 2**refusals, _seconds_asked(reply.retry_after))
            self._quiet_until = self._patience.clock() + min(pause, LONGEST_PAUSE)
        raise _busy(self._quiet_until - self._patience.clock())

    def _keep_quiet(self, deadline: float) -> None:
        pause = self._quiet_until - self._patience.clock()
        if pause <= 0:
            return
        if pause > min(self._patience.pause, deadline - time.monotonic()):
            raise _busy(pause)
        self._patience.sleep(pause)


def _read(reply: web.Reply) -> Answer:
    if reply.status in (401, 403):
        raise _NoApiError("The wiki would not let the game in.")
    if reply.status >= 500:
        raise LibraryError("The wiki is having trouble. Try again in a while.")
    try:
        answer = json.loads(reply.body)
    except (ValueError, RecursionError):
        answer = None
    if isinstance(answer, dict) and (
        _error_code(answer) or answer.keys() & {"parse", "query", "batchcomplete"}
    ):
        return answer
    raise _NoApiError("No wiki answered there. Try the address of its api.php.")


def _error_code(answer: Answer) -> str:
    error = answer.get("error")
    return str(error.get("code", "")) if isinstance(error, dict) else ""


def _seconds_asked(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    try:
        if retry_after.strip().isdigit():
            return float(retry_after)
        date = parsedate_tz(retry_after)
        return mktime_tz(date) - time.time() if date else 0
    except (ValueError, OverflowError):
        return 0


def _busy(seconds: float) -> LibraryError:
    wait = f"{math.ceil(seconds)} seconds" if seconds < 120 else f"{seconds / 60:.0f} minutes"
    return LibraryError(f"The wiki is busy. Try again in {wait}.")
