"""The leader's cloak, plume and hair, which move in the wind and lie outside his hitbox."""

from dataclasses import replace
from math import cos, radians, sin, tau

import numpy as np

from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import grown, shifted
from tools.art.figures.rig.cloth import ribbon, wave_path
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Pose, Spot

_FOLDS = 3
_RAGS = (0, 0.02, 0.19, 0.05, 0, 0.14, 0.22, 0.02, 0.04, 0.17, 0, 0.08)
_LINING, _BRAID = 3, 5
_ACROSS, _ALONG = np.meshgrid(np.linspace(0, 1, 150, endpoint=False), np.linspace(0, 1, 120))


def paint_cloak_and_hair(frame: FigureCanvas, pose: Pose, neck: Spot, wear: int) -> None:
    """`wear` is his phase, from 0."""
    prone = pose.torso == "torso_flat"
    head = neck[0] + pose.head_offset[0], neck[1] + pose.head_offset[1]
    if prone:
        frame.add_layer(ribbon(wave_path((0, 9), 43, 1.5, pose), (3, 5, 2), (3, 1), frame))
    elif pose.somersault is not None:
        frame.add_layer(_spinning_cloak(frame.blank(), wear))
    else:
        frame.add_layer(_cloak(frame.blank(), pose, neck, wear))
        frame.add_layer(_lining(frame.blank(), pose, neck))
    if pose.hat and not prone:
        frame.add_layer(
            _plume(frame.blank(), pose, (head[0] - 5, head[1] + pose.hat_lift + 12), wear)
        )
    if pose.hat or prone:
        _hair(frame, pose, head)
    else:
        _mane(frame, pose, head)


def paint_mane(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    """For when his cloak is drawn apart from him."""
    _mane(frame, pose, neck)


def paint_hanging_cloak(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    """For a picture that will be turned over. It streams out narrow, and leaves his legs clear."""
    blown = replace(pose, cloth_slope=0.15)
    path = wave_path((neck[0] - 6, neck[1] - 4), 34, 2.4, blown)
    frame.add_layer(ribbon(path, (4, 6.5, 2), (1, 0), frame))
    _hair(frame, pose, (neck[0] + pose.head_offset[0], neck[1] + pose.head_offset[1]))


def _cloak(layer: FigureCanvas, pose: Pose, neck: Spot, wear: int) -> FigureCanvas:
    """Curves from the collar: the first streams out level, and the last sweeps past his heels."""
    across, along = _ACROSS, _ALONG
    fold = (across * _FOLDS + 0.25 * np.sin(along * 5)) % 1
    lift = min(pose.cloth_slope, 0.9)
    top, foot = neck[1] + 3 + 12 * lift, 3 + 9 * lift
    hem_ahead = -45 + (pose.hip[0] + 19) * across**2
    hem_up = top + (foot - top) * across
    # Each rag of the hem is torn off at a length of its own.
    length = 1 - wear * np.array(_RAGS)[(across * len(_RAGS)).astype(int)]
    collar = neck[0] - 7, neck[1] - 1 - 7 * across
    ripple = 4 * along**0.8 * np.sin(tau * (along * 1.15 - pose.wind + across * 0.3))
    belly = (15 * across - 4) * np.sin(along * tau / 2) * neck[1] / 50
    ahead = collar[0] + (hem_ahead - collar[0]) * along + ripple * across * 0.5
    up = collar[1] + (hem_up - collar[1]) * along + ripple * (1 - across * 0.4) - belly
    tones = np.select([(fold < 0.3) & (ripple > -0.5), (fold > 0.84) & (along < 0.8)], [2, 0], 1)
    tones[(fold < 0.1) & (ripple > 1.2)] = 3
    tones[(along > 0.84) & (along < 0.9)] = _BRAID
    x, y = np.rint(layer.origin[0] + ahead).astype(int), np.rint(layer.origin[1] - up).astype(int)
    cloth = (along <= length) & (up >= 2) & (x >= 2)
    layer.tones[y[cloth], x[cloth]] = tones[cloth]
    layer.fill(layer.drawn & ~shifted(layer.drawn, 0, 1), 3)
    return layer


def _lining(layer: FigureCanvas, pose: Pose, neck: Spot) -> FigureCanvas:
    """Paler than he is, so that his body, which can be hit, stands out from the cloak."""
    (x, up), hip = neck, pose.hip[0]
    flap, hem = sin(tau * pose.wind), 5 + 6 * min(pose.cloth_slope, 1)
    corners: list[Point] = [
        *((x - 9, up - 2), (x + 10, up - 2), (max(x, hip) + 12 + flap, hem + 4)),
        *((hip + 5, hem + flap), (hip - 6, hem + 1), (hip - 17 - flap, hem)),
    ]
    shape = layer.polygon([(layer.origin[0] + a, layer.origin[1] - u) for a, u in corners])
    layer.fill(shape, _LINING)
    layer.fill(shape & (layer.up > up - 12), _LINING - 1)
    layer.fill(shape & ~shifted(shape, 0, -1), _BRAID)
    return layer


def _spinning_cloak(layer: FigureCanvas, wear: int) -> FigureCanvas:
    """In a somersault the cloak is a toothed disc round him."""
    ahead, up = layer.ahead, layer.up - 22
    turn, radius = (np.arctan2(up, ahead) / tau - 0.25) % 1, np.hypot(ahead, up)
    fold = (turn * (8 + 2 * wear) - radius / 22) % 1
    edge = 27 - 15 * turn**2 - (4 + wear) * (1 - fold)
    shape = radius < edge
    layer.fill(shape, 1)
    layer.fill(shape & (fold > 0.7), _LINING)
    layer.fill(shape & grown(~shape), _LINING if wear else _BRAID)
    return layer


def _plume(layer: FigureCanvas, pose: Pose, root: Spot, wear: int) -> FigureCanvas:
    """An ostrich feather, half shot away by the second phase."""
    length = 15 if wear or pose.somersault is not None else 26
    sway = 10 * sin(tau * pose.wind)
    quill: list[Point] = [root]
    for n in range(length):
        heading = radians(112 + n * (4.2 + sway / 14))
        quill.append((quill[-1][0] + cos(heading), quill[-1][1] + sin(heading)))
    vane = ribbon(quill, (1.2, 3.3, 1.2), (7, 6), layer)
    barbs = vane.drawn & ~shifted(vane.drawn, 0, -3) & ((vane.ahead - vane.up) % 3 == 0)
    vane.fill(barbs, 4)
    return vane


def _hair(frame: FigureCanvas, pose: Pose, head: Spot) -> None:
    hair, hanging = frame.blank(), replace(pose, cloth_slope=pose.cloth_slope * 0.5 - 0.2)
    for up, length, tone in ((2, 9, 5), (5, 14, 6)):
        path = wave_path((head[0] - 5, head[1] + up), length, 1.6, hanging)
        hair.paste(ribbon(path, (2.2, 1.8, 0.7), (tone, tone - 1), frame), 0, 0)
    frame.add_layer(hair)


def _mane(frame: FigureCanvas, pose: Pose, head: Spot) -> None:
    """Without the hat his hair stands up, so that he looks as tall as before."""
    mane = frame.blank()
    shrink = 0.65 if pose.somersault is not None else 1
    locks = ((-5, 2, 17, 0.0), (-5, 5, 24, 0.3), (-3, 8, 26, 0.6), (0, 9, 21, 1.2), (4, 9, 14, 2.6))
    for n, (ahead, up, length, slope) in enumerate(locks):
        blown = replace(pose, cloth_slope=slope, wind=pose.wind + n * 0.17)
        path = wave_path((head[0] + ahead, head[1] + up), round(length * shrink), 1.7, blown)
        lock = ribbon(path, (3.6, 3, 0.7), (7, 6 if n > 1 else 5), frame)
        mane.fill(grown(lock.drawn) & mane.drawn, 4)
        mane.paste(lock, 0, 0)
    frame.add_layer(mane)
