"""The window's icon: a locomotive against the sun, bold enough to read at 16 pixels."""

from monorail.folders import ASSETS
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown

_SIZE = 32

_LOCOMOTIVE = """
    ................00000000....
    ................03322110....
    ................00000000....
    000000000000.....021100.....
    000000000000......0210......
    ..00000000........0210......
    ..00777700..0000..0210......
    ..00777700..0320..0210......
    ..0077770000000000000000....
    ..006666002333433334333000..
    ..000000001111211112111000..
    ..000000001111211112110000..
    ..001111000000000000000000..
    ..0000000000000000000000....
    0000000000000000000000000...
    0000000000000000000000.000..
    ...........000000000000.000.
    .............0550.0550.0.000
    .............0550.0550.00000
    ..............00...00.......
"""


def draw() -> None:
    icon = Canvas(_SIZE, _SIZE)
    middle = (_SIZE - 1) / 2
    tile = abs(icon.x - middle) ** 6 + abs(icon.y - middle) ** 6 < 15.2**6
    icon.fill(grown(tile), 0)
    icon.fill(tile, 5)
    icon.fill(icon.ellipse(16, 16, 14), 7)
    icon.fill(tile & (icon.y > 25), 1)
    icon.fill(tile & (icon.y == 26), 4)
    icon.paste(Canvas.from_text(_LOCOMOTIVE), 2, 6)
    for radius, tone in ((5.2, 0), (4, 3), (2.8, 0), (1, 7)):
        icon.fill(icon.ellipse(9, 21, radius), tone)
    doubled = Canvas(2 * _SIZE, 2 * _SIZE)
    doubled.tones[:] = icon.tones[doubled.y // 2, doubled.x // 2]
    doubled.save(ASSETS / "icon.png")
