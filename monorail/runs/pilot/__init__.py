"""The fallible pilot: a model of a first-time player, to measure difficulty. See docs/prover.md."""

from monorail.runs.pilot.agent import PilotRide, ride
from monorail.runs.pilot.difficulty import DifficultyStats, measure_difficulty

__all__ = ["DifficultyStats", "PilotRide", "measure_difficulty", "ride"]
