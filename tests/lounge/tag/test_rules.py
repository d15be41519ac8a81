from random import Random

import pytest

from monorail.lounge.tag.how_to_play import SECTIONS
from monorail.lounge.tag.page_source import Link, Page
from monorail.lounge.tag.rules import (
    BarReason,
    LinkOption,
    OutReason,
    Role,
    SameStartError,
    TagMatch,
    TagPlayer,
    TagRuleError,
    can_start,
    is_one_word,
)


class LetterChase:
    """Pages are letters. In a page's links, a capital is one whose text has two words."""

    def __init__(self, chasers, runners, turns=20, **links):
        self.pages = {
            title: Page(title, "", tuple(self.link(letter) for letter in letters))
            for title, letters in links.items()
        }
        players = [TagPlayer(title, Role.CHASER, self.pages[title]) for title in chasers]
        players += [TagPlayer(title, Role.RUNNER, self.pages[title]) for title in runners]
        self.match = TagMatch.begin(players, turns)

    @staticmethod
    def link(letter):
        return Link(letter if letter.islower() else f"the {letter}", letter.lower())

    def go(self, targets):
        for target in targets.replace(" ", ""):
            option = next(way for way in self.match.legal() if way.target == target)
            self.match = self.match.move(option, self.pages[target])
        return self.match


APART = {"a": "b", "b": "a", "x": "y", "y": "x"}


def positions(match):
    return "".join(player.page.title for player in match.players)


@pytest.mark.parametrize(
    "text",
    [
        *("rail", "TGV", "U.S.A.", "AC/DC", "AT&T", "narrow-gauge", "narrow\u2011gauge"),
        *("Paris\u2013Lyon", "Brunel's", "1,435", " rail ", "rail !", "loco\u00admotive"),
        *("Zürich", "поезд", "新幹線", "रेलगाड़ी"),
    ],
)
def test_one_word(text):
    assert is_one_word(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "...", "third rail", "Class 37", "third\u00a0rail", "third\nrail"),
        *("third\u200brail", "third_rail", "up/down", "Up/Down", "stop\u2014go"),
        *("東京\u3000駅", "オリエント・急行", "железная дорога"),
    ],
)
def test_not_one_word(text):
    assert not is_one_word(text)


def test_the_chaser_moves_first_and_twice_then_the_runner_once():
    chase = LetterChase("a", "x", **APART)
    order = []
    for target in "baybax":
        order.append((chase.match.turn, chase.match.player.role, chase.match.moves_left))
        chase.go(target)
    turn = [(Role.CHASER, 2), (Role.CHASER, 1), (Role.RUNNER, 1)]
    assert order == [(number, *step) for number in (1, 2) for step in turn]


def test_opponents_who_start_together_must_choose_again():
    with pytest.raises(SameStartError, match="Both sides chose a"):
        LetterChase("ba", "a", **APART)


def test_team_mates_may_start_together():
    assert positions(LetterChase("aa", "x", **APART).match) == "aax"


@pytest.mark.parametrize(("chasers", "runners"), [("", "x"), ("a", ""), ("ab", "xy")])
def test_one_side_must_be_a_single_player(chasers, runners):
    with pytest.raises(TagRuleError, match="one chaser"):
        LetterChase(chasers, runners, **APART)


def test_a_match_needs_a_turn():
    with pytest.raises(TagRuleError, match="at least one turn"):
        LetterChase("a", "x", turns=0, **APART)


@pytest.mark.parametrize("route", ["x", "bx"])
def test_either_of_the_chasers_moves_tags(route):
    match = LetterChase("a", "x", a="bX", b="X", x="a").go(route)
    assert (match.winner, match.players[1].out) == (Role.CHASER, OutReason.TAGGED)


def test_a_runner_who_steps_on_to_the_chaser_is_tagged_even_on_the_last_move():
    match = LetterChase("a", "x", turns=1, a="b", b="a", x="a").go("ba a")
    assert (match.winner, match.players[1].out) == (Role.CHASER, OutReason.TAGGED)


def test_the_runner_is_judged_by_the_links_text_and_not_its_target():
    start = Page("x", "", (Link("Stephenson", "George Stephenson"), Link("an engine", "Rocket")))
    chase = LetterChase("a", "x", **APART)
    chase.match = TagMatch.begin([chase.match.players[0], TagPlayer("", Role.RUNNER, start)])
    match = chase.go("ba")
    assert [option.barred for option in match.options()] == [None, BarReason.NOT_ONE_WORD]
    with pytest.raises(TagRuleError, match="one-word"):
        match.move(match.options()[1], Page("Rocket", "", ()))


def test_a_runner_backtracks_from_a_dead_end_and_only_from_one():
    chase = LetterChase("a", "x", a="b", b="a", x="y", y="z", z="X")
    assert chase.go("ba y ba").legal() == (LinkOption("z", "z"),)
    assert chase.go("z ba").legal() == (LinkOption("y", "y", backtrack=True),)
    assert positions(chase.go("y")) == "ay"
    assert ("z", "y") in chase.match.closed_steps


def test_the_chaser_may_not_repeat_a_runners_move_however_it_is_worded():
    match = LetterChase("a", "x", a="bx", b="a", x="yYb", y="x").go("ba y x")
    assert [option.barred for option in match.options()] == [BarReason.RUNNERS_MOVE] * 2 + [None]
    with pytest.raises(TagRuleError, match="runner has made"):
        match.move(match.options()[1], match.players[1].page)


def test_the_chaser_may_reach_the_same_page_from_elsewhere():
    assert LetterChase("a", "x", a="by", b="a", x="y", y="x").go("ba y y").winner is Role.CHASER


def test_the_chaser_may_make_a_runners_move_in_reverse():
    chase = LetterChase("a", "x", a="by", b="a", x="y", y="xz", z="y")
    assert positions(chase.go("ba y ba z yx")) == "xz"


def test_a_page_that_turns_out_to_have_another_title_is_closed_under_both():
    match = LetterChase("a", "x", **APART).go("ba")
    match = match.move(match.legal()[0], Page("renamed", "", ()))
    assert match.closed_steps == {("x", "y"), ("x", "renamed")}


def test_nobody_can_pass_by_a_link_to_the_same_page_or_invent_a_link():
    chase = LetterChase("a", "x", a="ab", b="a", x="xy", y="x")
    assert chase.match.options()[0].barred is BarReason.SAME_PAGE
    assert chase.go("ba").options()[0].barred is BarReason.SAME_PAGE
    with pytest.raises(TagRuleError, match="no such link"):
        chase.match.move(LinkOption("b", "b"), chase.pages["b"])


def test_a_chaser_with_no_open_link_backtracks():
    chase = LetterChase("a", "x", a="b", b="", x="y", y="x")
    assert chase.go("b").legal() == (LinkOption("a", "a", backtrack=True),)
    assert chase.go("a").players[0].backtrack_stack == ()


def test_a_chaser_whose_way_back_is_a_runners_move_is_stranded():
    chase = LetterChase("a", "x", a="b", b="ay", x="y", y="xz", z="w", w="z")
    match = chase.go("ba y ba z by w x")
    assert (match.winner, match.players[0].out) == (Role.RUNNER, OutReason.STRANDED)


def test_a_runner_who_starts_in_a_dead_end_is_stranded():
    chase = LetterChase("a", "x", a="b", b="a", x="A")
    assert can_start(Role.CHASER, chase.pages["x"])
    assert not can_start(Role.RUNNER, chase.pages["x"])
    match = chase.go("ba")
    assert (match.winner, match.players[1].out) == (Role.CHASER, OutReason.STRANDED)


def test_the_runner_wins_after_twenty_moves_to_the_chasers_forty():
    chase = LetterChase("a", "x", **APART)
    chase.match = TagMatch.begin(chase.match.players)
    match = chase.go("bay bax" * 10)
    assert (match.winner, match.turn, len(match.moves)) == (Role.RUNNER, 20, 60)
    with pytest.raises(TagRuleError, match="over"):
        match.forfeit()


def test_a_match_without_a_limit_goes_on():
    assert LetterChase("a", "x", turns=None, **APART).go("bay bax" * 15).winner is None


def test_either_side_may_forfeit_at_any_time():
    match = LetterChase("a", "x", **APART).match
    assert match.forfeit().winner is Role.RUNNER
    assert match.forfeit(1).winner is Role.CHASER
    with pytest.raises(TagRuleError, match="not in the chase"):
        match.forfeit(2)


def test_chasers_move_at_once_and_see_nothing_until_then():
    chase = LetterChase("ab", "x", a="c", b="a", c="x", x="a")
    match = chase.go("c")
    assert (positions(match), match.mover, set(match.seen)) == ("abx", 1, set("abx"))
    assert positions(chase.go("a")) == "cax"
    assert chase.go("x").winner is None
    assert chase.go("c").winner is Role.CHASER


def test_the_chaser_must_tag_every_runner():
    chase = LetterChase("a", "xy", a="x", x="b", b="z", y="z", z="y")
    match = chase.go("xb")
    assert (match.winner, match.players[1].out, match.mover) == (None, OutReason.TAGGED, 2)
    assert chase.go("z z").winner is Role.CHASER


def test_runners_on_one_page_are_tagged_together():
    assert LetterChase("a", "xx", a="x", x="a").go("x").winner is Role.CHASER


def test_one_free_runner_wins_for_all():
    assert (
        LetterChase("a", "xy", turns=1, a="x", x="a", y="z", z="y").go("xa z").winner is Role.RUNNER
    )


def test_a_forfeit_lets_the_waiting_team_mates_move_and_drops_its_own_choice():
    match = LetterChase("a", "xy", **APART).go("ba y")
    assert (positions(match.forfeit()), match.forfeit().turn) == ("ayy", 2)
    assert (match.forfeit(1).waiting, match.forfeit(1).mover) == ((), 2)


def test_any_match_offers_a_move_until_it_ends():
    rng = Random(1)
    endings = set()
    for _ in range(200):
        links = {t: rng.sample("abcdefghABCDEFGH", rng.randrange(4)) for t in "abcdefgh"}
        chase = LetterChase(*rng.choice([("a", "h"), ("abc", "h"), ("a", "fgh")]), turns=6, **links)
        while chase.match.winner is None:
            assert chase.match.player.out is None
            chase.go(rng.choice(chase.match.legal()).target)
        assert chase.match.turn <= 6
        endings |= {player.out for player in chase.match.players}
    assert endings == {None, OutReason.TAGGED, OutReason.STRANDED}


def test_the_rulebook_fits_its_pages_and_credits_the_inventor():
    assert max(len(text) for _, text in SECTIONS) <= 700
    assert "Jeremy P. Bushnell" in SECTIONS[0][1]
