"""The engine's head: a cowcatcher for a lower jaw, a hinged upper one, and a furnace between."""

from math import radians, tan

import numpy as np

from monorail.view.pursuer.puppet import HINGE, JAW_DEGREES
from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.bosses.creditor.ironwork import ARMOUR, BRASS, IRON, STEEL, gear, plate, wheel
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.sprite_sheet import save_sheet

SIZE, ORIGIN = (216, 188), (186, 184)
LIP, GUM = 60, 34  # the heights of the upper and the lower teeth's roots
SKULL = (
    *((-126, LIP), (6, LIP), (12, 72), (10, 92), (-2, 104), (-22, 108), (-44, 108)),
    *((-60, 130), (-84, 140), (-114, 138), (-134, 122), (-140, 86)),
)
UPPER_TEETH = ((-3, 30), (-27, 25), (-49, 24), (-70, 21), (-89, 17))  # where, and how long
LOWER_TEETH = ((10, 24), (-15, 23), (-38, 22), (-60, 21), (-80, 18), (-98, 14))
KNOCKED_OUT = ((), (-49,), (-49, -15, -80))  # by phase


def draw() -> None:
    rows = {}
    for phase in range(3):
        upper = _upper_jaw(phase, _fangs(phase))
        rows[f"phase_{phase + 1}"] = [
            _head(upper, degrees, phase, beat) for degrees in JAW_DEGREES for beat in (0, 1)
        ]
    rows["pianos"] = [_grin(0), _grin(1)]
    save_sheet("creditor_head", rows, ORIGIN)


def _canvas() -> BossCanvas:
    return BossCanvas(SIZE, ORIGIN)


def _head(upper: BossCanvas, degrees: int, phase: int, beat: int) -> BossCanvas:
    c = _canvas()
    _furnace(c, degrees, beat)
    for x, length in LOWER_TEETH:
        if x not in KNOCKED_OUT[phase]:
            _tooth(c, x, GUM, length)
    _lower_jaw(c, phase, beat)
    c.add_layer(upper.turned(HINGE, degrees))
    _hinge(c, degrees)
    c.add_rim()
    return c


def _furnace(c: BossCanvas, degrees: int, beat: int) -> None:
    """Its rollers hide the line along which the train is cut off."""
    roof = LIP + 6 + (c.ahead - HINGE[0]) * tan(radians(degrees))
    maw = c.span(-124, -38 if degrees > 10 else -4, GUM - 4, 150) & (c.up < roof)
    c.fill(maw, 0)
    lick = np.abs((c.ahead + 5 * beat) % 14 - 7) + 4 * np.sin(c.ahead / 9 + 2 * beat)
    for tone, share in ((2, 0.75), (4, 0.56), (6, 0.36)):
        c.fill(maw & (c.up < GUM + (roof - GUM) * share + 2.2 * lick - 8), tone)
    for number, up in enumerate(range(46, 140, 26)):
        if degrees > 10 and up < LIP + (-48 - HINGE[0]) * tan(radians(degrees)) + 8:
            gear(c, (-48, up), 14, (beat / 2 + 0.2) * (-1) ** number, IRON)


def _tooth(c: BossCanvas, x: int, root: int, length: int) -> None:
    half = 5 + abs(length) // 6
    shoulder = root + length // 3
    corners = [(x - half, root), (x - half, shoulder), (x, root + length), (x + half, shoulder)]
    tooth = c.shape([*corners, (x + half, root)])
    c.fill(grown(tooth), 0)
    c.fill(tooth, 6)
    c.fill(tooth & (c.ahead < x), 5)
    c.fill(tooth & ~shifted(tooth, 2, 0), 3)


def _fangs(phase: int) -> BossCanvas:
    c = _canvas()
    for x, length in UPPER_TEETH:
        if x not in KNOCKED_OUT[phase]:
            _tooth(c, x, LIP, -length)
    return c


def _lower_jaw(c: BossCanvas, phase: int, beat: int) -> None:
    wheel(c, -104, 13, beat / 2)
    wedge = c.shape([(-84, 4), (26, 4), (16, GUM), (-128, GUM), (-136, 50), (-136, 24), (-92, 22)])
    c.emboss(wedge, ARMOUR)
    for bar in range(9):
        if phase < 2 or bar % 4 != 1:
            top, foot = -78 + bar * 11, -80 + bar * 13
            c.emboss(c.path((top, GUM - 4), (foot, 6), width=4), IRON)
    plate(c, c.shape([(-132, 25), (19, 25), (16, GUM + 1), (-132, GUM + 1)]))
    c.emboss(c.span(-86, 27, 3, 7), IRON)


def _upper_jaw(phase: int, teeth: BossCanvas) -> BossCanvas:
    c = teeth
    skull = c.shape(SKULL)
    c.emboss(skull, ARMOUR)
    plate(c, skull & (c.ahead > -46) & (c.up > 72))
    brow = skull & (c.ahead < -48) & (c.up > 72)
    if phase == 0:
        plate(c, brow)
        for x, up in ((-66, 132), (-88, 139), (-110, 138), (-128, 126)):
            c.emboss(c.shape([(x - 7, up - 2), (x - 9, up + 12), (x + 6, up - 1)]), STEEL)
    else:
        c.fill(brow & shifted(skull, 0, 6) & shifted(skull, 6, 0), 0)
        gear(c, (-112, 104), 19, 0)
        gear(c, (-84, 86), 12, 0.5, IRON)
    plate(c, skull & (c.up <= 71), (1, 3, 4))
    for x in (-26, -16, -6):  # nostrils
        c.fill(c.path((x, 84), (x + 4, 96), width=4), 0)
        c.fill(c.path((x + 3, 84), (x + 7, 96)), 4)
    if phase == 2:
        for start, end in (((-44, 82), (-14, 102)), ((-42, 102), (-16, 80))):  # sticking plaster
            c.emboss(c.path(start, end, width=8), STEEL)
        c.fill(c.disc((8, 106), 13), CLEAR)
        c.fill(c.disc((8, 106), 15) & c.drawn, 0)
    return c


def _hinge(c: BossCanvas, degrees: int) -> None:
    gear(c, HINGE, 19, -degrees / 30, IRON)
    c.emboss(c.disc(HINGE, 7), BRASS)
    c.fill(c.path((HINGE[0] - 4, HINGE[1] - 3), (HINGE[0] + 4, HINGE[1] + 3), width=2), 0)


def _grin(beat: int) -> BossCanvas:
    """With a keyboard for teeth, some of whose keys are down."""
    c = _canvas()
    c.fill(c.span(-124, 8, GUM - 2, 92), 0)
    for number, x in enumerate(range(-102, 12, 9)):
        down = 5 * ((number * 5 + beat * 3) % 7 < 2)
        c.emboss(c.span(x, x + 7, GUM + 6 - down, 92), (5, 7, 7))
    for number, x in enumerate(range(-96, 4, 9)):
        if number % 7 not in (2, 6):
            c.fill(c.span(x, x + 4, GUM + 22, 92), 0)
    _lower_jaw(c, 2, beat)
    c.add_layer(_upper_jaw(2, _canvas()).turned(HINGE, JAW_DEGREES[1]))
    _hinge(c, JAW_DEGREES[1])
    c.add_rim()
    return c
