"""The title logo: the word is a viaduct, with a train on top and a winged wheel in its arch."""

import math

import numpy as np

from tools.art.canvas import Canvas, Mask, grown, shifted
from tools.art.lettering import logo_train, wordmark
from tools.art.sheet import save_sheet

_WIDTH, _HEIGHT = 396, 124
_RAIL_TOP = 36
_WORD_TOP = _RAIL_TOP + 9
_WHEEL_Y, _WHEEL_RADIUS = 108.5, 13.5
_SHINE_FRAMES = 8


def draw() -> None:
    logo = Canvas(_WIDTH, _HEIGHT)
    _backboard(logo)
    faces = wordmark.paint(logo, _WORD_TOP)
    _rail(logo)
    _wings(logo)
    _wheel(logo)
    logo_train.paint(logo, _WIDTH - 40, _RAIL_TOP)
    shine = [_glinting(logo, faces, step) for step in range(_SHINE_FRAMES)]
    save_sheet("logo", {"still": [logo], "shine": shine}, origin=(_WIDTH // 2, _HEIGHT // 2))


def _backboard(logo: Canvas) -> None:
    across = abs(logo.x + 0.5 - _WIDTH / 2)
    board = (across < wordmark.WIDTH / 2) & (logo.y > _RAIL_TOP)
    logo.fill(board & (logo.y < wordmark.foot(logo, _WORD_TOP) + 4), 0)


def _rail(logo: Canvas) -> None:
    for row, tone in enumerate((0, 7, 5, 0, 2, 2, 4, 0)):
        logo.rect(4, _RAIL_TOP + row, _WIDTH - 8, 1, tone)
    for x in range(12, _WIDTH - 8, 12):
        logo.rect(x, _RAIL_TOP + 4, 1, 1, 6)


def _wings(logo: Canvas) -> None:
    """Rows of feathers that follow the arch, the longest on top."""
    across = abs(logo.x + 0.5 - _WIDTH / 2)
    below = logo.y - wordmark.foot(logo, _WORD_TOP) - 8
    for row, length in reversed(list(enumerate((112, 88, 66, 46)))):
        down = below - 4 * row
        feather = (down >= 0) & (down < 3) & (across < length - 3 * down)
        logo.fill(grown(grown(feather)), 0)
        logo.fill(feather, 5)
        logo.fill(feather & (down < 2), 7)


def _wheel(logo: Canvas) -> None:
    x = _WIDTH / 2
    angle = np.arctan2(logo.y + 0.5 - _WHEEL_Y, logo.x + 0.5 - x)
    logo.fill(logo.ellipse(x, _WHEEL_Y, _WHEEL_RADIUS + 1), 0)
    logo.fill(logo.ellipse(x, _WHEEL_Y, _WHEEL_RADIUS - 1), 7)
    inside = logo.ellipse(x, _WHEEL_Y, _WHEEL_RADIUS - 3)
    logo.fill(inside, 0)
    logo.fill(inside & (np.cos(angle * 12) > math.cos(1)), 5)
    logo.fill(logo.ellipse(x, _WHEEL_Y, 3), 7)


def _glinting(logo: Canvas, faces: Mask, step: int) -> Canvas:
    frame = logo.cut(0, 0, _WIDTH, _HEIGHT)
    lead = logo.x + (logo.y - _WORD_TOP) // 2 - _WIDTH * (step + 1) // _SHINE_FRAMES
    frame.fill(faces & shifted(faces, 0, -1) & (abs(lead + 12) < 12), 7)
    return frame
