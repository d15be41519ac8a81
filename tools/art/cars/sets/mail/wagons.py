"""The mail's freight: vans painted as the two sides of a letter, and open wagons of sacks."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post, roof
from tools.art.cars.piece import block, car
from tools.art.cars.sets.mail.postage import label, parcel, perforations, postmark, sack, stamp
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_ROOF = 96


def _frame(side: CarCanvas, belly: int = 64, tank: int | None = None) -> None:
    underframe(side, belly, tank=tank)
    perforations(side, 6, 24, side.width - 12, 4)


def _blank_letter(side: CarCanvas) -> None:
    _frame(side)
    side.panel(0, DECK, side.width, 58, 4)
    border = side.area(1, DECK + 1, side.width - 2, 55) & ~side.area(
        5, DECK + 5, side.width - 10, 45
    )
    side.fill(border, 5)
    side.fill(border & ((side.x - side.up) % 16 < 8), 2)


def _letter_van(side: CarCanvas) -> None:
    _blank_letter(side)
    stamp(side, side.width - 32, 54)
    postmark(side, side.width - 62, 66, "LATE")
    for row, line in enumerate(("THE POSTMASTER", "PORT FELICITY", "BY THE MOUNTAIN")):
        paint_text(side, line, 48 + 9 * row, 66 - 11 * row, 0)
        side.fill_area(18 + 9 * row, 63 - 11 * row, 74, 1, 3)
    roof(side, 0, _ROOF, side.width)


def _envelope_van(side: CarCanvas) -> None:
    _blank_letter(side)
    middle, right = side.width // 2, side.width - 6
    folds = side.path((5, 37), (middle - 26, 61)) | side.path((right, 37), (middle + 25, 61))
    side.fill(folds, 2)
    flap = side.shape((5, 82), (middle, 50), (right, 82))
    side.fill(shifted(flap, 0, 3) & (side.x > 4) & (side.x <= right), 3)
    side.fill(shifted(flap, 0, 1), 1)
    side.fill(flap, 5)
    wax = side.disc(middle, 54, 11)
    for dx, up in ((-8, 48), (9, 50), (-5, 62), (6, 62), (1, 45)):
        wax |= side.disc(middle + dx, up, 4)
    side.emboss(wax, 1)
    side.fill(side.ring(middle, 54, 8.5), 3)
    paint_text(side, "G", middle, 51, 5, ROMAN)
    paint_text(side, "DO NOT BEND", middle, 73, 2)
    roof(side, 0, _ROOF, side.width)


def _mail_flat(side: CarCanvas) -> None:
    _frame(side, belly=0, tank=128)


def _net_wagon(side: CarCanvas) -> None:
    """The net is on the far side: too slack to be taken for a floor, and too coarse to flicker."""
    _frame(side)
    for left in (10, side.width // 2):
        span = side.width // 2 - 12
        rope = 70 - 16 * (1 - ((side.x - left) / span * 2 - 1) ** 2)
        net = side.area(left, DECK, span, 44) & (side.up < rope)
        side.fill(net & (((side.x + side.up) % 16 == 0) | ((side.x - side.up) % 16 == 0)), 4)
        side.fill(net & ~shifted(net, 0, 2), 2)
    for x in (8, side.width // 2 - 3, side.width - 14):
        post(side, x, DECK, 40, 2)
        side.emboss(side.disc(x + 2.5, 74, 3), 4)


def _mailbag_wagon(side: CarCanvas) -> None:
    for low, left, right in ((80, 96, 160), (64, 48, 192), (48, 0, 224)):
        side.fill_area(left + 3, low - 2, right - left - 6, 17, 0)
        count = (right - left) // 26
        for place in range(count):
            x = left + 13 + place * (right - left - 27) // (count - 1)
            sack(
                side,
                x,
                low,
                1 if place == 0 or (place % 3 and place < count - 1) else -1,
                4 - place % 2,
            )
    _frame(side)
    side.panel(0, DECK, side.width, 18, 1)
    side.fill_rows(1, 49, side.width - 2, "32")
    paint_text(side, "SECOND CLASS MATTER", side.width // 2, 36, 6, ROMAN)
    for x in (0, 34, side.width - 39, side.width - 5):
        post(side, x, DECK, 18)


def _parcel_wagon(side: CarCanvas) -> None:
    _frame(side)
    for x, low, width, height, tone in (
        *((0, 32, 48, 32, 2), (48, 32, 64, 28, 3), (48, 60, 36, 36, 2), (84, 60, 28, 36, 4)),
        *((112, 32, 44, 64, 2), (156, 32, 52, 22, 4), (156, 54, 52, 42, 3)),
    ):
        parcel(side, x, low, width, height, tone)
    label(side, 88, 36, "ANVILS")
    label(side, 139, 40, "WET", "PAINT")
    label(side, 189, 60, "BEES")
    label(side, 32, 37, "EGGS")


def _catching_wagon(side: CarCanvas) -> None:
    """A long bed of sacks, to land on from a mountain."""
    side.fill_area(3, 46, side.width - 6, 17, 0)
    count = side.width // 26
    for place in range(count):
        x = 14 + place * (side.width - 29) // (count - 1)
        sack(side, x, 48, 1 if place < count // 2 else -1, 4)
    _frame(side, belly=128)
    side.panel(0, DECK, side.width, 18, 1)
    side.fill_rows(1, 49, side.width - 2, "32")
    paint_text(side, "DELIVERIES FROM ABOVE", side.width // 2, 36, 6, ROMAN)
    for x in (64, side.width - 64):
        side.fill(side.shape((x - 9, 45), (x + 9, 45), (x, 35)), 6)
    for x in (0, 124, side.width - 129, side.width - 5):
        post(side, x, DECK, 18)


CATCHING_WAGON = car("catching_wagon", _catching_wagon, block(32, 2))
WAGONS = (
    car("letter_van", _letter_van, block(12, 4)),
    car("envelope_van", _envelope_van, block(11, 4)),
    car("mail_flat", _mail_flat, block(12, 1, "."), 4),
    car("net_wagon", _net_wagon, block(16, 3, ".")),
    car("mailbag_wagon", _mailbag_wagon, "......####.... ...#########.. " + block(14, 2)),
    car("parcel_wagon", _parcel_wagon, f"...{'#' * 10} " * 2 + block(13, 2)),
)
