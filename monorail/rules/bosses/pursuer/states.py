"""What a pursuer can be doing. Each state is a row of the sheet of the man who rides him."""

from enum import StrEnum, auto


class PursuerState(StrEnum):
    CHASE = auto()
    ROAR = auto()  # while his name card is shown

    # His attacks, while he waits behind a load.
    WINDUP = auto()
    SERVE = auto()  # writs
    HOVER = auto()  # the stamp is over a hero
    STAMP = auto()
    GAPE = auto()
    INHALE = auto()  # a gape that draws in the heroes and loose furniture
    SNAP = auto()

    # A load has been cut loose with his jaws shut.
    BRACE = auto()
    BAT = auto()

    # Or with them open.
    GULP = auto()
    CHOKE = auto()
    SHED = auto()  # armour, as a phase begins
    COUGH = auto()

    # His downfall.
    SWELL = auto()
    BARE = auto()  # only a very small engine is left
    GLOAT = auto()  # the last load is coming down, and has missed him so far
    FLAT = auto()


OPENINGS = (PursuerState.GAPE, PursuerState.INHALE)
