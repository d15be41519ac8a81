"""The fallible pilot: a model of a first-time player, to measure difficulty. See docs/prover.md."""

from monorail.runs.pilot.difficulty import (
    DifficultyStats,
    measure_difficulty,
    measure_with_progress_bar,
)
from monorail.runs.pilot.rides import PilotRide, ride, ride_until_won

__all__ = [
    "DifficultyStats",
    "PilotRide",
    "measure_difficulty",
    "measure_with_progress_bar",
    "ride",
    "ride_until_won",
]
