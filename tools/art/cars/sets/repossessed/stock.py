"""The bailiff's van, and a locomotive and a tender of which he has left very little."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import big_text, paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, post, roof
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.repossessed.lots import placard, ticket
from tools.art.drawing.masks import Mask, inner_edge
from tools.art.drawing.text import ROMAN

_FLOOR = 48


def _van(side: CarCanvas) -> None:
    underframe(side, belly=96)
    horizontal_boards(side, 0, DECK, side.width, 44, 2, pitch=11)
    for x in (0, side.width - 5):
        post(side, x, DECK, 44)
    roof(side, 0, 80, side.width)
    side.panel(40, 36, side.width - 80, 32, 1, edge=4)
    big_text(side, "DUNN & DUNN", side.width // 2, 49, 5, 0)
    paint_text(side, "REMOVALS WHETHER WANTED OR NOT", side.width // 2, 40, 5)
    for x in (22, side.width - 22):  # a pawnbroker's three balls
        for across, up in ((-7, 56), (7, 56), (0, 45)):
            side.fill(side.path((x + across, 68), (x + across, up)), 0)
            side.emboss(side.disc(x + across, up, 4.5), 4)


def _missing(side: CarCanvas, part: Mask) -> None:
    """A dotted line round where it was."""
    side.fill(inner_edge(part) & ((side.x + side.y) % 6 < 3), 1)


def _tender(side: CarCanvas) -> None:
    underframe(side, belly=96)
    _missing(side, side.area(1, 28, 222, 42) | side.disc(112, 68, 84, 26) & (side.up > 60))
    side.fill_area(38, 22, 148, 8, 1)
    paint_text(side, "GREYROCK & WESTERN. IN RECEIVERSHIP", 112, 23, 6)
    side.emboss(side.disc(160, 35, 5, 4), 1)
    placard(side, 184, DECK, "COAL")


def _locomotive(side: CarCanvas) -> None:
    """It runs on a kitchen range and a kettle."""
    gear = CarCanvas(side.width, _FLOOR, frame=side.frame)
    running_gear(gear)
    side.place(gear, 0, 0)
    _missing(
        side, side.area(4, 46, 76, 66) | side.area(80, 46, 192, 50) | side.area(226, 90, 26, 46)
    )
    side.panel(0, 32, 272, 16, 1)
    paint_text(side, "THE INSOLVENT", 52, 37, 6, ROMAN)
    side.place(LANTERN, 262, _FLOOR)
    side.panel(112, _FLOOR, 96, 32, 1)
    side.fill_rows(110, 80, 100, "14310")
    side.panel(118, 53, 30, 19, 0, edge=3)
    flames(side, side.area(120, 55, 26, 15))
    signboard(side, "BAKE", 178, 56)
    side.fill(side.ring(152, 114, 20, 3) & (side.up > 110), 0)
    upright_cylinder(side, side.path((172, 92), (192, 100), (200, 126), width=9), BRASS)
    lying_cylinder(side, side.disc(152, 88, 30, 26) & (side.up >= 80), 74, 114, lift=2)
    side.emboss(side.disc(152, 116, 4), 4)
    for x, up in ((140, 104), (206, 74), (266, 44), (100, 44)):
        ticket(side, x, up)


STOCK = (
    car("removal_van", _van, block(16, 3)),
    car("bare_tender", _tender, block(14, 4, ".")),
    CarPiece(
        "insolvent_locomotive",
        _locomotive,
        f"{block(20, 4, '.')} {'.......######....... ' * 2}{'#' * 17}... {'#' * 18}.. {'.' * 20}",
        frames=DRIVE_FRAMES,
        chimney=(12, 1),
    ),
)
