"""The HUD's pressure gauge, with a frame for each position of its needle."""

import numpy as np

from monorail.rules.systems.hero.steam import FULL_STEAM
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined, spike
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _CENTRE, _RADIUS = (48, 42), (24, 21), 19
_STEPS_PER_NOTCH = 8
_EMPTY, _SWEEP = 220, 260  # degrees: where the needle rests, and how far round it goes


def _gauge(notches: float) -> Canvas:
    frame = Canvas(*_SIZE)
    x, y = _CENTRE
    fill_outlined(frame, frame.box(x - 5, 0, 10, 3), 4)  # the pipe that it hangs from
    case = frame.ellipse(x, y, _RADIUS)
    fill_outlined(frame, case, 6)
    frame.fill(case & ~shifted(case, 1, -2), 4)
    frame.fill(frame.ellipse(x, y, _RADIUS - 2), 0)
    degrees = np.degrees(np.arctan2(y - frame.y - 0.5, frame.x + 0.5 - x))
    reading = (_EMPTY - degrees) % 360 / _SWEEP * FULL_STEAM
    # The scale widens as it goes round, and has a gap between notches.
    scale = frame.ellipse(x, y, _RADIUS - 3.5) & (reading < FULL_STEAM)
    scale &= np.hypot(frame.x + 0.5 - x, frame.y + 0.5 - y) > _RADIUS - 7 - reading
    scale &= abs(reading % 1 - 0.5) < 0.43
    frame.fill(scale, 2)
    frame.fill(scale & (reading < np.ceil(notches)), 4)
    frame.fill(scale & (reading < notches), 7)
    needle = spike(frame, _CENTRE, _EMPTY - _SWEEP * notches / FULL_STEAM, _RADIUS - 5, 2)
    fill_outlined(frame, needle | frame.ellipse(x, y, 3), 7 if notches else 4)
    frame.fill(frame.ellipse(x, y, 1), 0)
    return frame


def draw() -> None:
    steps = range(FULL_STEAM * _STEPS_PER_NOTCH + 1)
    frames = [_gauge(step / _STEPS_PER_NOTCH) for step in steps]
    save_sheet("gauge", {"needle": frames}, (_CENTRE[0], 0))
