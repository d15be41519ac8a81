"""Moves, squares and happenings, in plain words."""

from monorail.lounge.wikit.rules import (
    Cheer,
    Duty,
    End,
    Event,
    Happening,
    Kind,
    Match,
    Move,
    Square,
    Team,
    landing,
)

_MOVES = {
    Kind.PICK_UP: "Pick up the {item}",
    Kind.TAKE: "Take the {item}",
    Kind.DROP: "Drop the {item}",
    Kind.KICK_PLAYER: "Kick {occupant}",
    Kind.KICK_BALL: "Kick the ball",
    Kind.KICK_SHIFT: "Shift the kicked ball",
    Kind.BUILD: "Build a wall",
    Kind.DEMOLISH: "Remove the wall",
    Kind.CHEER: "Cheer for {cheer}",
    Kind.JOIN: "Sign {actor} for {team}",
    Kind.LEAVE: "Leave the team",
    Kind.RETIRE: "Leave the pitch",
    Kind.SHOVE: "Shove {actor}",
}
_DUTIES = {
    Kind.DROP: "Choose where {actor} drops the {item}.",
    Kind.SHOVE: "Choose where the kick sends {actor}.",
    Kind.PLACE: "Choose where {actor} lines up, in either end zone.",
    Kind.CLEAR: "The ball needs the centre spot. Choose where to put what is on it.",
}
_NEWS = {
    Happening.BALL_FLEW: "{player} {sends} the ball.",
    Happening.SWALLOWED: "A black hole stops the ball.",
    Happening.KICKED: "{player} is kicked.",
    Happening.BUILT: "{player} builds a wall.",
    Happening.DEMOLISHED: "{player} knocks down a wall.",
    Happening.CHEERED: "{player} changes the chant.",
    Happening.CHANGED_TEAM: "{player} now plays for {team}.",
    Happening.RETIRED: "{player} leaves the pitch.",
    Happening.TARGET_CHANGED: "{team} is now the base team, and attacks {end}.",
    Happening.GOAL: "{player} scores for {team}.",
}


def side(team: Team | None) -> str:
    return team.value if team else "nobody"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def cost(move: Move) -> str:
    return count(move.cost, "action") if move.cost else "free"


def label(match: Match, move: Move) -> str:
    occupant = match.player_at(move.target) if move.target else None
    text = _MOVES.get(move.kind, move.kind.value).format(
        actor=match.players[move.actor].name,
        item=move.item and move.item.value,
        occupant=occupant is not None and match.players[occupant].name,
        cheer=move.cheer is not None and _cheered(match, move.cheer),
        team=side(move.team),
    )
    if move.kind is Kind.STEP and move.cost > 1:
        return f"{text} (from beside an opponent)"
    spot = move.target if move.kind in (Kind.KICK_BALL, Kind.KICK_SHIFT) else None
    return f"{text} (into a black hole)" if spot and landing(match, spot) != spot else text


def duty(match: Match, duty: Duty) -> str:
    name = match.players[duty.actor].name
    return _DUTIES[duty.kind].format(actor=name, item=duty.item and duty.item.value)


def news(match: Match, events: list[Event]) -> str:
    return " ".join(
        _NEWS[event.what].format(
            player=match.players[event.player or 0].name,
            team=side(event.team),
            end=match.target.value,
            sends="shifts" if match.kicker is None else "kicks",
        )
        for event in events
        if event.what in _NEWS
    )


def heading(match: Match) -> str:
    arrow = "◀ West" if _attacked(match) is End.WEST else "East ▶"
    return f"{match.base.value if match.base else 'First to the ball'} attacks {arrow}"


def aim(match: Match) -> str:
    end = _attacked(match).value
    if match.base is None:
        return f"The first team to the ball must carry it into the {end} end zone."
    base, other = match.base.value, match.base.other.value
    return f"{base} must carry the ball into the {end} end zone. A touch by {other} swaps ends."


def chant(match: Match) -> str:
    if match.cheer is None:
        return "The cheerleaders hum."
    return f"“{_cheered(match, match.cheer)} is the ticket!”"


def contents(match: Match, square: Square) -> str:
    if (number := match.player_at(square)) is not None:
        player = match.players[number]
        who = f"{player.name}, {'a droid ' if player.droid else ''}playing for {side(player.team)}"
        held = " and the ".join(item.value for item in player.carrying)
        return f"{who}, with the {held}" if held else who
    if item := match.item_at(square):
        return f"The {item.value}"
    if square in match.walls:
        return "A wall"
    if square in match.pitch.holes:
        return "A black hole"
    end = match.pitch.end_at(square)
    return f"The {end.value} end zone" if end else "Grass"


def _attacked(match: Match) -> End:
    """Nobody can score in a target that is nobody's, and claiming it swaps the ends."""
    return match.target if match.base else match.target.other


def _cheered(match: Match, cheer: Cheer) -> str:
    return cheer.value if isinstance(cheer, Team) else match.players[cheer].name
