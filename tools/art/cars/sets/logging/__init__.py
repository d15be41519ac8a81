"""A logging railway's stock: cars that are little but their loads, and a geared locomotive."""

from tools.art.cars.sets.logging import loads, log_cars, machines
from tools.art.cars.sets.logging.hollow_trunk import HOLLOW_BUTT, HOLLOW_MIDDLE, HOLLOW_TOP
from tools.art.cars.sets.logging.locomotive import SHAY_LOCOMOTIVE, WOOD_TENDER

PIECES = (
    *(SHAY_LOCOMOTIVE, WOOD_TENDER),
    *(log_cars.CAMP_CAR, log_cars.SKID_CAR),
    *(log_cars.LOG_CAR, log_cars.TRUNK_CAR),
    *(HOLLOW_BUTT, HOLLOW_MIDDLE),
    *(HOLLOW_TOP, log_cars.PLANK_CAR),
    *(machines.SAWMILL, machines.SPAR_CRANE),
    *(machines.SAW_BENCH, machines.SAW_POST),
    *(loads.LOG_RACK, loads.BIG_LOG, loads.GREAT_LOG),
    *(loads.SLUNG_LOG, loads.SLUNG_TRUNK, loads.STAGING),
)
