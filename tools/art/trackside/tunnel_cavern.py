"""The distant cavern behind a tunnel's wall, and the holes that it is seen through.

It is paler than the wall and made of flat shapes, so a black figure shows all the better on it.
"""

from random import Random

from monorail.view.scenery.tunnel import ROCK_TILE
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.trackside.tunnel import LENGTH, WALL, sine_waves, wall

MIST, GLEAM = WALL + 1, WALL + 2
_SHORE, _DECK = 49, 33
# Round a breach, clockwise. The ends break off in level steps, since a blunt one would flick
# past, and each lip is at the same height wherever two tiles meet.
_LIPS = (
    *((3, 38), (16, 33), (12, 29), (27, 26), (31, 19), (24, 16), (44, 14), (50, 9), (64, 7)),
    *((82, 5), (93, 8), (97, 15), (102, 8), (116, 9), (128, 7), (141, 4), (166, 6), (171, 11)),
    *((178, 6), (192, 7), (205, 10), (210, 18), (214, 11), (220, 13), (226, 6), (244, 5)),
    *((256, 7), (277, 8), (283, 13), (302, 15), (296, 20), (315, 25), (306, 31), (309, 36)),
    *((292, 40), (295, 46), (279, 49), (272, 56), (256, 58), (236, 59), (229, 54), (214, 55)),
    *((208, 59), (192, 58), (172, 57), (163, 51), (152, 52), (146, 58), (128, 58), (104, 60)),
    *((88, 55), (76, 56), (64, 58), (45, 57), (39, 51), (20, 49), (25, 44), (9, 42)),
)
_MINER = Canvas.from_text("""
    .......444..
    .........444
    ..444...4..4
    .44444.4....
    ..444.4.....
    ..4444......
    .4444.......
    .4444.......
    .444........
    .4.44.......
    44..4.......
    4...44......
""")


def cavern() -> list[Canvas]:
    c = Canvas(LENGTH, ROCK_TILE, MIST)
    _draw_fall(c, 392)
    _draw_dripstone(c)
    _draw_trestle(c, 70, 250)
    for x in (130, 149, 168):
        _draw_tub(c, x)
    c.paste(_MINER, 272, _DECK - 12)
    rng = Random(7)
    for _ in range(26):  # the lake
        ripple = c.box(rng.randrange(LENGTH), rng.randint(_SHORE, 58), rng.randint(8, 30), 1)
        c.fill(ripple & (c.tones == MIST), rng.choice((WALL, GLEAM)))
    return c.sliced(ROCK_TILE)


def _draw_fall(c: Canvas, x: int) -> None:
    water = (abs(c.x - x) < 7 + c.y / 12) & (c.y < _SHORE)
    c.fill(water & ((c.x % 4 > 0) | ((c.y + c.x * 7) % 23 < 9)), GLEAM)
    for aside, radius in ((-15, 4), (-7, 6), (4, 7), (14, 5), (22, 3)):
        c.fill(c.ellipse(x + aside, _SHORE, radius * 1.4, radius) & (c.y <= _SHORE), GLEAM)


def _draw_dripstone(c: Canvas) -> None:
    rng = Random(3)
    c.fill(c.y < 11 + sine_waves(c, (3, 2), (8, 1.5)), WALL)
    for x in (*range(10, 372, 17), *range(420, LENGTH - 8, 15)):
        length = rng.randint(15, 23 if 100 < x < 300 else 34)
        c.fill(abs(c.x - x - rng.randint(-4, 4)) < (length - c.y) / 3.6, WALL)
    for x, waist in ((44, 6), (340, 3), (462, 5)):  # columns from floor to ceiling
        c.fill((abs(c.x - x) < waist + (c.y - 28) ** 2 / 36) & (c.y < _SHORE + 2), WALL)
    for x, height in ((12, 14), (21, 9), (362, 12), (428, 10), (490, 17), (499, 10)):
        c.fill((abs(c.x - x) < (c.y - _SHORE + height) / 3) & (c.y < _SHORE + 2), WALL)


def _draw_trestle(c: Canvas, left: int, right: int) -> None:
    for x, way in ((left, -1), (right, 1)):
        bank = [(x, _DECK), (x + 40 * way, _DECK), (x + 62 * way, 51), (x - 12 * way, 51)]
        c.fill(c.polygon(bank), WALL)
    c.rect(left, _DECK, right - left, 2, WALL)
    for x in range(left, right, 20):
        c.rect(x, _DECK, 2, _SHORE + 2 - _DECK, WALL)
        c.fill(c.line((x, _DECK + 11), (x + 10, _DECK + 1), (x + 20, _DECK + 11)), WALL)


def _draw_tub(c: Canvas, x: int) -> None:
    top = _DECK - 9
    c.fill(c.ellipse(x + 7.5, top, 6, 3), GLEAM)  # silver ore
    c.fill(c.polygon([(x, top), (x + 14, top), (x + 12, top + 5), (x + 2, top + 5)]), WALL)
    for wheel in (4, 11):
        c.fill(c.ellipse(x + wheel, _DECK - 2, 2), WALL)


def breach() -> list[Canvas]:
    """Its near end, three lengths that can follow each other in any order, and its far end."""
    c = Canvas(5 * ROCK_TILE, ROCK_TILE)
    c.paste(wall(), 0, 0)
    hole = c.polygon(_LIPS)
    c.fill(_wall_thickness(hole, -3) | _wall_thickness(hole, 2), WALL - 1)
    c.fill(shifted(hole, 0, -1) | shifted(hole, 0, 1), WALL - 2)
    c.fill(hole, CLEAR)
    return c.sliced(ROCK_TILE)


def _wall_thickness(hole: Mask, down: int) -> Mask:
    """The thickness of the wall, seen on one lip and at both ends."""
    return shifted(hole, 0, down) | shifted(hole, 2 * down, 0)
