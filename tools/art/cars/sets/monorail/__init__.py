"""The steam monorail's cars: pale riveted metal on one line of wheels."""

from tools.art.cars.sets.monorail.freight_cars import MONO_FLAT, MONO_TANK, MONO_TENDER
from tools.art.cars.sets.monorail.locomotive import MONO_LOCOMOTIVE
from tools.art.cars.sets.monorail.passenger_cars import (
    MONO_COACH,
    MONO_COACH_WALL,
    MONO_DOME,
    MONO_TAIL,
)

PIECES = (
    MONO_LOCOMOTIVE,
    *(MONO_TENDER, MONO_TAIL),
    *(MONO_COACH, MONO_COACH_WALL),
    *(MONO_DOME, MONO_TANK),
    MONO_FLAT,
)
