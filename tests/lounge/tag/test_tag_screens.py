"""Tag is played through the real controls, in a library that can be made slow or broken."""

import random
import threading
from concurrent.futures import wait
from contextlib import closing

import pygame
import pytest

from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.pages import LibraryError, Link, Page
from monorail.lounge.tag.rules import Out, Role
from monorail.lounge.tag.screens import TagScene, automaton, keyboard, listing, terms
from monorail.lounge.tag.screens.cards import ResultCard
from monorail.lounge.tag.screens.party import trail_of
from monorail.lounge.tag.screens.prose import find_links
from monorail.lounge.tag.screens.start import StartScene
from monorail.ui.card import DROP_TICKS
from tests.scenes.player import KEYS, Player

SIDINGS = [f"Siding {number}" for number in range(3000)]
LINKS = {
    "Depot": [*SIDINGS, "Wazd", "Café"],
    "Yard": ["Signal box", "Shed", "Bridge"],
    "Wazd": ["Yard"],
    "Buffer": [],
}


class Shelf:
    name = "Shelf"

    def __init__(self):
        self.opened, self.threads, self.missing = [], set(), set()
        self.awake = threading.Event()
        self.awake.set()

    def open(self, address=None):
        self.opened.append(address)
        return self

    def page(self, title):
        self._serve(title)
        links = LINKS.get(title, ["Shed", "Bridge", "Yard"])
        return Page(title, f"About {title} and Shed.", tuple(Link(each, each) for each in links))

    def search(self, words):
        self._serve(words)
        return [title for title in LINKS if words in title.lower()]

    def random_titles(self, count):
        self._serve("chance")
        return ["Yard"]

    def _serve(self, what):
        self.threads.add(threading.current_thread())
        assert self.awake.wait(5)
        if what in self.missing:
            raise LibraryError("The line is down.")


class Reader(Player):
    def settle(self):
        """Until errands are back and any card has dropped."""
        while self.scene.wait or (self.scene.card and self.scene.card.age < 1):
            if self.scene.wait:
                assert wait([self.scene.wait.errand], 5).done
            self.wait()

    def do(self, *names):
        for name in names:
            self.tap(name)
            self.settle()

    def answer(self, text):
        self.choose(text)
        self.settle()

    def set(self, name, way="right"):
        while self.scene.lines[self.scene.at].name != name:
            self.tap("down")
        self.do(way)

    def type(self, text):
        """As SDL reports it: the key, and then its letter."""
        for letter in text:
            self.desk.tap(getattr(pygame, f"KSCAN_{letter.upper()}", pygame.KSCAN_PERIOD))
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.wait()

    def spell(self, text):
        """On the on-screen keyboard."""
        for letter in text:
            row = next(keys for keys in keyboard.GRID if letter in keys)
            while self.scene.keyboard.key not in row:
                self.tap("down")
            while self.scene.keyboard.key != letter:
                self.tap("right")
            self.tap("confirm")

    def search(self, words):
        self.do("shoot")
        self.spell(words) if self.pad else self.type(words)
        self.do("pause" if self.pad else "confirm")

    def pick(self, words):
        self.search(words)
        self.do("confirm")

    def begin(self, start="depot"):
        """Against the computer, which starts in the Yard."""
        self.do("confirm")
        self.pick(start)
        self.answer("Set off")

    def trail(self, player=0):
        return trail_of(self.scene.match, player)

    def watch(self, done):
        for _ in range(600):
            if done():
                return
            self.wait()
            self.settle()
        raise AssertionError(self.scene.status)


@pytest.fixture(autouse=True)
def shelf(monkeypatch):
    """Stands in for every book, so that no press can reach a real address."""
    shelf = Shelf()
    monkeypatch.setattr(terms, "Encyclopedia", shelf.open)
    monkeypatch.setattr(terms, "MediaWiki", shelf.open)
    yield shelf
    shelf.awake.set()


@pytest.fixture
def reader():
    with closing(Reader()) as reader:
        reader.stage.push(TagScene(reader.game))
        yield reader


@pytest.mark.parametrize("by_pad", [False, True])
def test_a_chaser_searches_tags_and_has_a_rematch(reader, shelf, by_pad):
    if by_pad:
        reader.take_a_pad()
    reader.begin()
    reader.pick("wazd")  # each of these letters is also a key of the game's
    reader.do("confirm")
    reader.watch(lambda: reader.scene.card)
    assert reader.scene.card.heading == "The chaser wins"
    assert reader.scene.card.trails == {"Chaser": ["Depot → Wazd → Yard"], "Runner": ["Yard"]}
    reader.look()
    reader.answer("Rematch")
    assert isinstance(reader.scene, StartScene)
    assert shelf.opened == [None]
    assert all(thread.daemon for thread in shelf.threads)


def test_thousands_of_links_are_paged_and_searched_without_accents(reader):
    reader.begin()
    links = reader.scene.spread.listing
    reader.do("down", "right")
    assert links.entry.text == SIDINGS[listing.ROWS + 1]
    reader.do("left", "left")
    assert links.at // listing.ROWS == links.leaves - 1
    reader.search("cafe")
    assert [links.entries[number].text for number in links.shown] == ["Café"]
    reader.search("x")
    reader.do("confirm", "back")
    assert (reader.trail(), len(links.shown)) == (["Depot"], len(LINKS["Depot"]))


def test_text_input_is_on_only_while_a_line_is_written(reader, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    reader.do("confirm")
    reader.press("shoot")
    reader.wait()
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="x"))  # the held key repeats
    reader.release("shoot")
    reader.type("zaps1")
    reader.desk.tap(pygame.KSCAN_BACKSPACE)
    reader.wait()
    assert (reader.scene.keyboard.text, switched) == ("zaps", ["on"])
    reader.stage.push(TagScene(reader.game))  # as a dropped file would cover it
    reader.wait(2)
    assert switched == ["on", "off"]


def test_two_people_choose_in_secret_and_a_runner_is_barred(reader):
    reader.set("Runner is")
    reader.set("Begin", "confirm")
    reader.answer("Ready")
    reader.pick("depot")
    assert reader.scene.card.heading == "Pass the controls"
    assert "Depot" not in [entry.text for entry in reader.scene.listing.entries]
    reader.answer("Ready")
    reader.pick("buffer")
    reader.answer("Choose another")
    reader.pick("yard")
    reader.answer("Set off")
    reader.do("rewind", "confirm")
    assert (reader.scene.spread.page.title, reader.trail()) == ("Yard", ["Depot"])
    reader.do("back", "confirm", "confirm", "confirm", "up", "confirm")
    assert reader.scene.spread.listing.entry.barred == "Runners take one-word links only"
    assert reader.trail(1) == ["Yard"]


def test_the_same_start_is_chosen_again(reader):
    reader.do("confirm")
    reader.pick("yard")
    reader.answer("Choose again")
    assert reader.scene.pages == []


def test_a_failure_or_a_long_wait_loses_no_match(reader, shelf):
    reader.begin()
    match, shelf.missing = reader.scene.match, {SIDINGS[0]}
    reader.do("confirm")
    assert reader.scene.card.lines == ["The line is down."]
    reader.answer("Choose another")
    shelf.awake.clear()
    reader.tap("down", "confirm")
    reader.wait(30)
    late = reader.scene.wait.errand
    reader.look()
    reader.tap("back")
    shelf.awake.set()
    late.result(5)
    reader.do("up", "confirm")
    assert reader.scene.match is match
    shelf.missing = set()
    reader.answer("Try again")
    assert reader.trail() == ["Depot", SIDINGS[0]]


def test_the_computer_is_watchable_and_goes_round_a_missing_page(reader, shelf):
    reader.begin()
    reader.do("confirm", "down", "confirm", "confirm")
    shelf.missing, began = {"Shed", "Bridge"}, reader.scene.clock
    reader.watch(lambda: reader.scene.card)
    assert reader.scene.clock - began > 60 + DROP_TICKS
    shelf.missing = {reader.scene.automaton.option.target}
    reader.answer("Choose another")
    reader.watch(lambda: len(reader.trail(1)) == 2)
    assert reader.trail(1)[1] not in shelf.missing


def test_a_link_to_a_rival_says_so(reader):
    def alerts():
        return {each.text: each.alert for each in reader.scene.spread.listing.entries if each.alert}

    reader.begin()
    reader.do("confirm")
    assert alerts() == {"Yard": "Runner is there!"}
    reader.do("confirm", "confirm")
    assert alerts() == {"Shed": "Chaser is there!"}


def test_the_computer_thinks_off_the_windows_thread(reader, monkeypatch):
    threads, choose = [], automaton.choose

    def watched(match, chance):
        threads.append(threading.current_thread())
        return choose(match, chance)

    monkeypatch.setattr(automaton, "choose", watched)
    reader.begin()
    reader.do("confirm", "confirm", "confirm")
    reader.watch(lambda: threads)
    assert threading.current_thread() not in threads


def test_a_broken_encyclopedia_gives_a_notice_and_can_be_mended(reader, monkeypatch, tmp_path):
    monkeypatch.setattr(terms, "Encyclopedia", lambda: Encyclopedia(folder=tmp_path))
    (tmp_path / "a.txt").write_text("= Rail\nOn a [[sleeper]].\n")
    reader.do("confirm")
    assert reader.scene.card.lines == ['a.txt, line 2: there is no entry called "sleeper".']
    (tmp_path / "b.txt").write_text("= Sleeper\nUnder a [[rail]].\n")
    reader.answer("Try again")
    assert isinstance(reader.scene, StartScene)


def test_a_forfeit_is_confirmed_first(reader):
    reader.begin()
    for answer, out in (("Play on", None), ("Give up", Out.FORFEITED)):
        reader.do("back")
        reader.answer("Forfeit")
        reader.answer(answer)
        assert reader.scene.match.players[0].out is out
    assert isinstance(reader.scene.card, ResultCard)


def test_only_one_side_is_several(reader):
    reader.set("Chasers", "left")
    reader.set("Runners")
    assert [seat.role for seat in reader.scene.terms.seats] == [Role.CHASER, *[Role.RUNNER] * 2]


def test_a_wiki_is_left_alone_until_the_match_begins(reader, shelf):
    reader.stage.replace(TagScene(reader.game, "wiki.invalid"))
    reader.set("Address", "confirm")
    reader.type("s")
    reader.do("confirm")
    assert shelf.opened == []
    reader.set("Go online and begin", "confirm")
    assert shelf.opened == ["wiki.invalids"]


def test_the_mouse_alone_is_enough(reader):
    def click(box):
        reader.click(box.center)
        reader.settle()
        reader.look()

    click(reader.scene.box(0))
    click(reader.scene.prompt_line.boxes["shoot"])
    for key in ("d", "e", "Done"):
        click(keyboard.BOXES[key])
    click(reader.scene.listing.box(1))
    reader.click_on("Set off")
    click(listing.TURN_ON)
    click(reader.scene.spread.listing.box(0))
    assert reader.trail() == ["Depot", SIDINGS[listing.ROWS]]


def test_an_underlined_word_can_be_clicked(reader):
    reader.begin()
    reader.do("confirm")
    reader.look()
    [(_, shed)] = reader.scene.spread.link_boxes
    reader.click(shed.center)
    reader.settle()
    assert reader.trail() == ["Depot", SIDINGS[0], "Shed"]


def test_a_link_is_underlined_across_lines_and_only_as_whole_words():
    lines = ["A cart, a dining", "car and a car…"]
    runs = find_links("A cart, a dining car and a car or two.", lines, ["car", "dining car"])
    found = [(run.link, lines[run.row][run.start : run.end]) for run in runs]
    assert found == [(1, "dining"), (1, "car"), (0, "car")]


def test_random_presses_break_nothing(reader, shelf):
    chance = random.Random(3)
    reader.set("Runners")
    reader.set("Begin")
    reader.begin()
    reader.scene.party.chance.seed(3)
    chase = reader.scene
    for press in range(120):
        shelf.missing = {chance.choice(["Shed", "Bridge", "chance", ""])}
        name = chance.choice([*KEYS, *["confirm"] * 6])
        if name != "back" or not isinstance(reader.scene, TagScene):
            reader.tap(name)
        if hasattr(reader.scene, "wait"):
            reader.settle()
        if press % 20 == 0:
            reader.look()
    assert len(chase.match.moves) > 2
