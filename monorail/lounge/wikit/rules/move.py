"""Wikit's moves, and the events that they produce for the view."""

from enum import Enum, auto
from typing import NamedTuple

from monorail.lounge.wikit.rules.pitch import Square


class Team(Enum):
    WHITE = auto()
    BLACK = auto()

    @property
    def other(self) -> "Team":
        return Team.BLACK if self is Team.WHITE else Team.WHITE


class PitchItem(Enum):
    BALL = auto()
    FLAG = auto()
    POGO_STICK = auto()


class MoveKind(Enum):
    """The values are for IllegalMoveError. The comments say what a move's `target` is."""

    STEP = "Step"  # where to
    HOP = "Hop"  # where to, two steps away by pogo stick
    PICK_UP = "Pick up"  # where the item lies
    TAKE = "Take"  # where its holder stands
    DROP = "Drop"  # where to
    KICK_PLAYER = "Kick player"  # where they stand; a DROP or SHOVE is then forced
    KICK_BALL = "Kick ball"  # where it is aimed
    KICK_SHIFT = "Kick-shift"  # where it is aimed
    BUILD = "Build wall"  # the new section
    DEMOLISH = "Remove wall"  # the section
    CHEER = "Change chant"  # none: see `cheer`
    JOIN = "Join team"  # none: see `team`
    LEAVE = "Leave team"  # none
    RETIRE = "Leave pitch"  # none
    PLACE = "Line up"  # where in an end zone
    SHOVE = "Shove"  # where the kicked player, who is the actor, ends up
    CLEAR = "Clear centre"  # where to put whatever is on the ball's spot
    END_TURN = "End turn"  # none


Cheer = Team | int  # a team, or a player's number


class WikitMove(NamedTuple):
    actor: int  # a player's number: their place in `WikitMatch.players`
    kind: MoveKind
    target: Square | None = None
    cost: int = 0
    item: PitchItem | None = None
    via: Square | None = None  # where a hop bounces
    team: Team | None = None
    cheer: Cheer | None = None


class ForcedMove(NamedTuple):
    """A free choice of square that the player on turn must make before anything else."""

    kind: MoveKind  # DROP, SHOVE, PLACE or CLEAR
    actor: int
    item: PitchItem | None = None  # for a DROP
    kicker: int | None = None  # for a SHOVE


class WikitEventKind(Enum):
    MOVED = auto()  # `player` went from `start` to `end`
    ITEM_MOVED = auto()  # `item` was picked up, taken, dropped or put back
    BALL_FLEW = auto()
    SWALLOWED = auto()  # a black hole at `end` stopped the ball
    KICKED = auto()  # `player`, at `end`, was kicked from `start`
    BUILT = auto()
    DEMOLISHED = auto()
    CHEERED = auto()
    CHANGED_TEAM = auto()  # `player` is now in `team`, or in none
    ARRIVED = auto()  # `player` came onto the pitch at `end`
    RETIRED = auto()
    TARGET_CHANGED = auto()  # `team` is now the base team
    GOAL = auto()  # `player` won `points` for `team`
    NEW_TURN = auto()
    NEW_DAY = auto()
    MATCH_OVER = auto()  # `team` won, or none did


class WikitEvent(NamedTuple):
    kind: WikitEventKind
    player: int | None = None
    start: Square | None = None
    end: Square | None = None
    item: PitchItem | None = None
    team: Team | None = None
    points: int = 0


class IllegalMoveError(ValueError):
    """A caller's mistake: the screens offer only legal moves. The message says why."""
