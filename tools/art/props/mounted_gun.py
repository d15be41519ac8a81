"""The mounted gun: a water-cooled barrel on a pedestal, behind a shield."""

from tools.art.bosses import gatling
from tools.art.bosses.boss_canvas import ORIGIN
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, twinkle
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _FOOT = (64, 48), (32, 48)
_SHEET_FRAME = (104, 64)  # with room for the Gatling
_PIVOT = (34, 32)

_BARREL = SpritePart.from_text(9, 4, """
    .....6.....................7...
    66..4566654..5677767776777677..
    5.554555554446777677767776777.7
    5...433333444566656665666566677
    5...456654444455545554555455556
    5.554444444333444344434443444.5
    44..3333333..2333233323332333..
""")  # fmt: skip
_PEDESTAL = """
    .......345543.......
    .......350053.......
    .......345543.......
    ........2332........
    ........3564........
    ........3564........
    .......235642.......
    ......34566654......
    .....345.35.564.....
    ....345..35..564....
    ...345...35...564...
    ..34555555666666654.
    .2363333333333333632
"""
_SHIELD = """
    5677...
    45677..
    .45677.
    .42677.
    ..45677
    ..45677
    ..45677
    ..45677
    ..45677
    ..42677
    ..45677
    ..45677
    ..45677
    ..45677
    ..45677
    ..42676
    ..45676
    .45666.
    .4556..
"""
_SHIELD_FACE_ON = """
    ...5667777777776...
    ..566666666666677..
    .56266666666666267.
    5666666000006666667
    5666666666666666667
    5666666600066666667
    5666666056706666667
    5666660561170666667
    5266660451160666627
    5666666045506666667
    5666666600066666667
    5666666666666666667
    5666666666666666667
    5266666666666666627
    4555555555555555556
    .44444444444444444.
"""
_BELT = ("76.\n33.\n76.\n33.\n.76\n.33", "33.\n76.\n33.\n76.\n.33\n.76")


def _outlined(picture: Canvas, x: int, y: int) -> Canvas:
    layer = Canvas(*_SIZE)
    layer.paste(picture, x, y)
    layer.outline(0)
    return layer


def _pedestal() -> Canvas:
    return _outlined(Canvas.from_text(_PEDESTAL), _PIVOT[0] - 10, _SIZE[1] - 13)


def _gun(degrees: int, recoil: int = 0, glint: int = 0) -> Canvas:
    frame, barrel = _pedestal(), Canvas(*_SIZE)
    part = _BARREL.rotated(degrees) if degrees > 15 else _BARREL.sheared_y(degrees / 57)
    part.paste_on(barrel, _PIVOT[0] - recoil, _PIVOT[1] + recoil * (degrees > 15))
    frame.paste(_outlined(Canvas.from_text(_BELT[recoil > 0]), _PIVOT[0] - 5, _PIVOT[1] + 3), 0, 0)
    frame.paste(_outlined(barrel, 0, 0), 0, 0)
    frame.paste(_outlined(Canvas.from_text(_SHIELD), _FOOT[0] + 7, _FOOT[1] - 24), 0, 0)
    if glint:
        fill_outlined(frame, twinkle(frame, _FOOT[0] + 12, _FOOT[1] - 24, glint))
    return frame


def _turning() -> Canvas:
    frame = _pedestal()
    frame.paste(_outlined(Canvas.from_text(_SHIELD_FACE_ON), _PIVOT[0] - 9, _FOOT[1] - 24), 0, 0)
    return frame


def draw() -> None:
    rows = {
        "unused": [_gun(-10, glint=glint) for glint in (0, 0, 0, 2, 4, 2)],
        "manned": [_gun(0)],
        "manned_fire": [_gun(0, recoil=2)],
        "manned_up": [_gun(45)],
        "manned_up_fire": [_gun(45, recoil=1)],
        "turn": [_turning()],
    }
    margin = (_SHEET_FRAME[0] - _SIZE[0]) // 2, _SHEET_FRAME[1] - _SIZE[1]
    rows = {
        name: [frame.cut(-margin[0], -margin[1], *_SHEET_FRAME) for frame in frames]
        for name, frames in rows.items()
    }
    foot = _SHEET_FRAME[0] // 2, _SHEET_FRAME[1]
    for name, frames in gatling.captured().items():
        corner = ORIGIN[0] - foot[0], ORIGIN[1] - foot[1]
        rows[f"gatling_{name}"] = [frame.cut(*corner, *_SHEET_FRAME) for frame in frames]
    save_sheet("mounted_gun", rows, foot)
