"""What the hanging stock shares: hulls, hangers, railings, propellers and small wheels."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside
from tools.art.cars.parts.wheels import spokes
from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import Mask, shifted


def hull(side: CarCanvas, deck: int, depth: int, stern: int, bow: int) -> Mask:
    """A polished boat under a deck, rounded off over `stern` and `bow` pixels."""
    width, low = side.width, deck - depth
    body = side.area(stern, low, width - stern - bow, depth)
    body |= side.disc(stern, deck, stern, depth) | side.disc(width - bow, deck, bow, depth)
    body &= side.up < deck
    lying_cylinder(side, body, low, deck + 2, lift=2)
    side.shade(body & (side.x % 32 == 16), -1)
    side.shade(body & (side.x % 32 == 18) & (side.up % 4 == 1), -2)
    outline_inside(side, body)
    tread(side, deck)
    return body


def strut(side: CarCanvas, *bends: Point, width: int = 3) -> None:
    bar = side.path(*bends, width=width)
    side.emboss(bar, 2)
    side.fill(bar & ~shifted(bar, -1, 0), 4)


def hanger(side: CarCanvas, x: int, deck: int, spread: int) -> None:
    """From the piece's top, across the face of the rail, and splayed down to its deck."""
    knee = side.height - 30
    for foot in (x - spread, x + spread):
        side.fill(side.path((x, knee), (foot, deck), width=2), 3)
    side.emboss(side.area(x - 4, knee, 8, 30), 3)
    side.fill_columns(x - 3, knee, 30, "45")
    side.emboss(side.disc(x, knee, 5), 4)
    side.fill(side.disc(x, knee, 2), 1)


def railing(side: CarCanvas, deck: int, height: int = 11) -> None:
    """Thin and pale, so that it is not taken for the deck and hides nothing that stands there."""
    band = side.area(1, deck, side.width - 2, height)
    side.fill(band & ((side.x % 16 == 8) | (side.up == deck + height - 1)), 3)
    for x in (0, side.width - 2):
        side.fill_area(x, deck, 2, height + 1, 3)


def tread(side: CarCanvas, deck: int) -> None:
    """Thickens a floor's white line, and edges it with black to show against cloud and sun."""
    side.fill_rows(0, deck + 1, side.width, "066600")
    for x in (0, side.width - 1):
        side.fill_area(x, deck - 4, 1, 4, 0)


def push_back(side: CarCanvas) -> None:
    """Pales all that is painted so far, which only holds a floor up."""
    side.tones[:] = side.recoloured({0: 3, 1: 4, 2: 4, 3: 4, 4: 5}).tones


def propeller(side: CarCanvas, x: int, up: int, reach: int) -> None:
    """Seen edge on, so its blades grow and shrink."""
    length = reach * (1, 0.7, 0.3, 0.7)[side.frame % 4]
    side.fill(side.disc(x, up, 2.5, reach) & (side.up % 2 == 0), 4)
    for way in (-1, 1):
        side.emboss(side.disc(x, up + way * length / 2, 1.6, length / 2), 5 if way > 0 else 3)
    side.emboss(side.disc(x + 1, up, 4, 2.5), 5)


def small_wheel(side: CarCanvas, x: int, radius: int = 9) -> None:
    side.fill(side.disc(x, radius, radius), 0)
    spokes(side, x, radius, radius - 2, 6, 4)
    side.fill(side.ring(x, radius, radius - 1, 1.3), 5)
    side.emboss(side.disc(x, radius, 1.5), 5)
