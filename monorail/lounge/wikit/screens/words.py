"""Moves, squares and happenings, in plain words."""

from monorail.lounge.wikit.rules import (
    Cheer,
    Duty,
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
    Happening.BALL_FLEW: "{player} sends the ball flying.",
    Happening.SWALLOWED: "A black hole stops the ball.",
    Happening.KICKED: "{player} is kicked.",
    Happening.BUILT: "{player} builds a wall.",
    Happening.DEMOLISHED: "{player} knocks down a wall.",
    Happening.CHEERED: "{player} changes the chant.",
    Happening.CHANGED_TEAM: "{player} now plays for {team}.",
    Happening.RETIRED: "{player} leaves the pitch.",
    Happening.TARGET_CHANGED: "The target changes ends, and {team} is the base team.",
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
    aim = move.target if move.kind in (Kind.KICK_BALL, Kind.KICK_SHIFT) else None
    return f"{text} (into a black hole)" if aim and landing(match, aim) != aim else text


def duty(match: Match, duty: Duty) -> str:
    name = match.players[duty.actor].name
    return _DUTIES[duty.kind].format(actor=name, item=duty.item and duty.item.value)


def news(match: Match, events: list[Event]) -> str:
    return " ".join(
        _NEWS[event.what].format(
            player=match.players[event.player or 0].name, team=side(event.team)
        )
        for event in events
        if event.what in _NEWS
    )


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


def _cheered(match: Match, cheer: Cheer) -> str:
    return cheer.value if isinstance(cheer, Team) else match.players[cheer].name
