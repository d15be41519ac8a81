"""What the funeral cars share: swags, plumes, wreaths, lilies and coffins."""

from math import cos, sin, tau

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted

_TASSEL = Canvas.from_text("""
    .050.
    05650
    .050.
    .040.
    04540
    05450
    05450
    .000.
""")
_URN = Canvas.from_text("""
    0000000
    0565430
    .05430.
    ..040..
    .05430.
""")
LILY = Canvas.from_text("""
    6.6.6
    .666.
    ..5..
    3.3..
    .33.3
    ..33.
""")


def swags(side: CarCanvas, x: int, top: int, width: int, drop: int = 12, pitch: int = 32) -> None:
    """Black velvet, looped up with tassels and fringed with silver."""
    sag = 2 + (drop - 2) * np.sin(((side.x - x) % pitch + 0.5) / pitch * np.pi) ** 0.7
    depth = (top - side.up) / sag
    cloth = side.area(x, 0, width, top) & (depth <= 1)
    side.fill(shifted(cloth, 0, 3) & ~cloth, 0)
    side.fill(shifted(cloth, 0, 2) & ~cloth & (side.x % 2 == 0), 4)
    side.fill(shifted(cloth, 0, 1) & ~cloth, 5)
    side.fill(cloth, 0)
    side.fill(cloth & (depth * 3 % 1 > 0.55), 1)
    side.fill(cloth & (depth * 3 % 1 > 0.75) & ((side.x - x) % pitch > pitch * 0.55), 2)
    for at in range(x, x + width + 1, pitch):
        side.place(_TASSEL, at - 3, top - 9)


def plume(side: CarCanvas, x: int, low: int, height: int = 22, tone: int = 1) -> None:
    """Ostrich feathers in an urn. They stream back, and flutter from frame to frame."""
    for number, (lean, share) in enumerate(((-1.0, 0.62), (0.5, 0.75), (-0.25, 1))):
        flutter = sin(side.frame * tau / 4 + number * 2)
        feather, quill = side.area(0, 0, 0, 0), []
        for along in np.linspace(0, 1, 14):
            across = x + lean * 7 * along - (9 + flutter * 1.5) * along**3
            up = low + 4 + (height - 6) * share * sin(along * 1.9) + flutter * along**3
            feather |= side.disc(across, up, 0.8 + 2.6 * sin(along * 2.7))
            quill.append((across, up))
        feather &= ~(~shifted(feather, 0, -1) & (side.x % 2 == 0))
        side.emboss(feather, tone)
        side.fill(side.path(*quill) & feather, tone + 2)
    side.place(_URN, x - 3, low)


def wreath(side: CarCanvas, x: int, up: int, radius: int = 8) -> None:
    ring = side.ring(x, up, radius, radius / 2)
    side.emboss(ring, 2)
    side.fill(ring & ((side.x + side.y * 2) % 5 == 0), 4)
    for number in range(7):
        angle = number * tau / 7
        side.fill(
            side.disc(x + cos(angle) * radius * 0.75, up + sin(angle) * radius * 0.75, 1.3), 6
        )
    for way in (-1, 1):
        side.emboss(side.path((x, up - radius + 1), (x + way * 4, up - radius - 4), width=2), 5)


def coffin(side: CarCanvas, x: int, low: int, length: int = 48, tone: int = 2) -> None:
    """Sixteen pixels high, and widest at the shoulders."""
    right, shoulder = x + length - 1, x + length * 2 // 3
    corners = (x, low + 3), (shoulder, low), (right, low + 2), (right, low + 15), (x, low + 15)
    box = side.shape(*corners)
    side.fill(box, 0)
    inside = box & ~grown(~box) & side.area(x + 1, low + 1, length - 2, 14)
    side.fill(inside, tone)
    side.fill(inside & ~shifted(inside, 0, -2), tone - 1)
    side.fill_rows(x + 1, low + 15, length - 2, f"{tone + 2}{tone + 1}{tone}0{tone + 1}")
    for at in (x + 5, x + length // 2 - 8):
        side.fill(side.path((at, low + 8), (at, low + 6), (at + 6, low + 6), (at + 6, low + 8)), 5)
    side.fill(side.area(shoulder - 4, low + 6, 13, 1) | side.area(shoulder + 4, low + 4, 1, 5), 6)


def lancet(side: CarCanvas, x: int, low: int, width: int, height: int) -> Mask:
    """A pointed arch."""
    spring = low + height - width
    point = side.disc(x, spring, width, width * 1.2) & side.disc(
        x + width, spring, width, width * 1.2
    )
    return side.area(x, low, width, height - width) | point & (side.up >= spring)


def masonry(side: CarCanvas, wall: Mask, tone: int) -> None:
    side.fill(wall, tone)
    joints = (side.up % 8 == 0) | ((side.x + side.up // 8 * 8) % 16 == 0)
    side.fill(wall & shifted(joints, 0, 1) & (side.x // 5 % 3 > 0), tone + 1)
    side.fill(wall & joints, tone - 1)


def shingles(side: CarCanvas, roof: Mask, tone: int) -> None:
    side.emboss(roof, tone)
    side.fill(roof & (side.up % 4 == 1) & ((side.x + side.up // 4 * 3) % 6 > 2), tone + 1)
    side.fill(roof & ((side.up % 4 == 0) | ((side.x + side.up // 4 * 3) % 6 == 0)), tone - 1)
