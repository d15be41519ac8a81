"""The shipped encyclopedia must fit the screen and make a fair game."""

import json
import re
from collections import Counter

import pytest

from monorail.folders import ASSETS
from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.rules import is_one_word


@pytest.fixture(scope="module")
def pages():
    book = Encyclopedia()
    return {title: book.page(title) for title in book.search("")}


def chaser_exits(page):
    return {link.target for link in page.links}


def runner_exits(page):
    return {link.target for link in page.links if is_one_word(link.text)}


def distances(pages, start, exits):
    found = {start: 0}
    queue = [start]
    for title in queue:
        for target in exits(pages[title]) - found.keys():
            found[target] = found[title] + 1
            queue.append(target)
    return found


def test_there_are_enough_entries_and_each_is_short(pages):
    assert len(pages) >= 160
    for page in pages.values():
        assert len(page.summary) <= 330, page.title
        assert len(re.findall(r"[.?!](?: |$)", page.summary)) in (2, 3), page.title


def test_the_font_has_every_character(pages):
    font = json.loads((ASSETS / "fonts" / "body.json").read_text(encoding="utf-8"))
    used = {letter for page in pages.values() for letter in page.title + page.summary}
    assert used <= font["glyphs"].keys()


def test_each_entry_leads_to_between_five_and_nine_others(pages):
    for page in pages.values():
        assert 5 <= len(chaser_exits(page)) == len(page.links) <= 9, page.title


def test_about_half_of_the_links_are_open_to_the_runner(pages):
    links = [link for page in pages.values() for link in page.links]
    assert 0.4 < sum(is_one_word(link.text) for link in links) / len(links) < 0.6


def test_no_entry_is_a_hub_or_has_only_one_way_in(pages):
    ways_in = Counter(target for page in pages.values() for target in chaser_exits(page))
    for title in pages:
        assert 2 <= ways_in[title] <= len(pages) / 8, title


def test_every_entry_is_within_six_links_of_every_other(pages):
    for title in pages:
        found = distances(pages, title, chaser_exits)
        assert found.keys() == pages.keys(), title
        assert max(found.values()) <= 6, title


def test_from_all_but_six_dead_ends_the_runner_can_reach_most_entries_and_every_dead_end(pages):
    dead_ends = {title for title, page in pages.items() if not runner_exits(page)}
    assert len(dead_ends) == 6
    for title in pages.keys() - dead_ends:
        found = distances(pages, title, runner_exits)
        assert len(runner_exits(pages[title])) >= 2, title
        assert len(found) > len(pages) * 0.6, title
        assert dead_ends <= found.keys(), title
