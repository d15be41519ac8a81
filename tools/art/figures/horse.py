"""The horse, in an eight-frame gallop: hind, hind, fore, fore, then all four in the air."""

from math import cos, radians, sin, tau

from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Spot

SIZE, ORIGIN = (96, 80), (48, 76)
STRIDE = 8  # frames

# Each bone's angle forwards of straight down, from the moment the hoof lands.
_FORELEG = (
    (32, 32, 45),
    (2, 2, 30),
    (-32, -35, -30),
    (-30, -80, -120),
    (10, -85, -140),
    (55, -50, -110),
    (82, 15, -40),
    (68, 62, 55),
)
_HIND_LEG = (
    (0, 38, 50),
    (-35, 8, 30),
    (-52, -28, -20),
    (-72, -62, -80),
    (-78, -48, -100),
    (-55, 10, -60),
    (-20, 55, 0),
    (10, 65, 55),
)
_ON_THE_GROUND = 3  # the first frames of each leg's cycle
_CROUP = (27, 26, 26, 27, 28, 29, 30, 29)
_CHEST = (29, 29, 28, 27, 26, 26, 27, 29)
# Taking off, at full stretch and landing: croup, chest, and the hind legs' and forelegs' phases.
JUMP = ((23, 32, 3, 5), (27, 28, 4, 7), (31, 24, 5, 8))
BALK, SIT = (17, 28, 0, 0), (9, 29, 7, 2)
_GREY_RIM = 5
_COAT, _FAR_COAT, _PATCH = (4, 5, 6), (3, 3, 4), (1, 2, 3)  # shadow, body, light

_HEAD = SpritePart.from_text(3, 5, """
    2..3...........
    22.23..........
    .22233.........
    .2222336.......
    122770366......
    1222222366.....
    12224222666....
    .122242256666..
    .1122242556466.
    ..111224554666.
    ....11145455606
    .......44404555
    .........44044.
""")  # fmt: skip
_SADDLE = SpritePart.from_text(7, 2, """
    23..........3.
    122........23.
    .1222222222221
    .0611111111160
    .0611111111160
    .0611111111160
    .0366363636630
    ..00000000000.
""")  # fmt: skip


def seat(step: int) -> Spot:
    return -2, (_CROUP[step] + _CHEST[step]) // 2 + 7


def stance(step: int) -> tuple[int, int, int, int]:
    """Croup, chest, and the hind legs' and forelegs' phases."""
    return _CROUP[step], _CHEST[step], step, step - 3


def poll_of(chest: int) -> Spot:
    nod = min(max(chest, min(_CHEST)), max(_CHEST))
    return 22 + (29 - nod) // 2, chest + nod - 17 - (nod - 26) // 2


def _shade(layer: FigureCanvas, shape: Mask, tones: tuple[int, int, int], depth: int) -> None:
    layer.fill(shape, tones[0])
    layer.fill(shape & shifted(shape, 1, -depth), tones[1])
    layer.fill(shape & ~shifted(shape, -1, depth), tones[2])


def _leg(frame: FigureCanvas, root: Point, phase: int, hind: bool, near: bool, lands: bool) -> None:
    phase %= STRIDE
    angles = (_HIND_LEG if hind else _FORELEG)[phase]
    joints = [root]
    for degrees, length in zip(angles, (10, 9 if hind else 8, 3), strict=True):
        ahead, up = joints[-1]
        joints.append((ahead + length * sin(radians(degrees)), up - length * cos(radians(degrees))))
    if lands and phase < _ON_THE_GROUND:
        stretch = (root[1] - 2) / (root[1] - joints[-1][1])
        joints = [(ahead, root[1] - (root[1] - up) * stretch) for ahead, up in joints]
    layer = frame.blank()
    shape = layer.stroke(joints, (4.4 if hind else 3.1, 1.6, 1.2, 1.5))
    _shade(layer, shape, _COAT if near else _FAR_COAT, 1)
    if near:  # the shoulder or the thigh melts into the body
        layer.fill(shape & (layer.up >= root[1]), _COAT[1])
    layer.fill(layer.disc(joints[-1], 1.8), 2 if near else 1)
    frame.add_layer(layer, seamless=frame.disc((root[0], root[1] + 3), 7.5) & near, soft=True)


def _hair(
    frame: FigureCanvas, root: Point, length: int, thickness: float, step: int, rise: float
) -> None:
    path = [
        (root[0] - n, root[1] + n * 0.12 * sin(tau * (n / 20 - step / STRIDE)) + n * rise)
        for n in range(length)
    ]
    radii = [0.8 + thickness * sin(tau / 2 * n / length) for n in range(length)]
    layer = frame.blank()
    _shade(layer, layer.stroke(path, radii), (1, 1, 3), 1)
    frame.add_layer(layer, seamless=frame.drawn)


def _body(frame: FigureCanvas, croup: int, chest: int, poll: Spot) -> None:
    layer = frame.blank()
    belly = (croup + chest) / 2
    shape = layer.stroke([(-13, croup + 1), (-5, belly), (8, chest)], (7.4, 6.8, 8))
    shape |= layer.stroke([(10, chest + 1), (16, poll[1] - 4), poll], (6.2, 4.2, 3))
    _shade(layer, shape, _COAT, 2)
    patches = layer.stroke([(-17, croup + 6), (-14, croup + 2), (-11, croup + 3)], (4, 3, 2.4))
    patches |= layer.stroke([poll, (16, poll[1] - 6)], (4.5, 2.6))
    patches |= layer.stroke([(8, chest + 4), (9, chest), (12, chest - 1)], (2.6, 2.8, 1.5))
    for coat, patch in zip(_COAT, _PATCH, strict=True):
        layer.fill(patches & (layer.tones == coat), patch)
    frame.add_layer(layer)


def assemble(step: int, croup: int, chest: int, hind: int, fore: int, lands: bool) -> FigureCanvas:
    """`hind` and `fore` are the phases of the far legs. The near ones are a frame behind."""
    frame = FigureCanvas(SIZE, ORIGIN)
    poll = poll_of(chest)
    for lock, length in enumerate((11, 17, 14)):
        _hair(frame, (-19, croup + 6 - lock), length, 1.3, step + lock, rise=0.3 - 0.25 * lock)
    _leg(frame, (-11, croup - 5), hind, hind=True, near=False, lands=lands)
    _leg(frame, (11, chest - 6), fore, hind=False, near=False, lands=lands)
    for lock in range(4):
        _hair(
            frame, (poll[0] - 2 - 3 * lock, poll[1] + 4 - 2 * lock), 8, 0.8, step + lock, rise=0.3
        )
    _body(frame, croup, chest, poll)
    _leg(frame, (-13, croup - 4), hind - 1, hind=True, near=True, lands=lands)
    _leg(frame, (9, chest - 6), fore - 1, hind=False, near=True, lands=lands)
    frame.add_part(_HEAD, poll)
    frame.place(_SADDLE, (-2, (croup + chest) // 2 + 7))
    return frame


def horse(step: int) -> FigureCanvas:
    """Saddled, and without a rim."""
    return assemble(step, *stance(step), lands=True)


def rows() -> dict[str, list[FigureCanvas]]:
    """With no rider. The rim shows its dark head against a car, and is not a bad guy's white."""
    gallop = [horse(step) for step in range(STRIDE)]
    jump = [assemble(2 * n, *leap, lands=False) for n, leap in enumerate(JUMP)]
    for frame in gallop + jump:
        frame.add_rim(_GREY_RIM)
    return {
        "gallop": [frame.clipped_to_floor() for frame in gallop],
        "jump": jump,
    }
