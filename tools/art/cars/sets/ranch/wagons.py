"""The caboose with its luggage, the hayrick, the milk, and the racecourse's own grandstand."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN, porches
from tools.art.cars.parts.metalwork import upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import (
    DECK,
    canopy,
    horizontal_boards,
    lit_window,
    post,
    roof,
)
from tools.art.cars.piece import block, car
from tools.art.cars.sets.ranch.fittings import brand, hay
from tools.art.drawing.masks import shrunk
from tools.art.drawing.text import ROMAN


def _trunk(side: CarCanvas, x: int, low: int, width: int, tone: int) -> None:
    side.panel(x, low, width, 16, tone)
    side.fill_area(x, low + 10, width, 1, 0)
    for strap in (x + 4, x + width - 6):
        side.fill_columns(strap, low, 16, "11")
    side.emboss(side.area(x + width // 2 - 1, low + 8, 2, 3), 6)


def _luggage_caboose(side: CarCanvas) -> None:
    underframe(side, belly=64)
    porches(side, 80)
    horizontal_boards(side, 32, DECK, 160, 42, 2, pitch=7)
    for x in (42, 170):
        lit_window(side, x, 52, 11, 14)
    side.panel(62, 39, 100, 29, 5)
    paint_text(side, "SORRY WE", 112, 57, 0)
    paint_text(side, "MISSED YOU", 112, 45, 1, ROMAN)
    for x in (32, 187):
        post(side, x, DECK, 42)
    for x in (0, 192):
        canopy(side, x, 80, 32)
    roof(side, 32, 80, 160)
    for x, width, tone in ((48, 26, 4), (74, 22, 3)):
        _trunk(side, x, 80, width, tone)
    side.place(LANTERN, 5, 55)


def _hayrick(side: CarCanvas) -> None:
    rick = side.area(0, 48, 320, 80) | side.area(48, 128, 272, 32) | side.area(112, 160, 176, 32)
    hay(side, rick)
    for low in range(58, 190, 16):  # each forkful hangs over the one below
        eaves = low + 3 * np.sin(side.x / 9 + low) - side.x * 7 % 5
        side.fill(shrunk(rick) & (side.up < eaves) & (side.up >= eaves - 3), 2)
        side.fill(shrunk(rick) & (side.up >= eaves) & (side.up < eaves + 4) & (side.x % 3 > 0), 4)
    for x in (30, 84, 240, 300):
        side.fill(rick & (abs(side.x - x - 3 * np.sin(side.up / 24)) < 1), 1)
    side.emboss(side.path((262, 70), (284, 122), width=2), 5)
    side.emboss(
        side.path((255, 56), (258, 70), (267, 67), (262, 53)) | side.path((259, 55), (262, 69)), 6
    )
    underframe(side, belly=96)
    horizontal_boards(side, 0, DECK, side.width, 16, 2, pitch=8)
    paint_text(side, "DINING CAR", side.width // 2, 37, 6, ROMAN)
    side.panel(132, 88, 42, 13, 5)
    paint_text(side, "NEEDLE", 153, 92, 0)
    side.emboss(side.area(176, 93, 30, 2) | side.shape((204, 98), (211, 94), (204, 89)), 5)
    side.fill(side.path((217, 91), (222, 97)), 6)


def _churn(side: CarCanvas, x: int, top: int, label: str) -> None:
    neck = top - 18
    corners = (0, DECK), (0, neck - 16), (10, neck), (10, neck + 4), (0, top - 1)
    outline = [*corners, *((63 - across, up) for across, up in reversed(corners))]
    upright_cylinder(side, side.shape(*((x + across, up) for across, up in outline)))
    for low in (DECK, neck - 20):
        upright_cylinder(side, side.area(x, low, 64, 5), "2355443322")
    side.panel(x + 7, 42, 50, 13, 1)
    paint_text(side, label, x + 32, 45, 6, ROMAN)


def _churn_wagon(side: CarCanvas) -> None:
    """The further it goes, the further along the load is."""
    for x, top in ((54, 96), (134, 128)):
        horizontal_boards(side, x, DECK, 36, top - DECK, 1, pitch=8)
    for x, top, label in ((0, 96, "MILK"), (80, 128, "BUTTER"), (160, 160, "CHEESE")):
        _churn(side, x, top, label)
    underframe(side, belly=64)


def _grandstand(side: CarCanvas) -> None:
    for step, top in enumerate((96, 128, 160, 192)):
        x, width = step * 64, 64 + 32 * (step == 3)
        horizontal_boards(side, x, DECK, width, top - DECK, 2, pitch=8)
        side.fill_rows(x, top, width, "11430")
        swag = side.disc(x + width / 2, top - 5, width / 2 - 2, 17) & (side.up < top - 5)
        side.fill(swag, 5)
        side.fill(swag & side.disc(x + width / 2, top - 5, width / 2 - 9, 11), 3)
        side.fill(swag & side.disc(x + width / 2, top - 5, width / 2 - 17, 6), 5)
        post(side, x, DECK, top - DECK - 5)
    post(side, side.width - 5, DECK, 155)
    underframe(side, belly=96)
    signboard(side, "GRANDSTAND", 100, 62)
    paint_text(side, "SEE THE WHOLE RACE. FOLLOW IT.", 100, 46, 5)
    side.panel(202, 76, 76, 76, 0, edge=4)
    paint_text(side, "ODDS", 240, 138, 6, ROMAN)
    for line, odds in enumerate(("CRAKE 1 TO 9", "TRAIN EVENS", "HORSE 3 TO 1", "TARRY 500 TO 1")):
        paint_text(side, odds, 240, 122 - 12 * line, 5)
    brand(side, 240, 54)


WAGONS = (
    car(
        "luggage_caboose",
        _luggage_caboose,
        "...###........ ==##########== ..##########.. ..##########..",
    ),
    car("hayrick", _hayrick, f".......{'#' * 11}.. " * 2 + f"...{'#' * 17} " * 2 + block(20, 6)),
    car(
        "churn_wagon",
        _churn_wagon,
        "..........#### " * 2 + ".....######### " * 2 + block(14, 4),
    ),
    car(
        "grandstand",
        _grandstand,
        " ".join(("." * empty + "#" * (18 - empty) + " ") * 2 for empty in (12, 8, 4))
        + block(18, 4),
    ),
)
