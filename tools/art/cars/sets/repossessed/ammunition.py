"""A wagon for each of the goods that can be cut loose into a creditor's jaws."""

from collections.abc import Callable

from tools.art.bosses.creditor import goods
from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import lying_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, post, vertical_boards
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.repossessed.lots import placard, stand, ticket
from tools.art.drawing.text import ROMAN

_BODY = block(10, 3)


def _rack(side: CarCanvas, back: int) -> None:
    vertical_boards(side, 0, 0, side.width, side.height, back)
    side.fill_rows(0, side.height, side.width, "11320")
    for x in (0, side.width - 5):
        post(side, x, 0, side.height - 3)


def _anvils(side: CarCanvas) -> None:
    _rack(side, 4)
    for low, xs in ((0, range(19, 150, 30)), (22, (19, 49, 139))):
        for x in xs:
            stand(side, goods.anvil, x, low)
    side.fill_rows(5, 22, 150, "0310")
    signboard(side, "ANVILS", 95, 30)
    placard(side, 95, 18, "FRAGILE")


def _china_shop(side: CarCanvas) -> None:
    """With a bull in it."""
    _rack(side, 4)
    for x in (20, 48, 140):
        stand(side, goods.teapot, x, 1, 1)
    for x in range(14, 150, 13):
        side.emboss(side.disc(x, 33, 6), 6)
        side.fill(side.ring(x, 33, 4), 3)
    side.fill_rows(5, 26, 150, "0310")
    side.panel(70, 0, 50, 30, 1)
    for way in (-1, 1):
        side.emboss(
            side.path((95 + 8 * way, 20), (95 + 17 * way, 21), (95 + 19 * way, 27), width=3), 6
        )
    side.emboss(side.disc(95, 15, 11, 10), 2)
    side.emboss(side.disc(95, 7, 9, 5), 4)
    for way in (-1, 1):
        side.fill(side.disc(95 + 5 * way, 17, 2.4), 6)
        side.fill(side.disc(94 + 5 * way, 17, 1) | side.disc(95 + 4 * way, 8, 1.4), 0)
    signboard(side, "CHINA SHOP", 95, 31)


def _molasses(side: CarCanvas) -> None:
    tank = side.area(6, 3, 148, 45) | side.disc(8, 25, 8, 23) | side.disc(152, 25, 8, 23)
    lying_cylinder(side, tank, 3, 48, lift=1)
    for x in (16, 140):
        lying_cylinder(side, side.area(x, 0, 5, 48), 0, 48, lift=2)
    for x in range(4, 156, 6):
        length = side.rng.choice((3, 4, 6, 9, 14)) + 16 * (x in (28, 130))
        side.fill(side.area(x, 47 - length, 5, length) | side.disc(x + 2.5, 47 - length, 3), 0)
        side.fill_area(x + 3, 48 - length, 1, 2, 3)
    signboard(side, "MOLASSES", 80, 17)
    placard(side, 80, 4, "SLOW FREIGHT")


def _feather_beds(side: CarCanvas) -> None:
    for number, low in enumerate(range(0, 48, 12)):
        left = (2, 5, 1, 3)[number]
        bed = side.area(left + 5, low + 1, 146, 11)
        bed |= side.disc(left + 5, low + 6.5, 5, 5.5) | side.disc(left + 151, low + 6.5, 5, 5.5)
        side.emboss(bed, 3 + number % 2)
        side.shade(bed & (side.up < low + 4), -1)
        side.fill(bed & (side.up == low + 7) & (side.x % 16 < 2), 1)
    for x in (24, 134):
        side.fill_columns(x, 0, 48, "0210")
    stand(side, goods.feather, 44, 14)
    stand(side, goods.feather, 118, 12)
    signboard(side, "FEATHERS", 80, 26)
    placard(side, 80, 12, "ONE TON")


def _powder(side: CarCanvas) -> None:
    _rack(side, 4)
    for x in range(17, 150, 21):
        stand(side, goods.keg, x, 0)
    side.panel(5, 28, 150, 16, 1)
    paint_text(side, "NOT TO BE TAKEN INTERNALLY", 80, 34, 6)


def _pianos(side: CarCanvas) -> None:
    """Two rows of uprights, and a concert grand."""
    for low, xs in ((0, (28, 84, 140, 196)), (48, (56, 112, 168))):
        for x in xs:
            stand(side, goods.piano, x, low, 1)
        left, width = xs[0] - 28 + 4 * (low > 0), xs[-1] - xs[0] + 56 - 8 * (low > 0)
        horizontal_boards(side, left, low + 41, width, 7, 2, pitch=7)
    for x in (72, 150):
        side.emboss(side.shape((x - 3, 110), (x + 3, 110), (x + 1, 96), (x - 1, 96)), 1)
    side.emboss(side.area(64, 110, 84, 18) | side.disc(148, 119, 12, 9), 1)
    side.emboss(side.area(54, 110, 12, 6), 1)
    side.fill_area(55, 116, 9, 2, 6)
    paint_text(side, "FORTISSIMO", 108, 116, 5, ROMAN)
    rivets(side, 6, 44, 212, 1)
    for x, up in ((44, 36), (128, 84), (210, 34)):
        ticket(side, x, up)


def _wagon(name: str, paint_load: Callable[[CarCanvas], None], body: str) -> CarPiece:
    def paint(side: CarCanvas) -> None:
        load = CarCanvas(side.width, side.height - DECK, name)
        paint_load(load)
        underframe(side, belly=0)
        side.place(load, 0, DECK)

    return car(name, paint, body)


AMMUNITION = (
    _wagon("anvil_wagon", _anvils, _BODY),
    _wagon("crockery_wagon", _china_shop, _BODY),
    _wagon("molasses_wagon", _molasses, _BODY),
    _wagon("feather_wagon", _feather_beds, _BODY),
    _wagon("bomb_wagon", _powder, _BODY),
    _wagon("piano_wagon", _pianos, f"{'....######.... ' * 2}{'..##########.. ' * 3}{block(14, 3)}"),
)
