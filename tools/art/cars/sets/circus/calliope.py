"""The circus's locomotive, which is a steam calliope: its boiler blows a rank of organ pipes."""

from math import tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, DRIVER_RADIUS, rods, running_gear
from tools.art.cars.parts.metalwork import BRASS, upright_cylinder
from tools.art.cars.parts.signs import big_text
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.circus import carving
from tools.art.cars.sets.circus.carving import GILT, IVORY, PLUSH

_FLOOR, _CHEST = 48, 112
_PIPES = (192, 192, 176, 176, 160, 160, 144, 144, 128)  # the top of each, from the cab forward
_STACK = 248
_DRIVERS = (56, 104, 152)


def _pipes(side: CarCanvas) -> None:
    for number, top in enumerate(_PIPES):
        x = 80 + 16 * number
        foot = side.shape((x + 6, _CHEST), (x + 9, _CHEST), (x + 14, 118), (x + 1, 118))
        upright_cylinder(side, side.area(x + 1, 118, 14, top - 118) | foot, BRASS)
        upright_cylinder(side, side.area(x, top - 5, 16, 5))
        mouth = max(121, top - 44)
        is_sounding = (side.frame // 2 + 3 * number) % 8 < 2
        side.emboss(side.disc(x + 8, mouth, 4, 5) & (side.up >= mouth), 6 if is_sounding else 0)


def _stack(side: CarCanvas) -> None:
    """The bell of a tuba."""
    flare = ((6, _CHEST), (7, 136), (11, 148), (22, 157), (23, 159))
    front = [(_STACK - 1 + out, up) for out, up in flare]
    rear = [(_STACK - out, up) for out, up in reversed(flare)]
    upright_cylinder(side, side.shape(*front, *rear), BRASS)
    for low, half in ((156, 24), (128, 9), (_CHEST, 10)):
        upright_cylinder(side, side.area(_STACK - half, low, 2 * half, 4))


def _chest(side: CarCanvas) -> None:
    nose = side.disc(268, 78, 18, 28)
    side.emboss(nose, 2)
    side.fill(nose & carving.rays(side, 262, 78, 16), 5)
    side.emboss(side.disc(287, 78, 5, 7), IVORY)
    side.panel(80, _FLOOR, 192, _CHEST - _FLOOR, IVORY)
    panel = side.disc(176, 76, 68, 24) & side.area(80, 59, 192, 35)
    carving.framed(side, panel)
    side.fill(panel & carving.rays(side, 176, 46, 22), 2)
    big_text(side, "CALLIOPE", 176, 70, IVORY, 0)
    for x in (81, 264):
        carving.twisted_post(side, x, _FLOOR + 1, 52)
    for x in (97, 255):
        side.emboss(carving.star(side, x, 91, 6), 2)
        side.emboss(carving.star(side, x, 61, 6), 2)
    carving.cornice(side, 80, 192, _CHEST)
    side.fill_rows(80, 53, 192, "04210")


def _console(side: CarCanvas) -> None:
    """The cab is the organist's, and has no roof."""
    back = carving.arch(side, 44, _FLOOR, 32, 66)
    carving.framed(side, back)
    side.fill(back & carving.rays(side, 44, 60, 18), 2)
    for low in (76, 86):
        side.panel(20, low, 48, 8, 5)
        side.fill(side.area(21, low + 3, 46, 4) & (side.x % 4 == 0), 0)
    side.panel(0, 32, 80, 16, IVORY)
    side.fill_rows(0, _FLOOR, 80, "00")
    for x in range(10, 80, 15):
        side.fill(carving.star(side, x, 39, 5), PLUSH)
    side.emboss(side.area(4, 22, 24, 9), GILT)


def _calliope(side: CarCanvas) -> None:
    running_gear(side)
    for x in _DRIVERS:
        carving.sunburst_wheel(side, x, DRIVER_RADIUS)
    rods(side, _DRIVERS, -tau * side.frame / DRIVE_FRAMES)
    _pipes(side)
    _stack(side)
    _chest(side)
    _console(side)


CALLIOPE_LOCOMOTIVE = CarPiece(
    "calliope_locomotive",
    _calliope,
    """
    .....##.............
    .....####...........
    .....######...###...
    .....########..#....
    .....#########.#....
    .....############...
    .....############...
    .....############...
    .....############...
    #################...
    ##################..
    ....................
    """,
    frames=DRIVE_FRAMES,
    chimney=(15, 2),
)
