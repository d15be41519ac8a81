"""The ranks of a stampede, the dust that hooves raise, and the bull who is a springboard."""

from math import cos, sin, tau
from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures.longhorn import BACK, Hide, longhorn
from tools.art.figures.rig.figure_canvas import FigureCanvas

_SIZE, _ORIGIN = (96, 64), (44, 62)
_STRIDE = 6
_BULL = 60  # the height of his back

_RANKS = {
    "farthest": (0.55, Hide(4, 4, 5, 4)),
    "far": (0.72, Hide(3, 3, 5, 3)),
    "behind": (0.88, Hide(3, 3, 5, 2)),
    "near": (1.0, Hide(1, 2, 5, 0)),
    "nearest": (1.12, Hide(1, 1, 4, 0)),
}


def _rank(scale: float, hide: Hide) -> list[FigureCanvas]:
    frames = [FigureCanvas(_SIZE, (_ORIGIN[0] - 2, _ORIGIN[1])) for _ in range(_STRIDE)]
    for step, frame in enumerate(frames):
        longhorn(frame, 0, step / _STRIDE, scale, hide)
    return frames


def _bull(stride: float, kick: float) -> FigureCanvas:
    """His origin is on his back, where the springboard is."""
    frame = FigureCanvas((176, 128), (80, 126))
    longhorn(frame, 8, stride, _BULL / BACK, Hide(2, 3, 7, 0, patch=1), kick)
    if not kick:
        tip = _BULL + 26 + round(2 * sin(tau * stride))
        arrow = frame.span(-2, 2, tip - 15, tip - 6)
        arrow |= (abs(frame.ahead) <= tip - frame.up) & (frame.up > tip - 8)
        fill_outlined(frame, arrow)
    return frame


def _cloud(width: int, height: int, seed: int, turn: float) -> Canvas:
    c, rng = Canvas(width, height), Random(seed)
    for _ in range(9):
        radius, phase = height * rng.uniform(0.16, 0.26), tau * (rng.random() + turn)
        x = rng.uniform(radius + 3, width - radius - 3) + 2 * cos(phase)
        y = rng.uniform(radius + 3, height - radius) + 2 * sin(phase)
        c.fill(c.ellipse(x, y, radius), 5)
    return c


def _puff(age: int) -> Canvas:
    c = Canvas(24, 20)
    for x, y, radius in ((9, 16 - age, 2 + age), (15, 17 - age // 2, 2 + age * 0.6)):
        c.fill(c.ellipse(x, y, radius) & ~c.ellipse(x + 2, y + 2, max(age * 2.4 - 4, 0.1)), 5)
    return c


def draw() -> None:
    save_sheet("herd", {row: _rank(*looks) for row, looks in _RANKS.items()}, _ORIGIN)
    billows = [_cloud(150, 84, 5, step / 4) for step in range(4)]
    save_sheet("herd_dust", {"billow": billows}, (75, 84))
    save_sheet("hoof_dust", {"puff": [_puff(age) for age in range(5)]}, (12, 20))
    bull = {
        "unused": [_bull(step / _STRIDE, 0) for step in range(_STRIDE)],
        "sprung": [_bull(0.1, kick) for kick in (0.7, 1, 0.9, 0.5, 0.2)],
    }
    save_sheet("bull", bull, (80, 126 - _BULL - 2))
