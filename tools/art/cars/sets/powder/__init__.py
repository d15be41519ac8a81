"""A powder train in winter: all that can explode, under snow and icicles."""

from tools.art.cars.sets.powder.loads import LOADS
from tools.art.cars.sets.powder.locomotive import ARRESTER_LOCOMOTIVE, SNOW_TENDER
from tools.art.cars.sets.powder.magazines import GREAT_KEG, MAGAZINES
from tools.art.cars.sets.powder.precautions import PRECAUTIONS
from tools.art.cars.sets.powder.vans import VANS

PIECES = (ARRESTER_LOCOMOTIVE, SNOW_TENDER, GREAT_KEG, *MAGAZINES, *VANS, *LOADS, *PRECAUTIONS)
