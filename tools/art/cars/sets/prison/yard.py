"""The prison's open cars: the exercise yard, the rock pile and the watchtower, and their loads."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.freight.crane_car import CRANE_CAR
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside, plating
from tools.art.cars.parts.rock_load import rock_load
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.prison import ironwork


def _rock_pile(side: CarCanvas) -> None:
    side.emboss(side.path((160, 62), (172, 74), width=2), 4)
    side.emboss(side.path((168, 77), (176, 70), width=5), 1)
    rock_load(side, side.shape((72, 62), (80, 79), (143, 79), (151, 62)), 3)
    ironwork.chassis(side)
    side.panel(0, DECK, side.width, 32, 2)
    plating(side, side.area(1, DECK, side.width - 2, 30), 2)
    signboard(side, "BIG ONES", 56, 38)
    signboard(side, "LITTLE ONES", 160, 38)


def _watchtower(side: CarCanvas) -> None:
    ironwork.chassis(side)
    for left, top in ((160, 176), (112, 128)):
        for low in range(DECK, top - 8, 48):
            ends = (left + 4, low), (left + 43, low + 45), (left + 4, low + 45), (left + 43, low)
            side.fill(side.path(*ends), 2)
        for x in (left + 2, left + 42):
            side.fill_columns(x, DECK, top - DECK, "1321")
        side.fill_rows(left, top, 48, "005511550")
    side.emboss(side.path((208, 150), (222, 150), (222, 156), width=2), 2)
    lying_cylinder(side, side.shape((212, 160), (212, 170), (234, 173), (234, 156)), 156, 174)
    side.emboss(side.disc(235, 165, 3, 9), 6)
    hut = side.area(32, DECK, 80, 48)
    ironwork.masonry(side, hut)
    outline_inside(side, hut)
    ironwork.battlements(side, 32, 80, 80)
    signboard(side, "LOOKOUT", 72, 51)
    side.emboss(side.area(53, 38, 38, 9), 6)
    paint_text(side, "AT LUNCH", 72, 40, 0)


def _wire(side: CarCanvas) -> None:
    """Pale and thin, since it is behind the fighting and has no collision."""
    for up in (12, 24, 36):
        side.fill_area(0, up, side.width, 1, 4)
        side.fill((abs(side.x % 16 - 8) == abs(side.up - up)) & (abs(side.up - up) == 1), 4)
    side.fill(side.path((1, 0), (1, 38), (7, 45), width=2), 3)


def _stone_wall(side: CarCanvas) -> None:
    wall = side.up >= 0
    ironwork.masonry(side, wall)
    outline_inside(side, wall)
    ironwork.battlements(side, 0, side.width, side.height)
    side.emboss(side.area(9, 30, 46, 18), 6)
    paint_text(side, "NO", 32, 40, 0)
    paint_text(side, "CLIMBING", 32, 33, 0)


def _stones(side: CarCanvas) -> None:
    ironwork.masonry(side, side.up >= 0, 4)
    outline_inside(side, side.up >= 0)
    side.fill_rows(0, side.height, side.width, "00")


PIECES = (
    CarPiece(
        "yard_car", ironwork.chassis, f"{block(12, 1)} {block(12, 1, '.')}", (6,), WHEEL_FRAMES
    ),
    car("rock_pile_car", _rock_pile, f".....####..... {block(14, 2)}"),
    CarPiece("watchtower_car", _watchtower, CRANE_CAR.plan, frames=WHEEL_FRAMES),
    CarPiece("barbed_wire", _wire, block(4, 3, ".")),
    CarPiece("prison_stonework", _stone_wall, block(4, 5)),
    CarPiece("stone_stack", _stones, block(4, 2), (1,)),
    CarPiece("stone_step", _stones, block(2, 1)),
)
