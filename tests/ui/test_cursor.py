from types import SimpleNamespace

import pygame
import pytest

from monorail.controls import Input, Pointer, UiCommand
from monorail.ui.cursor import Cursor, hovered_item, is_confirmed, page_count

BOXES = {3: pygame.Rect(0, 0, 10, 10), 4: pygame.Rect(0, 10, 10, 10)}


@pytest.fixture
def mixer():
    sounds = []
    return SimpleNamespace(play=sounds.append, sounds=sounds)


@pytest.mark.parametrize(("wraps", "visited"), [(True, [2, 0, 1, 0]), (False, [0, 1, 2, 2])])
def test_it_wraps_round_or_stops_at_the_ends(mixer, wraps, visited):
    cursor = Cursor(mixer, wraps=wraps)
    for step, index in zip((-1, 1, 1, 2), visited, strict=True):
        cursor.move(step, 3)
        assert cursor.index == index


@pytest.mark.parametrize(("sound", "played"), [("card", ["card"]), (None, [])])
def test_only_a_real_move_is_reported_and_heard(mixer, sound, played):
    cursor = Cursor(mixer, wraps=False, sound=sound)
    assert [cursor.move(step, 2) for step in (0, -1, 1, 1)] == [False, False, True, False]
    assert mixer.sounds == played


def test_the_mouse_wins_over_a_step_but_only_when_it_moves(mixer):
    cursor = Cursor(mixer)
    cursor.move(1, 9, hovered_item(Pointer((5, 15), moved=True), BOXES))
    assert cursor.index == 4
    cursor.move(1, 9, hovered_item(Pointer((5, 15)), BOXES))
    assert cursor.index == 5


def test_confirm_or_a_click_on_an_item_chooses():
    click = Input(pointer=Pointer((5, 5), clicked=True))
    assert is_confirmed(Input(commands=frozenset({UiCommand.CONFIRM})), None)
    assert is_confirmed(click, 0)
    assert not is_confirmed(click, None)
    assert not is_confirmed(Input(), 0)


def test_a_list_scrolls_no_further_than_it_must(mixer):
    cursor = Cursor(mixer)
    for index, count, first in ((2, 9, 0), (5, 9, 3), (4, 9, 3), (2, 9, 2), (8, 9, 6), (3, 4, 1)):
        cursor.index = index
        assert cursor.scroll(count, 3) == range(first, first + 3)


def test_turning_a_page_keeps_the_row_if_the_page_has_it(mixer):
    cursor = Cursor(mixer, 2)
    for index, page in ((5, range(3, 6)), (6, range(6, 7)), (0, range(3))):
        cursor.turn_page(1, 7, 3)
        assert (cursor.index, cursor.page(7, 3)) == (index, page)


def test_an_empty_list_is_one_empty_page(mixer):
    cursor = Cursor(mixer)
    assert (page_count(0, 3), cursor.turn_page(1, 0, 3), cursor.page(0, 3)) == (1, False, range(0))
