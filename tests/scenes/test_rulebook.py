from monorail.lounge.rulebook_scene import ARROWS, RulebookScene
from monorail.scenes.menus.title import TitleScene

SECTIONS = [("First", "Short."), ("Second", "word " * 400)]


def open_the_book(player):
    player.open_title()
    player.scenes.push(RulebookScene(player.game, "Rules", SECTIONS))
    return player.scene


def test_a_long_page_runs_on_and_loses_no_word(player):
    pages = open_the_book(player).pages
    assert [title for title, _ in pages[:3]] == ["First", "Second", "Second"]
    assert sum(len(line.split()) for _, lines in pages[1:] for line in lines) == 400


def test_pages_turn_both_ways_and_stop_at_the_ends(any_player):
    book = open_the_book(any_player)
    first = any_player.screenshot()
    any_player.tap("left", "right")
    assert book.cursor.index == 1
    assert any_player.screenshot() != first
    any_player.tap(*["right"] * 9)
    assert book.cursor.index == len(book.pages) - 1
    any_player.tap("back")
    assert isinstance(any_player.scene, TitleScene)


def test_confirm_reads_to_the_end_and_closes_it(any_player):
    book = open_the_book(any_player)
    any_player.tap(*["confirm"] * (len(book.pages) - 1))
    assert any_player.scene is book
    any_player.tap("confirm")
    assert isinstance(any_player.scene, TitleScene)


def test_the_mouse_turns_pages(player):
    book = open_the_book(player)
    player.click(ARROWS[1].center)
    assert book.cursor.index == 1
    player.click(ARROWS[-1].center)
    assert book.cursor.index == 0
