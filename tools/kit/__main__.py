"""python -m tools.kit"""

from monorail.folders import LEVELS
from tools.kit.markup import save_text
from tools.kit.reference import MANUAL, with_fresh_tables
from tools.kit.regenerate import save_kit

save_kit(LEVELS)
save_text(with_fresh_tables(MANUAL.read_text(encoding="utf-8")), MANUAL)
