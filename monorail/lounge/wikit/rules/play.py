"""Making a move: paying for it, and the goals, duties, turns and days that follow."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from monorail.lounge.wikit.rules.effects import EFFECTS, centre_ball
from monorail.lounge.wikit.rules.legal import affordable, duty_moves, open_moves
from monorail.lounge.wikit.rules.match import Match
from monorail.lounge.wikit.rules.move import (
    Duty,
    Event,
    Happening,
    IllegalMoveError,
    Item,
    Kind,
    Move,
)


def apply(match: Match, move: Move) -> tuple[Match, list[Event]]:
    """Make one of `legal_moves(match)`. Any other move raises IllegalMoveError."""
    _check(match, move)
    return foresee(match, move)


def foresee(match: Match, move: Move) -> tuple[Match, list[Event]]:
    """As `apply`, for a move already known to be legal."""
    events: list[Event] = []
    if move.kind is Kind.END_TURN:
        match = _end_turn(match, events)
    else:
        match = EFFECTS[move.kind](_pay(match, move), move, events)
        match = _score(match, events)
    return _with_duties(match), events


def _check(match: Match, move: Move) -> None:
    if match.over:
        raise IllegalMoveError("The match is over.")
    if not 0 <= move.actor < len(match.players):
        raise IllegalMoveError(f"There is no player number {move.actor}.")
    name = match.players[move.actor].name
    if move not in open_moves(match):
        if match.duty:
            raise IllegalMoveError(f"First choose a square for: {match.duty.kind.value}.")
        where = f" at {move.target}" if move.target else ""
        raise IllegalMoveError(f"{move.kind.value}{where} is not open to {name} now.")
    if not affordable(match, move):
        left = match.actions_left(move.actor)
        raise IllegalMoveError(f"{move.kind.value} costs {move.cost}, and {name} has {left} left.")


def _pay(match: Match, move: Move) -> Match:
    if match.duties:
        return replace(match, duties=match.duties[1:])
    actor = match.players[move.actor]
    controller = match.turn if actor.droid and actor.team else None
    match = match.with_player(move.actor, used=actor.used + move.cost, controller=controller)
    return replace(match, in_a_row=match.in_a_row + move.cost)


def _score(match: Match, events: list[Event]) -> Match:
    scorer, team = match.holder(Item.BALL), match.base
    if scorer is None or team is None or match.players[scorer].team is not team:
        return match
    if match.pitch.end_at(match.ball) is not match.target:
        return match
    flag_holder = match.holder(Item.FLAG)
    points = 2 if flag_holder is not None and match.players[flag_holder].team is team else 1
    events.append(Event(Happening.GOAL, scorer, end=match.ball, team=team, points=points))
    match = replace(match, scored=match.scored + (team,) * points, base=None)
    if match.score(team) >= match.points_to_win:
        return _finish(match, events)
    players = tuple(p._replace(must_line_up=p.square is not None) for p in match.players)
    match = replace(match, players=players)
    if match.pitch.centre in match.blocked:
        return replace(match, duties=(Duty(Kind.CLEAR, scorer),))
    return centre_ball(match, events)


def _finish(match: Match, events: list[Event]) -> Match:
    match = replace(match, over=True)
    events.append(Event(Happening.MATCH_OVER, team=match.winner))
    return match


def _with_duties(match: Match) -> Match:
    """Bring up the next duty, passing over any for which there is no room."""
    if match.over:
        return match
    for index, duty in enumerate(chain(match.duties, _standing_duties(match))):
        if duty_moves(match, duty):
            return replace(match, duties=(duty, *match.duties[index + 1 :]))
    return replace(match, duties=()) if match.duties else match


def _standing_duties(match: Match) -> Iterator[Duty]:
    for number, player in enumerate(match.players):
        if Item.POGO_STICK in player.carrying and match.beside(match.square_of(number)):
            yield Duty(Kind.DROP, number, Item.POGO_STICK)
    team = match.players[match.turn].team
    for number in [match.turn, *(match.droids(team) if team else [])]:
        if match.players[number].must_line_up:
            yield from (Duty(Kind.DROP, number, item) for item in match.players[number].carrying)
            yield Duty(Kind.PLACE, number)


def _end_turn(match: Match, events: list[Event]) -> Match:
    # An opponent's turn breaks a run even if they pass. Otherwise whoever was ahead could
    # freeze the match by doing nothing.
    match = replace(match, turn=match.turn + 1, in_a_row=0)
    if match.turn == sum(not player.droid for player in match.players):
        match = replace(match, turn=0)
        if match.day == match.last_day:
            return _finish(match, events)
        match = _next_day(match)
        events.append(Event(Happening.NEW_DAY))
    events.append(Event(Happening.NEW_TURN, match.turn))
    return match


def _next_day(match: Match) -> Match:
    players = match.players
    if any(player.used for player in players):  # a day without actions is no rest from droids
        controllers = {player.controller for player in players}
        players = tuple(
            player._replace(
                used=0,
                missed_cheer=False,
                controller=None,
                droid_days=player.droid_days + 1 if number in controllers else 0,
            )
            for number, player in enumerate(players)
        )
    return replace(match, day=match.day + 1, players=players)
