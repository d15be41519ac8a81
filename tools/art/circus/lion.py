"""The lion's rig: a spine, four legs placed by their paws, a tail, a mane and a choice of faces."""

from dataclasses import dataclass
from math import cos, hypot, radians, sin, sqrt, tau

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import FigureCanvas

SIZE, ORIGIN = (128, 88), (64, 84)
_COAT, _FAR_COAT = (3, 4, 5), (2, 3, 3)  # shadow, body, light
_BONE = 10.5  # of each half of a leg

_MUZZLE = """
    .....4555556.........
    ...445555556666......
    ..44555555556666.....
    .445555555555666.....
    .4455555555555666....
    44455555555555666....
    444555555555556666...
    4444555555555566666..
    444445555555556000000
    344444556666666600110
    344444566777777760000
    .34444567373777777007
    .33444466777377777077
    ..3344006777777770077
"""
_JAWS = {
    "shut": """
        ..33444440000000000..
        ...33444445570555....
        ....3344445676666....
        ......3345666666.....
        ........3456665......
    """,
    "open": """
        ..3340000770000007700
        ..3340000770000007700
        ..3340111070000000700
        ..3340111000000000...
        ...3401111100000.....
        ...340123332100......
        ...3401344443200.....
        ....340234444320070..
        ....3440770344307700.
        .....344770000007700.
        ......34566666666660.
        .......345666666660..
        .........3455555.....
    """,
    "tongue": """
        ..33444400000000000..
        ...334444566044340...
        ....33444566044340...
        ......334566044340...
        ........345604440....
        .............000.....
    """,
}
_EYES = {
    "fierce": """
        000........00
        .00000...0000
        .077000.00770
        .077700.07700
        ..0000...000.
    """,
    "wide": """
        .0000...0000.
        077770.077770
        077070.077070
        077770.077770
        .0000...0000.
    """,
    "shut": """
        .............
        .............
        0....0..0...0
        .0000....000.
    """,
    "crossed": """
        .0..0...0..0.
        ..00.....00..
        ..00.....00..
        .0..0...0..0.
    """,
}
_EAR = SpritePart.from_text(3, 3, """
    .4555.
    455555
    452255
    422245
    .4224.
""")  # fmt: skip


@dataclass(frozen=True)
class LionPose:
    """Points are (ahead, up). Paws are hind then fore, each far then near."""

    hip: Point = (-17, 21)
    shoulder: Point = (7, 22)
    head: Point = (19, 30)
    paws: tuple[Point, ...] = ((-13, 3), (-21, 3), (13, 3), (6, 3))
    arch: float = -1  # of the middle of his back
    eyes: str = "fierce"
    jaws: str = "shut"
    tail: tuple[float, float] = (215, -15)  # degrees at its root, and its turn at each joint
    wind: float = 0  # how far his mane is through its ripple, 0 to 1
    stream: float = 2  # how far it is blown back
    bristle: float = 0
    claws: bool = False


def render(pose: LionPose) -> FigureCanvas:
    """Without a rim."""
    frame = FigureCanvas(SIZE, ORIGIN)
    _tail(frame, pose)
    _leg(frame, pose, 0)
    _leg(frame, pose, 2)
    _body(frame, pose)
    _leg(frame, pose, 1)
    _leg(frame, pose, 3)
    _mane(frame, pose)
    x, y = round(pose.head[0]), round(pose.head[1])
    frame.add_part(_EAR, (x + 7, y + 10))
    frame.add_part(_EAR, (x - 5, y + 9))
    frame.add_part(_face(pose), (x, y))
    return frame


def _face(pose: LionPose) -> SpritePart:
    face = Canvas(21, 28)
    face.paste(Canvas.from_text(_MUZZLE), 0, 0)
    face.paste(Canvas.from_text(_JAWS[pose.jaws]), 0, 14)
    face.paste(Canvas.from_text(_EYES[pose.eyes]), 4, 2)
    return SpritePart(face, 7, 9)


def _shade(layer: FigureCanvas, shape: Mask, tones: tuple[int, int, int], depth: int) -> None:
    layer.fill(shape, tones[0])
    layer.fill(shape & shifted(shape, 1, -depth), tones[1])
    layer.fill(shape & ~shifted(shape, -1, depth), tones[2])


def _body(frame: FigureCanvas, pose: LionPose) -> None:
    (x0, y0), (x1, y1), layer = pose.hip, pose.shoulder, frame.blank()
    waist = x0 + (x1 - x0) * 0.35, y0 + (y1 - y0) * 0.35 + pose.arch + 1
    _shade(layer, layer.stroke([pose.hip, waist, pose.shoulder], (7, 6, 9.5)), _COAT, 3)
    frame.add_layer(layer, seamless=frame.disc(pose.hip, 11) & (frame.up > y0 - 2))


def _leg(frame: FigureCanvas, pose: LionPose, number: int) -> None:
    is_hind, is_near, (x, y) = number < 2, number % 2 == 1, pose.paws[number]
    x0, y0 = pose.hip if is_hind else pose.shoulder
    y0 -= 1 if is_hind else 2
    ankle = (x - 3, y + 3) if is_hind else (x - 1, y + 1)
    dx, dy = ankle[0] - x0, ankle[1] - y0
    length = max(hypot(dx, dy), 1)
    # A knee bends forward and an elbow back.
    out = sqrt(max((_BONE - 1) ** 2 - length**2 / 4, 0)) * (1 if is_hind else -1) / length
    joint = x0 + dx / 2 - dy * out, y0 + dy / 2 + dx * out
    layer = frame.blank()
    radii = (6.4, 3.9, 2.2, 2.6) if is_hind else (5.4, 3.6, 2.8, 3)
    shape = layer.stroke([(x0, y0), joint, ankle, (x, y)], radii)
    paw = layer.stroke([(x, y), (x + 2.5, y)], (2.9, 2.7))
    _shade(layer, shape | paw, _COAT if is_near else _FAR_COAT, 2 if is_near else 1)
    layer.fill(paw & (layer.up >= y - 1), 5 if is_near else 3)
    toes = (layer.ahead == round(x + 1)) | (layer.ahead == round(x + 3))
    layer.fill(paw & toes & (layer.up < y), 1)
    if pose.claws and not is_hind:
        for up in (-2, 0, 2):
            layer.fill(layer.span(round(x + 5), round(x + 8), round(y + up), round(y + up)), 7)
    frame.add_layer(layer, seamless=frame.disc((x0, y0 + 4), 8.5) & is_near)


def _tail(frame: FigureCanvas, pose: LionPose) -> None:
    path, (degrees, turn) = [(pose.hip[0] - 5, pose.hip[1] + 3)], pose.tail
    for n in range(8):
        angle = radians(degrees + turn * n)
        path.append((path[-1][0] + 3.2 * cos(angle), path[-1][1] + 3.2 * sin(angle)))
    layer = frame.blank()
    _shade(layer, layer.stroke(path[:7], [1.5] * 7), (4, 4, 5), 1)
    _shade(layer, layer.stroke(path[6:], (2.4, 3.4, 0.9)), (1, 1, 2), 1)
    frame.add_layer(layer)


def _mane(frame: FigureCanvas, pose: LionPose) -> None:
    """Two rings of locks, each a teardrop that is blown back."""
    x, y, layer = pose.head[0] - 2, pose.head[1] - 1, frame.blank()
    layer.fill(layer.stroke([(x, y), (pose.shoulder[0] + 3, pose.shoulder[1])], (12, 8)), 1)
    for radius, count, tones in ((17.5, 15, (1, 1, 2)), (13, 12, (1, 2, 3))):
        for n in range(count):
            angle = tau * (n + 0.3) / count
            ripple = sin(tau * (pose.wind + 2 * n / count))
            reach = radius + pose.bristle + 0.8 * ripple - 2 * max(cos(angle), 0)
            root = x + radius * 0.55 * cos(angle), y + radius * 0.55 * sin(angle)
            tip = x + reach * cos(angle) - pose.stream, y + reach * sin(angle) + ripple
            _shade(layer, layer.stroke([root, tip], (4.6, 0.9)), tones, 2)
    frame.add_layer(layer)
