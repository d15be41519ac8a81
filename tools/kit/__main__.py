"""python -m tools.kit"""

from monorail.folders import LEVELS
from tools.kit.manual_tables import MANUAL, update_tables
from tools.kit.regenerate import save_kit
from tools.kit.tiled_xml import save_text

save_kit(LEVELS)
save_text(update_tables(MANUAL.read_text(encoding="utf-8")), MANUAL)
