"""A mixed train, made up at a junction from whatever each company had left there."""

from tools.art.cars.sets.junction.gang_cars import LAUNDRY_WAGON, OUTING_CAR, REMOVALS_VAN, TEA_TANK
from tools.art.cars.sets.junction.locomotive import COMMITTEE, JOINT_TENDER
from tools.art.cars.sets.junction.odd_cars import GRAVY_CAR, MILK_CAR, PACKET_BOAT, STRAY_TRAM
from tools.art.cars.sets.junction.signal_cars import (
    END_STOP,
    INSPECTION_TROLLEY,
    LAMP_STAGE,
    SIGNAL_BOX,
    SIGNAL_FLAT,
    SIGNAL_MAST,
    SLIP_WAGONS,
)

PIECES = (
    *(COMMITTEE, SIGNAL_BOX, SIGNAL_MAST, LAMP_STAGE),
    *(PACKET_BOAT, STRAY_TRAM, JOINT_TENDER),
    *(GRAVY_CAR, MILK_CAR, OUTING_CAR),
    *(REMOVALS_VAN, TEA_TANK, LAUNDRY_WAGON),
    *(SLIP_WAGONS, INSPECTION_TROLLEY),
    *(SIGNAL_FLAT, END_STOP),
)
