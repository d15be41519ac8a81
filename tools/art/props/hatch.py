"""The roof hatch that a pack of brawlers waits under, or the curtain that it waits behind."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.props import kennel
from tools.art.props.bedroom import curtain

_WIDTH, _HEIGHT = 40, 28
_LEFT = 9
_TALL = 40  # with room for a curtain
_CURTAINS = {"unused": [(4, 0)], "rattle": [(6, 2), (5, -2)], "open": [(13, 0)]}

_LID = SpritePart.from_text(0, 3, """
    ..000000000000000000..
    .05555555555555566660.
    0522363222222223632240
    0000000000000000000000
""")  # fmt: skip
_COAMING = """
    0000000000000000000000
    0460000000000000000640
    0433333333333333333340
"""
_EYES = """
    77....77
    777..777
"""


def _ajar(lift: int, slope: float, glance: int) -> Canvas:
    frame = Canvas(_WIDTH, _HEIGHT)
    _LID.sheared_y(slope).paste_on(frame, _LEFT, _HEIGHT - 1 - lift)
    under_the_lid = frame.drawn.cumsum(axis=0) > 0
    frame.fill(under_the_lid & ~frame.drawn & (abs(frame.x - 19.5) < 10), 0)
    frame.rect(_LEFT + 1, _HEIGHT - 1, 20, 1, 3)
    frame.paste(Canvas.from_text(_EYES), _LEFT + 8 + glance, _HEIGHT - 4)
    return frame


def draw() -> None:
    shut, flung_open = Canvas(_WIDTH, _HEIGHT), Canvas(_WIDTH, _HEIGHT)
    _LID.paste_on(shut, _LEFT, _HEIGHT - 1)
    _LID.rotated(90).sheared_x(-0.2).paste_on(flung_open, _LEFT + 1, _HEIGHT - 2)
    flung_open.paste(Canvas.from_text(_COAMING), _LEFT, _HEIGHT - 3)
    rows = {"shut": [shut], "rattle": [_ajar(3, 0.1, 2), _ajar(4, 0.12, 0)], "open": [flung_open]}
    rows = {
        name: [frame.cut(0, _HEIGHT - _TALL, _WIDTH, _TALL) for frame in frames]
        for name, frames in rows.items()
    }
    for name, poses in _CURTAINS.items():
        rows[f"curtain_{name}"] = [curtain((_WIDTH, _TALL), *pose) for pose in poses]
    rows |= {f"kennel_{name}": row for name, row in kennel.rows((_WIDTH, _TALL)).items()}
    save_sheet("ambush", rows, (_WIDTH // 2, _TALL))
