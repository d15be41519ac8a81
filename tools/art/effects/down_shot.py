"""The down-shot: its column, which is as long and wide as the rules' own, and its bursts."""

import numpy as np

from monorail.rules.systems.hero.down_shot import HALF_WIDTH, RANGE
from monorail.rules.units import SUBPIXELS
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown_by
from tools.art.drawing.shapes import bar, fill_outlined, spike, star, towards, twinkle
from tools.art.drawing.sprite_sheet import save_sheet

_LENGTH, _HALF = RANGE // SUBPIXELS, HALF_WIDTH // SUBPIXELS
_COLUMN_SIZE, _AXIS = (2 * _HALF + 8, _LENGTH + 2), _HALF + 4
_FLARE = 22  # it is this far from the muzzle before it is at its full width
_SIZE, _MIDDLE = 72, 36
_CENTRE = (_MIDDLE, _MIDDLE)
# The pellets' tracks: the share of the half width that each is from the axis, and of the length.
_PELLETS = ((-0.9, 0.93), (0.9, 0.9), (-0.45, 0.97), (0.45, 0.95), (0, 1))


def _spread(frame: Canvas) -> np.ndarray:
    """The share of the full width that the column has at each pixel's height."""
    return np.minimum(0.2 + 0.8 * frame.y / _FLARE, 1)


def _flame(share: float) -> Canvas:
    """Barbed like a row of arrowheads, so that even a still picture points down."""
    frame = Canvas(*_COLUMN_SIZE)
    across = abs(frame.x + 0.5 - _AXIS)
    barbs = (frame.y - _FLARE) % 15 / 15 * 3.5 * (frame.y > _FLARE)
    half = ((_HALF - 2) * _spread(frame) - barbs) * share
    body = (across < half) & (frame.y > 1) & (frame.y + across * 0.7 < _LENGTH - 1)
    frame.fill(grown_by(body, 2), 0)
    frame.fill(body, 7)
    frame.fill(body & (across > half - 2.5 * share), 6)
    chevrons = ((frame.y + across) % 15 < 2) & (frame.y > _FLARE - 6)
    frame.fill(body & chevrons & (across < half - 2), 4)
    return frame


def _tracks(frame: Canvas, start: float, thickness: float) -> Mask:
    """Each thickens towards its pellet. `start` is the share of its length that has faded."""
    shape = np.zeros_like(frame.drawn)
    for n, (side, reach) in enumerate(_PELLETS):
        tail, head = _LENGTH * (start + 0.04 * (n % 3)), (_LENGTH - 2) * reach
        off = abs(frame.x + 0.5 - _AXIS - side * _HALF * _spread(frame) + 0.01)
        shape |= (
            (off < 0.55 + thickness * (frame.y > head - 14)) & (frame.y > tail) & (frame.y < head)
        )
    return shape


def _buckshot(start: float, thickness: float, edge: int) -> Canvas:
    frame = Canvas(*_COLUMN_SIZE)
    fill_outlined(frame, _tracks(frame, start, thickness), edge=edge)
    return frame


def _embers(age: int) -> Canvas:
    """The flame's barbs, which fall on alone."""
    frame = Canvas(*_COLUMN_SIZE)
    across = abs(frame.x + 0.5 - _AXIS)
    barbs = ((frame.y + across - 4 * age) % 15 < 3 - age) & (across < 9 - 2 * age)
    fill_outlined(frame, barbs & (abs(frame.y + across - 68) < 43 - 4 * age), edge=1 + age)
    return frame


def _blank(count: int) -> list[Canvas]:
    return [Canvas(_SIZE, _SIZE) for _ in range(count)]


def _muzzle() -> list[Canvas]:
    """Nothing of it is above the muzzle, where the hero is."""
    flash, flare = frames = _blank(2)
    heart = towards(_CENTRE, 270, 5)
    rays = [(270, 17), (228, 15), (312, 15), (188, 19), (352, 19)]
    fill_outlined(flash, star(flash, heart, rays, 3.6))
    for degrees in (190, 350, 225, 315):
        fill_outlined(flare, spike(flare, towards(heart, degrees, 19), degrees + 180, 9, 1.8))
    return frames


def _ring(frame: Canvas, radius: float, thickness: float) -> Mask:
    """Level, and so seen as a flat ellipse."""
    outer = frame.ellipse(*_CENTRE, radius, radius / 4 + 1)
    return outer & ~frame.ellipse(
        _MIDDLE, _MIDDLE - 0.6, radius - 2 * thickness, radius / 4 + 1 - thickness
    )


def _impact(reach: int) -> list[Canvas]:
    """It spreads sideways, which leaves in view both the hero above and the victim below."""
    flash, bloom, *ripples = frames = _blank(5)
    rays = [(0, reach), (180, reach), (24, reach * 0.8), (156, reach * 0.8), (55, 15), (125, 15)]
    rays += [(-20, reach * 0.55), (200, reach * 0.55)]
    backing = [(degrees + 10 * (1 if degrees < 90 else -1), length + 2) for degrees, length in rays]
    flash.fill(star(flash, _CENTRE, backing, 6), 0)
    fill_outlined(flash, star(flash, _CENTRE, rays, 5))
    fill_outlined(bloom, _ring(bloom, reach * 0.75, 2.6))
    for age, ripple in enumerate(ripples):
        radius = reach * (0.9 + 0.08 * age)
        ring = _ring(ripple, radius, 1.8 - 0.4 * age)
        fill_outlined(ripple, ring & (abs(ripple.x - _MIDDLE) > radius * 0.4 * age), edge=age)
    for age, frame in enumerate(frames[1:4]):
        for degrees in (25, 50, 130, 155):
            head = towards(_CENTRE, degrees, reach * (0.75 + 0.15 * age))
            fill_outlined(frame, spike(frame, head, degrees + 180, 8 - 3 * age, 1.8 - 0.3 * age))
    return frames


def _glance() -> list[Canvas]:
    """Black where a hit is white, with the shot thrown back up to each side."""
    frames = _blank(5)
    for age, frame in enumerate(frames):
        for degrees in (28, 52, 128, 152):
            head = towards(_CENTRE, degrees, (20 + 3.5 * age) * (1 if degrees % 100 == 28 else 0.9))
            fill_outlined(frame, spike(frame, head, degrees + 180, 13 - 3 * age, 1.7 - age / 6))
    for frame, arm in zip(frames, (8, 7, 5), strict=False):
        cross = [
            bar(frame, towards(_CENTRE, a, arm), towards(_CENTRE, a, -arm), 2.2) for a in (45, 135)
        ]
        fill_outlined(frame, cross[0] | cross[1], 0, 7)
    return frames


def _click() -> list[Canvas]:
    """The strokes of a muzzle flash, with no flash in them."""
    frames = _blank(4)
    for age, frame in enumerate(frames):
        for degrees in (200, 245, 295, 340):
            start = towards(_CENTRE, degrees, 8 + 2 * age)
            fill_outlined(frame, bar(frame, start, towards(start, degrees, 5 - age), 1))
    return frames


def _shock() -> list[Canvas]:
    """The front of the jolt, which runs along the underframes."""
    frames = _blank(2)
    for n, frame in enumerate(frames):
        for behind, radius, thickness in ((0, 17, 5), (11, 13, 3.5), (20, 9 + n, 2.5)):
            x = _MIDDLE - behind - radius * 0.6
            bow = frame.ellipse(x, _MIDDLE, radius * 0.6, radius)
            bow &= ~frame.ellipse(x - thickness, _MIDDLE, radius * 0.6, radius + 1)
            fill_outlined(frame, bow & (frame.x > x))
    return frames


def _dizzy() -> list[Canvas]:
    """Three stars go round a head, larger as they pass in front."""
    frames = _blank(6)
    for n, frame in enumerate(frames):
        for degrees in range(20 * n, 20 * n + 360, 120):
            x, y = towards((0, 0), degrees, 11)
            spot = round(_MIDDLE + x), round(_MIDDLE + y / 3)
            fill_outlined(frame, twinkle(frame, *spot, 3 if y > 0 else 2))
    return frames


def draw() -> None:
    columns = {
        "hit": [_flame(1), _flame(0.5), _embers(0), _embers(1)],
        "miss": [_buckshot(0, 0.7, 0), _buckshot(0.3, 0.5, 1), _buckshot(0.65, 0, 3)],
    }
    save_sheet("down_shot_column", columns, (_AXIS, 0))
    bursts = {
        "muzzle": _muzzle(),
        "impact": _impact(24),
        "impact_large": _impact(32),
        "glance": _glance(),
        "click": _click(),
        "shock": _shock(),
        "dizzy": _dizzy(),
    }
    save_sheet("down_shot", bursts, _CENTRE)
