"""The powder keg and the lit stick of dynamite. A lit keg flashes by swapping black for white."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, towards, twinkle
from tools.art.drawing.sprite_sheet import save_sheet

_KEG_FRAME = (24, 36)
_KEG = """
    ..233333444443..
    ..112122212232..
    .34444455556654.
    .00000000000000.
    .11212221222332.
    1121277777722332
    1121777777772332
    1121777777772332
    1121700770072332
    1121700770072332
    1121777007772332
    1121277777722332
    1121270770722332
    1127122122227332
    1121771122772332
    1121227777222332
    .12177122177232.
    .17212221222732.
    .00000000000000.
    .34444455556654.
    ..112122212232..
    ..111111122222..
"""
_FUSE = """
    ..66
    .6..
    .6..
"""
_STICK_FRAME = 28
_SPINS = 8
_NEGATIVE = {tone: 7 - tone for tone in range(8)}


def _keg(body: Canvas, spark: int = 0) -> Canvas:
    frame = Canvas(*_KEG_FRAME)
    frame.paste(body, 4, frame.height - body.height)
    frame.paste(Canvas.from_text(_FUSE), 11, frame.height - body.height - 3)
    frame.outline(0)
    if spark:
        fill_outlined(frame, twinkle(frame, 15, 9, spark))
    else:
        frame.outline(6)
    return frame


def _stick(degrees: float, flash: bool) -> Canvas:
    frame = Canvas(_STICK_FRAME, _STICK_FRAME)
    centre = (_STICK_FRAME / 2, _STICK_FRAME / 2)
    across, down = frame.x + 0.5 - centre[0], frame.y + 0.5 - centre[1]
    way = towards((0, 0), degrees, 1)
    along, aside = across * way[0] + down * way[1], across * way[1] - down * way[0]
    paper = (abs(along + 1) < 6) & (abs(aside) < 2.6)
    fill_outlined(frame, paper, 0, 7)
    frame.outline(7)
    frame.fill(paper & (abs(along + 2) < 1), 7 if flash else 3)
    x, y = towards((centre[0] - 0.5, centre[1] - 0.5), degrees + 12, 8)
    fill_outlined(frame, twinkle(frame, round(x), round(y), 4 if flash else 2))
    return frame


def draw() -> None:
    body = Canvas.from_text(_KEG)
    keg = {"ready": [_keg(body)], "lit": [_keg(body, 3), _keg(body.recoloured(_NEGATIVE), 6)]}
    save_sheet("keg", keg, (_KEG_FRAME[0] // 2, _KEG_FRAME[1]))
    # It stays black, or it would look like a coin seen edge on.
    stick = {
        "spin": [_stick(-360 * n / _SPINS, flash=n % 2 == 1) for n in range(_SPINS)],
        "lie": [_stick(0, flash) for flash in (False, True)],
    }
    save_sheet("stick", stick, (_STICK_FRAME // 2, _STICK_FRAME // 2))
