"""Stock for both sides of one rail: light decks that ride on it, and boats that hang from it.

They suit a map whose `underside` is 160. A piece that hangs goes under one that rides.
"""

from tools.art.cars.sets.hanging import above, below, locomotive, moving

PIECES = (*locomotive.PIECES, *above.PIECES, *below.PIECES, *moving.PIECES)
