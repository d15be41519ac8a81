"""Number formats for command-line reports, which are always in English."""

from monorail.rules.units import TICKS_PER_SECOND


def format_seconds(ticks: float) -> str:
    return f"{ticks / TICKS_PER_SECOND:.2f} s"


def format_count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
