"""Loads for the mail: parcels, the one that the hero came in, and a pillar box."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import upright_cylinder
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.mail.postage import ENVELOPE, label, paper, parcel, stamp, string


def _small_parcel(side: CarCanvas) -> None:
    parcel(side, 0, 0, 32, 32, 3)
    side.panel(17, 5, 11, 9, 6, edge=2)


def _long_parcel(side: CarCanvas) -> None:
    parcel(side, 0, 0, 64, 32, 2)
    label(side, 41, 5, "FRAGILE")


def _parcel_tower(side: CarCanvas) -> None:
    for x, low, width, height, tone in (
        *((0, 0, 64, 18, 4), (1, 18, 62, 36, 2), (0, 54, 30, 26, 3)),
        *((30, 54, 34, 26, 4), (0, 80, 64, 32, 3)),
    ):
        parcel(side, x, low, width, height, tone)
    label(side, 40, 22, "THIS", "SIDE UP")
    stamp(side, 37, 82)
    label(side, 41, 2, "GLASS")


def _wrapped_giraffe(side: CarCanvas) -> None:
    """It faces the rear. One eye looks out through a tear."""
    for x in (28, 72):
        paper(side, side.area(x, 0, 12, 44), 2)
    body = side.area(16, 36, 77, 28) | side.disc(84, 50, 12, 14)
    body |= side.area(16, 0, 13, 40) | side.area(83, 0, 13, 52)
    body |= side.shape((16, 60), (19, 116), (44, 116), (47, 62))
    body |= side.area(3, 110, 43, 18) | side.disc(9, 118, 9, 9.6)
    for x in (28, 37):
        side.emboss(side.area(x, 128, 3, 7) | side.disc(x + 1.5, 136, 3), 3)
    side.emboss(side.shape((43, 124), (55, 132), (52, 123)), 3)
    paper(side, body, 3)
    cords = [side.path((14, up), (49, up + 6)) for up in range(62, 106, 10)]
    cords += [side.area(x, 37, 1, 26) for x in (54, 78)] + [side.area(12, 110, 1, 18)]
    for cord in (*cords, side.area(0, 10, 96, 1), side.area(0, 24, 96, 1)):
        string(side, cord & side.drawn)
    side.fill(side.disc(25, 120, 5.5, 4.5), 0)
    side.fill(side.disc(25, 120, 3.5, 3), 6)
    side.fill_area(22, 119, 3, 3, 0)
    label(side, 52, 42, "A LAMP")
    side.fill_area(28, 0, 56, 3, 1)


def _burst_parcel(side: CarCanvas) -> None:
    """Open at the front, where he has just stepped out."""
    torn = [(58, 0), (52, 9), (59, 15), (50, 22), (56, 30), (46, 34), (49, 44)]
    side.emboss(side.shape((44, 42), (62, 46), (57, 38)), 5)
    paper(side, side.shape((0, 0), *torn, (0, 44)), 3)
    side.fill(side.shape((43, 1), *((x - 2, min(max(up, 1), 42)) for x, up in torn), (41, 40)), 0)
    string(side, side.area(5, 1, 1, 43))
    label(side, 24, 5, "O. TARRY", "UNPAID")
    for x in range(12, 38, 6):
        side.fill(side.disc(x, 34, 1.6), 0)


def _pillar_box(side: CarCanvas) -> None:
    upright_cylinder(side, side.area(5, 0, 22, 38))
    upright_cylinder(side, side.area(3, 0, 26, 6))
    upright_cylinder(side, side.disc(16, 37, 13, 8) & (side.up >= 36))
    side.emboss(side.area(3, 35, 26, 2), 4)
    side.panel(9, 27, 14, 5, 0, edge=5)
    side.place(ENVELOPE, 10, 13)


def _air_mail(side: CarCanvas) -> None:
    """A tray under a small balloon."""
    for foot, top in ((10, 18), (53, 45)):
        side.fill(side.path((foot, 15), (top, 58)), 1)
    bag = side.disc(32, 72, 30, 23)
    side.emboss(bag, 3)
    side.fill(bag & side.disc(35, 75, 28, 21), 4)
    for radius in (10, 22):
        side.fill(bag & side.disc(32, 72, radius, 26) & ~side.disc(32, 72, radius - 1, 26), 2)
    label(side, 32, 64, "AIR MAIL")
    side.panel(0, 10, 64, 6, 3)
    side.panel(8, 3, 48, 8, 2)
    side.fill(side.area(9, 4, 46, 6) & ((side.x // 3 + side.up // 2) % 2 == 0), 4)


PARCELS = (
    CarPiece("small_parcel", _small_parcel, block(2, 2)),
    CarPiece("long_parcel", _long_parcel, block(4, 2)),
    CarPiece("parcel_tower", _parcel_tower, block(4, 7)),
    CarPiece("wrapped_giraffe", _wrapped_giraffe, "...... ###... " + ".##... " * 3 + ".##### " * 4),
    CarPiece("burst_parcel", _burst_parcel, block(4, 3, ".")),
    CarPiece("pillar_box", _pillar_box, block(2, 3, ".")),
    CarPiece("air_mail", _air_mail, block(4, 5, ".") + " ===="),
)
