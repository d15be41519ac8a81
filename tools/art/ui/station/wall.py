"""One bay of the wall, with its lamp off and on, and the canopy above it. Both repeat sideways."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.curves import scroll
from tools.art.drawing.masks import grown, inner_edge, shifted
from tools.art.drawing.sprite_sheet import save_sheet

WIDTH, HEIGHT = 152, 264
MIDDLE = WIDTH // 2
BRICK_WIDTH, BRICK_HEIGHT = 19, 7
LAMP_Y, DADO_TOP, FLOOR_TOP = 36, 214, 248


def draw() -> None:
    bays = {
        "plain": [_bay(seed) for seed in range(3)],
        "dark": [_with_lamp(_bay(seed), False) for seed in range(3)],
        "lit": [_with_lamp(_lit(_bay(seed)), True) for seed in range(3)],
    }
    save_sheet("station_wall", bays, origin=(MIDDLE, 0))
    save_sheet("station_canopy", {"valance": [_canopy()]}, origin=(MIDDLE, 0))
    save_sheet("station_sign", {"enamel": [_sign()]}, origin=(9, 9))


def _bay(seed: int) -> Canvas:
    bay, rng = Canvas(WIDTH, HEIGHT, 1), Random(seed)
    for course, y in enumerate(range(0, DADO_TOP, BRICK_HEIGHT)):
        for x in range(-(course % 2) * 9, WIDTH, BRICK_WIDTH):
            # A brick that is shared with the next bay is plain, so that any two bays match.
            is_whole = 0 <= x <= WIDTH - BRICK_WIDTH
            tone = rng.choices((1, 2, 3), (1, 9, 2))[0] if is_whole else 2
            bay.rect(x, y, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, tone)
            if is_whole and rng.random() < 0.5:
                bay.rect(x + rng.randrange(6), y, rng.randint(4, 11), 1, min(tone + 1, 3))
            if is_whole and rng.random() < 0.3:
                bay.rect(x + rng.randrange(15), y + rng.randint(2, 5), 2, 1, tone - 1)
    bay.tones[bay.dither((52 - bay.y) / 22) & (bay.tones > 0)] -= 1  # the canopy's shadow
    _paint_dado(bay)
    _paint_floor(bay, rng)
    return bay


def _paint_dado(bay: Canvas) -> None:
    bay.rect(0, DADO_TOP, WIDTH, FLOOR_TOP - DADO_TOP, 2)
    for x in range(0, WIDTH, 38):
        panel = bay.box(x + 4, DADO_TOP + 9, 30, 17)
        bay.fill(panel, 1)
        bay.fill(shifted(panel, 1, 1) & ~panel, 3)
        bay.fill(inner_edge(panel) & ~shifted(panel, 1, 1), 0)
        bay.rect(x + 8, DADO_TOP + 13, 23, 10, 2)
    for row, tone in enumerate((0, 4, 3, 3, 1, 0)):
        bay.rect(0, DADO_TOP - 1 + row, WIDTH, 1, tone)
    for row, tone in enumerate((3, 1, 1, 1, 0)):
        bay.rect(0, FLOOR_TOP - 5 + row, WIDTH, 1, tone)


def _paint_floor(bay: Canvas, rng: Random) -> None:
    bay.rect(0, FLOOR_TOP, WIDTH, HEIGHT, 3)
    bay.rect(0, FLOOR_TOP, WIDTH, 2, 2)
    for top, depth in ((FLOOR_TOP, 4), (FLOOR_TOP + 5, 6)):
        bay.rect(0, top + depth, WIDTH, 1, 2)
        for x in range(8 + depth * 5 % 19, WIDTH - 6, 38):
            bay.fill(bay.line((x + 3, top), (x, top + depth)), 2)
    for _ in range(9):
        bay.rect(rng.randrange(WIDTH - 6), FLOOR_TOP + rng.choice((3, 7, 9)), 4, 1, 4)
    for row, tone in enumerate((6, 5, 2, 0)):
        bay.rect(0, HEIGHT - 4 + row, WIDTH, 1, tone)


def _lit(bay: Canvas) -> Canvas:
    across, down = abs(bay.x + 0.5 - MIDDLE), bay.y - LAMP_Y
    cone = (down > 0) & (across < 9 + 7 * down) & (bay.y < FLOOR_TOP)
    edge = np.clip((MIDDLE + 1 - across) / 3, 0, 1)
    fading = np.clip((MIDDLE - across) / 30, 0, 1)
    bay.tones[cone & bay.dither(np.where(bay.y < DADO_TOP - 6, edge, fading))] += 1
    bay.tones[cone & (bay.y < DADO_TOP - 6) & bay.dither(edge)] += 1
    for radius in (66, 46):
        bay.tones[bay.ellipse(MIDDLE, FLOOR_TOP + 6, radius, radius / 11)] += 1
    bay.tones[:] = np.minimum(bay.tones, 7)
    return bay


def _with_lamp(bay: Canvas, is_lit: bool) -> Canvas:
    lamp = Canvas(WIDTH, HEIGHT)
    lamp.rect(MIDDLE - 1, 0, 2, LAMP_Y - 6, 2)
    lamp.fill(lamp.ellipse(MIDDLE, LAMP_Y, 5, 4), 7 if is_lit else 3)
    shade = lamp.ellipse(MIDDLE, LAMP_Y, 12, 6) | lamp.box(MIDDLE - 3, LAMP_Y - 8, 6, 4)
    shade &= lamp.y < LAMP_Y
    lamp.fill(shade, 1)
    lamp.fill(shade & ~shifted(shade, 1, 1), 4)
    lamp.rect(MIDDLE - 13, LAMP_Y - 1, 26, 1, 7 if is_lit else 4)
    lamp.outline(0)
    bay.paste(lamp, 0, 0)
    return bay


def _canopy() -> Canvas:
    """Pointed, pierced boards under a gutter, and an iron bracket at each end."""
    canopy = Canvas(WIDTH, 48)
    iron = canopy.box(0, 0, 2, 43) | canopy.ellipse(0, 44, 3.2)
    iron |= canopy.line((1, 40), (5, 31), (13, 24), (26, 20), width=2)
    iron |= scroll(canopy, [(2, 38), (8, 35), (14, 32)], (15, 29), 1, 1)
    iron |= iron[:, ::-1]
    canopy.fill(shifted(iron, 0, -1), 3)
    canopy.fill(iron, 0)
    across = abs(canopy.x % 8 - 3)
    boards = canopy.y < 22 - across
    canopy.fill(grown(boards), 0)
    canopy.fill(boards, 5)
    canopy.fill(boards & (canopy.x % 8 == 0), 6)
    canopy.fill(boards & (canopy.x % 8 == 7), 3)
    canopy.fill(across + abs(canopy.y - 14) < 2, 1)
    for row, tone in enumerate((1, 3, 2, 1, 0, 6, 5, 2, 4)):
        canopy.rect(0, row, WIDTH, 1, tone)
    return canopy


def _sign() -> Canvas:
    """A nine-slice: black enamel with a white line and a screw in each corner."""
    sign = Canvas(26, 26)
    for inset, tone in enumerate((0, 7, 7, 0)):
        side = 26 - 2 * inset
        sign.fill(sign.box(inset + 2, inset, side - 4, side), tone)
        sign.fill(sign.box(inset, inset + 2, side, side - 4), tone)
        sign.fill(sign.box(inset + 1, inset + 1, side - 2, side - 2), tone)
    sign.fill(np.isin(sign.x, (6, 19)) & np.isin(sign.y, (6, 19)), 4)
    return sign
