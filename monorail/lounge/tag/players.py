"""Who takes part in a chase, and the moves that they are offered and make."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from monorail.lounge.tag.pages import Page


class Role(Enum):
    CHASER = "chaser"
    RUNNER = "runner"


class Out(Enum):
    """Why somebody is no longer playing."""

    TAGGED = "was tagged"
    FORFEITED = "gave up"
    STRANDED = "had no move left"


class Bar(Enum):
    """Why a link may not be followed, in words for the player."""

    NOT_ONE_WORD = "Runners take one-word links only"
    RUNNERS_MOVE = "A runner has made this move"
    SAME_PAGE = "It leads back to this page"


class Option(NamedTuple):
    text: str
    target: str
    barred: Bar | None = None
    backtrack: bool = False  # not a link, but the way back out of a dead end


class Move(NamedTuple):
    player: int  # an index into Match.players
    origin: str
    option: Option
    page: Page  # where it led
    turn: int


@dataclass(frozen=True)
class Player:
    name: str
    role: Role
    page: Page
    behind: tuple[Page, ...] = ()  # the way here, less whatever was backtracked over
    out: Out | None = None
