"""Lumpy balls of smoke and dust, lit from the upper right."""

from tools.art.canvas import Canvas, Point
from tools.art.props.shapes import towards
from tools.art.sheet import save_sheet

Shades = tuple[int, int, int]  # shadow, body, light

_SIZE = 48
_SHADES = {"dark": (1, 2, 3), "mid": (3, 4, 4), "pale": (5, 6, 7)}
_FRAMES = 12
# Back to front: (degrees, distance, radius), the lengths as shares of the whole ball's radius.
_LUMPS = (
    (100, 0.54, 0.46),
    (42, 0.56, 0.44),
    (158, 0.6, 0.4),
    (-15, 0.6, 0.4),
    (215, 0.56, 0.44),
    (0, 0.05, 0.6),
    (262, 0.66, 0.34),
    (310, 0.56, 0.42),
)


def paint_lump(canvas: Canvas, centre: Point, radius: float, shades: Shades) -> None:
    shadow, body, light = shades
    lump = canvas.ellipse(*centre, radius)
    canvas.fill(lump, shadow)
    canvas.fill(lump & canvas.ellipse(*towards(centre, 55, radius * 0.3), radius), body)
    canvas.fill(lump & canvas.ellipse(*towards(centre, 55, radius * 0.52), radius * 0.68), light)


def paint_ball(canvas: Canvas, centre: Point, radius: float, shades: Shades, roll: float) -> None:
    if radius < 4:
        paint_lump(canvas, centre, radius, shades)
        return
    for degrees, distance, size in _LUMPS:
        paint_lump(
            canvas, towards(centre, degrees + roll, distance * radius), size * radius, shades
        )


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
