"""The cars that give each train of the campaign a character of its own."""

from tools.art.cars.specials.bulk import HOPPER, TIMBER_CAR
from tools.art.cars.specials.circus import CAGE_WAGON
from tools.art.cars.specials.diner import DINER, DINER_WALL
from tools.art.cars.specials.double_decker import DOUBLE_DECKER, DOUBLE_DECKER_WALL
from tools.art.cars.specials.jail import JAIL, JAIL_WALL
from tools.art.cars.specials.munitions import ARMOURED_CAR, POWDER_VAN
from tools.art.cars.specials.open_boxcar import OPEN_BOXCAR, OPEN_BOXCAR_WALL
from tools.art.cars.specials.saloon import SALOON, SALOON_WALL
from tools.art.cars.specials.sleeper import SLEEPER, SLEEPER_WALL
from tools.art.cars.specials.works import CRANE_CAR, SNOWPLOUGH
from tools.art.cars.specials.wrecks import BOGIE, WRECKED_BOXCAR, WRECKED_COACH

SPECIALS = (
    *(SLEEPER, SLEEPER_WALL),
    *(DINER, DINER_WALL),
    *(SALOON, SALOON_WALL),
    *(JAIL, JAIL_WALL),
    *(OPEN_BOXCAR, OPEN_BOXCAR_WALL),
    *(DOUBLE_DECKER, DOUBLE_DECKER_WALL),
    *(POWDER_VAN, ARMOURED_CAR),
    *(HOPPER, TIMBER_CAR),
    *(CAGE_WAGON, CRANE_CAR),
    *(WRECKED_BOXCAR, WRECKED_COACH),
    *(BOGIE, SNOWPLOUGH),
)
