"""The text that describes Wikit's moves, squares and events to the player."""

from monorail.i18n import N_, _, ngettext, pgettext
from monorail.lounge.wikit.rules import (
    Cheer,
    ForcedMove,
    MoveKind,
    PitchEnd,
    PitchItem,
    Square,
    Team,
    WikitEvent,
    WikitEventKind,
    WikitMatch,
    WikitMove,
    landing_square,
)

_TEAM_NAMES = {Team.WHITE: N_("White"), Team.BLACK: N_("Black")}
_MOVE_LABELS = {
    (MoveKind.STEP, None): N_("Step"),
    (MoveKind.HOP, None): N_("Hop"),
    (MoveKind.PICK_UP, PitchItem.BALL): N_("Pick up the ball"),
    (MoveKind.PICK_UP, PitchItem.FLAG): N_("Pick up the flag"),
    (MoveKind.PICK_UP, PitchItem.POGO_STICK): N_("Pick up the pogo stick"),
    (MoveKind.TAKE, PitchItem.BALL): N_("Take the ball"),
    (MoveKind.TAKE, PitchItem.FLAG): N_("Take the flag"),
    (MoveKind.TAKE, PitchItem.POGO_STICK): N_("Take the pogo stick"),
    (MoveKind.DROP, PitchItem.BALL): N_("Drop the ball"),
    (MoveKind.DROP, PitchItem.FLAG): N_("Drop the flag"),
    (MoveKind.DROP, PitchItem.POGO_STICK): N_("Drop the pogo stick"),
    (MoveKind.KICK_PLAYER, None): N_("Kick {occupant}"),
    (MoveKind.KICK_BALL, None): N_("Kick the ball"),
    (MoveKind.KICK_SHIFT, None): N_("Shift the kicked ball"),
    (MoveKind.BUILD, None): N_("Build a wall"),
    (MoveKind.DEMOLISH, None): N_("Remove the wall"),
    (MoveKind.CHEER, None): N_("Cheer for {name}"),
    (MoveKind.JOIN, None): N_("Sign {player} for {team}"),
    (MoveKind.LEAVE, None): N_("Leave the team"),
    (MoveKind.RETIRE, None): N_("Leave the pitch"),
    (MoveKind.PLACE, None): N_("Line up"),
    (MoveKind.SHOVE, None): N_("Shove {player}"),
    (MoveKind.CLEAR, None): N_("Clear centre"),
    (MoveKind.END_TURN, None): N_("End turn"),
}
_INTO_HOLE_LABELS = {
    MoveKind.KICK_BALL: N_("Kick the ball (into a black hole)"),
    MoveKind.KICK_SHIFT: N_("Shift the kicked ball (into a black hole)"),
}
_FORCED_MOVE_PROMPTS = {
    (MoveKind.DROP, PitchItem.BALL): N_("Choose where {player} drops the ball."),
    (MoveKind.DROP, PitchItem.FLAG): N_("Choose where {player} drops the flag."),
    (MoveKind.DROP, PitchItem.POGO_STICK): N_("Choose where {player} drops the pogo stick."),
    (MoveKind.SHOVE, None): N_("Choose where the kick sends {player}."),
    (MoveKind.PLACE, None): N_("Choose where {player} lines up, in either end zone."),
    (MoveKind.CLEAR, None): N_(
        "The ball needs the centre spot. Choose where to put what is on it."
    ),
}
_NEWS = {
    WikitEventKind.SWALLOWED: N_("A black hole stops the ball."),
    WikitEventKind.KICKED: N_("{player} is kicked."),
    WikitEventKind.BUILT: N_("{player} builds a wall."),
    WikitEventKind.DEMOLISHED: N_("{player} knocks down a wall."),
    WikitEventKind.CHEERED: N_("{player} changes the chant."),
    WikitEventKind.CHANGED_TEAM: N_("{player} now plays for {team}."),
    WikitEventKind.RETIRED: N_("{player} leaves the pitch."),
    WikitEventKind.GOAL: N_("{player} scores for {team}."),
}
_NEW_TARGET_NEWS = {
    PitchEnd.WEST: N_("{team} is now the base team, and attacks West."),
    PitchEnd.EAST: N_("{team} is now the base team, and attacks East."),
}
_DIRECTIONS = {
    PitchEnd.WEST: N_("{team} attacks ◀ West"),
    PitchEnd.EAST: N_("{team} attacks East ▶"),
}
_UNCLAIMED_DIRECTIONS = {
    PitchEnd.WEST: N_("First to the ball attacks ◀ West"),
    PitchEnd.EAST: N_("First to the ball attacks East ▶"),
}
_OBJECTIVES = {
    PitchEnd.WEST: N_(
        "{team} must carry the ball into the West end zone. A touch by {other} swaps ends."
    ),
    PitchEnd.EAST: N_(
        "{team} must carry the ball into the East end zone. A touch by {other} swaps ends."
    ),
}
_UNCLAIMED_OBJECTIVES = {
    PitchEnd.WEST: N_("The first team to the ball must carry it into the West end zone."),
    PitchEnd.EAST: N_("The first team to the ball must carry it into the East end zone."),
}
_CARRYING: dict[tuple[PitchItem, ...], str] = {
    (PitchItem.BALL,): N_("{player}, with the ball"),
    (PitchItem.FLAG,): N_("{player}, with the flag"),
    (PitchItem.POGO_STICK,): N_("{player}, with the pogo stick"),
    (PitchItem.BALL, PitchItem.FLAG): N_("{player}, with the ball and the flag"),
    (PitchItem.FLAG, PitchItem.BALL): N_("{player}, with the flag and the ball"),
}
_LOOSE_ITEMS = {
    PitchItem.BALL: N_("The ball"),
    PitchItem.FLAG: N_("The flag"),
    PitchItem.POGO_STICK: N_("The pogo stick"),
}
_GROUND = {
    PitchEnd.WEST: N_("The West end zone"),
    PitchEnd.EAST: N_("The East end zone"),
    None: N_("Grass"),
}


def team_name(team: Team | None) -> str:
    return _(_TEAM_NAMES[team]) if team else pgettext("in place of a team's name", "nobody")


def player_name(match: WikitMatch, number: int) -> str:
    return _(match.players[number].name)


def move_cost(move: WikitMove) -> str:
    if not move.cost:
        return pgettext("costing no actions", "free")
    return ngettext("{count} action", "{count} actions", move.cost).format(count=move.cost)


def move_label(match: WikitMatch, move: WikitMove) -> str:
    if move.kind is MoveKind.STEP and move.cost > 1:
        return _("Step (from beside an opponent)")
    target = move.target
    if move.kind in _INTO_HOLE_LABELS and target and landing_square(match, target) != target:
        return _(_INTO_HOLE_LABELS[move.kind])
    occupant = match.player_at(target) if target else None
    return _(_MOVE_LABELS[move.kind, move.item]).format(
        player=player_name(match, move.actor),
        occupant="" if occupant is None else player_name(match, occupant),
        name="" if move.cheer is None else _cheered_name(match, move.cheer),
        team=team_name(move.team),
    )


def forced_move_prompt(match: WikitMatch, forced: ForcedMove) -> str:
    prompt = _(_FORCED_MOVE_PROMPTS[forced.kind, forced.item])
    return prompt.format(player=player_name(match, forced.actor))


def news(match: WikitMatch, events: list[WikitEvent]) -> str:
    """`match` is the state after the events."""
    return " ".join(
        template.format(player=player_name(match, event.player or 0), team=team_name(event.team))
        for event in events
        if (template := _news_template(match, event))
    )


def whose_turn(match: WikitMatch, actor: int) -> str:
    if match.over:
        return _("Full time")
    if actor == match.turn:
        template = _("{player}'s turn, for {team}")
    else:
        template = _("{player}'s turn, for {team} · moving {droid}")
    return template.format(
        player=player_name(match, match.turn),
        team=team_name(match.players[match.turn].team),
        droid=player_name(match, actor),
    )


def attack_direction(match: WikitMatch) -> str:
    if match.base is None:  # claiming the target swaps the ends
        return _(_UNCLAIMED_DIRECTIONS[match.target.other])
    return _(_DIRECTIONS[match.target]).format(team=team_name(match.base))


def objective(match: WikitMatch) -> str:
    if match.base is None:
        return _(_UNCLAIMED_OBJECTIVES[match.target.other])
    team, other = team_name(match.base), team_name(match.base.other)
    return _(_OBJECTIVES[match.target]).format(team=team, other=other)


def chant(match: WikitMatch) -> str:
    if match.cheer is None:
        return _("The cheerleaders hum.")
    return _("“{name} is the ticket!”").format(name=_cheered_name(match, match.cheer))


def square_contents(match: WikitMatch, square: Square) -> str:
    if (number := match.player_at(square)) is not None:
        return _describe_player(match, number)
    if item := match.item_at(square):
        return _(_LOOSE_ITEMS[item])
    if square in match.walls:
        return _("A wall")
    if square in match.pitch.holes:
        return _("A black hole")
    return _(_GROUND[match.pitch.end_at(square)])


def _news_template(match: WikitMatch, event: WikitEvent) -> str:
    if event.kind is WikitEventKind.TARGET_CHANGED:
        return _(_NEW_TARGET_NEWS[match.target])
    if event.kind is WikitEventKind.BALL_FLEW:
        was_shift = match.kicker is None
        return _("{player} shifts the ball.") if was_shift else _("{player} kicks the ball.")
    return _(_NEWS.get(event.kind, ""))


def _describe_player(match: WikitMatch, number: int) -> str:
    player = match.players[number]
    if player.droid:
        template = _("{player}, a droid playing for {team}")
    else:
        template = _("{player}, playing for {team}")
    text = template.format(player=player_name(match, number), team=team_name(player.team))
    return _(_CARRYING[player.carrying]).format(player=text) if player.carrying else text


def _cheered_name(match: WikitMatch, cheer: Cheer) -> str:
    return team_name(cheer) if isinstance(cheer, Team) else player_name(match, cheer)
