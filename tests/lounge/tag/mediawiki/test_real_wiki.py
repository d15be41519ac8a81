"""Against MediaWiki itself: Debian's package, on SQLite, on loopback."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit
from xml.sax.saxutils import escape

import pytest

from monorail.lounge.tag.mediawiki import MediaWiki, http_client, redirects
from monorail.lounge.tag.mediawiki.api import Timeouts
from monorail.lounge.tag.page_source import Link, PageSourceError

MEDIAWIKI = Path("/usr/share/mediawiki")
# With these, PHP has no way to make a request of its own.
PHP = ["php", "-d", "allow_url_fopen=0", "-d"]
PHP += ["disable_functions=curl_exec,curl_multi_exec,fsockopen,pfsockopen,stream_socket_client"]
SETTINGS = """
$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableEmail = false;
$wgServer = WebRequest::detectServer();
$wgCacheDirectory = __DIR__ . '/cache';
$wgDBerrorLog = false;
$wgDebugLogGroups = [];
$wgJobRunRate = 0;
$wgParserCacheType = CACHE_NONE;  # or links to pages later in the import would stay red
wfLoadExtension( 'Cite' );
"""
HALTS = [f"Halt {number}" for number in range(60)]
PAGES = {
    "Locomotive": """<div class="hatnote">See also [[Tender]].</div>
{|
|
A boxed remark.

And another.
|}
A '''locomotive''' pulls [[wagon]]s<ref>From a [[Tender|''coal'' cart]].</ref> on the
[[Permanent way|track]], or [[Rails]].

== More ==
[[wagon]]s [[Wagon#Axles|axles]] [[Café & bar?]] [[Iron road]] {{Sign}}
[[Unwritten]] [[Talk:Wagon]] [[:Category:Stock]] [[Category:Stock]] [[Special:Random]]
[[File:Engine.png]] [[wikipedia:Wagon]] [https://example.invalid/wiki/Wagon Wagon]
[[Locomotive]] [[Locomotive#More|more]] [[#More]] [[Engine]]
[[Broken]] [[Ring]] [[Chat]] [[Abroad]] <span style="display: none">[[Wagon|unseen]]</span>
<references/>""",
    "Wagon": "A wagon carries freight. " + "It rolls along. " * 50,
    "Tender": "It holds coal and water.",
    "Permanent way": "Sleepers and ballast.",
    "Café & bar?": "Tea is served.",
    "Signals: a history": "Flags came first.",
    "Talk:Wagon": "Is freight the word?",
    "Category:Stock": "Things on wheels.",
    "Template:Sign": "[[Tender|signed]]",
    "Rails": "#REDIRECT [[Permanent way]]",
    "Iron road": "#REDIRECT [[Rails]]",
    "Engine": "#REDIRECT [[Locomotive]]",
    "Broken": "#REDIRECT [[Unwritten]]",
    "Ring": "#REDIRECT [[Loop]]",
    "Loop": "#REDIRECT [[Ring]]",
    "Chat": "#REDIRECT [[Talk:Wagon]]",
    "Abroad": "#REDIRECT [[wikipedia:Wagon]]",
    **{halt: "#REDIRECT [[Tender]]" if halt.endswith("7") else "A stop." for halt in HALTS},
    "Timetable": " ".join(f"[[{halt}]]" for halt in HALTS),
}


def install(folder, environment):
    def run(script, *arguments):
        command = [*PHP, MEDIAWIKI / "maintenance" / script, *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr

    run(
        "install.php",
        *("--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", "--scriptpath="),
        *("--server=http://127.0.0.1", "--skins=MonoBook", f"--pass={os.urandom(12).hex()}"),
        *("Sidings", "Keeper"),
    )
    with (folder / "LocalSettings.php").open("a") as settings:
        settings.write(SETTINGS)
    pages = "".join(
        f"<page><title>{escape(title)}</title><revision><timestamp>2020-01-01T00:00:00Z</timestamp>"
        f"<contributor><ip>127.0.0.1</ip></contributor><text>{escape(text)}</text></revision></page>"
        for title, text in PAGES.items()
    )
    (folder / "pages.xml").write_text(f"<mediawiki>{pages}</mediawiki>", encoding="utf-8")
    run("importDump.php", folder / "pages.xml")


def skip_or_fail(reason):
    """CI installs MediaWiki, so a skip there would hide a broken install."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not (MEDIAWIKI / "api.php").exists() or not shutil.which("php"):
        skip_or_fail("needs Debian's mediawiki and php-cli packages")
    if b"pdo_sqlite" not in subprocess.check_output(["php", "-m"]):
        skip_or_fail("needs Debian's php-sqlite3 package")
    folder = tmp_path_factory.mktemp("wiki")
    environment = os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php")}
    install(folder, environment)
    log = folder / "server.log"
    with log.open("w") as output:
        command = [*PHP, "-S", "127.0.0.1:0", "-t", MEDIAWIKI]
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 20
        while not (started := re.search(r"\((http://127.0.0.1:\d+)\)", log.read_text())):
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        # The first request builds MediaWiki's caches, which on a busy machine outlasts our timeout.
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("no_proxy", "*")
            MediaWiki(f"{started[1]}/api.php", Timeouts(request=120, call=120)).page("Locomotive")
        yield started[1]
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def wiki(site):
    return MediaWiki(f"{site}/api.php")


@pytest.fixture
def api_calls(monkeypatch):
    calls, get = [], http_client.get

    def recording_get(url, deadline):
        calls.append({name: value for name, [value] in parse_qs(urlsplit(url).query).items()})
        return get(url, deadline)

    monkeypatch.setattr(http_client, "get", recording_get)
    return calls


def test_links_are_to_other_articles_only_in_reading_order(wiki):
    assert wiki.page("Locomotive").links == (
        Link("Tender", "Tender"),
        Link("wagons", "Wagon"),
        Link("track", "Permanent way"),
        Link("Rails", "Permanent way"),
        Link("axles", "Wagon"),
        Link("Café & bar?", "Café & bar?"),
        Link("Iron road", "Permanent way"),
        Link("signed", "Tender"),
        Link("coal cart", "Tender"),
    )


def test_the_summary_is_the_opening_prose(wiki):
    assert wiki.page("Locomotive").summary.startswith("A locomotive pulls wagons on the track, or")
    summary = wiki.page("Wagon").summary
    assert len(summary) <= 400
    assert summary.endswith("...")


def test_a_page_goes_by_its_real_title(wiki):
    assert wiki.page("rails").title == "Permanent way"
    assert wiki.page("Signals:_a_history").title == "Signals: a history"
    assert wiki.page("Café & bar?").summary == "Tea is served."


def test_no_page_ahead_is_read_and_none_is_read_twice(wiki, api_calls):
    wiki.page("Locomotive")
    wiki.page("Locomotive")
    parse, query = api_calls
    assert parse["page"] == "Locomotive"
    assert query.keys() == {"action", "titles", "redirects", "format", "formatversion", "maxlag"}


@pytest.mark.parametrize(
    ("batch", "limit", "requests"), [(500, 5000, 2), (25, 5000, 4), (61, 60, 3)]
)
def test_many_links_take_few_requests(wiki, api_calls, monkeypatch, batch, limit, requests):
    """From the wiki's list in one request, in several, and without it, as when it is stale."""
    monkeypatch.setattr(redirects, "_LINKS_PER_REQUEST", batch)
    monkeypatch.setattr(redirects, "MAX_LINKS", limit)
    expected = tuple(Link(halt, "Tender" if halt.endswith("7") else halt) for halt in HALTS)
    assert wiki.page("Timetable").links == expected
    assert len(api_calls) == requests


@pytest.mark.parametrize("title", ["Unwritten", "Broken", "a|b", "<>", "", "Special:Random"])
def test_a_page_that_is_not_there(wiki, title):
    with pytest.raises(PageSourceError, match="no such page"):
        wiki.page(title)


@pytest.mark.parametrize("title", ["Talk:Wagon", "Chat", "Ring", "Abroad"])
def test_only_an_article_can_be_stood_on(wiki, title):
    with pytest.raises(PageSourceError, match=r"not an article|no such page"):
        wiki.page(title)


def test_search_finds_articles_by_title_and_by_text(wiki):
    assert wiki.search("loco") == ["Locomotive"]
    assert wiki.search("freight") == ["Wagon"]
    assert wiki.search("Iron ro")[0] == "Permanent way"
    assert wiki.search("zeppelin") == wiki.search(" ") == wiki.search("Talk:Wag") == []
    assert len(wiki.search("Halt")) == 20


def test_random_titles_are_articles(wiki):
    articles = {title for title, text in PAGES.items() if not text.startswith("#REDIRECT")}
    articles -= {"Talk:Wagon", "Category:Stock", "Template:Sign"}
    assert set(wiki.random_titles(200)) == articles | {"Main Page"}
    assert len(set(wiki.random_titles(3))) == 3


@pytest.mark.parametrize("path", ["", "/wiki/Wagon", "/index.php?title=Wagon", "/index.php/Wagon"])
def test_the_api_is_found_from_a_pasted_address(site, path):
    assert MediaWiki(site + path).page("Tender").summary == "It holds coal and water."
