"""A train that is built like a river steamer, and the removals that it is carrying."""

from tools.art.cars.sets.riverboat.ark import ARK
from tools.art.cars.sets.riverboat.dining import DINING_SALOONS
from tools.art.cars.sets.riverboat.furniture import FURNITURE
from tools.art.cars.sets.riverboat.locomotive import WADING_LOCOMOTIVE
from tools.art.cars.sets.riverboat.steamer import CABIN_DECKS, GRAND_SALOON, PADDLE_BOX
from tools.art.cars.sets.riverboat.tall_loads import TALL_LOADS
from tools.art.cars.sets.riverboat.vans import VANS

PIECES = (
    *(GRAND_SALOON, CABIN_DECKS, PADDLE_BOX, ARK),
    *DINING_SALOONS,
    WADING_LOCOMOTIVE,
    *VANS,
    *TALL_LOADS,
    *FURNITURE,
)
