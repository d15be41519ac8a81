from random import Random

import pytest

from monorail.lounge.tag.computer_player import choose_link, choose_start
from monorail.lounge.tag.page_source import Link, Page, PageSourceError
from monorail.lounge.tag.rules import Role, TagMatch, TagPlayer
from tools.tag_figures import at_random, series


def page(title, *targets):
    return Page(title, "", tuple(Link("link", target) for target in targets))


def begin(chasers, runners):
    return TagMatch.begin(
        [TagPlayer("", Role.CHASER, each) for each in chasers]
        + [TagPlayer("", Role.RUNNER, each) for each in runners]
    )


def go(match, *pages):
    for each in pages:
        match = match.move(next(way for way in match.legal() if way.target == each.title), each)
    return match


def choices(match):
    return {choose_link(match, Random(seed)).target for seed in range(20)}


class FakeSource:
    name = "the source"

    def __init__(self, *pages):
        self.pages = {each.title: each for each in pages}
        self.read = []

    def page(self, title):
        self.read.append(title)
        return self.pages[title]

    def random_titles(self, count):
        return list(self.pages)[:count]


def test_the_chaser_takes_a_tag():
    assert choices(begin([page("a", "b", "x", "c")], [page("x", "b")])) == {"x"}


def test_the_chaser_expects_links_to_run_both_ways():
    assert choices(begin([page("a", "b", "c", "d")], [page("x", "c", "y")])) == {"c"}


def test_the_chaser_follows_a_word_in_the_title():
    match = begin([page("a", "Tea", "Signal box", "Ticket")], [page("Signals", "y")])
    assert choices(match) == {"Signal box"}


def test_the_chaser_remembers_a_page_that_leads_to_the_runner():
    first, runner_page = page("a", "b", "y"), page("x", "y")
    match = go(
        begin([first], [runner_page]), page("b", "c"), page("c", "a", "d", "e"), page("y", "d")
    )
    assert choices(match) == {"a"}


def test_chasers_spread_out():
    start = page("a", "b", "c")
    assert choices(go(begin([start, start], [page("x", "b")]), page("b", "a"))) == {"c"}


def test_the_runner_keeps_off_the_chasers_page_and_its_links():
    match = begin([page("a", "b")], [page("x", "c", "d", "y")])
    assert choices(go(match, page("b", "c"), page("c", "d"))) == {"y"}


def test_the_runner_prefers_a_page_known_to_have_many_ways_out():
    a, b = page("a", "b"), page("b", "a")
    match = go(begin([a], [page("x", "y", "p", "q", "r")]), b, a, page("y", "x", "z"), b, a)
    assert choices(match) == {"x"}


def test_it_does_better_than_random_play_in_either_role():
    def tags_by_turn_ten(chaser, runner):
        matches = series(chaser, runner, 40, seed=1)
        return sum(match.winner is Role.CHASER and match.turn <= 10 for match in matches)

    by_chance = tags_by_turn_ten(at_random, at_random)
    assert (
        tags_by_turn_ten(at_random, choose_link)
        < by_chance
        < tags_by_turn_ten(choose_link, at_random)
    )


def test_the_runner_backtracks():
    a, b = page("a", "b"), page("b", "a")
    match = go(begin([a], [page("x", "y")]), b, a, page("y"), b, a)
    assert choose_link(match, Random(1)).backtrack


def test_it_cannot_see_a_page_that_a_team_mate_has_chosen_but_not_reached():
    start = page("a", "b", "c", "d")
    match = begin([start, page("e", "c", "d", "f")], [page("x", "y")])
    match = go(match, page("b", "c"), page("f", "c", "d"))
    leads_there, leads_away = go(match, page("c", "x", "y", "d")), go(match, page("c", "z"))
    assert leads_there.seen == leads_away.seen == match.seen
    assert choices(leads_there) == choices(leads_away)


def test_its_choices_are_the_same_whatever_unvisited_pages_hold():
    rng = Random(1)
    titles = [f"p{number}" for number in range(60)]

    def world():
        return {title: page(title, *rng.sample(titles, 4)) for title in titles}

    def played(pages, moves):
        match, noise = begin([pages["p0"]], [pages["p1"]]), Random(2)
        while match.winner is None and len(match.moves) < moves:
            option = choose_link(match, noise)
            match = match.move(option, pages[option.target])
        return match, None if match.winner else choose_link(match, noise)

    for moves in range(9):
        pages = world()
        match, choice = played(pages, moves)
        assert played(world() | match.seen, moves) == (match, choice)


@pytest.mark.parametrize(("role", "title"), [(Role.CHASER, "Rail"), (Role.RUNNER, "Old Oak shed")])
def test_it_reads_no_starting_page_but_the_one_it_picks(role, title):
    source = FakeSource(page("Third rail", "a"), page("Rail", "a"), page("Old Oak shed", "a"))
    assert choose_start(role, source, Random(1)).title == title
    assert source.read == [title]


def test_it_does_not_start_in_a_dead_end():
    dead_end = Page("Old Oak shed", "", (Link("two words", "a"),))
    assert (
        choose_start(Role.RUNNER, FakeSource(dead_end, page("Rail", "a")), Random(1)).title
        == "Rail"
    )
    with pytest.raises(PageSourceError, match="no page to start from in the source"):
        choose_start(Role.RUNNER, FakeSource(dead_end), Random(1))
