"""A locomotive's driving wheels, rods, cylinder and cowcatcher."""

from math import cos, sin, sqrt, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import BRASS, lying_cylinder, upright_cylinder
from tools.art.cars.parts.wheels import WHEEL_FRAMES, spokes, wheel
from tools.art.drawing.canvas import Point

# The crank makes one turn in these frames. The spokes turn more slowly: at its pace they strobe.
DRIVE_FRAMES = 4 * WHEEL_FRAMES

_DRIVERS = (56, 104, 152)
DRIVER_RADIUS = 22
_CRANK = 9
_MAIN_ROD = 88
_PISTON_HEIGHT = 25


def running_gear(side: CarCanvas) -> None:
    side.fill_area(8, 20, 264, 28, 0)
    side.fill_rows(8, 34, 264, "2111")
    _cowcatcher(side)
    angle = -tau * side.frame / DRIVE_FRAMES
    for x in _DRIVERS:
        driver(side, x, angle)
    side.emboss(side.area(204, 10, 56, 3), 1)
    for x in (202, 260):
        wheel(side, x)
    side.fill_rows(177, 46, 36, "0232211110")
    for band in (183, 205):
        side.fill_columns(band, 37, 8, "4")
    rods(side, _DRIVERS, angle)
    cylinder(side, 216)


def driver(side: CarCanvas, x: int, angle: float) -> None:
    side.fill(side.disc(x, DRIVER_RADIUS, DRIVER_RADIUS + 0.4), 0)
    spokes(side, x, DRIVER_RADIUS, DRIVER_RADIUS - 3, 12, 3)
    towards_crank = (side.x + 0.5 - x) * cos(angle) + (side.up + 0.5 - DRIVER_RADIUS) * sin(angle)
    counterweight = side.disc(x, DRIVER_RADIUS, DRIVER_RADIUS - 3) & (towards_crank < -11)
    side.fill(counterweight, 2)
    side.fill(side.ring(x, DRIVER_RADIUS, DRIVER_RADIUS - 2, 2), 2)
    tyre = side.ring(x, DRIVER_RADIUS, DRIVER_RADIUS - 0.6, 1.6)
    side.fill(tyre, 4)
    side.fill(tyre & (side.up - DRIVER_RADIUS > side.x - x + 18), 5)
    side.emboss(side.disc(x, DRIVER_RADIUS, 5) | side.disc(*crank_pin(x, angle), 4), 2)
    side.fill(side.disc(x, DRIVER_RADIUS, 2), 4)


def crank_pin(x: int, angle: float) -> Point:
    return x + round(_CRANK * cos(angle)), DRIVER_RADIUS + round(_CRANK * sin(angle))


def rods(side: CarCanvas, drivers: tuple[int, ...], angle: float) -> None:
    """The main rod turns the second driver from the front."""
    pins = [crank_pin(x, angle) for x in drivers]
    guides = drivers[-2] + 74
    main_x, main_up = pins[-2]
    crosshead = round(main_x + sqrt(_MAIN_ROD**2 - (_PISTON_HEIGHT - main_up) ** 2))
    side.emboss(side.path(pins[0], pins[-1], width=2), 4)
    for pin in pins:
        _bearing(side, *pin)
    for guide in (_PISTON_HEIGHT - 5, _PISTON_HEIGHT + 4):
        side.emboss(side.area(guides, guide, 40, 1), 3)
    side.emboss(side.area(crosshead, _PISTON_HEIGHT - 1, guides + 40 - crosshead, 2), 5)
    side.emboss(side.path(pins[-2], (crosshead, _PISTON_HEIGHT - 1), width=3), 5)
    side.emboss(side.area(crosshead - 3, _PISTON_HEIGHT - 3, 8, 6), 4)
    _bearing(side, *pins[-2])
    _bearing(side, crosshead + 1, _PISTON_HEIGHT)


def _bearing(side: CarCanvas, x: float, up: float) -> None:
    side.emboss(side.disc(x, up, 3), 5)
    side.fill(side.disc(x, up, 1), 1)


def cylinder(side: CarCanvas, x: int) -> None:
    upright_cylinder(side, side.area(x + 4, 34, 24, 14))
    side.emboss(side.area(x + 3, 45, 26, 2), 4)
    lying_cylinder(side, side.area(x, 15, 32, 21), 15, 36)
    for cap in (x - 1, x + 29):
        lying_cylinder(side, side.area(cap, 14, 5, 23), 14, 37, lift=2)
    upright_cylinder(side, side.area(x + 14, 11, 4, 5), BRASS)


def _cowcatcher(side: CarCanvas) -> None:
    side.fill(side.shape((276, 24), (289, 26), (317, 4), (276, 4)), 0)
    for bar in range(5):
        side.emboss(side.path((277 + bar * 3, 25), (279 + bar * 9, 5), width=2), 3 + bar // 4)
    side.emboss(side.area(276, 3, 43, 2), 2)
    side.panel(268, 22, 20, 10, 2)
    side.fill_rows(274, 28, 2, "50")
    side.fill_rows(282, 28, 2, "50")
