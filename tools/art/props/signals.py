"""The switch stand that a shot throws, and the semaphore that marks a checkpoint."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import bar, fill_outlined, towards, twinkle
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_SWITCH_SIZE, _SWITCH_FOOT = (32, 32), (16, 32)
_STAND = """
    ....4665....
    ...345554...
    ...340054...
    ..23444443..
    344555556655
    363333333363
"""
_TICK = """
    ......77
    .....777
    77..777.
    777777..
    .7777...
    ..77....
"""
_CROSSHAIR = """
    ...00...
    ...00...
    ...00...
    00077000
    00077000
    ...00...
    ...00...
    ...00...
"""

_SIGNAL_SIZE, _SIGNAL_FOOT = (56, 64), (28, 64)
_POST_HEIGHT = 40
_ARM = SpritePart.from_text(2, 2, """
    .5777777777711777777
    557777777771177777..
    50777777771177777...
    556666666661166666..
    .4555555555511555555
""")  # fmt: skip
_LANTERN = """
    .2442.
    244442
    3####3
    3####3
    3####3
    244442
"""
_PLINTH = """
    ...456654...
    ...345543...
    ..34555543..
    344555556655
    363333333363
"""


def _switch(face: float, lever: float, glint: int = 0) -> Canvas:
    """The target is a diamond, unlike the pin's disc. `face` is below 0 once its back shows."""
    frame = Canvas(*_SWITCH_SIZE)
    x, foot = _SWITCH_FOOT
    weight = towards((x, foot - 4), lever, 9)
    fill_outlined(frame, bar(frame, (x, foot - 4), weight, 0.9) | frame.ellipse(*weight, 2.3), 6)
    fill_outlined(frame, frame.box(x - 1, foot - 12, 2, 8), 5)
    stand = Canvas(*_SWITCH_SIZE)
    stand.paste(Canvas.from_text(_STAND), x - 6, foot - 6)
    stand.outline(0)
    frame.paste(stand, 0, 0)
    reach = abs(frame.x + 0.5 - x) / abs(face) + abs(frame.y + 0.5 - (foot - 17))
    fill_outlined(frame, reach <= 8.2, 7 if face > 0 else 2)
    frame.fill((reach <= 8.2) & (reach > 7.1) & (frame.x < x), 5 if face > 0 else 4)
    if abs(face) == 1:
        emblem = Canvas.from_text(_CROSSHAIR if face > 0 else _TICK)
        frame.paste(emblem, x - 4, foot - 17 - emblem.height // 2)
    if glint:
        fill_outlined(frame, twinkle(frame, x + 5, foot - 22, glint))
    return frame


def _semaphore(degrees: float, is_lit: bool, rays: int = 0) -> Canvas:
    frame, arm = Canvas(*_SIGNAL_SIZE), Canvas(*_SIGNAL_SIZE)
    x, foot = _SIGNAL_FOOT
    top = foot - _POST_HEIGHT
    post = frame.box(x - 2, top + 3, 3, _POST_HEIGHT)
    frame.fill(post, 7)
    frame.fill(post & ((frame.y - top) // 5 % 2 == 1) & (frame.y > top + 14), 2)
    frame.fill(post & ~shifted(post, 1, 0) & (frame.tones == 7), 5)
    frame.fill(frame.ellipse(x - 0.5, top + 1.5, 2.2), 7)
    frame.paste(Canvas.from_text(_PLINTH), x - 6, foot - 5)
    frame.paste(Canvas.from_text(_LANTERN, {"#": 7 if is_lit else 1}), x - 9, top + 6)
    frame.rect(x - 3, top + 8, 1, 2, 3)
    frame.outline(0)
    _ARM.rotated(degrees).paste_on(arm, x - 1, top + 8)
    arm.outline(0)
    frame.paste(arm, 0, 0)
    for way in (130, 180, 230) if rays else ():
        start = towards((x - 6, top + 9), way, 6 + rays / 2)
        fill_outlined(frame, bar(frame, start, towards(start, way, rays), 0.7))
    return frame


def draw() -> None:
    spin = ((0.5, 50), (-0.3, 90), (-1, 150), (0.4, 165), (-0.6, 150), (-1, 158))
    switch = {
        "unused": [_switch(1, 22, glint) for glint in (0, 0, 0, 2, 4, 2)],
        "thrown": [_switch(*at) for at in spin],
    }
    save_sheet("switch", switch, _SWITCH_FOOT)
    raising = ((25, 0), (55, 3), (80, 5), (52, 4), (66, 3), (60, 2), (60, 2), (60, 3), (60, 3))
    checkpoint = {
        "unused": [_semaphore(0, is_lit=False)],
        "passed": [_semaphore(degrees, is_lit=False) for degrees in (14, 22, 28, 22)],
        "taken": [_semaphore(degrees, True, rays) for degrees, rays in raising],
    }
    save_sheet("checkpoint", checkpoint, _SIGNAL_FOOT)
