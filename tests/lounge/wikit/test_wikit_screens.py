"""Wikit at the real controls."""

import random
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from monorail.lounge.rulebook import RulebookScene
from monorail.lounge.wikit.computer import choose_move
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.rules import (
    End,
    Entrant,
    Item,
    Kind,
    Lying,
    Pitch,
    Team,
    apply,
    legal_moves,
    new_match,
)
from monorail.lounge.wikit.screens import WikitScene, field, setup, words
from monorail.lounge.wikit.screens.match import MatchScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from tests.scenes.player import PAD_BUTTONS, Player

SMALL = Pitch(13, 5, walls=frozenset({(5, 0), (6, 0)}), flag=(6, 4))
PEOPLE = [Entrant("Ada", Team.WHITE), Entrant("Bo", Team.BLACK)]


class Footballer(Player):
    @property
    def orders(self):
        return self.scene.orders

    @property
    def match(self):
        return self.scene.table.match

    @property
    def menu(self):
        return self.orders.overlay.menu

    def sit_down(self, match, computers=()):
        self.stage.push(MatchScene(self.game, match, frozenset(computers), random.Random(1)))
        self.wait()

    def point_at(self, square):
        for axis, (less, more) in enumerate((("left", "right"), ("up", "down"))):
            gap = square[axis] - self.orders.cursor[axis]
            self.tap(*[more if gap > 0 else less] * abs(gap))

    def make(self, move):
        """Finds the move as a person would, and checks that it is the one that gets made."""
        match, table = self.match, self.scene.table
        expected, _ = apply(match, move)
        while move.actor in table.others:
            self.tap("shoot")
        if move.target:
            self.point_at(move.target)
        self.tap("confirm" if move.target else "back")
        if move.kind is Kind.CHEER:
            self.choose("Change the chant")
        if self.orders.overlay:
            self.choose(words.label(match, move))
        assert self.match == expected


@pytest.fixture
def player(home):
    with closing(Footballer()) as player:
        player.stage.push(WikitScene(player.game))
        yield player


def scrum():
    """Ada has the flag, and is beside the ball, a wall, Bo and her own droid."""
    match = new_match(SMALL, PEOPLE)
    match = match.with_player(0, square=(5, 1), carrying=(Item.FLAG,))
    match = match.with_player(1, square=(4, 1)).with_player(2, square=(6, 1))
    return replace(match, lying=(Lying(Item.BALL, (6, 2)),))


def on_a_pogo_stick():
    match = new_match(SMALL, PEOPLE).with_player(0, square=(8, 3), carrying=(Item.POGO_STICK,))
    return replace(match.with_player(1, square=(12, 4)), kicker=1)


def test_the_set_up_shapes_the_match(player):
    player.tap("down", "down", "left", "down", "right", "down", "right", "down", "confirm")
    player.look()
    player.click(player.scene.box(0).center)
    assert (player.match.points_to_win, len(player.match.droids(Team.WHITE))) == (1, 2)
    assert len(player.match.people(Team.WHITE)) == 2
    assert not player.scene.table.persons_turn


def test_the_rules_open_and_back_leaves(player):
    player.tap("down", "confirm")
    assert isinstance(player.scene, RulebookScene)
    player.tap("back")
    player.press("back")
    player.wait()
    assert not player.stage.running


def test_a_match_against_the_computer_is_played_out_by_pad_and_offers_a_rematch(player):
    player.take_a_pad()
    opening = new_match(SMALL, PEOPLE, points_to_win=1, last_day=8)
    player.sit_down(opening, computers=[1])
    while not player.match.over:
        player.make(choose_move(player.match))
        player.wait_until(lambda: player.scene.taking_orders or player.match.over)
    player.wait_until(lambda: player.orders.overlay and player.orders.overlay.age > 0)
    assert player.orders.overlay.heading == f"{player.match.winner.value} wins"
    assert "whistle" in player.ears.sounds
    player.look()
    player.choose("Rematch")
    assert player.match == opening


@pytest.mark.parametrize(("match", "rarity"), [(scrum(), Kind.DROP), (on_a_pogo_stick(), Kind.HOP)])
def test_every_sort_of_move_can_be_made_by_pad_and_undone(player, match, rarity):
    assert rarity in {move.kind for move in legal_moves(match)}
    player.take_a_pad()
    player.sit_down(match)
    for move in {
        move._replace(target=None, via=None): move for move in legal_moves(match)
    }.values():
        if move.kind is not Kind.END_TURN:
            player.make(move)
            player.tap("rewind")
            assert player.match == match


def test_a_kick_asks_for_a_second_square(player):
    player.sit_down(scrum())
    player.make(next(move for move in legal_moves(scrum()) if move.kind is Kind.KICK_PLAYER))
    player.tap("retry")
    assert player.match.duty.kind is Kind.SHOVE
    player.make(legal_moves(player.match)[0])
    assert player.match.square_of(1) != (4, 1)


def test_the_mouse_plays_and_undo_stops_at_the_end_of_a_turn(player):
    player.sit_down(new_match(SMALL, PEOPLE))
    player.click(field.box(SMALL, (4, 2)).center)
    player.click(player.scene.footer.boxes["retry"].center)
    player.wait_until(lambda: player.scene.taking_orders)
    player.tap("rewind")
    assert (player.match.turn, player.match.square_of(0)) == (1, (4, 2))


@pytest.mark.parametrize("target", End)
def test_the_end_announced_before_the_first_touch_is_the_one_then_attacked(target):
    before = replace(scrum(), target=target)
    after, events = apply(before, next(m for m in legal_moves(before) if m.kind is Kind.PICK_UP))
    told = [say(match) for say in (words.heading, words.aim) for match in (before, after)]
    for line in [*told, words.news(after, events)]:
        assert [end for end in End if end.value in line] == [after.target]


def test_the_news_tells_a_shift_from_a_kick():
    match = replace(scrum(), kicker=1)
    for kind, told in ((Kind.KICK_BALL, "Ada kicks"), (Kind.KICK_SHIFT, "Ada shifts")):
        move = next(move for move in legal_moves(match) if move.kind is kind)
        assert words.news(*apply(match, move)).startswith(told)


def test_only_a_dearer_step_is_explained():
    for match, dearer in ((scrum(), True), (new_match(SMALL, PEOPLE), False)):
        step = next(move for move in legal_moves(match) if move.kind is Kind.STEP)
        assert ("opponent" in words.label(match, step)) == dearer


def test_news_of_an_undo_does_not_outlast_the_turn(player):
    player.sit_down(new_match(SMALL, PEOPLE), computers=[1])
    player.click(field.box(SMALL, (4, 2)).center)
    player.tap("rewind")
    assert player.orders.news
    player.tap("retry")
    assert not player.orders.news


def test_closing_the_rules_by_pad_switches_nobody(player):
    player.take_a_pad()
    player.tap("confirm", "back")
    player.choose("How to play")
    player.press("back")
    player.wait(5)
    assert player.scene.table.actor == 0


def test_abandoning_asks_first(player):
    player.tap("confirm")
    for answer, scene in (("Play on", MatchScene), ("Abandon", WikitScene)):
        player.tap("back")
        player.choose("Abandon match")
        player.choose(answer)
        assert isinstance(player.scene, scene)


def test_random_presses_break_nothing(player):
    chance, seen = random.Random(1), set()
    for press in range(800):
        if isinstance(player.scene, WikitScene):
            player.sit_down(scrum())
        if chance.random() < 0.05:
            player.click((chance.randrange(180, 460), chance.randrange(110, 360)))
        else:
            player.tap(chance.choice([*PAD_BUTTONS, "confirm", "confirm"]))
        if press % 20 == 0:
            player.look()
        if isinstance(player.scene, MatchScene):
            seen.add(player.match)
    assert len(seen) > 20


def test_a_bad_pitch_file_gives_a_notice(player, tmp_path, monkeypatch):
    (tmp_path / "pitch.tmx").write_text("<map")
    monkeypatch.setattr(setup, "load_pitch", partial(load_pitch, tmp_path / "pitch.tmx"))
    player.stage.replace(WikitScene(player.game))
    assert isinstance(player.scene, ErrorNoticeScene)
    assert "pitch.tmx" in player.scene.messages[0]
