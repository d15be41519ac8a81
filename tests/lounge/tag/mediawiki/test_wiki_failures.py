"""Addresses, bad replies, limits and backoff, against a scripted server on loopback."""

import gzip
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from functools import partial

import pytest

from monorail.lounge.tag.mediawiki import MediaWiki, http_client
from monorail.lounge.tag.mediawiki.address import parse_address
from monorail.lounge.tag.page_source import PageSourceError
from tests.lounge.tag.mediawiki.scripted_server import PAGE, PAGE_BYTES, ScriptedServer, reply
from tests.pseudo_locale import LATIN_WORD, pseudo_locale


@pytest.mark.parametrize(
    ("pasted", "endpoint"),
    [
        (" Wiki.invalid ", "https://wiki.invalid/w/api.php"),
        ("wiki.invalid:8080", "https://wiki.invalid:8080/w/api.php"),
        ("wiki.invalid/wiki/AC/DC#Top", "https://wiki.invalid/w/api.php"),
        ("wiki.invalid/wiki/Index.php", "https://wiki.invalid/w/api.php"),
        ("HTTP://wiki.invalid/a b/api.php?action=help", "http://wiki.invalid/a%20b/api.php"),
        ("http://[::1]:81/x/index.php?title=Y", "http://[::1]:81/x/api.php"),
        ("bücher.invalid", "https://xn--bcher-kva.invalid/w/api.php"),
    ],
)
def test_pasted_addresses(pasted, endpoint):
    assert parse_address(pasted).endpoints[0] == endpoint


@pytest.mark.parametrize(
    "pasted",
    [
        *("", "two words", "file:///notes", "ftp://wiki.invalid", "data:,x", "http://", "http://["),
        *("wiki.invalid:99999", "http://a..invalid", "http://me:secret@wiki.invalid", "/notes"),
    ],
)
def test_other_addresses_are_refused(pasted):
    with pytest.raises(PageSourceError, match="address"):
        MediaWiki(pasted)


def test_nothing_is_sent_until_asked_and_then_the_game_names_itself(server):
    wiki = server.wiki(reply(gzip.compress(PAGE_BYTES), Content_Encoding="gzip"))
    assert wiki.name == f"127.0.0.1:{server.server_port}"
    assert not server.requests
    assert wiki.page("Halt").summary == "A stop."
    [request] = server.requests
    assert request.headers["User-Agent"].startswith("Monorail/")
    assert request.headers["Accept-Encoding"] == "gzip"
    assert "maxlag=5" in request.path


FAILURES = {
    "silence": (b"", "cut short"),
    "not HTTP": (b"hello\r\n", "garbled"),
    "half a body": (reply()[:-9], "cut short"),
    "bad gzip": (reply(Content_Encoding="gzip"), "garbled"),
    "half a gzip": (reply(gzip.compress(PAGE_BYTES)[:-9], Content_Encoding="gzip"), "cut short"),
    "a web page": (reply(b"<html>"), "No wiki"),
    "a list": (reply([]), "No wiki"),
    "deep JSON": (reply(b"[" * 100_000), "No wiki"),
    "404": (reply(status=404), "No wiki"),
    "403": (reply(status=403), "not let the game in"),
    "500": (reply(status=500), "trouble"),
    "private": (reply({"error": {"code": "readapidenied"}}), "private"),
    "odd error": (reply({"error": {"code": ["?"]}}), "could not answer"),
    "no page": (reply({"parse": None}), "no sense"),
    "odd title": (reply({"parse": PAGE["parse"] | {"title": "a\x00"}}), "no sense"),
    "odd text": (reply({"parse": PAGE["parse"] | {"text": 4}}), "no sense"),
    "endless redirects": (reply(status=302, Location="/api.php"), "keeps pointing"),
    "bad redirect": (reply(status=302, Location="http://["), "garbled"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_is_explained_and_it_is_safe_to_ask_again(server, failure):
    answer, words = FAILURES[failure]
    wiki = server.wiki(answer)
    with pytest.raises(PageSourceError, match=words):
        wiki.page("Halt")
    server.replies = [reply()]
    assert wiki.page("Halt").title == "Halt"


def test_every_failure_is_explained_in_the_players_language(server):
    answers = [answer for answer, _ in FAILURES.values()]
    answers += [reply(status=429), reply(status=429, Retry_After=600)]
    attempts = [lambda answer=answer: server.wiki(answer).page("Halt") for answer in answers]
    attempts += [partial(MediaWiki, ""), partial(MediaWiki, "http://me:secret@wiki.invalid")]
    with pseudo_locale() as locale:
        for attempt in attempts:
            with pytest.raises(PageSourceError) as error:
                attempt()
            assert not LATIN_WORD.search(str(error.value))
    assert locale.unextracted() == set()


def test_nobody_listening():
    """The port is held by a connected socket. On a Mac one that is only bound never refuses."""
    with socket.create_server(("127.0.0.1", 0)) as other_end, socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        held.connect(other_end.getsockname())
        with pytest.raises(PageSourceError, match="could not be reached"):
            MediaWiki(f"http://127.0.0.1:{held.getsockname()[1]}").random_titles(1)


def test_the_scripted_server_looks_up_no_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda *_: pytest.fail("this stalls on a Mac"))
    with ScriptedServer() as server:
        assert server.server_port


def test_redirects_are_followed_on_the_web_only(server, tmp_path):
    assert server.wiki(reply(status=301, Location="/moved"), reply()).page("Halt").title == "Halt"
    assert server.requests[-1].path == "/moved"
    (tmp_path / "page").write_bytes(PAGE_BYTES)
    with pytest.raises(PageSourceError, match="not on the web"):
        server.wiki(reply(status=302, Location=(tmp_path / "page").as_uri())).page("Halt")


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_reply_too_large(server, encoding):
    body = PAGE_BYTES + b" " * http_client.MAX_BYTES
    body = gzip.compress(body, 1) if encoding == "gzip" else body
    with pytest.raises(PageSourceError, match="more than the game can hold"):
        server.wiki(reply(body, Content_Encoding=encoding)).page("Halt")


@pytest.mark.parametrize("limit", ["request", "call"])
@pytest.mark.parametrize("at_once", [0, len(reply()) - len(PAGE_BYTES)], ids=["headers", "body"])
def test_a_dripped_reply_runs_out_of_time(server, at_once, limit):
    def drip():
        yield reply()[:at_once]
        for byte in reply()[at_once:]:
            time.sleep(0.01)
            yield bytes([byte])

    with pytest.raises(PageSourceError, match="too long"):
        server.wiki(drip, **{limit: 0.08}).page("Halt")


@pytest.mark.parametrize(
    ("busy", "pauses"),
    [
        (reply(status=429), [5, 10]),
        (reply(status=503, Retry_After=12), [12, 12]),
        (reply(status=503, Retry_After="soon"), [5, 10]),
        (reply({"error": {"code": "maxlag"}}, Retry_After=7), [7, 10]),
        (reply({"error": {"code": "ratelimited"}}), [5, 10]),
    ],
    ids=["429", "503", "odd header", "maxlag", "ratelimited"],
)
def test_a_busy_wiki_is_given_time(server, busy, pauses):
    assert server.wiki(busy, busy, reply()).page("Halt").title == "Halt"
    assert server.pauses == pauses


def test_a_wiki_that_stays_busy_is_asked_three_times(server):
    with pytest.raises(PageSourceError, match="again in 20 seconds"):
        server.wiki(reply(status=429)).page("Halt")
    assert len(server.requests) == 3


@pytest.mark.parametrize("as_date", [False, True])
def test_a_long_pause_is_kept_even_if_the_player_asks_again(server, as_date):
    asked = formatdate(time.time() + 600, usegmt=True) if as_date else 600
    wiki = server.wiki(reply(status=429, Retry_After=asked), reply())
    for _ in range(2):
        with pytest.raises(PageSourceError, match="again in 10 minutes"):
            wiki.page("Halt")
    assert (len(server.requests), server.pauses) == (1, [])
    server.pauses.append(600)
    assert wiki.page("Halt").title == "Halt"


def test_requests_never_overlap(server):
    events = []

    def slowly():
        events.append("asked")
        time.sleep(0.02)
        events.append("answered")
        yield reply()

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(server.wiki(slowly).page, "ABC"))
    assert events == ["asked", "answered"] * 3


def test_only_the_latest_pages_are_kept(server, monkeypatch):
    monkeypatch.setattr("monorail.lounge.tag.mediawiki.wiki.CACHED_PAGES", 2)
    wiki = server.wiki(reply())
    for title in "ABACAB":
        wiki.page(title)
    assert len(server.requests) == 4


def test_the_api_is_looked_for_once(server):
    wiki = server.wiki(reply(status=404), reply(), path="/")
    wiki.page("A")
    wiki.page("B")
    paths = [request.path.partition("?")[0] for request in server.requests]
    assert paths == ["/w/api.php", "/api.php", "/api.php"]
