"""The engine's loose parts: its one eye, its rubber stamp, and what flies off it."""

from math import cos, sin

from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.bosses.creditor import goods
from tools.art.bosses.creditor.ironwork import ARMOUR, BRASS, IRON, STEEL, gear, letters, plate
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.sprite_sheet import save_sheet

SIZE, ORIGIN = (72, 72), (36, 36)
LENS = 15


def draw() -> None:
    rows = {
        "glare": [_eye((6, -2), 4, lid=7)],
        "greed": [_eye((5, -2), 0, lid=18), _eye((6, -3), 0, lid=18)],
        "squint": [_eye((6, -4), 3, lid=-1)],
        "shock": [_eye((2 * cos(n * 1.57), 2 * sin(n * 1.57)), 2, lid=22) for n in range(4)],
        "stamp": [_stamp()],
        "print": [_print()],
        "plate": [_plate().turned((0, 0), n * 45) for n in range(8)],
        "cog": [_cog(n / 4) for n in range(4)],
        "down": [_down(n) for n in range(4)],
        "note": [_note()],
        "drip": [_drip()],
    }
    save_sheet("creditor_parts", rows, ORIGIN)


def _canvas() -> BossCanvas:
    return BossCanvas(SIZE, ORIGIN)


def _eye(pupil: tuple[float, float], radius: int, lid: int) -> BossCanvas:
    """A headlamp. With no pupil it has a dollar sign. The lid comes down to that height."""
    c = _canvas()
    c.emboss(c.disc((0, 0), LENS + 5), BRASS)
    c.fill(c.disc((0, 0), LENS + 1.2), 0)
    c.fill(c.disc((0, 0), LENS), 5)
    c.fill(c.disc((1, 1), LENS - 2), 7)
    x, up = pupil
    if radius:
        c.fill(c.disc(pupil, radius, radius * 1.5), 0)
    else:
        bends = ((4, 4), (0, 6), (-4, 4), (-3, 1), (3, -1), (4, -4), (0, -6), (-4, -4))
        c.fill(c.path(*((x + dx, up + dy) for dx, dy in bends), width=2), 0)
        c.fill(c.path((x, up + 9), (x, up - 9)), 0)
    slant = 0.42 if lid < LENS else -0.1
    c.emboss(c.disc((0, 0), LENS + 4) & (c.up > lid - c.ahead * slant), ARMOUR)
    c.emboss(c.path((-23, lid + 23 * slant + 2), (24, lid - 24 * slant + 2), width=6), (1, 3, 5))
    return c


def _stamp() -> BossCanvas:
    """Its face is 32 px below the origin."""
    c = _canvas()
    c.emboss(c.span(-4, 4, -10, 12) | c.disc((0, -9), 10, 5), IRON)
    c.emboss(c.disc((0, 18), 13, 11), IRON)
    c.fill(c.disc((5, 22), 3, 2), 5)
    c.emboss(c.span(-25, 25, -32, -28), (0, 0, 1))
    c.emboss(c.span(-27, 27, -27, -12), ARMOUR)
    letters(c, "SEIZED", 0, -16, 7)
    c.add_rim()
    c.outline(0)
    return c


def _print() -> BossCanvas:
    c = _canvas()
    c.fill(c.span(-26, 26, -8, 8), 6)
    c.fill(c.span(-24, 24, -6, 6) & ~c.span(-23, 23, -5, 5), 0)
    letters(c, "SEIZED", 0, 3, 1)
    c.fill(c.span(-22, 22, -4, 4) & (c.tones == 0), 6)
    return c


def _plate() -> BossCanvas:
    c = _canvas()
    plate(c, c.shape([(-24, -13), (22, -15), (25, 13), (-20, 14)]))
    c.fill(c.disc((25, 13), 8), CLEAR)
    return c


def _cog(turn: float) -> BossCanvas:
    c = _canvas()
    gear(c, (0, 0), 11, turn)
    return c


def _down(frame: int) -> BossCanvas:
    """A small feather, rocking."""
    c, tilt = _canvas(), (-3, 0, 3, 0)[frame]
    c.fill(c.stroke([(-5, tilt), (0, -1), (5, -tilt)], [1, 2.4, 1]), 7)
    c.outline(4)
    return c


def _note() -> BossCanvas:
    c = _canvas()
    goods.note(c)
    c.outline(6)
    return c


def _drip() -> BossCanvas:
    c = _canvas()
    c.emboss(c.disc((0, 0), 4) | c.shape([(-3, 2), (3, 2), (0, 10)]), (0, 0, STEEL[0]))
    return c
