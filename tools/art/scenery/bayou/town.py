"""The drowned town: steeples, a courthouse, and roofs with cows on them."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.bayou.swamp import afloat, cypress
from tools.art.scenery.fairground.farms import cow
from tools.art.scenery.strip import TilingStrip


def _house(rng: Random, width: int, tone: int, lodger: Canvas | None = None) -> Canvas:
    """What is left of one above the water, with room on its ridge."""
    wall, pitch, above = rng.randint(0, width // 6), width // 4, 26
    c, eaves = Canvas(width, above + pitch + wall), above + pitch
    c.rect(3, eaves, width - 6, wall, 7)
    windows = (c.x % (width // 5) < width // 12) & c.box(6, eaves + 3, width - 12, wall)
    c.fill(windows, tone)
    c.rect(width * 2 // 3, above - width // 10, width // 12 + 1, pitch, tone)
    slope = c.polygon(
        [(0, eaves), (pitch * 0.7, above), (width - pitch * 0.7, above), (width, eaves)]
    )
    c.fill(slope, tone)
    c.fill(slope & (c.y % 3 == 0) & ((c.x + c.y * 4) % 13 < 9) & shifted(slope, 5, 1), tone + 1)
    if width > 60:
        gable = c.polygon([(width * 0.3, eaves), (width * 0.42, above + 5), (width * 0.54, eaves)])
        c.fill(gable, tone - 1)
        c.fill(gable & shifted(gable, 0, 3), 7)
        c.rect(round(width * 0.42) - 2, eaves - 7, 5, 6, tone)
    if lodger:
        c.paste(lodger, width // 4, above - lodger.height)
    return c


def _steeple(height: int, tone: int) -> Canvas:
    half = height // 9
    c = Canvas(2 * half + 9, height)
    middle, foot = c.width // 2, height * 6 // 10
    c.rect(middle - half, foot, 2 * half + 1, height, tone)
    c.rect(middle - half + 2, foot + 2, 2 * half - 2, height, 7)
    spire = c.polygon([(middle, 8), (middle - half - 2, foot), (middle + half + 2, foot)])
    c.fill(spire | c.box(middle, 0, 1, 9) | c.box(middle - 2, 3, 5, 1), tone)
    c.fill(spire & (c.x > middle + 1) & (c.y % 4 > 0), tone + 1)
    top = foot + height // 8
    c.fill(
        c.ellipse(middle + 1, top, half / 2) | c.box(middle + 1 - half // 2, top, half, half), tone
    )
    return c


def _courthouse(tone: int) -> Canvas:
    """Justice is holding her skirt up."""
    c = Canvas(120, 88)
    dome = c.ellipse(60, 44, 21, 23) & (c.y < 44) | c.box(56, 14, 8, 9)
    c.fill(dome | c.box(59, 2, 2, 12) | c.box(54, 5, 12, 1) | c.ellipse(60, 9, 4, 2), tone)
    c.fill(dome & ((c.x - 60) * 22 // (c.y - 12).clip(1) % 8 == 3), tone + 1)
    c.rect(38, 44, 44, 16, tone)
    c.fill(c.box(40, 47, 40, 11) & (c.x % 5 < 3), 7)
    c.fill(c.polygon([(0, 72), (60, 54), (119, 72)]) | c.box(4, 72, 112, 16), tone)
    c.fill(c.polygon([(18, 70), (60, 58), (101, 70)]) | c.box(6, 75, 108, 13) & (c.x % 12 > 5), 7)
    return c


def _shop(words: str, tone: int) -> Canvas:
    width = 7 * len(words) + 18
    c = Canvas(width, 34)
    c.fill(c.box(0, 8, width, 26) | c.ellipse(width / 2, 9, width / 4, 8), tone)
    c.rect(3, 12, width - 6, 14, 7)
    c.fill(text_mask(c, words, width // 2, 15, alphabet=ROMAN), tone)
    return c


def _angler() -> Canvas:
    c = Canvas(40, 22)
    body = c.ellipse(6, 17, 4, 5) | c.ellipse(7, 9, 3) | c.box(2, 6, 11, 1) | c.box(5, 3, 5, 3)
    c.fill(
        body | c.line((8, 20), (13, 19), (14, 22), width=2) | c.line((8, 15), (36, 1), (38, 21)), 3
    )
    return c


def _big_cow() -> Canvas:
    c = Canvas(40, 25)
    hide = c.ellipse(17, 12, 14, 7) | c.ellipse(33, 7, 5, 4) | c.line((27, 11), (32, 7), width=6)
    for x in (6, 10, 23, 27):
        hide |= c.box(x, 15, 2, 10)
    c.fill(hide, 7)
    c.fill(hide & (c.ellipse(11, 9, 5, 4) | c.ellipse(22, 14, 4) | c.ellipse(31, 5, 3)), 3)
    c.outline(3)
    c.fill(c.line((3, 9), (1, 18)) | c.line((30, 0), (32, 3), (35, 0)) | c.box(34, 6, 1, 1), 3)
    return c


def far_town() -> Canvas:
    rng, strip = Random(1611), TilingStrip(1730, 72)
    for number, x in enumerate(strip.spaced_columns(rng, 34, 90)):
        thing = _house(rng, rng.randint(22, 36), 5)
        if number % 4 == 1:
            thing = cypress(rng, rng.randint(36, 52), 5) if number % 8 == 1 else _steeple(48, 5)
        strip.place(afloat(thing, 8), x, rng.randint(60, 71))
    return strip


def town() -> Canvas:
    rng, strip = Random(1612), TilingStrip(3310, 132)
    sights = {
        2: _steeple(104, 4),
        4: _shop("BANK", 4),
        7: _courthouse(4),
        10: _shop("LAND FOR SALE", 4),
        12: _steeple(84, 4),
        15: _shop("LAUNDRY", 4),
        18: cypress(rng, 96, 4),
    }
    for number, x in enumerate(strip.spaced_columns(rng, 120, 200)):
        lodger = cow() if number % 3 != 2 else None
        thing = sights.get(number) or _house(rng, rng.randint(48, 72), 4, lodger)
        strip.place(afloat(thing, 14), x, rng.randint(120, 131))
    return strip


def rooftops() -> Canvas:
    rng, strip = Random(1613), TilingStrip(4370, 104)
    for number, x in enumerate(strip.spaced_columns(rng, 330, 620)):
        lodger = _angler() if number % 3 == 1 else _big_cow()
        strip.place(afloat(_house(rng, rng.randint(96, 124), 4, lodger), 20), x, 103)
    return strip


def ferry() -> Canvas:
    """A cow, being rowed to safety."""
    c = Canvas(84, 34)
    c.paste(_big_cow(), 32, 4)
    c.fill(c.ellipse(18, 21, 4, 6) | c.ellipse(19, 13, 3) | c.box(14, 10, 11, 1), 3)
    c.fill(c.polygon([(0, 24), (83, 22), (74, 33), (6, 33)]), 4)
    c.fill(c.line((22, 20), (4, 33)), 3)
    return afloat(c, 8)
