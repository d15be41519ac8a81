"""Every move that may be made now, with its cost."""

from collections.abc import Iterator

from monorail.lounge.wikit.rules import teams
from monorail.lounge.wikit.rules.match import Match
from monorail.lounge.wikit.rules.move import Cheer, Duty, Item, Kind, Move, Team
from monorail.lounge.wikit.rules.pitch import Square, flight

KICK_REACH = 10
SHIFT_REACH = 3
CHEER_COST = 3


def legal_moves(match: Match) -> list[Move]:
    """While there is a duty, only the ways to do it. Empty only once the match is over."""
    return [move for move in open_moves(match) if affordable(match, move)]


def affordable(match: Match, move: Move) -> bool:
    return move.cost <= match.actions_left(move.actor)


def open_moves(match: Match) -> Iterator[Move]:
    """The moves that the position allows, whether or not there are actions left for them."""
    if match.over:
        return
    if match.duty:
        yield from duty_moves(match, match.duty)
        return
    for actor in teams.controlled(match):
        if match.players[actor].square:
            for moves in (_steps, _hops, _handling, _kicks, _masonry, _cheers, _membership):
                yield from moves(match, actor)
        elif teams.may_return(match, actor):
            yield from duty_moves(match, Duty(Kind.PLACE, actor))
    yield from _recruiting(match)
    yield Move(match.turn, Kind.END_TURN)


def duty_moves(match: Match, duty: Duty) -> list[Move]:
    pitch, here = match.pitch, match.players[duty.actor].square
    if duty.kind is Kind.PLACE:
        zones = [square for square in pitch.squares if pitch.end_at(square)]
        squares = [square for square in zones if square == here or square not in match.blocked]
    elif duty.kind is Kind.CLEAR:
        squares = match.empty(pitch.home) or match.empty(pitch.squares)
    elif duty.kicker is not None:
        in_reach = pitch.around(match.square_of(duty.kicker))
        squares = [square for square in _room(match, duty.actor) if square in in_reach]
    else:
        squares = _room(match, duty.actor) or match.empty(pitch.squares)
    return [Move(duty.actor, duty.kind, square, item=duty.item) for square in squares]


def landing(match: Match, aim: Square) -> Square:
    """Where the ball comes down if it is kicked or shifted towards `aim`."""
    return next((square for square in flight(match.ball, aim) if square in match.pitch.holes), aim)


def _room(match: Match, actor: int) -> list[Square]:
    return match.empty(match.pitch.around(match.square_of(actor)))


def _steps(match: Match, actor: int) -> Iterator[Move]:
    marked = any(match.opposed(actor, other) for other in match.beside(match.square_of(actor)))
    for square in _room(match, actor):
        yield Move(actor, Kind.STEP, square, 2 if marked else 1)


def _hops(match: Match, actor: int) -> Iterator[Move]:
    if Item.POGO_STICK not in match.players[actor].carrying:
        return
    firsts = _room(match, actor)
    reached = set(firsts)  # a plain step gets to these for the same price
    for via in firsts:
        if match.beside(via) != [actor]:
            continue  # the stick would have to be dropped half-way
        for square in match.empty(match.pitch.around(via)):
            if square not in reached:
                reached.add(square)
                yield Move(actor, Kind.HOP, square, 1, via=via)


def _handling(match: Match, actor: int) -> Iterator[Move]:
    here, carrying = match.square_of(actor), match.players[actor].carrying
    near = match.pitch.around(here)
    offers = [(Kind.PICK_UP, square, item) for item, square in match.lying if square in near]
    for other in match.beside(here):
        there = match.square_of(other)
        offers += [(Kind.TAKE, there, item) for item in match.players[other].carrying]
    for kind, square, item in offers:
        if not carrying or Item.POGO_STICK not in (item, *carrying):
            yield Move(actor, kind, square, 1, item)
    for item in carrying:
        for square in _room(match, actor):
            yield Move(actor, Kind.DROP, square, 1, item)


def _kicks(match: Match, actor: int) -> Iterator[Move]:
    here, pitch = match.square_of(actor), match.pitch
    for other in match.beside(here):
        yield Move(actor, Kind.KICK_PLAYER, match.square_of(other), 1)
    holder = match.holder(Item.BALL)
    if holder == actor or (holder is None and match.ball in pitch.around(here)):
        for square in match.empty(pitch.around(here, KICK_REACH)):
            yield Move(actor, Kind.KICK_BALL, square, 1)
    if match.kicker is not None and match.opposed(actor, match.kicker):
        for square in match.empty(pitch.around(match.ball, SHIFT_REACH)):
            yield Move(actor, Kind.KICK_SHIFT, square, 1)


def _masonry(match: Match, actor: int) -> Iterator[Move]:
    if match.players[actor].carrying:
        return
    for square in match.pitch.around(match.square_of(actor)):
        touching = len(match.walls.intersection(match.pitch.around(square)))
        if square in match.walls:
            yield Move(actor, Kind.DEMOLISH, square, max(1, touching))
        elif touching and square not in match.blocked:
            yield Move(actor, Kind.BUILD, square, 1)


def _cheers(match: Match, actor: int) -> Iterator[Move]:
    cheers: list[Cheer] = [*Team, *(n for n, player in enumerate(match.players) if player.square)]
    for cheer in cheers:
        if cheer != match.cheer:
            yield Move(actor, Kind.CHEER, cost=CHEER_COST, cheer=cheer)


def _membership(match: Match, actor: int) -> Iterator[Move]:
    for team in Team:
        if teams.may_join(match, actor, team):
            yield Move(actor, Kind.JOIN, cost=teams.TEAM_CHANGE_COST, team=team)
    if teams.may_leave(match, actor):
        yield Move(actor, Kind.LEAVE, cost=teams.TEAM_CHANGE_COST)
    player = match.players[actor]
    if player.team is None and not player.carrying:
        yield Move(actor, Kind.RETIRE)


def _recruiting(match: Match) -> Iterator[Move]:
    team = match.players[match.turn].team
    for droid in match.droids(None):
        if team and teams.may_join(match, droid, team):
            yield Move(droid, Kind.JOIN, cost=teams.TEAM_CHANGE_COST, team=team)
