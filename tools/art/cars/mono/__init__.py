"""The steam monorail: pale riveted metal, balanced on one line of wheels."""

from tools.art.cars.mono.carriages import MONO_COACH, MONO_COACH_WALL, MONO_DOME, MONO_TAIL
from tools.art.cars.mono.engine import MONO_LOCOMOTIVE
from tools.art.cars.mono.wagons import MONO_FLAT, MONO_TANK, MONO_TENDER

MONORAIL = (
    MONO_LOCOMOTIVE,
    *(MONO_TENDER, MONO_TAIL),
    *(MONO_COACH, MONO_COACH_WALL),
    *(MONO_DOME, MONO_TANK),
    MONO_FLAT,
)
