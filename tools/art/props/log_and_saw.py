"""The loose log, seen end on, and the circular saw."""

from math import tau

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 40
_LOG_FRAMES, _SAW_FRAMES = 16, 4
_TEETH = 12


def log_end(diameter: int, turn: float = 0, wood: int = 4) -> Canvas:
    """Bark, rings, splits and a brand. `turn` is the share of a turn that it has made clockwise."""
    end, radius = Canvas(diameter, diameter), diameter / 2
    across, down = end.x + 0.5 - radius, end.y + 0.5 - radius
    reach, angle = np.hypot(across, down), np.arctan2(down, across) - tau * turn
    # The heart is off centre, so that the rings themselves are seen to turn.
    u, v = reach * np.cos(angle), reach * np.sin(angle)
    grain = np.hypot(u - radius * 0.14, v + radius * 0.08) + radius / 60 * np.sin(5 * angle)
    bark = 2.6 + diameter / 22 + 0.8 * np.sin(angle * (diameter // 4))
    face = reach < radius - bark
    end.fill(reach <= radius, 0)
    end.fill(reach <= radius - 1, 1)
    end.fill((reach <= radius - 1) & (np.sin(angle * (diameter // 4) + 1) > 0.3), 2)
    end.fill(face, wood + 1)
    end.fill(reach < radius - bark - 2, wood)
    end.fill((reach < radius - bark - 2) & (grain % (3.4 + diameter / 40) < 1.15), (wood + 2) // 2)
    end.fill(grain < 1.7, 1)
    for bearing, start, width in ((0.5, 0.2, 0.12), (2.7, 0.6, 0.09), (4.4, 0.66, 0.06)):
        aside = abs(reach * np.sin(angle - bearing))
        split = (np.cos(angle - bearing) > 0) & (aside < 0.45 + (reach - start * radius) * width)
        end.fill(split & (reach > start * radius) & (reach < radius - 1), 0)
    return end


def loose_log(turn: float = 0) -> Canvas:
    """Paler than any timber that is safe to stand on."""
    return log_end(30, turn, wood=6)


def _log(turn: float, nudge: int = 0, rim: bool = True) -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    frame.paste(loose_log(turn) if rim else log_end(30, turn), 5 + nudge, _SIZE - 31)
    if rim:
        frame.outline(7)
    return frame


def _saw(turn: float, sunk: bool) -> Canvas:
    """It turns by one tooth in all its frames. Its holes and glint show the speed."""
    frame = Canvas(_SIZE, _SIZE)
    across, down = frame.x + 0.5 - _SIZE / 2, frame.y + 0.5 - (_SIZE - 1 if sunk else _SIZE - 17)
    reach, angle = np.hypot(across, down), np.arctan2(down, across)
    tooth = (angle / tau * _TEETH + turn) % 1
    frame.fill(reach < 16.6 - 4.6 * tooth, 7)
    frame.fill(reach < 11, 0)
    frame.fill(reach < 10, 2)
    frame.fill((reach < 10) & (reach > 5) & ((angle / tau * 3 + turn) % 1 < 0.3), 5)
    frame.fill(reach < 4, 0)
    frame.fill(reach < 2, 6)
    frame.outline(0)
    return frame


def draw() -> None:
    turns = [n / _LOG_FRAMES for n in range(_LOG_FRAMES)]
    log = {
        "idle": [_log(0)],
        "rock": [_log(nudge / 60, nudge) for nudge in (-1, -2, 0, 2, 1, -1)],
        "roll": [_log(turn) for turn in turns],
        "dead": [_log(turn, rim=False) for turn in turns[::2]],
    }
    save_sheet("log", log, (_SIZE // 2, _SIZE - 1))
    saw = {
        row: [_saw(n / _SAW_FRAMES, sunk) for n in range(_SAW_FRAMES)]
        for row, sunk in (("unused", True), ("whole_unused", False))
    }
    save_sheet("saw", saw, (_SIZE // 2, _SIZE))
