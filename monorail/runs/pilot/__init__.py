"""A fallible pilot: a model of a first-time player, to put numbers on difficulty."""

from monorail.runs.pilot.gauging import Gauge, gauge
from monorail.runs.pilot.riding import Ride, ride

__all__ = ["Gauge", "Ride", "gauge", "ride"]
