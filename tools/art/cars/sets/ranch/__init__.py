"""The stock train: cattle, racehorses, sheep and hay, the beasts that get out, and the engine."""

from tools.art.cars.sets.ranch.beasts import BEASTS
from tools.art.cars.sets.ranch.locomotive import HAY_TENDER, RANCH_LOCOMOTIVE
from tools.art.cars.sets.ranch.stock_cars import STOCK_CARS
from tools.art.cars.sets.ranch.wagons import WAGONS

PIECES = (RANCH_LOCOMOTIVE, HAY_TENDER, *STOCK_CARS, *WAGONS, *BEASTS)
