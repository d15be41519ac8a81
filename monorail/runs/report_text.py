"""Turns of phrase that the reports share."""

from monorail.rules.units import TICKS_PER_SECOND


def clock(ticks: float) -> str:
    return f"{ticks / TICKS_PER_SECOND:.2f} s"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
