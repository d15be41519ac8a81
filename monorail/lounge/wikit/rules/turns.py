"""Applying a move: its cost, and the goals, forced moves, turns and days that follow."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from monorail.lounge.wikit.rules.match import WikitMatch
from monorail.lounge.wikit.rules.move import (
    ForcedMove,
    IllegalMoveError,
    MoveKind,
    PitchItem,
    WikitEvent,
    WikitEventKind,
    WikitMove,
)
from monorail.lounge.wikit.rules.move_effects import EFFECTS, centre_ball
from monorail.lounge.wikit.rules.move_generation import (
    forced_move_options,
    is_affordable,
    possible_moves,
)


def apply_move(match: WikitMatch, move: WikitMove) -> tuple[WikitMatch, list[WikitEvent]]:
    """Make one of `legal_moves(match)`. Any other move raises IllegalMoveError."""
    _validate(match, move)
    return apply_unchecked(match, move)


def apply_unchecked(match: WikitMatch, move: WikitMove) -> tuple[WikitMatch, list[WikitEvent]]:
    """As `apply_move`, for a move already known to be legal."""
    events: list[WikitEvent] = []
    if move.kind is MoveKind.END_TURN:
        match = _end_turn(match, events)
    else:
        match = EFFECTS[move.kind](_pay(match, move), move, events)
        match = _score(match, events)
    return _queue_forced_moves(match), events


def _validate(match: WikitMatch, move: WikitMove) -> None:
    if match.over:
        raise IllegalMoveError("The match is over.")
    if not 0 <= move.actor < len(match.players):
        raise IllegalMoveError(f"There is no player number {move.actor}.")
    name = match.players[move.actor].name
    if move not in possible_moves(match):
        if match.forced_move:
            raise IllegalMoveError(f"First choose a square for: {match.forced_move.kind.value}.")
        where = f" at {move.target}" if move.target else ""
        raise IllegalMoveError(f"{move.kind.value}{where} is not open to {name} now.")
    if not is_affordable(match, move):
        left = match.actions_left(move.actor)
        raise IllegalMoveError(f"{move.kind.value} costs {move.cost}, and {name} has {left} left.")


def _pay(match: WikitMatch, move: WikitMove) -> WikitMatch:
    if match.forced_moves:
        return replace(match, forced_moves=match.forced_moves[1:])
    actor = match.players[move.actor]
    controller = match.turn if actor.droid and actor.team else None
    match = match.with_player(
        move.actor, actions_used=actor.actions_used + move.cost, controller=controller
    )
    return replace(match, actions_this_turn=match.actions_this_turn + move.cost)


def _score(match: WikitMatch, events: list[WikitEvent]) -> WikitMatch:
    scorer, team = match.holder(PitchItem.BALL), match.base
    if scorer is None or team is None or match.players[scorer].team is not team:
        return match
    if match.pitch.end_at(match.ball) is not match.target:
        return match
    flag_holder = match.holder(PitchItem.FLAG)
    points = 2 if flag_holder is not None and match.players[flag_holder].team is team else 1
    events.append(WikitEvent(WikitEventKind.GOAL, scorer, end=match.ball, team=team, points=points))
    match = replace(match, scored=match.scored + (team,) * points, base=None)
    if match.score(team) >= match.points_to_win:
        return _finish(match, events)
    players = tuple(p._replace(must_line_up=p.square is not None) for p in match.players)
    match = replace(match, players=players)
    if match.pitch.centre in match.blocked:
        return replace(match, forced_moves=(ForcedMove(MoveKind.CLEAR, scorer),))
    return centre_ball(match, events)


def _finish(match: WikitMatch, events: list[WikitEvent]) -> WikitMatch:
    match = replace(match, over=True)
    events.append(WikitEvent(WikitEventKind.MATCH_OVER, team=match.winner))
    return match


def _queue_forced_moves(match: WikitMatch) -> WikitMatch:
    """Put the next forced move first, skipping any that has no square to go to."""
    if match.over:
        return match
    for index, forced_move in enumerate(chain(match.forced_moves, _pending_forced_moves(match))):
        if forced_move_options(match, forced_move):
            return replace(match, forced_moves=(forced_move, *match.forced_moves[index + 1 :]))
    return replace(match, forced_moves=()) if match.forced_moves else match


def _pending_forced_moves(match: WikitMatch) -> Iterator[ForcedMove]:
    for number, player in enumerate(match.players):
        on_pogo_stick = PitchItem.POGO_STICK in player.carrying
        if on_pogo_stick and match.players_beside(match.square_of(number)):
            yield ForcedMove(MoveKind.DROP, number, PitchItem.POGO_STICK)
    team = match.players[match.turn].team
    for number in [match.turn, *(match.droids(team) if team else [])]:
        if match.players[number].must_line_up:
            for item in match.players[number].carrying:
                yield ForcedMove(MoveKind.DROP, number, item)
            yield ForcedMove(MoveKind.PLACE, number)


def _end_turn(match: WikitMatch, events: list[WikitEvent]) -> WikitMatch:
    # An opponent's turn breaks a run even if they pass. Otherwise whoever was ahead could
    # freeze the match by doing nothing.
    match = replace(match, turn=match.turn + 1, actions_this_turn=0)
    if match.turn == sum(not player.droid for player in match.players):
        match = replace(match, turn=0)
        if match.day == match.last_day:
            return _finish(match, events)
        match = _next_day(match)
        events.append(WikitEvent(WikitEventKind.NEW_DAY))
    events.append(WikitEvent(WikitEventKind.NEW_TURN, match.turn))
    return match


def _next_day(match: WikitMatch) -> WikitMatch:
    players = match.players
    # A day without actions is no rest from droids.
    if any(player.actions_used for player in players):
        controllers = {player.controller for player in players}
        players = tuple(
            player._replace(
                actions_used=0,
                missed_cheer=False,
                controller=None,
                droid_days=player.droid_days + 1 if number in controllers else 0,
            )
            for number, player in enumerate(players)
        )
    return replace(match, day=match.day + 1, players=players)
