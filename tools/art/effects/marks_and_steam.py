"""The marks that aim a down-shot, and the puffs of steam and soot that a hero gives off."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown
from tools.art.drawing.shapes import fill_outlined, star
from tools.art.drawing.smoke import Shades, paint_lump
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _MIDDLE = 40, 20
_CENTRE = (_MIDDLE, _MIDDLE)

_LOADED = """
    77......77
    777....777
    .777..777.
    ..777777..
    7..7777..7
    77..77..77
    .77....77.
    ..77..77..
    ...7777...
    ....77....
"""
_TARGET = """
    7777777777
    7777777777
    .77777777.
    ..777777..
    ...7777...
    ....77....
"""
_TAKE = """
    ...7777...
    ...7777...
    ...7777...
    ...7777...
    7777777777
    .77777777.
    ..777777..
    ...7777...
    ....77....
"""
_ARMOURED = """
    00....00
    000..000
    .000000.
    ..0000..
    ..0000..
    .000000.
    000..000
    00....00
"""


def _mark(grid: str, edge: int = 0, down: int = 0) -> Canvas:
    frame = Canvas.from_text(grid).centred_in(_SIZE).cut(0, -down, _SIZE, _SIZE)
    frame.outline(edge)
    return frame


def _cut_here(spread: int) -> Canvas:
    """A diamond that pulses round a coupling."""
    frame = Canvas(_SIZE, _SIZE)
    across, up = abs(frame.x + 0.5 - _MIDDLE), abs(frame.y + 0.5 - _MIDDLE)
    fill_outlined(frame, abs(across + up - 12 - spread) < 1.6)
    return frame


def _badge(radius: float, turn: int) -> Canvas:
    """The chain's count is written on it."""
    frame = Canvas(_SIZE, _SIZE)
    shape = star(frame, _CENTRE, [(a + turn, radius) for a in range(0, 360, 36)], radius * 0.62)
    frame.fill(grown(shape), 7)
    frame.fill(shape, 0)
    return frame


def _puff(radii: tuple[float, ...], shades: Shades, edge: int) -> list[Canvas]:
    """Long and lumpy, since anything small and round might be a coin."""
    frames = [Canvas(_SIZE, _SIZE) for _ in radii]
    for age, (frame, radius) in enumerate(zip(frames, radii, strict=True)):
        for right, down, size in (
            (-1.5, 0.3, 0.55),
            (-0.7, -0.3, 0.8),
            (1.1, 0.4, 0.65),
            (0.2, 0, 1),
        ):
            centre = _MIDDLE + right * (radius + age / 2), _MIDDLE + down * radius
            paint_lump(frame, centre, radius * size, shades)
        frame.outline(edge)
    return frames


def draw() -> None:
    marks = {
        "loaded": [_mark(_LOADED)],
        "target": [_mark(_TARGET, down=down) for down in (0, -1, -2, -1)],
        "take": [_mark(_TAKE, down=down) for down in (0, -1, -2, -1)],
        "armoured": [_mark(_ARMOURED, edge=7, down=-2)],
        "coupling": [_cut_here(spread) for spread in (0, 1, 2, 1)],
        "chain": [_badge(18, 18), _badge(16, 9), _badge(14, 0)],
    }
    save_sheet("marks", marks, _CENTRE)
    puffs = {
        "small": _puff((2, 3, 3.6, 3.6, 2.8, 1.8), (4, 5, 6), 2),
        "large": _puff((2.4, 4, 5.2, 5.8, 5.2, 3.8, 2), (4, 5, 6), 2),
        "soot": _puff((2.4, 3.2, 3.4, 2.8, 1.8), (1, 2, 3), 1),
    }
    save_sheet("steam", puffs, _CENTRE)
