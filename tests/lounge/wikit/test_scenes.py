"""Wikit's screens, played through the real controls."""

import random
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from monorail.lounge.rulebook_scene import RulebookScene
from monorail.lounge.wikit.computer_player import choose_move
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.rules import (
    MoveKind,
    PitchEnd,
    Team,
    apply_move,
    legal_moves,
    new_match,
)
from monorail.lounge.wikit.scenes import WikitSetupScene, setup
from monorail.lounge.wikit.scenes.match import WikitMatchScene
from monorail.lounge.wikit.view import captions, pitch_view
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from tests.lounge.wikit.driver import PEOPLE, SMALL, WikitDriver, crowded, on_a_pogo_stick
from tests.scenes.player import PAD_BUTTONS


@pytest.fixture
def player(home):
    with closing(WikitDriver()) as player:
        player.scenes.push(WikitSetupScene(player.game))
        yield player


def test_the_set_up_shapes_the_match(player):
    player.tap("down", "down", "left", "down", "right", "down", "right", "down", "confirm")
    player.draw()
    player.click(player.scene.box(0).center)
    assert (player.match.points_to_win, len(player.match.droids(Team.WHITE))) == (1, 2)
    assert len(player.match.people(Team.WHITE)) == 2
    assert not player.scene.session.is_human_turn


def test_the_rules_open_and_back_leaves(player):
    player.tap("down", "confirm")
    assert isinstance(player.scene, RulebookScene)
    player.tap("back")
    player.press("back")
    player.wait()
    assert not player.scenes.running


def test_a_match_against_the_computer_is_played_out_by_pad_and_offers_a_rematch(player):
    player.plug_in_pad()
    opening = new_match(SMALL, PEOPLE, points_to_win=1, last_day=8)
    player.open_match(opening, computers=[1])
    while not player.match.over:
        player.make_move(choose_move(player.match))
        player.wait_until(lambda: player.scene.accepts_input or player.match.over)
    player.wait_until(lambda: player.controller.overlay and player.controller.overlay.age > 0)
    assert player.controller.overlay.heading == f"{player.match.winner.name.title()} wins"
    assert "whistle" in player.mixer.sounds
    player.draw()
    player.choose("Rematch")
    assert player.match == opening


@pytest.mark.parametrize(
    ("match", "expected_kind"), [(crowded(), MoveKind.DROP), (on_a_pogo_stick(), MoveKind.HOP)]
)
def test_every_sort_of_move_can_be_made_by_pad_and_undone(player, match, expected_kind):
    assert expected_kind in {move.kind for move in legal_moves(match)}
    player.plug_in_pad()
    player.open_match(match)
    for move in {
        move._replace(target=None, via=None): move for move in legal_moves(match)
    }.values():
        if move.kind is not MoveKind.END_TURN:
            player.make_move(move)
            player.tap("rewind")
            assert player.match == match


def test_a_kick_asks_for_a_second_square(player):
    player.open_match(crowded())
    player.make_move(
        next(move for move in legal_moves(crowded()) if move.kind is MoveKind.KICK_PLAYER)
    )
    player.tap("retry")
    assert player.match.forced_move.kind is MoveKind.SHOVE
    player.make_move(legal_moves(player.match)[0])
    assert player.match.square_of(1) != (4, 1)


def test_the_mouse_plays_and_undo_stops_at_the_end_of_a_turn(player):
    player.open_match(new_match(SMALL, PEOPLE))
    player.click(pitch_view.square_rect(SMALL, (4, 2)).center)
    player.click(player.scene.hint_bar.boxes["retry"].center)
    player.wait_until(lambda: player.scene.accepts_input)
    player.tap("rewind")
    assert (player.match.turn, player.match.square_of(0)) == (1, (4, 2))


@pytest.mark.parametrize("target", PitchEnd)
def test_the_end_announced_before_the_first_touch_is_the_one_then_attacked(target):
    before = replace(crowded(), target=target)
    after, events = apply_move(
        before, next(m for m in legal_moves(before) if m.kind is MoveKind.PICK_UP)
    )
    lines = [
        caption(match)
        for caption in (captions.attack_direction, captions.objective)
        for match in (before, after)
    ]
    for line in [*lines, captions.news(after, events)]:
        assert [end for end in PitchEnd if end.name.title() in line] == [after.target]


def test_the_news_tells_a_shift_from_a_kick():
    match = replace(crowded(), kicker=1)
    for kind, start in ((MoveKind.KICK_BALL, "Ada kicks"), (MoveKind.KICK_SHIFT, "Ada shifts")):
        move = next(move for move in legal_moves(match) if move.kind is kind)
        assert captions.news(*apply_move(match, move)).startswith(start)


def test_only_a_costlier_step_is_explained():
    for match, costlier in ((crowded(), True), (new_match(SMALL, PEOPLE), False)):
        step = next(move for move in legal_moves(match) if move.kind is MoveKind.STEP)
        assert ("opponent" in captions.move_label(match, step)) == costlier


def test_news_of_an_undo_does_not_outlast_the_turn(player):
    player.open_match(new_match(SMALL, PEOPLE), computers=[1])
    player.click(pitch_view.square_rect(SMALL, (4, 2)).center)
    player.tap("rewind")
    assert player.controller.news
    player.tap("retry")
    assert not player.controller.news


def test_closing_the_rules_by_pad_switches_nobody(player):
    player.plug_in_pad()
    player.tap("confirm", "back")
    player.choose("How to play")
    player.press("back")
    player.wait(5)
    assert player.scene.session.actor == 0


def test_abandoning_asks_first(player):
    player.tap("confirm")
    for answer, scene in (("Play on", WikitMatchScene), ("Abandon", WikitSetupScene)):
        player.tap("back")
        player.choose("Abandon match")
        player.choose(answer)
        assert isinstance(player.scene, scene)


def test_random_presses_break_nothing(player):
    rng, seen = random.Random(1), set()
    for press in range(800):
        if isinstance(player.scene, WikitSetupScene):
            player.open_match(crowded())
        if rng.random() < 0.05:
            player.click((rng.randrange(180, 460), rng.randrange(110, 360)))
        else:
            player.tap(rng.choice([*PAD_BUTTONS, "confirm", "confirm"]))
        if press % 20 == 0:
            player.draw()
        if isinstance(player.scene, WikitMatchScene):
            seen.add(player.match)
    assert len(seen) > 20


def test_a_bad_pitch_file_gives_a_notice(player, tmp_path, monkeypatch):
    (tmp_path / "pitch.tmx").write_text("<map")
    monkeypatch.setattr(setup, "load_pitch", partial(load_pitch, tmp_path / "pitch.tmx"))
    player.scenes.replace(WikitSetupScene(player.game))
    assert isinstance(player.scene, ErrorNoticeScene)
    assert "pitch.tmx" in player.scene.messages[0]
