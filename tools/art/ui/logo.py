"""The title logo: the arched word under a rail and a train, with a winged wheel below it."""

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.ui import logo_letters, logo_train

_WIDTH, _HEIGHT = 397, 124
_RAIL_TOP = 36
_WORD_TOP = _RAIL_TOP + 10
_WHEEL_Y, _WHEEL_RADIUS = 109.5, 13.5
_SHINE_FRAMES = 8

# Each feather: how far from the hub it starts, its length, and its droop in radians.
_FEATHERS = (
    (36, 72, 0.06),
    (28, 64, 0.14),
    (22, 54, 0.23),
    (17, 44, 0.35),
    (12, 35, 0.5),
    (8, 28, 0.72),
)

# Fills the hollow of the L.
_SCROLL = """
    .....44444.....
    ...455...554...
    ..45.......54..
    ..5...444...5..
    .44..45.54..44.
    .5...5..77...5.
    .5...5..77...5.
    .55..45.....44.
    .45...54...45..
    ..55...45554...
    ..455..........
    ...4555...444..
    4...4555.4...4.
    44....455..5.4.
    .444...455.44..
    ..4444..45.....
    ....444..55....
    .......4.45....
    ..........5....
    ..........5....
    .........44....
    ........44.....
"""


def draw() -> None:
    logo = Canvas(_WIDTH, _HEIGHT)
    _backboard(logo)
    faces = logo_letters.paint(logo, _WORD_TOP)
    _scroll(logo)
    _rail(logo)
    _wings(logo)
    _wheel(logo)
    logo_train.paint(logo, _WIDTH - 26, _RAIL_TOP)
    shine = [_glinting(logo, faces, step) for step in range(_SHINE_FRAMES)]
    save_sheet("logo", {"still": [logo], "shine": shine}, origin=(_WIDTH // 2, _HEIGHT // 2))


def _backboard(logo: Canvas) -> None:
    """A black nameboard with a pinstripe, its ends cut like curly brackets."""
    across = abs(logo.x + 0.5 - _WIDTH / 2) - logo_letters.WIDTH / 2
    bottom = logo_letters.foot(logo, _WORD_TOP) + 11
    off_middle = abs(logo.y + 0.5 - 78)
    end = 10 + 11 * np.clip(1 - off_middle / 18, 0, 1) ** 2
    board = (across < end) & (logo.y > _RAIL_TOP) & (logo.y < bottom)
    board &= np.hypot(across - 11, logo.y - 122) > 7.5
    inner = ~grown(grown(grown(~board)))
    logo.fill(board, 0)
    logo.fill(inner & grown(~inner), 5)


def _scroll(logo: Canvas) -> None:
    logo.paste(Canvas.from_text(_SCROLL), (_WIDTH + logo_letters.WIDTH) // 2 - 14, _WORD_TOP + 3)


def _rail(logo: Canvas) -> None:
    """One riveted rail, its ends cut back like a cowcatcher."""
    across = abs(logo.x + 0.5 - _WIDTH / 2)
    down = logo.y - _RAIL_TOP
    rail = (down > 0) & (down < 7) & (across < _WIDTH / 2 - 1 - down)
    logo.fill(grown(rail), 0)
    for row, tone in enumerate((7, 5, 1, 2, 2, 4), start=1):
        logo.fill(rail & (down == row), tone)
    logo.fill(rail & (down == 4) & (across % 10 == 5), 6)
    logo.fill(rail & (down == 5) & (across % 10 == 5), 0)
    joint = rail & (across % 60 == 30)
    logo.fill(joint & (down < 3), 3)
    logo.fill(grown(grown(joint)) & rail & (down > 2) & (down < 6), 4)


def _wings(logo: Canvas) -> None:
    """Feathers fan out from the wheel, the outermost first so that the rest overlap them."""
    across = abs(logo.x + 0.5 - _WIDTH / 2)
    for root, length, droop in _FEATHERS:
        out, down = across - root, logo.y + 0.5 - (_WHEEL_Y - 7.5)
        along = out * np.cos(droop) + down * np.sin(droop)
        aside = down * np.cos(droop) - out * np.sin(droop)
        feather = (abs(2 * along / length - 1) ** 3 + (aside / 2.7) ** 2 < 1) & (down > -2)
        logo.fill(grown(feather), 0)
        logo.fill(shifted(grown(feather), 0, 1), 0)
        logo.fill(feather, 4)
        logo.fill(feather & shifted(feather, 0, -1), 6)
        logo.fill(feather & (aside < 0) & (along > length / 3), 7)


def _wheel(logo: Canvas) -> None:
    x = _WIDTH / 2
    across, down = logo.x + 0.5 - x, logo.y + 0.5 - _WHEEL_Y
    reach = np.hypot(across, down)
    logo.fill(reach < _WHEEL_RADIUS + 1, 0)
    logo.fill(reach < _WHEEL_RADIUS - 1, 7)
    logo.fill((reach < _WHEEL_RADIUS - 1) & (across + down > 5), 5)
    logo.fill(reach < _WHEEL_RADIUS - 3, 0)
    off_spoke = reach * abs(np.sin(np.arctan2(down, across) * 6)) / 6
    logo.fill((reach < _WHEEL_RADIUS - 4) & (off_spoke < 0.5), 5)
    logo.fill(reach < 3.6, 7)
    logo.fill(reach < 1.5, 1)


def _glinting(logo: Canvas, faces: Mask, step: int) -> Canvas:
    """A broad streak and a thin one cross the letters, and a star runs along their tops."""
    frame = logo.copy()
    x = 44 + 46 * step
    lead = logo.x + (logo.y - _WORD_TOP) // 2 - x
    streaks = (abs(lead) < 12) | (abs(lead + 19) < 3)
    frame.fill(streaks & grown(faces) & ~faces, 4)
    frame.fill(streaks & faces, 7)
    size = 9 if step % 2 else 7
    star = np.sqrt(abs(logo.x - x)) + np.sqrt(abs(logo.y - _RAIL_TOP - 8)) <= np.sqrt(size) + 0.1
    frame.fill(grown(star), 1)
    frame.fill(star, 7)
    return frame
