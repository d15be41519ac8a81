"""Move generation: every move that may be made now, with its cost."""

from collections.abc import Iterator

from monorail.lounge.wikit.rules import teams
from monorail.lounge.wikit.rules.match import WikitMatch
from monorail.lounge.wikit.rules.move import Cheer, ForcedMove, MoveKind, PitchItem, Team, WikitMove
from monorail.lounge.wikit.rules.pitch import Square, flight_path

KICK_REACH = 10
SHIFT_REACH = 3
CHEER_COST = 3


def legal_moves(match: WikitMatch) -> list[WikitMove]:
    """While a move is forced, only its options. Empty only once the match is over."""
    return [move for move in possible_moves(match) if is_affordable(match, move)]


def is_affordable(match: WikitMatch, move: WikitMove) -> bool:
    return move.cost <= match.actions_left(move.actor)


def possible_moves(match: WikitMatch) -> Iterator[WikitMove]:
    """The moves that the position allows, whether or not there are actions left for them."""
    if match.over:
        return
    if match.forced_move:
        yield from forced_move_options(match, match.forced_move)
        return
    for actor in teams.controlled_players(match):
        if match.players[actor].square:
            for moves in (_steps, _hops, _item_moves, _kicks, _wall_moves, _cheers, _team_changes):
                yield from moves(match, actor)
        elif teams.may_return(match, actor):
            yield from forced_move_options(match, ForcedMove(MoveKind.PLACE, actor))
    yield from _droid_signings(match)
    yield WikitMove(match.turn, MoveKind.END_TURN)


def forced_move_options(match: WikitMatch, forced: ForcedMove) -> list[WikitMove]:
    pitch, here = match.pitch, match.players[forced.actor].square
    if forced.kind is MoveKind.PLACE:
        zones = [square for square in pitch.squares if pitch.end_at(square)]
        squares = [square for square in zones if square == here or square not in match.blocked]
    elif forced.kind is MoveKind.CLEAR:
        squares = match.empty_squares(pitch.home) or match.empty_squares(pitch.squares)
    elif forced.kicker is not None:
        in_reach = pitch.around(match.square_of(forced.kicker))
        squares = [
            square for square in _empty_neighbours(match, forced.actor) if square in in_reach
        ]
    else:
        squares = _empty_neighbours(match, forced.actor) or match.empty_squares(pitch.squares)
    return [WikitMove(forced.actor, forced.kind, square, item=forced.item) for square in squares]


def landing_square(match: WikitMatch, aim: Square) -> Square:
    """Where the ball comes down if it is kicked or shifted towards `aim`."""
    holes = (square for square in flight_path(match.ball, aim) if square in match.pitch.holes)
    return next(holes, aim)


def _empty_neighbours(match: WikitMatch, actor: int) -> list[Square]:
    return match.empty_squares(match.pitch.around(match.square_of(actor)))


def _steps(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    neighbours = match.players_beside(match.square_of(actor))
    beside_opponent = any(match.are_opponents(actor, other) for other in neighbours)
    for square in _empty_neighbours(match, actor):
        yield WikitMove(actor, MoveKind.STEP, square, 2 if beside_opponent else 1)


def _hops(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    if PitchItem.POGO_STICK not in match.players[actor].carrying:
        return
    first_steps = _empty_neighbours(match, actor)
    reached = set(first_steps)  # a plain step gets to these for the same cost
    for via in first_steps:
        if match.players_beside(via) != [actor]:
            continue  # the stick would have to be dropped half-way
        for square in match.empty_squares(match.pitch.around(via)):
            if square not in reached:
                reached.add(square)
                yield WikitMove(actor, MoveKind.HOP, square, 1, via=via)


def _item_moves(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    here, carrying = match.square_of(actor), match.players[actor].carrying
    near = match.pitch.around(here)
    within_reach = [
        (MoveKind.PICK_UP, square, item) for item, square in match.loose_items if square in near
    ]
    for other in match.players_beside(here):
        there = match.square_of(other)
        within_reach += [(MoveKind.TAKE, there, item) for item in match.players[other].carrying]
    for kind, square, item in within_reach:
        if not carrying or PitchItem.POGO_STICK not in (item, *carrying):
            yield WikitMove(actor, kind, square, 1, item)
    for item in carrying:
        for square in _empty_neighbours(match, actor):
            yield WikitMove(actor, MoveKind.DROP, square, 1, item)


def _kicks(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    here, pitch = match.square_of(actor), match.pitch
    for other in match.players_beside(here):
        yield WikitMove(actor, MoveKind.KICK_PLAYER, match.square_of(other), 1)
    holder = match.holder(PitchItem.BALL)
    if holder == actor or (holder is None and match.ball in pitch.around(here)):
        for square in match.empty_squares(pitch.around(here, KICK_REACH)):
            yield WikitMove(actor, MoveKind.KICK_BALL, square, 1)
    if match.kicker is not None and match.are_opponents(actor, match.kicker):
        for square in match.empty_squares(pitch.around(match.ball, SHIFT_REACH)):
            yield WikitMove(actor, MoveKind.KICK_SHIFT, square, 1)


def _wall_moves(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    if match.players[actor].carrying:
        return
    for square in match.pitch.around(match.square_of(actor)):
        touching = len(match.walls.intersection(match.pitch.around(square)))
        if square in match.walls:
            yield WikitMove(actor, MoveKind.DEMOLISH, square, max(1, touching))
        elif touching and square not in match.blocked:
            yield WikitMove(actor, MoveKind.BUILD, square, 1)


def _cheers(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    cheers: list[Cheer] = [*Team, *(n for n, player in enumerate(match.players) if player.square)]
    for cheer in cheers:
        if cheer != match.cheer:
            yield WikitMove(actor, MoveKind.CHEER, cost=CHEER_COST, cheer=cheer)


def _team_changes(match: WikitMatch, actor: int) -> Iterator[WikitMove]:
    for team in Team:
        if teams.may_join(match, actor, team):
            yield WikitMove(actor, MoveKind.JOIN, cost=teams.TEAM_CHANGE_COST, team=team)
    if teams.may_leave(match, actor):
        yield WikitMove(actor, MoveKind.LEAVE, cost=teams.TEAM_CHANGE_COST)
    player = match.players[actor]
    if player.team is None and not player.carrying:
        yield WikitMove(actor, MoveKind.RETIRE)


def _droid_signings(match: WikitMatch) -> Iterator[WikitMove]:
    team = match.players[match.turn].team
    for droid in match.droids(None):
        if team and teams.may_join(match, droid, team):
            yield WikitMove(droid, MoveKind.JOIN, cost=teams.TEAM_CHANGE_COST, team=team)
