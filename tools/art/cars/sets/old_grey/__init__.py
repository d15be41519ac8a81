"""The Noon Express's locomotive."""

from tools.art.cars.locomotive import OPEN_LOCOMOTIVE

PIECES = (OPEN_LOCOMOTIVE,)
