import os
from dataclasses import replace
from random import Random

import pytest

from monorail.lounge.wikit.computer_player import choose_move
from monorail.lounge.wikit.pitch_file import load_pitch
from monorail.lounge.wikit.rules import (
    Entrant,
    MoveKind,
    Pitch,
    PitchEnd,
    PitchItem,
    Team,
    WikitMove,
    apply_move,
    legal_moves,
    new_match,
)

# From each side. The manual's figure is for 100.
MATCHES = int(os.environ.get("WIKIT_MATCHES", "5"))
ENTRANTS = [Entrant("Ada", Team.WHITE), Entrant("Bo", Team.BLACK)]


def play_turn(match):
    turn = match.turn
    while match.turn == turn and not match.over:
        match, _ = apply_move(match, choose_move(match))
    return match


def carrying_east(square):
    match = new_match(Pitch(29, 13), ENTRANTS)
    match = replace(match, loose_items=(), base=Team.WHITE, target=PitchEnd.EAST)
    return match.with_player(0, square=square, carrying=(PitchItem.BALL,))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_computer_beats_random_play(seat):
    pitch, wins = load_pitch(), 0
    for seed in range(MATCHES):
        rng, match = Random(seed), new_match(pitch, ENTRANTS)
        while not match.over:
            mine = match.turn == seat
            move = choose_move(match, rng) if mine else rng.choice(legal_moves(match))
            match, _ = apply_move(match, move)
        wins += match.winner is ENTRANTS[seat].team
    print(f"As {ENTRANTS[seat].team.name.title()} the computer won {wins} of {MATCHES}.")
    assert wins >= 0.95 * MATCHES


def test_it_passes_to_a_droid_to_score():
    match = carrying_east((14, 2)).with_player(2, square=(24, 2))
    assert play_turn(match).scored == (Team.WHITE,)


def test_it_gets_past_a_wall_right_across_the_pitch():
    match = new_match(Pitch(29, 13, frozenset((20, y) for y in range(13))), ENTRANTS, droids=0)
    while not match.scored and not match.over:
        match, _ = apply_move(
            match, WikitMove(1, MoveKind.END_TURN) if match.turn else choose_move(match)
        )
    assert match.scored == (Team.WHITE,)


def test_left_without_a_team_it_joins_one():
    match = new_match(Pitch(29, 13), [Entrant("Cy", None), *ENTRANTS])
    assert choose_move(match).kind is MoveKind.JOIN
