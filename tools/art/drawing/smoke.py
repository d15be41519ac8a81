"""Shaded balls of smoke, dust or fire, lit from the upper right."""

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.shapes import towards

Shades = tuple[int, int, int]  # shadow, body, light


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
