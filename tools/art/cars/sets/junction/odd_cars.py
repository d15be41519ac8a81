"""Cars that have strayed from other trains: the boat train, the milk train and the gravy train."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, roof
from tools.art.cars.piece import block, car
from tools.art.drawing.masks import shrunk
from tools.art.drawing.text import ROMAN


def _boat(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=64)
    hull = side.shape((0, 63), (223, 63), (219, 46), (204, 32), (12, 32), (2, 44))
    side.emboss(hull, 1)
    side.fill(hull & (side.up % 6 == 3), 0)
    side.fill(shrunk(hull) & (side.up < 40), 3)
    side.fill_rows(0, 64, 224, "11550")
    for x in (18, 38, 58):
        side.emboss(side.disc(x, 50, 4), 4)
        side.fill(side.disc(x, 50, 2.4), 6)
    paint_text(side, "BOAT TRAIN", 166, 46, 6, ROMAN)
    side.emboss(side.disc(100, 38, 22) & (side.up >= 36), 3)
    side.fill(side.disc(100, 38, 17) & (side.up >= 36), 0)
    for x in range(-14, 15, 7):
        side.fill(side.path((100, 37), (100 + x, 53 - x * x // 24)), 4)
    side.panel(76, 32, 48, 5, 4)
    side.fill(side.path((208, 58), (208, 44)) | side.path((203, 48), (208, 43), (213, 48)), 5)


def _milk(side: CarCanvas) -> None:
    """One pint, on its side."""
    underframe(side, belly=0, tank=96)
    neck = side.shape((138, 62), (160, 56), (184, 56), (184, 39), (160, 39), (138, 32))
    bottle = side.area(2, DECK, 138, 30) | neck | side.area(182, 36, 8, 23)
    lying_cylinder(side, bottle, DECK, 63, lift=2)
    side.panel(30, 35, 84, 24, 1, edge=6)
    big_text(side, "MILK", 72, 41, 6, 0)
    side.fill_rows(0, 64, 192, "1130")
    for x in (148, 170, 188):
        side.fill_columns(x, DECK, 29, "020")


def _gravy(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=96)
    side.emboss(side.ring(22, 47, 17, 5) & (side.x < 34), 4)
    bowl = side.disc(100, 62, 74, 30) | side.shape((150, 62), (191, 62), (186, 55), (160, 44))
    lying_cylinder(side, bowl & (side.up < 62), DECK, 62, lift=1)
    side.emboss(side.area(70, DECK, 60, 3), 4)
    side.fill(bowl & (side.up == 57) & (side.x % 6 < 3), 6)
    paint_text(side, "GRAVY TRAIN", 100, 46, 6, ROMAN)
    paint_text(side, "DIRECTORS ONLY", 100, 38, 6)
    side.emboss(side.disc(188, 50, 1.5, 3) | side.disc(186, 40, 2, 3), 1)
    side.fill_rows(0, 64, 192, "1130")


def _tram(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=96)
    side.fill(side.path((120, 80), (56, 108), width=2) | side.disc(55, 108, 3), 1)
    side.panel(0, DECK, 192, 44, 2)
    side.panel(0, DECK, 192, 18, 1)
    side.fill_rows(1, 49, 190, "3")
    for number, x in enumerate(range(12, 180, 25)):
        side.panel(x - 1, 53, 20, 16, 3, edge=1)  # unlit, since a row of bright panes flickers
        if number in (1, 4, 5):
            side.fill(side.disc(x + 9, 58, 3.5, 4) | side.area(x + 4, 61, 10, 1), 1)
    roof(side, 0, 80, 192)
    paint_text(side, "ELM ST & THE ZOO", 96, 37, 6, ROMAN)
    upright_cylinder(side, side.area(150, 80, 3, 4))
    side.panel(128, 83, 48, 11, 0, edge=4)
    paint_text(side, "LOST", 152, 85, 6, ROMAN)


PACKET_BOAT = car("packet_boat", _boat, block(14, 2))
MILK_CAR = car("milk_car", _milk, block(12, 2))
GRAVY_CAR = car("gravy_car", _gravy, block(12, 2))
STRAY_TRAM = car("stray_tram", _tram, f"{block(12, 2, '.')} {block(12, 3)}")
