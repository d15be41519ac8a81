"""A train of repossessed goods, from a town's teacups to its bridge."""

from tools.art.cars.sets.repossessed.ammunition import AMMUNITION
from tools.art.cars.sets.repossessed.furniture import FURNITURE
from tools.art.cars.sets.repossessed.property import PROPERTY
from tools.art.cars.sets.repossessed.stock import STOCK

PIECES = (*STOCK, *AMMUNITION, *FURNITURE, *PROPERTY)
