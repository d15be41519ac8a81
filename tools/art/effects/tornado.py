"""The tornado's turning wall, the debris that circles it, and an updraught's arrow."""

from random import Random

import numpy as np

from monorail.view.effects.tornado.funnel import WRITHING_TICKS, Funnel
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_2d
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_WIDTH, _HEIGHT, _FRAMES = 192, 96, 10
_TURN = 160  # columns of noise in the part of a turn after which the wall repeats
_SIZE = 32
_WHOLE_SIZE, _WHOLE_FOOT = (380, 320), (150, 320)

_DEBRIS = {
    "plank": """
        3333443333333444333.
        2212222222222221222
        11111111111111111..
    """,
    "hat": """
        ..1122222..
        ..1122332..
        ..1122332..
        ..1122332..
        ..1122332..
        ..4455554..
        11112222222
    """,
    "cross": """
        ....443....
        ....443....
        ....443....
        44444444443
        33334433333
        ....443....
        ....443....
        ....443....
        ....443....
        ....443....
        ....443....
        ....3.3....
    """,
    "wheel": """
        ....33333....
        ..332.3.233..
        .33...3...33.
        .3.3..3..3.3.
        32..3.3.3..23
        3....444....3
        3333344433333
        3....444....3
        32..3.3.3..23
        .3.3..3..3.3.
        .33...3...33.
        ..332.3.233..
        ....33333....
    """,
    "chair": """
        33........
        33........
        32........
        32........
        32........
        32........
        3444444444
        3222222223
        32......32
        3222222232
        32......32
        32......32
    """,
    "coffin": """
        ............3333333...
        ......333333222222233.
        3333332222222222522223
        3222222222222222522223
        3222222222225555555223
        2222222222222222522221
        1111112222222222522221
        ......111111222222211.
        ............1111111...
    """,
    "bucket": """
        ..22222..
        .2.....2.
        444555444
        .3344433.
        .2222222.
        .3344433.
        ..33443..
    """,
    "pig": """
        ............44..
        4..4555555554...
        .44555555555554.
        ..45555555550555
        ..44555555555544
        ..444555555444..
        ...4444444444...
        ...44.3..3.44...
    """,
}
_ARROW = """
    ......7......
    .....777.....
    ....77777....
    ...777.777...
    ..777...777..
    .777.....777.
    777.......777
"""


def _wall(frame: int) -> Canvas:
    """A cylinder wound with bands that sag towards the viewer. It tiles from top to bottom."""
    c, rng = Canvas(_WIDTH, _HEIGHT), Random(80)
    across = (c.x + 0.5) / _WIDTH * 2 - 1
    row = np.rint(c.y - 8 * np.sqrt(1 - across**2) + 5 * across).astype(int) % _HEIGHT
    column = np.rint(np.arcsin(across) * _TURN / 2 - frame * _TURN / _FRAMES).astype(int) % _TURN
    streaks = noise_2d(rng, (_HEIGHT, _TURN), 53, 0.04)[row, column]
    coils = np.cos(row * np.pi / 12) + 0.6 * np.cos(row * np.pi / 16 + 1)
    light = 2.1 + 1.1 * across - 1.3 * across**4 + 0.4 * coils + 1.35 * streaks
    body = abs(across) < 0.87 + 0.05 * coils + 0.07 * streaks
    c.tones[body] = np.clip(np.rint(light), 0, 4)[body]
    c.fill(body & (streaks > 0.78) & (across > -0.6), 5)
    c.fill(body & ~(shifted(body, 3, 0) & shifted(body, -2, 0)), 0)
    return c


def _whole(wall: Canvas, turn: float) -> Canvas:
    """The funnel as the game stretches it, for a scene. `turn` is how far through its loop."""
    c = Canvas(*_WHOLE_SIZE)
    funnel = Funnel(_WHOLE_FOOT[0], c.height, turn * WRITHING_TICKS, girth=0.7)
    for y in range(c.height):
        height = c.height - y
        across = (c.x[y] - funnel.middle(height)) / funnel.half_width(height)
        inside, row = abs(across) < 1, wall.tones[(y + round(turn * _HEIGHT)) % _HEIGHT]
        c.tones[y, inside] = row[((across[inside] + 1) * _WIDTH / 2).astype(int)]
    return c


def _tumbling(grid: str) -> list[Canvas]:
    picture = Canvas.from_text(grid)
    return SpritePart(picture, picture.width // 2, picture.height // 2).spin_frames(_SIZE, 0)


def draw() -> None:
    near = [_wall(frame) for frame in range(_FRAMES)]
    far = [each.recoloured({0: 2, 1: 2, 2: 3, 5: 4}) for each in near[::2]]
    save_sheet("funnel", {"near": near, "far": far}, (0, 0))
    whole = [_whole(each, number / _FRAMES) for number, each in enumerate(near)]
    save_sheet("funnel_whole", {"idle": whole}, _WHOLE_FOOT)
    rows = {name: _tumbling(grid) for name, grid in _DEBRIS.items()}
    haze = {0: 3, 1: 3, 2: 4, 3: 4, 5: 4}
    for number, name in enumerate(("chair", "coffin", "pig", "cross")):
        rows[f"far_{number}"] = [each.recoloured(haze) for each in rows[name]]
    save_sheet("debris", rows, (_SIZE // 2, _SIZE // 2))
    arrow = Canvas.from_text(_ARROW).cut(-1, -1, 15, 9)
    arrow.outline(1)
    save_sheet("updraught", {"arrow": [arrow]}, (7, 9))
