"""What the monorail's cars share: plates, walkways, portholes, badge and chassis."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside
from tools.art.cars.parts.wheels import spokes
from tools.art.cars.parts.woodwork import DECK
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import Mask, shifted

_RADIUS = 16
_HEM = 16  # all that turns is hidden above this line, so the body is free to sway


def polished_plates(side: CarCanvas, body: Mask, low: int, top: int) -> None:
    """Bright plates, with a riveted seam every second tile."""
    lying_cylinder(side, body, low, top, lift=2)
    side.shade(body & (side.x % 32 == 16), -1)
    side.shade(body & (side.x % 32 == 18) & (side.up % 4 == 1), -2)


def walkway(side: CarCanvas, x: int, top: int, width: int) -> None:
    """Dark, or the white line would be lost against the metal."""
    side.fill_rows(x, top, width, "0120")
    side.fill(side.area(x, top - 3, width, 1) & (side.x % 4 == 0), 4)


def waistband(side: CarCanvas, body: Mask, low: int, height: int) -> None:
    """A dark band between two bright lines."""
    for up, depth, tone in ((low - 2, height + 4, 0), (low - 1, height + 2, 6), (low, height, 1)):
        side.fill(body & side.area(0, up, side.width, depth), tone)
    outline_inside(side, body)


def porthole(side: CarCanvas, x: int, up: int, radius: int, *, lit: bool = True) -> None:
    side.emboss(side.disc(x, up, radius + 2), 4)
    side.fill(side.ring(x, up, radius + 2, 2) & (side.up - up > side.x - x), 6)
    side.fill(side.disc(x, up, radius), 0)
    glass = side.disc(x, up, radius - 1)
    side.fill(glass, 5 if lit else CLEAR)
    side.shade(glass & (abs(side.x - x - side.up + up + 1) < 2), 1)
    side.shade(glass & ~shifted(glass, 0, 2), -2)


def wings(side: CarCanvas, x: int, up: int, span: int) -> None:
    """The line's badge: a winged wheel."""
    for feather in range(3):
        reach, high = span - 5 * feather, up + 3 - 3 * feather
        side.emboss(side.area(x - reach, high - 1, 2 * reach, 2), 5)
    side.emboss(side.disc(x, up, 7), 5)
    side.fill(side.disc(x, up, 5), 1)
    side.fill(side.area(x - 5, up - 1, 10, 2) | side.area(x - 1, up - 5, 2, 10), 4)
    side.fill(side.disc(x, up, 2), 6)


def road_wheel(side: CarCanvas, x: int) -> None:
    side.fill(side.disc(x, _RADIUS, _RADIUS), 0)
    spokes(side, x, _RADIUS, _RADIUS - 3, 8, 4)
    side.fill(side.ring(x, _RADIUS, _RADIUS - 1, 2), 3)
    side.fill(side.ring(x, _RADIUS, _RADIUS - 1, 1), 5)


def chassis(side: CarCanvas, *middle_axles: int) -> None:
    """A deck and a fluted skirt, with a faired wheel at each end and at `middle_axles`."""
    axles = (32, side.width - 32, *middle_axles)
    side.fill_rows(12, _HEM, side.width - 24, "00310")
    for x in axles:
        road_wheel(side, x)
    last = side.width - 1
    skirt = side.shape((0, 31), (last, 31), (last, 23), (last - 7, _HEM), (7, _HEM), (0, 23))
    for depth, tone in enumerate("0110654525242320"):
        side.fill(skirt & (side.up == DECK - 1 - depth), int(tone))
    rivets(side, 2, 29, side.width - 4, 1)
    outline_inside(side, skirt)
    for x in axles:
        spat = side.disc(x, _HEM - 2, 15.5, 13) & (side.up > _HEM)
        side.emboss(spat, 4)
        side.fill(spat & ~shifted(spat, 1, 2), 6)
        side.fill(spat & side.disc(x, _HEM - 2, 10, 9), 2)
        side.emboss(side.disc(x, _HEM, 4), 5)
        side.fill(side.disc(x, _HEM, 1.5), 1)
