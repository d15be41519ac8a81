"""Tag's screens, played through the real controls."""

import random
import threading
from contextlib import closing

import pygame
import pytest

from monorail.lounge.tag import match_options
from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.rules import OutReason, Role
from monorail.lounge.tag.scenes import TagSetupScene, computer_turn
from monorail.lounge.tag.scenes.start_page import StartPageScene
from monorail.lounge.tag.widgets import onscreen_keyboard, paged_list
from monorail.lounge.tag.widgets.cards import TagResultCard
from monorail.lounge.tag.widgets.page_view import find_link_spans
from monorail.ui.card import DROP_TICKS
from tests.lounge.tag.driver import LINKS, SIDINGS, TagDriver
from tests.scenes.player import KEYS


@pytest.fixture
def player(source):
    with closing(TagDriver()) as player:
        player.scenes.push(TagSetupScene(player.game))
        yield player


@pytest.mark.parametrize("by_pad", [False, True])
def test_a_chaser_searches_tags_and_has_a_rematch(player, source, by_pad):
    if by_pad:
        player.plug_in_pad()
    player.begin()
    player.pick("wazd")  # each of these letters is also a key of the game's
    player.do("confirm")
    player.play_until(lambda: player.scene.card)
    assert player.scene.card.heading == "The chaser wins"
    assert player.scene.card.trails == [("Chaser", ["Depot → Wazd → Yard"]), ("Runner", ["Yard"])]
    player.draw()
    player.answer("Rematch")
    assert isinstance(player.scene, StartPageScene)
    assert source.opened == [None]
    assert all(thread.daemon for thread in source.threads)


def test_thousands_of_links_are_paged_and_searched_without_accents(player):
    player.begin()
    links = player.scene.view.link_list
    player.do("down", "right")
    assert links.selected.text == SIDINGS[paged_list.ROWS + 1]
    player.do("left", "left")
    assert links.cursor.index // paged_list.ROWS == links.page_count - 1
    player.search("cafe")
    assert [links.entries[number].text for number in links.shown] == ["Café"]
    player.search("x")
    player.do("confirm", "back")
    assert (player.trail(), len(links.shown)) == (["Depot"], len(LINKS["Depot"]))


def test_text_input_is_on_only_while_a_line_is_written(player, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.do("confirm")
    player.press("shoot")
    player.wait()
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="x"))  # the held key repeats
    player.release("shoot")
    player.type("zaps1")
    player.devices.tap(pygame.KSCAN_BACKSPACE)
    player.wait()
    assert (player.scene.keyboard.text, switched) == ("zaps", ["on"])
    player.scenes.push(TagSetupScene(player.game))  # as a dropped file would cover it
    player.wait(2)
    assert switched == ["on", "off"]


def test_two_people_choose_in_secret_and_a_runner_is_barred(player):
    player.set("Runner is")
    player.set("Begin", "confirm")
    player.answer("Ready")
    player.pick("depot")
    assert player.scene.card.heading == "Pass the controls"
    assert "Depot" not in [entry.text for entry in player.scene.title_list.entries]
    player.answer("Ready")
    player.pick("buffer")
    player.answer("Choose another")
    player.pick("yard")
    player.answer("Set off")
    player.do("rewind", "confirm")
    assert (player.scene.view.page.title, player.trail()) == ("Yard", ["Depot"])
    player.do("back", "confirm", "confirm", "confirm", "up", "confirm")
    assert player.scene.view.link_list.selected.barred == "Runners take one-word links only"
    assert player.trail(1) == ["Yard"]


def test_the_same_start_is_chosen_again(player):
    player.do("confirm")
    player.pick("yard")
    player.answer("Choose again")
    assert player.scene.pages == []


def test_a_failure_or_a_long_wait_loses_no_match(player, source):
    player.begin()
    match, source.missing = player.scene.match, {SIDINGS[0]}
    player.do("confirm")
    assert player.scene.card.lines == [source.error]
    player.answer("Choose another")
    source.responding.clear()
    player.tap("down", "confirm")
    player.wait(30)
    late = player.scene.task.future
    player.draw()
    player.tap("back")
    source.responding.set()
    late.result(5)
    player.do("up", "confirm")
    assert player.scene.match is match
    source.missing = set()
    player.answer("Try again")
    assert player.trail() == ["Depot", SIDINGS[0]]


def test_the_computer_is_watchable_and_goes_round_a_missing_page(player, source):
    player.begin()
    player.do("confirm", "down", "confirm", "confirm")
    source.missing, began = {"Shed", "Bridge"}, player.scene.ticks
    player.play_until(lambda: player.scene.card)
    assert player.scene.ticks - began > 60 + DROP_TICKS
    source.missing = {player.scene.computer_turn.option.target}
    player.answer("Choose another")
    player.play_until(lambda: len(player.trail(1)) == 2)
    assert player.trail(1)[1] not in source.missing


def test_a_link_to_a_rival_says_so(player):
    def alerts():
        return {each.text: each.alert for each in player.scene.view.link_list.entries if each.alert}

    player.begin()
    player.do("confirm")
    assert alerts() == {"Yard": "Runner is there!"}
    player.do("confirm", "confirm")
    assert alerts() == {"Shed": "Chaser is there!"}


def test_the_computer_thinks_off_the_windows_thread(player, monkeypatch):
    threads, choose = [], computer_turn.choose_link

    def watched(match, rng):
        threads.append(threading.current_thread())
        return choose(match, rng)

    monkeypatch.setattr(computer_turn, "choose_link", watched)
    player.begin()
    player.do("confirm", "confirm", "confirm")
    player.play_until(lambda: threads)
    assert threading.current_thread() not in threads


def test_a_broken_encyclopedia_gives_a_notice_and_can_be_fixed(player, monkeypatch, tmp_path):
    monkeypatch.setattr(match_options, "Encyclopedia", lambda: Encyclopedia(folder=tmp_path))
    (tmp_path / "a.txt").write_text("= Rail\nOn a [[sleeper]].\n")
    player.do("confirm")
    assert player.scene.card.lines == ['a.txt, line 2: there is no entry called "sleeper".']
    (tmp_path / "b.txt").write_text("= Sleeper\nUnder a [[rail]].\n")
    player.answer("Try again")
    assert isinstance(player.scene, StartPageScene)


def test_a_forfeit_is_confirmed_first(player):
    player.begin()
    for answer, out in (("Play on", None), ("Give up", OutReason.FORFEITED)):
        player.do("back")
        player.answer("Forfeit")
        player.answer(answer)
        assert player.scene.match.players[0].out is out
    assert isinstance(player.scene.card, TagResultCard)


def test_only_one_side_is_several(player):
    player.set("Chasers", "left")
    player.set("Runners")
    assert [seat.role for seat in player.scene.options.seats] == [Role.CHASER, *[Role.RUNNER] * 2]


def test_a_wiki_is_left_alone_until_the_match_begins(player, source):
    player.scenes.replace(TagSetupScene(player.game, "wiki.invalid"))
    player.set("Address", "confirm")
    player.type("s")
    player.do("confirm")
    assert source.opened == []
    player.set("Go online and begin", "confirm")
    assert source.opened == ["wiki.invalids"]


def test_the_mouse_alone_is_enough(player):
    def click(box):
        player.click(box.center)
        player.settle()
        player.draw()

    click(player.scene.box(0))
    click(player.scene.hint_bar.boxes["shoot"])
    for key in ("d", "e", onscreen_keyboard.WideKey.DONE):
        click(onscreen_keyboard.KEY_BOXES[key])
    click(player.scene.title_list.box(1))
    player.click_on("Set off")
    click(paged_list.NEXT_PAGE)
    click(player.scene.view.link_list.box(0))
    assert player.trail() == ["Depot", SIDINGS[paged_list.ROWS]]


def test_an_underlined_word_can_be_clicked(player):
    player.begin()
    player.do("confirm")
    player.draw()
    [(_, shed)] = player.scene.view.link_boxes
    player.click(shed.center)
    player.settle()
    assert player.trail() == ["Depot", SIDINGS[0], "Shed"]


def test_a_link_is_underlined_across_lines_and_only_as_whole_words():
    lines = ["A cart, a dining", "car and a car…"]
    spans = find_link_spans("A cart, a dining car and a car or two.", lines, ["car", "dining car"])
    found = [(span.link, lines[span.row][span.start : span.end]) for span in spans]
    assert found == [(1, "dining"), (1, "car"), (0, "car")]


def test_random_presses_break_nothing(player, source):
    rng = random.Random(3)
    player.set("Runners")
    player.set("Begin")
    player.begin()
    player.scene.session.rng.seed(3)
    chase = player.scene
    for press in range(120):
        source.missing = {rng.choice(["Shed", "Bridge", "random", ""])}
        name = rng.choice([*KEYS, *["confirm"] * 6])
        if name != "back" or not isinstance(player.scene, TagSetupScene):
            player.tap(name)
        if hasattr(player.scene, "task"):
            player.settle()
        if press % 20 == 0:
            player.draw()
    assert len(chase.match.moves) > 2
