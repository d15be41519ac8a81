"""A funeral train, and what a tornado picks up along with it."""

from tools.art.cars.sets.funeral.cars import BIER, HEARSE, UPTURNED_HEARSE, WHITE_HEARSE
from tools.art.cars.sets.funeral.chapel import CHAPEL, MAUSOLEUM, ORGAN
from tools.art.cars.sets.funeral.farm import BED, COW, FARMHOUSE, MILL_WHEEL, PARLOUR, PIANO, PRIVY
from tools.art.cars.sets.funeral.loads import ANGEL, COFFIN, FLYING_COFFIN, HEADSTONE, TOMB
from tools.art.cars.sets.funeral.locomotive import DRAPED_CABOOSE, DRAPED_LOCOMOTIVE, DRAPED_TENDER

PIECES = (
    *(DRAPED_LOCOMOTIVE, CHAPEL),
    *(HEARSE, WHITE_HEARSE, UPTURNED_HEARSE),
    *(ORGAN, MAUSOLEUM, DRAPED_TENDER),
    *(FARMHOUSE, PARLOUR, ANGEL),
    *(DRAPED_CABOOSE, BIER, MILL_WHEEL),
    *(COW, PRIVY, PIANO, BED, TOMB, HEADSTONE, COFFIN, FLYING_COFFIN),
)
