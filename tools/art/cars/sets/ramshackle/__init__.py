"""The condemned train: cars made of doors, barrels and furniture, on wheels that do not match."""

from tools.art.cars.sets.ramshackle import engine, household, mended, sheds

PIECES = (*engine.PIECES, *sheds.PIECES, *household.PIECES, *mended.PIECES)
