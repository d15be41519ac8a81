"""A ridge's ground and portal, and the boulders, chimneys, goats and firs on it."""

from random import Random

import numpy as np

from monorail.rules.units import SUBPIXELS
from monorail.view.scenery.ridge import SLOPES, WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import despeckled, grown, shifted
from tools.art.drawing.noise import Field, noise_1d, noise_2d
from tools.art.drawing.shapes import fill_outlined, lens
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.scenery.common.firs import fir
from tools.art.scenery.common.timber import strap, warning_stripes
from tools.art.trackside.tunnel import masonry

_GROUND_SIZE, _SURFACE = (WIDTH, 116), 48  # the row of the ground's left end
_DEPTH = 27  # of the ground at each end of a stretch, so that any two join
_THING_SIZE, _FOOT = (96, 56), (48, 52)

_GOAT_BODY = SpritePart.from_text(11, 19, """
    ......................77.
    .....................776.
    ..77777777.....77777777..
    .777777777777777777777...
    77777777777777777777776..
    77777777777777777777776..
    67777777777777777777766..
    66777677777677777767766..
    .666767776767776766666...
    .566666766666766666665...
    ..5665666566566566665....
    ..565.565.5..5..56655....
    ..66..55.......665.55....
    ..66..55.......66..55....
    ..66..55........66..55...
    ..66..55........66..55...
    ..55..44........55..44...
    ..22..11........22..11...
    .222.111.......222.111...
""")  # fmt: skip
_GOAT_HEAD = SpritePart.from_text(10, 15, """
    ........3444433...
    ......34422222443.
    .....3422.....2243
    .....342........24
    ....7342.........2
    ...77777666.......
    ..7700777.566.....
    .777707777........
    7777777777........
    27777777777.......
    .6666677777.......
    .66..6677777......
    .76...677777......
    .76...677777......
    .6.....67777......
    .......66777......
""")  # fmt: skip


def _ground(rise: int, snowy: bool, variant: int) -> Canvas:
    """Its marks are long and follow the slope, because upright ones would flicker."""
    rng, c = Random(f"{rise} {snowy} {variant}"), Canvas(*_GROUND_SIZE)
    depth = c.y - _SURFACE + rise * c.x // WIDTH
    middle = np.sin(np.pi * c.x / WIDTH)

    def wavy(mean: int, swing: float) -> Field:
        return np.asarray(mean + middle * noise_1d(rng, WIDTH, (32, swing), (8, 1.2))[c.x])

    soil = (depth >= 0) & (depth < wavy(_DEPTH, 6))
    c.fill(shifted(soil, 0, 2), 0)
    c.fill(soil, 3)
    c.fill(soil & (depth > wavy(_DEPTH - 6, 4)), 2)
    for x in range(8, WIDTH - 30, 34):
        stone = lens(rng.randint(10, 22), 3, rng.choice((2, 4)))
        c.paste(stone, x + rng.randint(0, 8), _SURFACE - rise * (x + 10) // WIDTH + 15)
    cap = (depth >= 0) & (depth < wavy(14 if snowy else 9, 5))
    c.fill(shifted(cap, 0, 2) & soil, 1)
    c.fill(cap, 5 if snowy else 4)
    c.fill(cap & (depth < wavy(9 if snowy else 5, 3)), 6 if snowy else 5)
    c.fill((depth >= 0) & (depth < 2), 7)
    c.fill(depth == -1, 0)
    return c


def _portal() -> Canvas:
    """Its origin is at the ceiling."""
    c = Canvas(*_GROUND_SIZE)
    c.paste(masonry().cut(0, 0, 64, 44), 0, _SURFACE - 44)
    board = c.box(0, _SURFACE - 20, 64, 20)
    c.fill(grown(board) & (c.x < 64) & (c.y < _SURFACE), 0)
    warning_stripes(c, board & (c.x > 0) & (c.x < 63) & (c.y < _SURFACE - 1), apart=32)
    strap(c, 0, _SURFACE - 23, 64, rivet=6)
    c.rect(0, _SURFACE - 46, 1, 46, 0)
    return c


def _rimmed(c: Canvas) -> Canvas:
    """Dark with a white rim, like all that hurts."""
    c.outline(0)
    c.outline(7)
    c.outline(0)
    return c.cut(0, 0, c.width, _FOOT[1]).cut(0, 0, *_THING_SIZE)


def _boulder(variant: int) -> Canvas:
    rng, c, (x, y) = Random(70 + variant), Canvas(*_THING_SIZE), _FOOT
    corners = ((-14, 0), (-13, 9), (-8, 15), (-3, 21), (5, 19), (9, 12), (13, 9), (15, 0))
    points = [(x + dx + rng.randint(-1, 1), y - up) for dx, up in corners]
    rock = c.polygon(points)
    c.fill(rock, 1)
    c.fill(rock & c.polygon([*points[3:7], (x + 7, y - 4), (x + 1, y - 9)]), 2)
    c.fill(c.polygon([points[3], points[4], (x + 6, y - 13), (x, y - 14)]), 3)
    c.fill(rock & despeckled(noise_2d(rng, rock.shape, 5) > 0.5) & (c.x < x), 0)
    c.fill(c.line(points[3], (x - 1, y - 12), (x + 1, y - 8), (x - 2, y - 1)), 0)
    return _rimmed(c)


def _chimney() -> Canvas:
    c, (x, y) = Canvas(*_THING_SIZE), _FOOT
    stack = c.polygon([(x - 11, y), (x - 8, y - 23), (x + 7, y - 23), (x + 10, y)])
    c.fill(stack, 1)
    c.fill(stack & (c.x > x), 2)
    c.fill(stack & ((c.y % 4 == 0) | ((c.x + c.y // 4 * 3) % 6 == 0)), 0)
    c.rect(x - 11, y - 28, 22, 5, 2)
    c.rect(x - 11, y - 28, 22, 1, 4)
    c.rect(x - 11, y - 24, 22, 1, 0)
    return _rimmed(c)


def _goat(nod: float, rear: float = 0, neck: tuple[int, int] = (-9, -14)) -> Canvas:
    """Pale, like all that helps. It faces the heroes."""
    c, (x, y) = Canvas(*_THING_SIZE), _FOOT
    _GOAT_BODY.rotated(rear).paste_on(c, x + 2, y - abs(round(rear / 6)))
    _GOAT_HEAD.rotated(nod).paste_on(c, x + neck[0] + 2, y + neck[1])
    c.outline(0)
    c.outline(1)
    return c


def _whirl(frame: int) -> Canvas:
    """The dust of a hero who is keeping up with a train on foot."""
    c, (x, y) = Canvas(*_THING_SIZE), _FOOT
    for puff in range(5):
        along = (puff + frame / 3) / 5
        radius = 2.5 + 7 * along * min((1 - along) * 4, 1)
        fill_outlined(c, c.ellipse(x - 9 - 36 * along, y - radius, radius * 1.2, radius), 5, edge=3)
        c.fill(c.ellipse(x - 8 - 36 * along, y - radius * 1.25, radius * 0.8, radius * 0.55), 6)
    for streak, up in enumerate((19, 25, 31)):
        c.rect(x - 34 - (frame + streak) % 3 * 5, y - up, 18, 1, 1)
    wheel = c.ellipse(x - 1, y - 7, 13, 7) & ~c.ellipse(x - 1, y - 7, 11, 5)
    turn = np.arctan2((c.y - y + 7) * 2, c.x - x + 1) / np.pi + frame / 3
    fill_outlined(c, wheel & (turn % 1 < 0.7))
    return c


def _fir(variant: int) -> Canvas:
    c, tree = Canvas(64, 120), fir(Random(80 + variant), (110, 72, 92)[variant], 3, lit=4)
    c.paste(tree, (c.width - tree.width) // 2, c.height - tree.height)
    return c


def draw() -> None:
    ground = {
        "snow_" * snowy + name: [_ground(rise // SUBPIXELS, snowy, n) for n in range(3)]
        for snowy in (False, True)
        for rise, name in SLOPES.items()
    }
    save_sheet("ridge_ground", ground | {"portal": [_portal()]}, (0, _SURFACE))
    things = {
        "boulder": [_boulder(variant) for variant in range(3)],
        "chimney": [_chimney()],
        "goat": [_goat(0), _goat(0, neck=(-9, -13))],
        "goat_ready": [_goat(55, neck=(-8, -11)), _goat(62, neck=(-7, -10))],
        "goat_butt": [_goat(-35, -28, (-11, -23)), _goat(-15, -12, (-10, -18))],
        "whirl": [_whirl(frame) for frame in range(3)],
    }
    save_sheet("ridge_things", things, _FOOT)
    save_sheet("ridge_firs", {"fir": [_fir(variant) for variant in range(3)]}, (32, 116))
