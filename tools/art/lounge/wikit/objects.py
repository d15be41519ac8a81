"""The ball, the flag, a pogo stick, the cursor, and the cheerleaders beside the pitch."""

import math

from monorail.lounge.wikit.view.sprites import SQUARE
from tools.art.drawing.canvas import Canvas
from tools.art.lounge.wikit.sprite_frame import (
    FLOOR,
    LEFT,
    MIDDLE,
    TOP,
    blank_frame,
    save_frames,
    with_shadow,
)

_BALL = """
    ...7117...
    .77711777.
    .77777776.
    1777117761
    1771111761
    7771111766
    7777117665
    .11777611.
    .11666511.
    ...6555...
"""
_POGO = """
    22277777222
    .....7.....
    .....7.....
    .....7.....
    .....7.....
    ....676....
    ....222....
    ....777....
    ....222....
    ....777....
    .6..222..6.
    .666777666.
    .....5.....
    .....5.....
    ....222....
"""
_CHEERLEADER = """
    ...HHHHHH...
    .7HHHHHHHH7.
    HHHHH66HHHHH
    HHH666666HHH
    HH.606606.HH
    H..606606..H
    ...666666...
    ....6116....
    .....55.....
    ...777777...
    ...711117...
    ....7777....
    ...171717...
    ..17171717..
    .1717171717.
    ....6..6....
    ....6..6....
    ...77..77...
"""
_HAIR = (2, 5)
_ROUTINE = [(-8, -8, 2), (2, 2, 0), (-8, 2, 1), (2, 2, 0), (2, -8, 1), (2, 2, 0)]  # hands, and hop


def ball() -> Canvas:
    picture = blank_frame()
    picture.paste(Canvas.from_text(_BALL), MIDDLE - 5, FLOOR - 12)
    return with_shadow(picture, 0, 5.5)


def flag(phase: float) -> Canvas:
    picture, pole, top = blank_frame(), MIDDLE - 5, TOP + 1
    for along in range(12):
        ripple = round(math.sin(along / 1.9 - phase * math.tau) * min(along / 4, 1))
        for down in range(9):
            tone = 7 if (along // 3 + down // 3) % 2 == 0 else 1
            picture.rect(pole + 2 + along, top + 1 + down + ripple, 1, 1, tone)
    picture.rect(pole, top, 1, FLOOR - top, 6)
    picture.rect(pole + 1, top, 1, FLOOR - top, 4)
    picture.rect(pole - 1, FLOOR - 1, 4, 1, 6)
    return with_shadow(picture, 0, 6)


def pogo(hop: int) -> Canvas:
    picture = blank_frame()
    picture.paste(Canvas.from_text(_POGO), MIDDLE - 5, FLOOR - 15 - hop)
    return with_shadow(picture, 0, 5)


def cursor(spread: int) -> Canvas:
    """Four corners, which leave what is under them in view."""
    picture = blank_frame()
    across, down = abs(picture.x + 0.5 - MIDDLE), abs(picture.y + 0.5 - TOP - SQUARE / 2)
    edge = SQUARE / 2 + spread
    inside = picture.box(LEFT - spread, TOP - spread, SQUARE + 2 * spread, SQUARE + 2 * spread)
    corners = (across > edge - 6) & (down > edge - 6)
    picture.fill(inside & corners & ((across > edge - 2) | (down > edge - 2)), 7)
    picture.outline(0)
    return picture


def cheerleader(hair: int, left_hand: int, right_hand: int, hop: int) -> Canvas:
    picture, shoulder = blank_frame(), FLOOR - 9 - hop
    picture.paste(Canvas.from_text(_CHEERLEADER, {"H": hair}), MIDDLE - 6, FLOOR - 18 - hop)
    for side, hand in ((-1, left_hand), (1, right_hand)):
        x, y = MIDDLE + side * 9, shoulder + hand
        picture.fill(picture.line((MIDDLE - 0.5 + side * 3.5, shoulder), (x, y)), 6)
        pompom = picture.ellipse(x, y, 3.2)
        picture.fill(pompom, 7)
        picture.fill(pompom & ((picture.x + 2 * picture.y) % 3 == 0), 4)
    return with_shadow(picture, 0, 6)


def draw() -> None:
    cheerleaders = {
        f"cheerleader {number}": [cheerleader(hair, *move) for move in _ROUTINE]
        for number, hair in enumerate(_HAIR)
    }
    things = {
        "ball": [ball()],
        "flag": [flag(frame / 4) for frame in range(4)],
        "pogo": [pogo(0), pogo(1)],
        "cursor": [cursor(0), cursor(1)],
    }
    save_frames("things", things | cheerleaders)
