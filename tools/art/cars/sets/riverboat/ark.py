"""The ark, whose owner saw it coming and sent it by rail."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, brace, horizontal_boards, post, roof
from tools.art.cars.sets.riverboat.joinery import beamed_car, clapboard, notice, porthole, railing

_DECK, _ROOF = 208, 256


def _lodger(side: CarCanvas, x: int, up: int, kind: int) -> None:
    """A pig, a rabbit, an owl or an elephant, at a porthole."""
    porthole(side, x, up, 11, glass=0)
    face = side.disc(x, up - 2, 7)
    extra = (
        side.disc(x - 6, up + 4, 2.5) | side.disc(x + 6, up + 4, 2.5),
        side.disc(x - 3, up + 9, 2, 8) | side.disc(x + 3, up + 9, 2, 8),
        side.shape((x - 7, up + 7), (x, up), (x + 6, up + 7), (x + 5, up - 3), (x - 6, up - 3)),
        side.path((x, up - 4), (x + 3, up - 14), (x + 12, up - 14), (x + 15, up - 4), width=4),
    )[kind]
    side.emboss(face | extra, 6)
    for eye in (-3, 3):
        side.fill(
            side.ring(x + eye, up, 3) if kind == 2 else side.area(x + eye - 1, up - 1, 2, 2), 0
        )
    if kind == 0:
        side.fill(side.ring(x, up - 5, 3), 2)


def _ark(side: CarCanvas) -> None:
    width, middle = side.width, side.width // 2
    underframe(side, belly=160)
    for x in (0, width - 5):
        post(side, x, DECK, 130)
    for x, way in ((3, 1), (width - 4, -1)):
        for low in (DECK, 70):
            brace(side, (x, low), (x + way * 50, low + 40))
    hull = side.disc(middle, _DECK, middle + 8, 186) & side.area(0, DECK, width, _DECK - DECK)
    planks = CarCanvas(width, side.height, "ark")
    horizontal_boards(planks, 0, DECK, width, _DECK - DECK, 3, pitch=11)
    side.emboss(hull, 3)
    side.tones[hull] = planks.tones[hull]
    side.shade(hull & ~side.disc(middle + 10, _DECK + 14, middle + 8, 186), -1)
    side.fill_rows(0, _DECK, width, "1143222210")
    big_text(side, "NOAH & SONS", middle, 120, 6, 0)
    signboard(side, "BOOKED IN PAIRS", middle, 96)
    for number, x in enumerate(range(52, width - 40, 88)):
        for twin in (0, 30):
            _lodger(side, x + twin + 8, 168, number)
    railing(side, 0, _DECK, width, 4)
    clapboard(side, 160, _DECK, 128, _ROOF - _DECK, 2)
    roof(side, 160, _ROOF, 128)
    notice(side, "I TOLD/YOU SO", 224, _DECK + 8)


ARK = beamed_car("ark", _ark, 26, 16, (0, 2, 26, 11), (10, 13, 8, 3))
