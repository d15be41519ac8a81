"""Who is in the match, who may change sides, and who may work a droid."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from monorail.lounge.wikit.rules.match import LAST_DAY, POINTS_TO_WIN, Lying, Match, Player
from monorail.lounge.wikit.rules.move import Item, Team
from monorail.lounge.wikit.rules.pitch import End, Pitch, Square

TEAM_CHANGE_COST = 5
MOST_PEOPLE = 6
MOST_DROIDS = 3  # to a team
DROID_NAMES = ("Quill", "Rivet", "Sprocket", "Tappet", "Union", "Valve", "Winch")


class Entrant(NamedTuple):
    """Someone who takes turns, whether a human or the computer chooses their moves."""

    name: str
    team: Team | None


def new_match(
    pitch: Pitch,
    entrants: Sequence[Entrant],
    droids: int = 1,
    points_to_win: int = POINTS_TO_WIN,
    last_day: int = LAST_DAY,
) -> Match:
    """Entrants play in the order given. Each team starts with `droids` droids."""
    white, black = (sum(entrant.team is team for entrant in entrants) for team in Team)
    if not white or not black or abs(white - black) > 1 or len(entrants) > MOST_PEOPLE:
        raise ValueError(
            f"A match takes 2 to {MOST_PEOPLE} people, in two teams at most one apart in size."
        )
    if not 0 <= droids <= MOST_DROIDS:
        raise ValueError(f"A team has 0 to {MOST_DROIDS} droids, not {droids}.")
    if points_to_win < 1 or last_day < 1:
        raise ValueError("A match needs at least one point to win and one day to play.")
    lying = [Lying(Item.BALL, pitch.centre)]
    lying += [Lying(Item.POGO_STICK, square) for square in pitch.pogo_sticks]
    lying += [Lying(Item.FLAG, pitch.flag)] if pitch.flag else []
    match = Match(pitch, (), pitch.walls, tuple(lying), points_to_win, last_day)
    for name, team in entrants:
        match = _add(match, name, team, droid=False)
    for team in [*Team] * droids:
        match = _add(match, _droid_name(match), team, droid=True)
    return with_spare_droid(match)


def with_spare_droid(match: Match) -> Match:
    """Keep one independent droid waiting, if an end zone has room for it."""
    if match.droids(None) or not _starting_squares(match, None):
        return match
    return _add(match, _droid_name(match), None, droid=True)


def _droid_name(match: Match) -> str:
    return DROID_NAMES[sum(player.droid for player in match.players)]


def _starting_squares(match: Match, team: Team | None) -> list[Square]:
    """Best first: teams start level with the ball, and independents out of the way."""
    pitch = match.pitch
    if team is None:
        return match.empty(pitch.end_zone(End.WEST) + pitch.end_zone(End.EAST))
    x, y = pitch.centre
    zone = pitch.end_zone(End.WEST if team is Team.WHITE else End.EAST)
    return sorted(match.empty(zone), key=lambda s: (abs(s[0] - x), (s[1] - y) % 2, abs(s[1] - y)))


def _add(match: Match, name: str, team: Team | None, droid: bool) -> Match:
    squares = _starting_squares(match, team)
    if not squares:
        raise ValueError(f"The end zone has no room for {name}.")
    free = set(ascii_uppercase) - {player.letter for player in match.players}
    letter = next(letter for letter in name.upper() + ascii_uppercase if letter in free)
    return replace(match, players=(*match.players, Player(name, letter, team, squares[0], droid)))


def controlled(match: Match) -> list[int]:
    """The person on turn, and those of their team's droids that they may work today."""
    person = match.players[match.turn]
    if person.team is None:
        return [match.turn]
    members = len(match.people(person.team))
    if (members == 2 and person.droid_days >= 2) or (members > 2 and person.droid_days >= 1):
        return [match.turn]
    droids = match.droids(person.team)
    return [match.turn, *(n for n in droids if match.players[n].controller in (None, match.turn))]


def laid_off(match: Match) -> list[int]:
    """The droids that must leave their teams when a person joins or leaves one."""
    fewest = min(len(match.droids(team)) for team in Team)
    return [number for team in Team for number in match.droids(team)[:fewest]]


def _droids_can_leave(match: Match) -> bool:
    return all(match.left_today(number) >= TEAM_CHANGE_COST for number in laid_off(match))


def may_join(match: Match, number: int, team: Team) -> bool:
    player = match.players[number]
    if player.team or len(match.people(team)) > len(match.people(team.other)):
        return False
    return len(match.droids(team)) < MOST_DROIDS if player.droid else _droids_can_leave(match)


def may_leave(match: Match, number: int) -> bool:
    player = match.players[number]
    if player.team is None or player.droid:
        return False
    staying = len(match.people(player.team)) - 1
    return len(match.people(player.team.other)) - staying < 2 and _droids_can_leave(match)


def may_return(match: Match, number: int) -> bool:
    absence = match.players[number].absence
    return (
        absence is not None and match.day > absence.day + 1 and len(match.scored) > absence.points
    )
