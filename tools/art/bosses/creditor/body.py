"""What is behind the engine's head. It is less in each phase, until it is a very small engine."""

from math import cos, sin, tau

from monorail.view.pursuer.puppet import LOW_SEAT, SEAT
from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.bosses.creditor.ironwork import (
    ARMOUR,
    BRASS,
    IRON,
    STEEL,
    gear,
    letters,
    plate,
    wheel,
)
from tools.art.drawing.masks import Mask
from tools.art.drawing.sprite_sheet import save_sheet

SIZE, ORIGIN = (304, 236), (400, 232)
FRAMES = 8
DRIVERS, DRIVER_RADIUS = (-172, -242, -312), 32
HULL = ((-388, 44), (-112, 44), (-112, 132), (-134, 168), (-350, 168), (-388, 120))


def draw() -> None:
    painters = {"phase_1": _armoured, "phase_2": _stripped, "phase_3": _propped, "bare": _small}
    rows: dict[str, list[BossCanvas]] = {name: [] for name in painters}
    for name, paint in painters.items():
        for frame in range(FRAMES):
            c = BossCanvas(SIZE, ORIGIN)
            paint(c, frame / FRAMES)
            c.add_rim()
            rows[name].append(c)
    save_sheet("creditor_body", rows, ORIGIN)


def _running_gear(c: BossCanvas, turn: float) -> None:
    c.fill(c.span(-384, -120, 22, 50), 0)
    wheel(c, -368, 14, 2 * turn)
    dx, dy = 14 * cos(tau * turn), -14 * sin(tau * turn)
    for x in DRIVERS:
        wheel(c, x, DRIVER_RADIUS, 2 * turn)
    pins = [(x + dx, DRIVER_RADIUS + dy) for x in DRIVERS]
    c.emboss(c.path(pins[0], pins[-1], width=5), STEEL)
    for pin in pins:
        c.emboss(c.disc(pin, 5), STEEL)
        c.fill(c.disc(pin, 1.5), 0)


def _top_hat(c: BossCanvas, x: int, low: int, half: int, height: int) -> None:
    """For a chimney."""
    top = low + height
    c.emboss(
        c.shape([(x - half + 2, low), (x + half - 2, low), (x + half, top), (x - half, top)]),
        ARMOUR,
    )
    c.fill(c.span(x + half // 2, x + half // 2 + 1, low, top - 2), 3)
    c.emboss(c.span(x - half + 2, x + half - 2, low + 4, low + 4 + height // 6), BRASS)
    c.emboss(c.disc((x, low + 2), half * 1.6, 3), ARMOUR)


def _turret(c: BossCanvas) -> None:
    x, top = SEAT
    c.emboss(c.path((x, top - 12), (x + 44, top - 4), width=9), IRON)
    c.emboss(c.path((x + 42, top - 4), (x + 47, top - 3), width=12), BRASS)
    plate(c, c.span(x - 24, x + 24, top - 22, top - 1))
    for slit in (-12, 0, 12):
        c.fill(c.span(x + slit - 3, x + slit + 3, top - 13, top - 11), 6)
    c.emboss(c.span(x - 27, x + 27, top - 3, top), BRASS)


def _armoured(c: BossCanvas, turn: float) -> None:
    _running_gear(c, turn)
    _top_hat(c, -236, 168, 22, 58)
    hull = c.shape(HULL)
    c.emboss(hull, ARMOUR)
    for left in range(-392, -112, 62):
        plate(c, hull & c.span(left, left + 60, 138, 168))
        plate(c, hull & c.span(left, left + 60, 50, 76))
    plate(c, hull & c.span(-392, -218, 78, 136), ARMOUR)
    plate(c, hull & c.span(-216, -112, 78, 136), ARMOUR)
    for x in range(-380, -130, 18):
        c.emboss(c.shape([(x - 6, 49), (x + 6, 49), (x, 39)]), IRON)
    letters(c, "PAY", -174, 126, 6, 2)
    letters(c, "UP", -174, 104, 6, 2)
    letters(c, "THE IRON", -300, 126, 5, 2)
    letters(c, "CREDITOR", -300, 104, 5, 2)
    _turret(c)


def _boiler(c: BossCanvas, body: Mask, low: int, top: int) -> None:
    c.emboss(body, ARMOUR)
    for tone, start, end in ((2, 0.45, 0.92), (3, 0.68, 0.84), (4, 0.76, 0.79)):
        c.fill(body & (c.up > low + (top - low) * start) & (c.up < low + (top - low) * end), tone)


def _stripped(c: BossCanvas, turn: float) -> None:
    _running_gear(c, turn)
    c.emboss(c.span(-243, -229, 110, 184), IRON)
    _top_hat(c, -236, 182, 15, 30)
    _boiler(c, c.span(-330, -124, 58, 116) | c.disc((-330, 87), 16, 29), 58, 116)
    squeeze = 7 * sin(tau * turn)
    for fold in range(5):  # bellows
        up = 120 + fold * (6 + squeeze / 5)
        c.emboss(c.disc((-292, up), 26, 4), BRASS if fold == 4 else IRON)
    gear(c, (-186, 128), 26, 2 * turn)
    gear(c, (-150, 98), 19, -2 * turn, STEEL)
    gear(c, (-196, 84), 15, -2 * turn)
    for x in range(-346, -120, 62):
        c.emboss(c.path((x - 8, 50), (x - 12, 110), (x, 164), width=5), IRON)
    plate(c, c.span(-352, -132, 158, 167))
    plate(c, c.span(-386, -116, 48, 58))
    _turret(c)


def _small(c: BossCanvas, turn: float) -> None:
    x, seat = LOW_SEAT
    _top_hat(c, x + 34, 36, 6, 16)
    _boiler(c, c.span(x + 8, x + 42, 16, 36) | c.disc((x + 42, 26), 4, 10), 16, 36)
    c.emboss(c.disc((x + 20, 37), 4), BRASS)
    plate(c, c.span(x - 12, x + 10, 14, seat))
    letters(c, "IOU", x + 27, 29, 6)
    c.emboss(c.span(x - 16, x + 48, 12, 15), BRASS)
    key = 2 + 7 * abs(cos(tau * turn / 2))  # it is clockwork
    c.emboss(c.path((x - 13, 24), (x - 22, 24), width=2), STEEL)
    for side in (-1, 1):
        c.emboss(c.disc((x - 25, 24 + side * key * 0.6), 4, key * 0.6), STEEL)
    for ahead, radius in ((0, 10), (22, 7), (38, 7)):
        wheel(c, x + ahead, radius, 2 * turn)


def _propped(c: BossCanvas, turn: float) -> None:
    """It holds its jaws out on a stick, and its driver up on a stepladder."""
    x, top = SEAT
    sway = round(2 * sin(tau * turn))
    feet = LOW_SEAT[0] - 10, LOW_SEAT[0] + 12
    for foot, head in zip(feet, (x - 5, x + 5), strict=True):
        c.emboss(c.path((foot, 30), ((foot + head) / 2 + sway, 108), (head, top), width=2), IRON)
    for up in range(44, top - 4, 13):
        share = (up - 30) / (top - 30)
        bow = sway * (1 - abs(2 * share - 1))
        ends = [(a + (b - a) * share + bow, up) for a, b in zip(feet, (x - 5, x + 5), strict=True)]
        c.emboss(c.path(*ends), IRON)
    c.emboss(c.span(x - 12, x + 12, top - 2, top), BRASS)
    c.emboss(c.path((LOW_SEAT[0] + 16, 34), (-120, 60), width=3), BRASS)
    _small(c, turn)
