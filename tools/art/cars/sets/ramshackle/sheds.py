"""The cars that were built from whatever lay by the line."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import ladder
from tools.art.cars.parts.metalwork import lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK, vertical_boards
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.ramshackle import scrap
from tools.art.cars.sets.ramshackle.scrap import notice, patch, plank, rope, shed, tin
from tools.art.drawing.canvas import Canvas

_HEN = Canvas.from_text("""
    .........33...
    ........3663..
    .6......66064.
    666.....666644
    6666...66663..
    .6666666666...
    .6665556666...
    ..66655666....
    44344434434434
    .344343443443.
""")


def _condemned(title: str, remark: str) -> Callable[[CarCanvas], None]:
    def paint(side: CarCanvas) -> None:
        shed(side, 80)
        for x in range(14, side.width - 60, 150):
            tin(side, side.shape((x, 37), (x + 34, 35), (x + 36, 62), (x + 3, 65)))
        end = side.width - 12
        plank(side, (end - 38, 38), (end, 64))
        plank(side, (end - 40, 62), (end, 41), 3)
        notice(side, side.width // 2, 42, title, remark)
        scrap.trailing_bucket(side, 90)

    return paint


def _caboose(side: CarCanvas) -> None:
    scrap.odd_boards(side, side.area(32, DECK, 128, 48) | side.area(48, 80, 64, 14))
    for foot, head in ((14, 3), (172, 188)):
        plank(side, (foot, DECK), (head, 74), 3, 3)
    side.emboss(side.path((136, 80), (137, 86), (128, 89), (127, 94), width=4), 2)
    scrap.roof(side, 48, 64, 96)
    scrap.roof(side, 0, side.width, 80)
    notice(side, 96, 42, "CONDEMNED", "1871")
    scrap.chassis(side)


def _henhouse(side: CarCanvas) -> None:
    shed(side, 80)
    for number, x in enumerate((14, 42, 70, 156, 184)):
        low = 44 + number * 5 % 7
        side.emboss(side.area(x, low, 22, 18), 3)
        side.fill_area(x + 2, low + 1, 18, 15, 0)
        side.place(_HEN if number % 3 else _HEN.mirrored(), x + 4, low + 1)
    notice(side, 124, 43, "EGGS", "SCRAMBLED")


def _doors(side: CarCanvas) -> None:
    side.fill_area(0, DECK, side.width, 48, 0)
    names = ("IN", "OUT", "13", "GENTS", "PUSH", "BANK", "NO", "PULL")
    for number, name in enumerate(names):
        x, low = 1 + 28 * number, DECK + number * 3 % 4
        tone = (3, 2, 4, 2)[number % 4]
        side.emboss(
            side.shape((x, low), (x + 24, low), (x + 25, low + 41), (x + 1, low + 42)), tone
        )
        for across in (4, 14):
            side.panel(x + across, low + 4, 8, 13, tone, edge=tone - 1)
        side.panel(x + 2, low + 24, 23, 9, 1)
        paint_text(side, name, x + 13, low + 26, 6)
        side.emboss(side.disc(x + (21 if number % 3 else 4), low + 20, 1.5), 6)
    scrap.roof(side, 0, side.width, 80)
    scrap.chassis(side)


def _cask(side: CarCanvas) -> None:
    cask = side.disc(112, 56, 190, 26) & side.area(0, DECK, 224, 48)
    cask |= side.area(0, 76, 224, 4)
    lying_cylinder(side, cask, DECK, 80)
    side.shade(cask & (side.up % 7 == 0), -2)
    for x in (8, 22, 196, 210):
        lying_cylinder(side, cask & side.area(x, DECK, 6, 48), DECK, 80, lift=-1)
    upright_cylinder(side, side.shape((96, 95), (127, 95), (123, 79), (100, 79)), "3455544443332")
    patch(side, 38, 52)
    plank(side, (162, 46), (188, 68), 5)
    plank(side, (162, 68), (188, 48), 5)
    notice(side, 110, 44, "WATER", "WHILE IT LASTS")
    scrap.chassis(side)
    for x, up in ((62, 42), (152, 40)):
        for drop in range(0, 20, 3):
            side.fill_area(x - drop, up - drop * drop // 40, 2, 2, 6)


def _privies(side: CarCanvas) -> None:
    shed(side, 96)
    for x, name in ((22, "1ST"), (68, "2ND"), (114, "3RD")):
        side.fill_area(x - 1, DECK, 38, 53, 0)
        vertical_boards(side, x, DECK + 1, 36, 51, 2)
        side.fill(side.disc(x + 18, 72, 6) & ~side.disc(x + 21, 73, 5), 5)
        plank(side, (x + 3, 38), (x + 32, 48), 3, 3)
        side.panel(x + 9, 53, 18, 9, 5)
        paint_text(side, name, x + 18, 55, 0)
    ladder(side, 0, DECK, 62)


def _parcel(side: CarCanvas) -> None:
    shed(side, 96)
    patch(side, 16, 66, 18, 14)
    tin(side, side.shape((176, 38), (212, 36), (210, 70), (178, 73)))
    for x in (48, 168):
        rope(side, (x, 22), (x + 4, 92))
    rope(side, (1, 52), (110, 47), (222, 54))
    for way in (-1, 1):
        rope(
            side,
            (110, 47),
            (110 + 16 * way, 55),
            (110 + 19 * way, 46),
            (110, 47),
            (110 + 9 * way, 36),
        )
    notice(side, 110, 62, "DO NOT UNTIE")


def _lumber(side: CarCanvas) -> None:
    """The train's own fallen parts, gathered up."""
    heap = side.area(16, DECK, side.width - 32, 32)
    side.fill(heap, 0)
    for _ in range(side.width // 7):
        x, up = side.rng.randint(17, side.width - 70), side.rng.randint(36, 57)
        plank(side, (x, up), (x + 52, up + side.rng.randint(-5, 3)), side.rng.choice((1, 2, 2, 3)))
    plank(side, (17, 60), (side.width - 18, 60), 3)
    for x in (30, side.width - 34):
        rope(side, (x, 30), (x + 3, 61))
    side.emboss(side.ring(60, 46, 11, 2), 4)
    notice(side, side.width // 2, 39, "FELL OFF")
    scrap.chassis(side)


def _shed_car(name: str, columns: int, title: str, remark: str) -> CarPiece:
    return car(name, _condemned(title, remark), block(columns, 3))


def _lumber_car(name: str, columns: int) -> CarPiece:
    return car(name, _lumber, " ".join([f".{block(columns - 2, 1)}."] * 2))


def _bare_deck(name: str, columns: int, *middles: int) -> CarPiece:
    plan = f"{block(columns, 1)} {block(columns, 1, '.')}"
    return CarPiece(name, scrap.chassis, plan, middles, WHEEL_FRAMES)


PIECES = (
    car("shack_caboose", _caboose, "...####..... ==########== ..########.. ..########.."),
    car("henhouse_car", _henhouse, block(14, 3)),
    car("door_van", _doors, block(14, 3)),
    car("cask_tanker", _cask, f"......##...... {block(14, 3)}"),
    car("privy_van", _privies, " ".join(["H" + "#" * 9] * 4)),
    car("tied_van", _parcel, block(14, 4)),
    _shed_car("inspected_van", 18, "INSPECTED", "FROM A DISTANCE"),
    _shed_car("insured_van", 22, "FULLY INSURED", "PASSENGERS EXCEPTED"),
    _shed_car("woodworm_van", 14, "HUSH", "WOODWORM AT WORK"),
    _lumber_car("scrap_car", 14),
    _lumber_car("long_scrap_car", 24),
    _bare_deck("rickety_flatcar", 12, 5),
    _bare_deck("plank_bogie", 4),
)
