"""What each kind of move does at once. Each function adds to `events` and returns the match."""

from collections.abc import Callable
from dataclasses import replace

from monorail.lounge.wikit.rules import teams
from monorail.lounge.wikit.rules.legal import landing
from monorail.lounge.wikit.rules.match import Absence, Lying, Match
from monorail.lounge.wikit.rules.move import Duty, Event, Happening, Item, Kind, Move
from monorail.lounge.wikit.rules.pitch import Square


def _target(move: Move) -> Square:
    assert move.target is not None
    return move.target


def _lift(match: Match, item: Item, square: Square) -> Match:
    """Take an item off a square, whether it lies there or is held there."""
    if item is Item.BALL:
        match = replace(match, kicker=None)
    holder = match.player_at(square)
    if holder is None:
        return replace(match, lying=tuple(it for it in match.lying if it.square != square))
    kept = tuple(held for held in match.players[holder].carrying if held is not item)
    return match.with_player(holder, carrying=kept)


def _lay(match: Match, item: Item, start: Square, end: Square) -> Match:
    match = _lift(match, item, start)
    return replace(match, lying=(*match.lying, Lying(item, end)))


def _claim_target(match: Match, actor: int, events: list[Event]) -> Match:
    team = match.players[actor].team
    if team is None or team is match.base:
        return match
    events.append(Event(Happening.TARGET_CHANGED, actor, team=team))
    return replace(match, base=team, target=match.target.other)


def _walk(match: Match, move: Move, events: list[Event]) -> Match:
    start = match.players[move.actor].square
    for end in filter(None, (move.via, move.target)):
        events.append(
            Event(Happening.MOVED if start else Happening.ARRIVED, move.actor, start, end)
        )
        start = end
    return match.with_player(move.actor, square=move.target)


def _place(match: Match, move: Move, events: list[Event]) -> Match:
    return _walk(match, move, events).with_player(move.actor, must_line_up=False, absence=None)


def _pick_up(match: Match, move: Move, events: list[Event]) -> Match:
    assert move.item
    here = match.square_of(move.actor)
    events.append(Event(Happening.ITEM_MOVED, move.actor, move.target, here, move.item))
    match = _lift(match, move.item, _target(move))
    match = match.with_player(move.actor, carrying=(*match.players[move.actor].carrying, move.item))
    return _claim_target(match, move.actor, events) if move.item is Item.BALL else match


def _drop(match: Match, move: Move, events: list[Event]) -> Match:
    assert move.item
    here = match.square_of(move.actor)
    events.append(Event(Happening.ITEM_MOVED, move.actor, here, move.target, move.item))
    return _lay(match, move.item, here, _target(move))


def _kick_player(match: Match, move: Move, events: list[Event]) -> Match:
    victim = match.player_at(_target(move))
    assert victim is not None
    events.append(Event(Happening.KICKED, victim, match.square_of(move.actor), move.target))
    drops = tuple(Duty(Kind.DROP, victim, item) for item in match.players[victim].carrying)
    return replace(match, duties=drops or (Duty(Kind.SHOVE, victim, kicker=move.actor),))


def _kick_ball(match: Match, move: Move, events: list[Event]) -> Match:
    start, end = match.ball, landing(match, _target(move))
    events.append(Event(Happening.BALL_FLEW, move.actor, start, end, Item.BALL))
    if end in match.pitch.holes:
        events.append(Event(Happening.SWALLOWED, end=end, item=Item.BALL))
    match = _lay(match, Item.BALL, start, end)
    if move.kind is Kind.KICK_BALL:
        match = replace(match, kicker=move.actor)
    return _claim_target(match, move.actor, events)


def _build(match: Match, move: Move, events: list[Event]) -> Match:
    events.append(Event(Happening.BUILT, move.actor, end=move.target))
    return replace(match, walls=match.walls | {_target(move)})


def _demolish(match: Match, move: Move, events: list[Event]) -> Match:
    events.append(Event(Happening.DEMOLISHED, move.actor, end=move.target))
    return replace(match, walls=match.walls - {_target(move)})


def _cheer(match: Match, move: Move, events: list[Event]) -> Match:
    events.append(Event(Happening.CHEERED, move.actor))
    players = tuple(player._replace(missed_cheer=player.used > 0) for player in match.players)
    return replace(match, cheer=move.cheer, players=players)


def _change_team(match: Match, move: Move, events: list[Event]) -> Match:
    events.append(Event(Happening.CHANGED_TEAM, move.actor, team=move.team))
    if not match.players[move.actor].droid:
        for droid in teams.laid_off(match):
            events.append(Event(Happening.CHANGED_TEAM, droid))
            used = match.players[droid].used + teams.TEAM_CHANGE_COST
            match = match.with_player(droid, team=None, used=used)
    known = len(match.players)
    match = teams.with_spare_droid(match.with_player(move.actor, team=move.team))
    if len(match.players) > known:
        events.append(Event(Happening.ARRIVED, known, end=match.square_of(known)))
    return match


def _retire(match: Match, move: Move, events: list[Event]) -> Match:
    events.append(Event(Happening.RETIRED, move.actor, match.square_of(move.actor)))
    return match.with_player(move.actor, square=None, absence=Absence(match.day, len(match.scored)))


def _clear(match: Match, move: Move, events: list[Event]) -> Match:
    centre = match.pitch.centre
    if (player := match.player_at(centre)) is not None:
        match = _walk(match, move._replace(actor=player), events)
    elif item := match.item_at(centre):
        events.append(Event(Happening.ITEM_MOVED, None, centre, move.target, item))
        match = _lay(match, item, centre, _target(move))
    else:
        match = _build(_demolish(match, move._replace(target=centre), events), move, events)
    return centre_ball(match, events)


def centre_ball(match: Match, events: list[Event]) -> Match:
    events.append(Event(Happening.ITEM_MOVED, None, match.ball, match.pitch.centre, Item.BALL))
    return _lay(match, Item.BALL, match.ball, match.pitch.centre)


EFFECTS: dict[Kind, Callable[[Match, Move, list[Event]], Match]] = {
    Kind.STEP: _walk,
    Kind.HOP: _walk,
    Kind.SHOVE: _walk,
    Kind.PLACE: _place,
    Kind.PICK_UP: _pick_up,
    Kind.TAKE: _pick_up,
    Kind.DROP: _drop,
    Kind.KICK_PLAYER: _kick_player,
    Kind.KICK_BALL: _kick_ball,
    Kind.KICK_SHIFT: _kick_ball,
    Kind.BUILD: _build,
    Kind.DEMOLISH: _demolish,
    Kind.CHEER: _cheer,
    Kind.JOIN: _change_team,
    Kind.LEAVE: _change_team,
    Kind.RETIRE: _retire,
    Kind.CLEAR: _clear,
}
