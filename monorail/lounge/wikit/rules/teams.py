"""Starting a match, changing teams, and who may control a droid."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from monorail.i18n import N_, _
from monorail.lounge.wikit.rules.match import (
    LAST_DAY,
    POINTS_TO_WIN,
    LooseItem,
    WikitMatch,
    WikitPlayer,
)
from monorail.lounge.wikit.rules.move import PitchItem, Team
from monorail.lounge.wikit.rules.pitch import Pitch, PitchEnd, Square

TEAM_CHANGE_COST = 5
MAX_PEOPLE = 6
MAX_DROIDS = 3  # per team
DROID_NAMES = (
    N_("Quill"),
    N_("Rivet"),
    N_("Sprocket"),
    N_("Tappet"),
    N_("Union"),
    N_("Valve"),
    N_("Winch"),
)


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
) -> WikitMatch:
    """Entrants play in the order given. Each team starts with `droids` droids."""
    white, black = (sum(entrant.team is team for entrant in entrants) for team in Team)
    if not white or not black or abs(white - black) > 1 or len(entrants) > MAX_PEOPLE:
        raise ValueError(
            f"A match takes 2 to {MAX_PEOPLE} people, in two teams at most one apart in size."
        )
    if not 0 <= droids <= MAX_DROIDS:
        raise ValueError(f"A team has 0 to {MAX_DROIDS} droids, not {droids}.")
    if points_to_win < 1 or last_day < 1:
        raise ValueError("A match needs at least one point to win and one day to play.")
    loose_items = [LooseItem(PitchItem.BALL, pitch.centre)]
    loose_items += [LooseItem(PitchItem.POGO_STICK, square) for square in pitch.pogo_sticks]
    loose_items += [LooseItem(PitchItem.FLAG, pitch.flag)] if pitch.flag else []
    match = WikitMatch(pitch, (), pitch.walls, tuple(loose_items), points_to_win, last_day)
    for name, team in entrants:
        match = _add_player(match, name, team, droid=False)
    for team in [*Team] * droids:
        match = _add_player(match, _droid_name(match), team, droid=True)
    return with_spare_droid(match)


def with_spare_droid(match: WikitMatch) -> WikitMatch:
    """Keep one independent droid waiting, if an end zone has room for it."""
    if match.droids(None) or not _starting_squares(match, None):
        return match
    return _add_player(match, _droid_name(match), None, droid=True)


def _droid_name(match: WikitMatch) -> str:
    return DROID_NAMES[sum(player.droid for player in match.players)]


def _starting_squares(match: WikitMatch, team: Team | None) -> list[Square]:
    """Best first: teams start level with the ball, and independents out of the way."""
    pitch = match.pitch
    if team is None:
        return match.empty_squares(pitch.end_zone(PitchEnd.WEST) + pitch.end_zone(PitchEnd.EAST))
    x, y = pitch.centre
    zone = pitch.end_zone(PitchEnd.WEST if team is Team.WHITE else PitchEnd.EAST)
    return sorted(
        match.empty_squares(zone), key=lambda s: (abs(s[0] - x), (s[1] - y) % 2, abs(s[1] - y))
    )


def _add_player(match: WikitMatch, name: str, team: Team | None, droid: bool) -> WikitMatch:
    squares = _starting_squares(match, team)
    if not squares:
        raise ValueError(_("The end zone has no room for {name}.").format(name=_(name)))
    free = set(ascii_uppercase) - {player.letter for player in match.players}
    letter = next(letter for letter in name.upper() + ascii_uppercase if letter in free)
    return replace(
        match, players=(*match.players, WikitPlayer(name, letter, team, squares[0], droid))
    )


def controlled_players(match: WikitMatch) -> list[int]:
    """The person on turn, and those of their team's droids that they may control today."""
    person = match.players[match.turn]
    if person.team is None:
        return [match.turn]
    members = len(match.people(person.team))
    if (members == 2 and person.droid_days >= 2) or (members > 2 and person.droid_days >= 1):
        return [match.turn]
    droids = match.droids(person.team)
    return [match.turn, *(n for n in droids if match.players[n].controller in (None, match.turn))]


def droids_to_release(match: WikitMatch) -> list[int]:
    """The droids that must leave their teams when a person joins or leaves one."""
    fewest = min(len(match.droids(team)) for team in Team)
    return [number for team in Team for number in match.droids(team)[:fewest]]


def _droids_can_leave(match: WikitMatch) -> bool:
    return all(match.left_today(number) >= TEAM_CHANGE_COST for number in droids_to_release(match))


def may_join(match: WikitMatch, number: int, team: Team) -> bool:
    player = match.players[number]
    if player.team or len(match.people(team)) > len(match.people(team.other)):
        return False
    return len(match.droids(team)) < MAX_DROIDS if player.droid else _droids_can_leave(match)


def may_leave(match: WikitMatch, number: int) -> bool:
    player = match.players[number]
    if player.team is None or player.droid:
        return False
    staying = len(match.people(player.team)) - 1
    return len(match.people(player.team.other)) - staying < 2 and _droids_can_leave(match)


def may_return(match: WikitMatch, number: int) -> bool:
    absence = match.players[number].absence
    return (
        absence is not None and match.day > absence.day + 1 and len(match.scored) > absence.points
    )
