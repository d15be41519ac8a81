"""The balloon of the third phase, blown up far too large, and what comes through its crown."""

from dataclasses import replace
from math import sin, tau

import numpy as np

from monorail.rules.bosses import balloon_envelope as envelope
from monorail.rules.units import SUBPIXELS
from tools.art.bosses import balloon
from tools.art.bosses.balloon import Look
from tools.art.bosses.boss_canvas import IRON, ORIGIN, BossCanvas
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, grown_by, shifted
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures.rig.figure_canvas import INK
from tools.art.props.log_and_saw import loose_log

_SIZE, _ORIGIN = (272, 216), (148, 204)
_MOUTH = 44
_WIDE, _DOME = envelope.HALF_WIDTH / SUBPIXELS, envelope.DOME / SUBPIXELS
_BELOW = envelope.EQUATOR / SUBPIXELS - balloon.DOORS_HANG - _MOUTH
_PATCHES = ((-0.72, 0.3, 3), (0.3, 0.72, 4), (-0.3, 0.68, 2), (0.76, 0.22, 3), (-0.58, -0.05, 4))


class _Envelope(BossCanvas):
    """`u` and `v` run from -1 to 1 across it and up it, whatever its size."""

    def __init__(self, size: float, look: Look) -> None:
        super().__init__(_SIZE, _ORIGIN)
        self.scale, self.wide = size, _WIDE * size + look.swell
        self.equator = _MOUTH + _BELOW * size
        rise = self.up - self.equator
        self.u = self.ahead / self.wide
        self.v = rise / np.where(rise > 0, _DOME * size, _BELOW * size)

    def spot(self, u: float, v: float) -> tuple[float, float]:
        return u * self.wide, self.equator + v * self.scale * (_DOME if v > 0 else _BELOW)

    def blob(self, u: float, v: float, radius: float, tall: float | None = None) -> Mask:
        return self.disc(self.spot(u, v), radius * self.scale, (tall or radius) * self.scale)


def _silk(c: _Envelope) -> Mask:
    round_part = np.sqrt(np.clip(1 - c.v**2, 0, 1))
    straight = 1 + c.v * (1 - 10 / c.wide)
    half = np.where(c.v > 0, round_part, (np.maximum(round_part, straight) + straight) / 2)
    silk: Mask = (abs(c.u) <= half) & (abs(c.v) <= 1)
    longitude = np.arcsin(np.clip(c.u / np.maximum(half, 0.01), -1, 1))
    gore = np.floor(longitude * 3.6 + 0.5).astype(int) % 2
    light = np.hypot(c.u - 0.35, c.v - 0.5) + 0.05 * c.dither(0.5)
    c.fill(grown(silk), INK)
    c.tones[silk] = (gore + (light < 1.15) + (light < 0.4))[silk]
    for u, v, tone in _PATCHES:
        (x, up), reach = c.spot(u, v), round(9 * c.scale)
        patch = (abs(c.ahead - x) < reach) & (abs(c.up - up) < reach * 0.7) & silk
        c.emboss(patch, (tone - 1, tone - 1, tone))
        c.fill(grown(patch) & ~patch & silk & ((c.x + c.y) % 3 == 0), 6)
    return silk


def _netting(c: _Envelope, silk: Mask) -> None:
    """Only round its sides, which is where it is climbed."""
    inner = silk & ~grown_by(~silk, round(17 * c.scale))
    mesh = ((c.ahead + c.up) % 9 == 0) | ((c.ahead - c.up) % 9 == 0)
    edge = silk & ~inner & (c.v < 0.72)
    c.fill(edge & (mesh | grown(inner)), 4)


def _bandana(c: _Envelope, silk: Mask, wind: float) -> None:
    top = -0.2 + (c.u - 0.15) ** 2 * 0.12 + np.maximum(0.07 - abs(c.u - 0.2) * 0.5, 0)
    cloth = silk & (c.v <= top) & (c.v >= -0.93 + abs(c.u - 0.1) * 0.62)
    c.emboss(cloth, (2, 3, 5))
    c.fill(cloth & (c.tones == 3) & ~c.blob(0.4, -0.1, 92, 56), 2)
    for fold in (((-0.8, -0.2), (-0.4, -0.42), (0, -0.5)), ((0.85, -0.22), (0.55, -0.42))):
        c.fill(c.path(*(c.spot(*at) for at in fold), width=2) & cloth, 1)
    pitch = max(round(14 * c.scale), 6)
    across = (c.ahead + c.up // pitch * (pitch // 2)) % pitch - pitch / 2
    spots = np.hypot(across, c.up % pitch - pitch / 2) < 0.6 + 1.8 * c.scale
    c.fill(spots & cloth & shifted(cloth, 0, 3) & shifted(cloth, 0, -3), 5)
    x, up = c.spot(-0.97, -0.1)
    for droop, length in ((0, 36), (0.4, 28)):
        steps = range(round(length * c.scale))
        wave = [(x - n, up - n * droop + n / 6 * sin(tau * (n / 26 - wind))) for n in steps]
        c.emboss(c.path(*wave, width=2 + round(3 * c.scale)), (3, 3, 4))
    c.emboss(c.blob(-0.97, -0.1, 7), (2, 3, 5))


def _eyes(c: _Envelope, eyes: str) -> None:
    for u, inwards in ((-0.16, 1), (0.46, -1)):
        (x, up), reach = c.spot(u, 0.16), 12 * c.scale
        if eyes == "shut":
            cross = c.path((x - reach, up + reach), (x + reach, up - reach), width=5)
            cross |= c.path((x - reach, up - reach), (x + reach, up + reach), width=5)
            c.emboss(cross, (5, 6, 6))
            continue
        lid = c.up < up + 9 * c.scale - (c.ahead - x) * inwards * 0.45
        white = c.blob(u, 0.16, 18, 18) if eyes == "wide" else c.blob(u, 0.16, 21, 16) & lid
        c.emboss(white, (5, 6, 6))
        gaze = -0.02 if eyes == "glare" else 0.26
        c.fill(white & c.blob(u + 0.04 * inwards, gaze + 0.04, 4 if eyes == "wide" else 7), INK)
        if eyes != "wide":
            c.fill(grown(shifted(white, 0, -3)) & ~lid, INK)


def _frame(look: Look, size: float = 1) -> Canvas:
    c = _Envelope(size, look)
    silk = _silk(c)
    _bandana(c, silk, look.wind)
    _netting(c, silk)
    _eyes(c, look.eyes)
    c.emboss(c.span(-11, 11, _MOUTH - 2, _MOUTH), IRON)
    c.add_rim()
    for row in range(c.height):  # the crown stays put, because a hero may be on it
        c.tones[row] = np.roll(c.tones[row], round(look.lean * max(1 - abs(c.v[row, 0]), 0)))
    whole = BossCanvas(_SIZE, _ORIGIN)
    for side in (-1, 1):
        for u, v in ((0.42, -0.78), (0.28, -0.9)):
            rope = whole.path((side * 20, 21), c.spot(side * u, v))
            whole.fill(shifted(rope, side, 0), 7)
            whole.fill(rope, INK)
    whole.paste(c, 0, 0)
    basket = balloon.frame(look, torn=True, envelope=False)
    whole.paste(basket, _ORIGIN[0] - ORIGIN[0], _ORIGIN[1] - ORIGIN[1])
    return whole


def _rows() -> dict[str, list[Canvas]]:
    looks = balloon.animations()
    rows = {name: [_frame(look) for look in each[::2]] for name, each in looks.items()}
    stoking, scared = looks["stoke"], looks["burst"]
    rows["hurt"] = [_frame(look, 0.42) for look in looks["hurt"]]
    sizes = (0.5, 0.68, 0.62, 0.86, 0.8, 1.0)
    rows["swell"] = [_frame(stoking[n % 4], size) for n, size in enumerate(sizes)]
    rows["prod"] = [_frame(replace(look, eyes="up", hatch=False)) for look in stoking[::2]]
    rows["patch"] = [_frame(replace(look, eyes="wide")) for look in looks["hurt"][1::2]]
    rows["lean"] = [_frame(replace(look, lean=12, dip=-3)) for look in looks["move"][::2]]
    sizes = (0.85, 0.7, 0.57, 0.46, 0.36, 0.31)
    rows["careen"] = [
        _frame(replace(scared[n % 4], lean=8 * (-1) ** n, swell=4 * (-1) ** n), size)
        for n, size in enumerate(sizes)
    ]
    return rows


def _part() -> BossCanvas:
    return BossCanvas((64, 100), (32, 88))


def _bulge(height: int) -> Canvas:
    """The silk, tented on the pike's point."""
    c = _part()
    tent = (c.up < height * np.exp(-abs(c.ahead) / 6.0)) & (abs(c.ahead) < 18) & (c.up > -10)
    c.emboss(tent, (1, 2, 4))
    c.add_rim()
    for side in (-1, 0, 1):
        start = side * 8, height + 6 - 3 * abs(side)
        c.emboss(c.path(start, (side * 13, start[1] + 6), width=2), (7, 7, 7))
    return c


def _pike(height: int) -> Canvas:
    c = _part()
    c.emboss(c.span(-1, 1, -10, height - 16), (1, 2, 3))
    head = c.shape([(0, height), (6, height - 16), (0, height - 22), (-6, height - 16)])
    barb = c.path((0, height - 26), (8, height - 28), (10, height - 35), width=3)
    c.emboss(head | barb, (0, 1, 4))
    c.add_rim()
    return c


def _patch(turn: float) -> Canvas:
    """A blister under crossed plasters."""
    c, swell = _part(), round(1.5 * sin(tau * turn))
    c.emboss(c.disc((0, 0), 21 - swell, 17 + swell), (0, 0, 0))
    c.emboss(c.disc((0, 0), 19 - swell, 15 + swell), (6, 7, 7))
    for side in (-1, 1):
        c.emboss(c.path((side * 7, 2), (-side * 7, 10 + swell), width=3), (0, 1, 1))
    c.steam((12, 8), (12, 22), turn)
    return c


def draw() -> None:
    save_sheet("balloon_3", _rows(), (_ORIGIN[0], _ORIGIN[1] + balloon.DOORS_HANG))
    slung = _part()
    slung.paste(loose_log(), 17, 58)
    slung.add_rim()
    parts: dict[str, list[Canvas]] = {
        "bulge": [_bulge(height) for height in (13, 17, 20, 17)],
        "pike": [_pike(height) for height in (80, 78, 80, 76)],
        "patch": [_patch(n / 6) for n in range(6)],
        "sling": [slung],
    }
    save_sheet("balloon_parts", parts, (32, 88))
