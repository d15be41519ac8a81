"""python -m tools.kit"""

from monorail.folders import LEVELS
from tools.kit.regenerate import save_kit

save_kit(LEVELS)
