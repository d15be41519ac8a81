"""The Night Owl's cars: up to four storeys of lamplit rooms, cut away like a doll's house."""

from tools.art.cars.sets.sleepers.cars import CARS
from tools.art.cars.sets.sleepers.grand_car import GRAND_CAR
from tools.art.cars.sets.sleepers.locomotive import OWL_LOCOMOTIVE, OWL_TENDER

PIECES = (OWL_TENDER, OWL_LOCOMOTIVE, *CARS, *GRAND_CAR)
