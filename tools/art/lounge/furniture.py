"""The lounge car's armchairs, tables, lamps and cat."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted

_CAT = """
    ..7.....7........................
    ..77...77......66666666..........
    ..7577757....6777477477766.......
    ..7777777..677777477477477766....
    .777777777577777777777747777766..
    .7777777777577777777777777777766.
    771177711775777777777765556777766
    777775777775777777777657777777766
    .6777777765677777777757777777766.
    ..555555556666666666656777776655.
    .77767776..447747774777477777666.
    .66656665..4466466646664666666...
"""
_HAT = """
    ...........777..777...........
    ..........7777667776..........
    .........777777777766.........
    .........777777777766.........
    .........777777777766.........
    77.......777777777666.......66
    777......222222222211......666
    .7777....222222222211....7666.
    ..77777777777777777777777666..
    ....6677777777777777776665....
    .......5555555555555555.......
"""
_TEA = """
    ..........77....................
    ........677765..................
    .77....55555555.666.............
    ..77..7777777766..66............
    ..77.777777777766..6............
    ..777777377377365..6...77777666.
    ...77773373373335.66...777776.6.
    .....77777777766566....77776666.
    ......6777766655........7665....
    .......55555555.......66666655..
"""


def _fill_shaded(picture: Canvas, shape: Mask, tone: int) -> None:
    """Lit from above, and outlined in black."""
    picture.fill(grown(shape), 0)
    picture.fill(shape, tone)
    picture.fill(shape & ~shifted(shape, -3, -4), tone - 1)
    picture.fill(shape & ~shifted(shape, 1, 2), tone + 1)


def _outlined(grid: str) -> Canvas:
    bare = Canvas.from_text(grid)
    picture = bare.cut(-1, -1, bare.width + 2, bare.height + 2)
    picture.outline(0)
    return picture


def armchair() -> Canvas:
    chair = Canvas(88, 110)
    for left in (10, 70):
        _fill_shaded(
            chair, chair.polygon([(left, 94), (left + 7, 94), (left + 5, 107), (left + 2, 107)]), 3
        )
    back = chair.ellipse(44, 20, 33, 18) | chair.box(11, 20, 66, 50)
    _fill_shaded(chair, back, 3)
    padded = back & shifted(back, 4, 5) & shifted(back, -5, 5)
    rising, falling = (chair.x - 44 + chair.y) % 16, (chair.x - 44 - chair.y) % 16
    chair.fill(padded & ((rising == 0) | (falling == 0)), 2)
    chair.fill(padded & (rising == 3) & (falling > 8) & (falling < 14), 4)
    chair.fill(grown(padded & (rising == 0) & (falling == 0)), 1)
    _fill_shaded(chair, chair.box(10, 78, 68, 18), 2)
    chair.fill(chair.box(12, 92, 64, 1) & (chair.x % 3 == 0), 6)
    _fill_shaded(chair, chair.ellipse(44, 68, 32, 12) | chair.box(16, 66, 56, 14), 3)
    chair.rect(18, 71, 52, 1, 4)
    for middle in (11, 77):
        _fill_shaded(chair, chair.ellipse(middle, 58, 10) | chair.box(middle - 6, 58, 12, 38), 3)
        chair.fill(chair.ellipse(middle, 58, 5) & ~chair.ellipse(middle, 58, 4), 1)
        chair.fill(chair.ellipse(middle, 58, 2), 5)
        chair.fill(chair.box(middle - 1, 68, 1, 25) & (chair.y % 3 == 0), 6)
    return chair


def table() -> Canvas:
    stand = Canvas(48, 49)
    _fill_shaded(stand, stand.ellipse(24, 47, 14, 7) & (stand.y < 47), 3)
    turned = stand.box(22, 8, 4, 34) | stand.ellipse(24, 28, 5, 7) | stand.ellipse(24, 15, 4, 2)
    _fill_shaded(stand, turned, 3)
    stand.fill(grown(stand.ellipse(24, 6, 22, 4) | stand.ellipse(24, 4, 22, 3.5)), 0)
    stand.fill(stand.ellipse(24, 6, 22, 4), 2)
    stand.fill(stand.ellipse(24, 4, 22, 3.5), 4)
    return stand


def hanging_lamp() -> Canvas:
    lamp = Canvas(32, 58)
    lamp.rect(15, 0, 2, 26, 4)
    lamp.fill(lamp.box(14, 0, 4, 24) & (lamp.y % 5 < 2), 5)
    globe = lamp.ellipse(16, 41, 11)
    lamp.fill(globe, 5)
    lamp.fill(globe & lamp.ellipse(15.5, 40, 10), 6)
    lamp.fill(lamp.ellipse(15, 40, 7.5), 7)
    _fill_shaded(lamp, lamp.ellipse(16, 34, 13, 9) & (lamp.y < 34), 4)
    lamp.fill(lamp.box(13, 52, 6, 2) | lamp.box(15, 54, 2, 3), 4)
    lamp.outline(0)
    return lamp


def books() -> Canvas:
    pile = Canvas(30, 17)
    for left, top, length, tone in ((1, 11, 28, 2), (4, 6, 24, 5), (3, 1, 21, 3)):
        pile.rect(left, top, length, 4, tone)
        pile.rect(left + 3, top + 1, length - 3, 2, 7)
    pile.outline(0)
    return pile


def cat() -> Canvas:
    return _outlined(_CAT)


def hat() -> Canvas:
    return _outlined(_HAT)


def tea() -> Canvas:
    return _outlined(_TEA)
