"""What each kind of move does at once. Each function adds to `events` and returns the match."""

from collections.abc import Callable
from dataclasses import replace

from monorail.lounge.wikit.rules import teams
from monorail.lounge.wikit.rules.match import Absence, LooseItem, WikitMatch
from monorail.lounge.wikit.rules.move import (
    ForcedMove,
    MoveKind,
    PitchItem,
    WikitEvent,
    WikitEventKind,
    WikitMove,
)
from monorail.lounge.wikit.rules.move_generation import landing_square
from monorail.lounge.wikit.rules.pitch import Square


def _target(move: WikitMove) -> Square:
    assert move.target is not None
    return move.target


def _remove_item(match: WikitMatch, item: PitchItem, square: Square) -> WikitMatch:
    """Take an item off a square, whether it is loose or held there."""
    if item is PitchItem.BALL:
        match = replace(match, kicker=None)
    holder = match.player_at(square)
    if holder is None:
        others = tuple(loose for loose in match.loose_items if loose.square != square)
        return replace(match, loose_items=others)
    kept = tuple(held for held in match.players[holder].carrying if held is not item)
    return match.with_player(holder, carrying=kept)


def _move_item(match: WikitMatch, item: PitchItem, start: Square, end: Square) -> WikitMatch:
    match = _remove_item(match, item, start)
    return replace(match, loose_items=(*match.loose_items, LooseItem(item, end)))


def _claim_target(match: WikitMatch, actor: int, events: list[WikitEvent]) -> WikitMatch:
    team = match.players[actor].team
    if team is None or team is match.base:
        return match
    events.append(WikitEvent(WikitEventKind.TARGET_CHANGED, actor, team=team))
    return replace(match, base=team, target=match.target.other)


def _walk(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    start = match.players[move.actor].square
    for end in filter(None, (move.via, move.target)):
        kind = WikitEventKind.MOVED if start else WikitEventKind.ARRIVED
        events.append(WikitEvent(kind, move.actor, start, end))
        start = end
    return match.with_player(move.actor, square=move.target)


def _place(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    return _walk(match, move, events).with_player(move.actor, must_line_up=False, absence=None)


def _pick_up(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    assert move.item
    here = match.square_of(move.actor)
    events.append(WikitEvent(WikitEventKind.ITEM_MOVED, move.actor, move.target, here, move.item))
    match = _remove_item(match, move.item, _target(move))
    match = match.with_player(move.actor, carrying=(*match.players[move.actor].carrying, move.item))
    return _claim_target(match, move.actor, events) if move.item is PitchItem.BALL else match


def _drop(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    assert move.item
    here = match.square_of(move.actor)
    events.append(WikitEvent(WikitEventKind.ITEM_MOVED, move.actor, here, move.target, move.item))
    return _move_item(match, move.item, here, _target(move))


def _kick_player(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    victim = match.player_at(_target(move))
    assert victim is not None
    here, carrying = match.square_of(move.actor), match.players[victim].carrying
    events.append(WikitEvent(WikitEventKind.KICKED, victim, here, move.target))
    drops = tuple(ForcedMove(MoveKind.DROP, victim, item) for item in carrying)
    shove = ForcedMove(MoveKind.SHOVE, victim, kicker=move.actor)
    return replace(match, forced_moves=drops or (shove,))


def _kick_ball(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    start, end = match.ball, landing_square(match, _target(move))
    events.append(WikitEvent(WikitEventKind.BALL_FLEW, move.actor, start, end, PitchItem.BALL))
    if end in match.pitch.holes:
        events.append(WikitEvent(WikitEventKind.SWALLOWED, end=end, item=PitchItem.BALL))
    match = _move_item(match, PitchItem.BALL, start, end)
    if move.kind is MoveKind.KICK_BALL:
        match = replace(match, kicker=move.actor)
    return _claim_target(match, move.actor, events)


def _build(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    events.append(WikitEvent(WikitEventKind.BUILT, move.actor, end=move.target))
    return replace(match, walls=match.walls | {_target(move)})


def _demolish(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    events.append(WikitEvent(WikitEventKind.DEMOLISHED, move.actor, end=move.target))
    return replace(match, walls=match.walls - {_target(move)})


def _cheer(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    events.append(WikitEvent(WikitEventKind.CHEERED, move.actor))
    players = tuple(
        player._replace(missed_cheer=player.actions_used > 0) for player in match.players
    )
    return replace(match, cheer=move.cheer, players=players)


def _change_team(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    events.append(WikitEvent(WikitEventKind.CHANGED_TEAM, move.actor, team=move.team))
    if not match.players[move.actor].droid:
        for droid in teams.droids_to_release(match):
            events.append(WikitEvent(WikitEventKind.CHANGED_TEAM, droid))
            actions_used = match.players[droid].actions_used + teams.TEAM_CHANGE_COST
            match = match.with_player(droid, team=None, actions_used=actions_used)
    known = len(match.players)
    match = teams.with_spare_droid(match.with_player(move.actor, team=move.team))
    if len(match.players) > known:
        events.append(WikitEvent(WikitEventKind.ARRIVED, known, end=match.square_of(known)))
    return match


def _retire(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    events.append(WikitEvent(WikitEventKind.RETIRED, move.actor, match.square_of(move.actor)))
    return match.with_player(move.actor, square=None, absence=Absence(match.day, len(match.scored)))


def _clear(match: WikitMatch, move: WikitMove, events: list[WikitEvent]) -> WikitMatch:
    centre = match.pitch.centre
    if (player := match.player_at(centre)) is not None:
        match = _walk(match, move._replace(actor=player), events)
    elif item := match.item_at(centre):
        events.append(WikitEvent(WikitEventKind.ITEM_MOVED, None, centre, move.target, item))
        match = _move_item(match, item, centre, _target(move))
    else:
        match = _build(_demolish(match, move._replace(target=centre), events), move, events)
    return centre_ball(match, events)


def centre_ball(match: WikitMatch, events: list[WikitEvent]) -> WikitMatch:
    start, end = match.ball, match.pitch.centre
    events.append(WikitEvent(WikitEventKind.ITEM_MOVED, None, start, end, PitchItem.BALL))
    return _move_item(match, PitchItem.BALL, start, end)


EFFECTS: dict[MoveKind, Callable[[WikitMatch, WikitMove, list[WikitEvent]], WikitMatch]] = {
    MoveKind.STEP: _walk,
    MoveKind.HOP: _walk,
    MoveKind.SHOVE: _walk,
    MoveKind.PLACE: _place,
    MoveKind.PICK_UP: _pick_up,
    MoveKind.TAKE: _pick_up,
    MoveKind.DROP: _drop,
    MoveKind.KICK_PLAYER: _kick_player,
    MoveKind.KICK_BALL: _kick_ball,
    MoveKind.KICK_SHIFT: _kick_ball,
    MoveKind.BUILD: _build,
    MoveKind.DEMOLISH: _demolish,
    MoveKind.CHEER: _cheer,
    MoveKind.JOIN: _change_team,
    MoveKind.LEAVE: _change_team,
    MoveKind.RETIRE: _retire,
    MoveKind.CLEAR: _clear,
}
