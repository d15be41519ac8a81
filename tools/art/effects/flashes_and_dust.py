"""One-shot effects: muzzle flashes, hit sparks, dust, glints and the coupling's blast."""

from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.shapes import (
    bar,
    fill_outlined,
    quarter_turned,
    spike,
    star,
    towards,
    twinkle,
)
from tools.art.drawing.smoke import paint_ball, paint_lump
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 48
_MIDDLE = _SIZE // 2
_CENTRE = (_MIDDLE + 0.5, _MIDDLE + 0.5)
_DUST = (4, 5, 5)  # white is the hero's
_DUST_EDGE = 3
# The blast's smoke, back to front: (degrees, share of the spread, share of the radius).
_BILLOWS = (
    (95, 0.9, 1),
    (60, 1.1, 0.6),
    (140, 1.1, 0.7),
    (20, 0.9, 0.9),
    (170, 0.8, 0.95),
    (-15, 1.2, 0.5),
    (215, 1.1, 0.55),
    (80, 0.2, 0.75),
    (300, 0.8, 0.8),
    (262, 0.9, 0.55),
)


def _blank(count: int) -> list[Canvas]:
    return [Canvas(_SIZE, _SIZE) for _ in range(count)]


def _muzzle(way: int = 0) -> list[Canvas]:
    flash, flare, wisp = frames = _blank(3)
    heart = towards(_CENTRE, way, 4)
    rays = [(way, 13), (way + 50, 9), (way - 50, 9), (way + 180, 3)]
    fill_outlined(flash, star(flash, heart, rays, 2.8))
    rays = [(way, 8), (way + 180, 6), (way + 90, 3), (way + 270, 3)]
    fill_outlined(flare, star(flare, towards(_CENTRE, way, 9), rays, 1.8))
    paint_lump(wisp, towards((_MIDDLE, 23), way, 9), 2.6, _DUST)
    paint_lump(wisp, towards((_MIDDLE, 22), way, 14), 1.5, _DUST)
    wisp.outline(_DUST_EDGE)
    return frames


def _shards(canvas: Canvas, angles: range, distance: float, length: float, radius: float) -> None:
    """Sparks that have left the centre, blunt end first and every other one lagging."""
    for n, degrees in enumerate(angles):
        head = towards(_CENTRE, degrees, distance * (0.8 if n % 2 else 1))
        fill_outlined(canvas, spike(canvas, head, degrees + 180, length, radius))


def _hit() -> list[Canvas]:
    flash, bloom, shards, embers = frames = _blank(4)
    angles = range(15, 375, 45)
    fill_outlined(flash, star(flash, _CENTRE, [(a, 6 if a % 2 == 0 else 9) for a in angles], 4))
    fill_outlined(bloom, star(bloom, _CENTRE, [(a, 9 if a % 2 == 0 else 14) for a in angles], 4.6))
    bloom.fill(twinkle(bloom, _MIDDLE, _MIDDLE, 4), 0)
    _shards(shards, angles, 14, 6, 1.6)
    _shards(embers, angles, 17, 1, 1)
    return frames


def _wound() -> list[Canvas]:
    """Black rays round an empty middle, where the hero is flashing white."""
    flash, bloom, shards, embers = frames = _blank(4)
    for frame, start, radius in ((flash, 13, 2.8), (bloom, 17, 1.9)):
        for degrees in range(0, 360, 36):
            ray = spike(frame, towards(_CENTRE, degrees, start), degrees, 22 - start, radius)
            fill_outlined(frame, ray, 0, 3)
    _shards(shards, range(15, 375, 45), 21, 4, 1.4)
    _shards(embers, range(15, 375, 45), 22, 1, 0.9)
    return frames


def _ricochet() -> list[Canvas]:
    flash, sparks, embers = frames = _blank(3)
    fill_outlined(flash, twinkle(flash, _MIDDLE, _MIDDLE, 5))
    _shards(sparks, range(115, 250, 55), 9, 5, 1.2)
    _shards(embers, range(115, 250, 55), 13, 1, 0.9)
    return frames


def _kicked_up(canvas: Canvas, side: int, distance: float, lift: float, radius: float) -> None:
    x, y = _MIDDLE + side * distance, _MIDDLE - lift
    paint_lump(canvas, (x - side * radius * 1.3, y - radius * 0.4), radius * 0.65, _DUST)
    paint_lump(canvas, (x, y - radius * 0.8), radius, _DUST)


def _on_the_floor(frames: list[Canvas]) -> list[Canvas]:
    for frame in frames:
        frame.outline(_DUST_EDGE)
        frame.fill(frame.y >= _MIDDLE, CLEAR)
    return frames


def _dust() -> list[Canvas]:
    frames = _blank(5)
    stages = ((6, 0, 2.6), (10, 0, 3.8), (13, 1, 3.5), (15, 2, 2.4), (17, 4, 1.3))
    for frame, stage in zip(frames, stages, strict=True):
        for side in (-1, 1):
            _kicked_up(frame, side, *stage)
    return _on_the_floor(frames)


def _step() -> list[Canvas]:
    frames = _blank(4)
    stages = ((0, 0, 1.8), (2, 0, 2.8), (4, 2, 2.2), (6, 4, 1.2))
    for frame, stage in zip(frames, stages, strict=True):
        _kicked_up(frame, -1, *stage)
    return _on_the_floor(frames)


def _glint() -> list[Canvas]:
    frames = _blank(4)
    for frame, reach in zip(frames, (3, 9, 6, 2), strict=True):
        fill_outlined(frame, twinkle(frame, _MIDDLE, _MIDDLE, reach))
    return frames


def _sparkle() -> list[Canvas]:
    """It opens at once into a ring, so as not to hide the hero in the middle."""
    frames = _blank(5)
    stages = ((4, 0, 0), (0, 12, 2), (0, 16, 2), (0, 18, 1), (0, 18, 1))
    for age, (frame, (core, spread, reach)) in enumerate(zip(frames, stages, strict=True)):
        if core:
            fill_outlined(frame, twinkle(frame, _MIDDLE, _MIDDLE, core))
        for degrees in range(54, 414, 72) if reach else ():
            x, y = towards(_CENTRE, degrees + 8 * age, spread)
            fill_outlined(frame, twinkle(frame, int(x), int(y) - age, reach))
    return frames


def _blast() -> list[Canvas]:
    flash, bang, fireball, *smoke = frames = _blank(7)
    angles = range(10, 370, 36)
    fill_outlined(
        flash, star(flash, _CENTRE, [(a, 9 + 4 * (n % 2)) for n, a in enumerate(angles)], 6), 0, 7
    )
    fill_outlined(
        bang, star(bang, _CENTRE, [(a, 15 + 6 * (n % 2)) for n, a in enumerate(angles)], 9)
    )
    paint_ball(fireball, _CENTRE, 16, (6, 7, 7), roll=0)
    fireball.outline(0)
    _shards(fireball, range(20, 380, 72), 21, 5, 1.5)
    stages = ((10, 9, (3, 4, 5)), (13, 7.5, (2, 4, 5)), (15, 5, (2, 3, 4)), (17, 2.6, (3, 4, 4)))
    for age, (frame, (spread, radius, shades)) in enumerate(zip(smoke, stages, strict=True)):
        for degrees, reach, size in _BILLOWS:
            x, y = towards(_CENTRE, degrees, spread * reach)
            if radius * size > 1.6:
                paint_lump(frame, (x, y - age), radius * size, shades)
        frame.outline(age)
    for degrees in (40, 150):
        link = towards(_CENTRE, degrees, 18)
        fill_outlined(smoke[0], bar(smoke[0], link, towards(link, degrees + 60, 3), 1.2), 0, 7)
    return frames


def draw() -> None:
    rows = {
        "muzzle": _muzzle(),
        "muzzle_up": [quarter_turned(frame) for frame in _muzzle()],
        "hit": _hit(),
        "wound": _wound(),
        "ricochet": _ricochet(),
        "dust": _dust(),
        "step": _step(),
        "glint": _glint(),
        "sparkle": _sparkle(),
        "blast": _blast(),
        "muzzle_slanted": _muzzle(45),
    }
    save_sheet("bursts", rows, (_MIDDLE, _MIDDLE))
