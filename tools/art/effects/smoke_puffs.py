"""The puffs that plumes of smoke are made of, in three shades and twelve sizes."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.smoke import Shades, paint_ball
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 48
_SHADES = {"dark": (1, 2, 3), "mid": (3, 4, 4), "pale": (4, 5, 5)}
_FRAMES = 12


def _puff(age: int, shades: Shades) -> Canvas:
    """It rolls as it swells, so that neighbours in a plume do not repeat each other's lumps."""
    canvas = Canvas(_SIZE, _SIZE)
    radius = 2 + 20 * age / (_FRAMES - 1)
    paint_ball(canvas, (_SIZE / 2, _SIZE / 2), radius, shades, roll=21 * age)
    return canvas


def draw() -> None:
    rows = {
        name: [_puff(age, shades) for age in range(_FRAMES)] for name, shades in _SHADES.items()
    }
    save_sheet("puffs", rows, (_SIZE // 2, _SIZE // 2))
