"""The gunpowder van, covered in warning signs."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post, roof, vertical_boards
from tools.art.cars.piece import block, car
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_SKULL = Canvas.from_text("""
    .....6666666.....
    ....666666665....
    ....666666665....
    ....600666005....
    ....600666005....
    ....666606665....
    .66..5666665..66.
    .666..60606..666.
    ...66.55555.66...
    .....66...66.....
    .......666.......
    .....66...66.....
    .6666.......6666.
    .66...........66.
""")


def _powder_van(side: CarCanvas) -> None:
    underframe(side, belly=64)
    vertical_boards(side, 0, DECK, 224, 42, 2)
    side.fill_rows(0, 41, 224, "055555550")
    side.fill(side.area(0, 33, 224, 7) & ((side.x - side.up) % 16 < 8), 0)
    for x in (0, 219):
        post(side, x, DECK, 42, 1)
    roof(side, 0, 80, 224)
    for x in (26, 198):
        side.emboss(side.area(x - 15, 44, 30, 25), 5)
        side.fill_area(x - 13, 46, 26, 21, 0)
        side.place(_SKULL, x - 8, 49)
    for x, words in ((64, ("KEEP", "OFF!")), (160, ("NO", "FIRE!"))):
        side.emboss(side.shape((x - 14, 56), (x, 70), (x + 14, 56), (x, 42)), 5)
        for word, low in zip(words, (57, 51), strict=True):
            paint_text(side, word, x, low, 0)
    side.emboss(side.area(83, 43, 58, 27), 5)
    side.fill_area(85, 56, 54, 12, 1)
    paint_text(side, "DANGER", 112, 59, 6, ROMAN)
    paint_text(side, "GUNPOWDER", 112, 50, 0)
    paint_text(side, "DO NOT SHOOT", 112, 44, 1)


POWDER_VAN = car("powder_van", _powder_van, block(14, 3), 3, 9)
