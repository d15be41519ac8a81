from monorail.lounge.rulebook import ARROWS, RulebookScene
from monorail.scenes.menus.title import TitleScene

PAGES = [("First", "Short."), ("Second", "word " * 400)]


def open_the_book(player):
    player.open_title()
    player.stage.push(RulebookScene(player.game, "Rules", PAGES))
    return player.scene


def test_a_long_page_runs_on_and_loses_no_word(player):
    leaves = open_the_book(player).leaves
    assert [title for title, _ in leaves[:3]] == ["First", "Second", "Second"]
    assert sum(len(line.split()) for _, lines in leaves[1:] for line in lines) == 400


def test_pages_turn_both_ways_and_stop_at_the_ends(anyone):
    book = open_the_book(anyone)
    first = anyone.picture()
    anyone.tap("left", "right")
    assert book.at == 1
    assert anyone.picture() != first
    anyone.tap(*["right"] * 9)
    assert book.at == len(book.leaves) - 1
    anyone.tap("back")
    assert isinstance(anyone.scene, TitleScene)


def test_confirm_reads_to_the_end_and_closes_it(anyone):
    book = open_the_book(anyone)
    anyone.tap(*["confirm"] * (len(book.leaves) - 1))
    assert anyone.scene is book
    anyone.tap("confirm")
    assert isinstance(anyone.scene, TitleScene)


def test_the_mouse_turns_pages(player):
    book = open_the_book(player)
    player.click(ARROWS[1].center)
    assert book.at == 1
    player.click(ARROWS[-1].center)
    assert book.at == 0
