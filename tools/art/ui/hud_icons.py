"""The icons of the HUD and menus: hearts, train, star, umbrella and cursor. They go on black."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted, shrunk
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 16

_HEART = """
    ..777...777..
    .77777.77776.
    7777777777776
    7777777777776
    7777777777766
    6777777777765
    .67777777765.
    ..677777765..
    ...6777665...
    ....67665....
    .....665.....
    ......5......
"""

_CABOOSE = """
    .....666666.....
    ......6..6......
    ......6666......
    .66666666666666.
    ..666666666666..
    ..66..6666..66..
    ..66..6666..66..
    ..666666666666..
    6666666666666666
    ...666....666...
    ...666....666...
"""

_LOCOMOTIVE = """
    .........66666..
    666666...66666..
    .6..6.....666...
    .6..6.66..666...
    .6666666666666..
    .66666666666666.
    .66666666666666.
    66666666666666..
    .6666.6666..666.
    .6666.6666..6666
    ..66...66...6666
"""

_BUFFER = """
    ...6..66........
    ...666666.......
    ...6666666......
    ...6..66666.....
    ......66.666....
    ......66..666...
    ......66...666..
    ......66....666.
    ....666666666666
"""

_STAR = """
    .......7.......
    ......776......
    ......776......
    .....77766.....
    .....77765.....
    777777776777776
    .5667777777665.
    ..55667776655..
    ...556776555...
    ....7776765....
    ...777656765...
    ...776555665...
    ..7765...5665..
    ..765.....565..
    ..6.........5..
"""

_UMBRELLA = """
    ......6......
    ....77777....
    ..777777776..
    .77757775776.
    7775777775766
    7775777775765
    7...7.6.7...5
    ......6......
    ......6......
    ......6......
    ...6..6......
    ....66.......
"""

_FURLED = """
    ......4......
    ......4......
    .....443.....
    .....443.....
    ....44433....
    ....44433....
    ....44433....
    ....4.4.3....
    ......4......
    ......4......
    ...4..4......
    ....44.......
"""

_CARTRIDGE = """
    6.66666.......
    7.77777.777...
    7577777377777.
    64666662777777
    5355555266665.
    4.44444.554...
    3.33333.......
"""


def draw() -> None:
    heart = _placed(_HEART, 1, 2)
    star = _placed(_STAR, 0, 0)
    rows = {
        "heart": [heart],
        "heart_empty": [_hollow(heart)],
        "heart_break": [_breaking(heart, step) for step in range(4)],
        "caboose": [_standing(_CABOOSE)],
        "locomotive": [_standing(_LOCOMOTIVE)],
        "buffer": [_standing(_BUFFER)],
        "pointer": [_cartridge(step) for step in range(4)],
        "star": [star, _hollow(star)],
        "umbrella_furled": [_placed(_FURLED, 1, 3)],
        "umbrella": [
            _placed(_FURLED, 1, 3).recoloured({4: 7, 3: 6}),
            *(_placed(_UMBRELLA, 1, y) for y in (0, 1, 4, 3)),
        ],
    }
    save_sheet("hud", rows, origin=(0, 0))


def _placed(grid: str, x: int, y: int) -> Canvas:
    return Canvas.from_text(grid).cut(-x, -y, _SIZE, _SIZE)


def _standing(grid: str) -> Canvas:
    return _placed(grid, 0, _SIZE - Canvas.from_text(grid).height)


def _hollow(emblem: Canvas) -> Canvas:
    socket = Canvas(_SIZE, _SIZE)
    socket.fill(emblem.drawn, 3)
    socket.fill(shrunk(emblem.drawn), 1)
    return socket


def _breaking(heart: Canvas, step: int) -> Canvas:
    """A crack, then two halves that part, drop and fade."""
    frame = Canvas(_SIZE, _SIZE)
    crack = 6 + abs((heart.y + 1) % 4 - 2)
    spread, drop, tone = ((0, 0, 7), (1, 0, 7), (1, 1, 6), (1, 2, 4))[step]
    for side, half in ((-1, heart.x < crack), (1, heart.x > crack)):
        frame.fill(shifted(heart.drawn & half, side * spread, drop), tone)
    return frame


def _cartridge(step: int) -> Canvas:
    """The menu's cursor nudges forward as a glint runs along it."""
    frame = _placed(_CARTRIDGE, (0, 1, 2, 1)[step], 4)
    frame.fill(frame.drawn & (abs(frame.x + frame.y - 9 - 5 * step) < 2) & (frame.tones > 3), 7)
    return frame
