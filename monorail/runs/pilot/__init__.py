"""A fallible pilot: a model of a first-time player, to put numbers on difficulty."""

from monorail.runs.pilot.difficulty import Gauge, gauge
from monorail.runs.pilot.riding import PilotRide, ride

__all__ = ["Gauge", "PilotRide", "gauge", "ride"]
