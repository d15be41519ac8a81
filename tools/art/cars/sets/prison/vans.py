"""The prison's offices and stores. A blank stretch of wall is left for a sign in the map."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN, ladder
from tools.art.cars.parts.metalwork import dome, outline_inside
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, canopy
from tools.art.cars.piece import block, car
from tools.art.cars.sets.prison import ironwork
from tools.art.cars.sets.prison.ironwork import barred, name_plate, van
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import grown_by, shifted
from tools.art.drawing.text import ROMAN
from tools.art.props.kennel import SLEEPING_HOUND

_KEY = Canvas.from_text("""
    .666.
    6...6
    6...6
    .666.
    ..6..
    ..6..
    ..66.
    ..6..
    ..666
""")


def _warden(side: CarCanvas) -> None:
    ironwork.chassis(side)
    for x in (2, side.width - 4):
        side.fill_columns(x, DECK, 46, "02")
    canopy(side, 0, 80, side.width)
    for wall in (side.area(48, 80, 64, 16), side.area(32, DECK, 128, 48)):
        ironwork.masonry(side, wall)
        outline_inside(side, wall)
    ironwork.battlements(side, 48, 64, 96)
    ironwork.battlements(side, 32, 128, 80)
    signboard(side, "WARDEN", 96, 52)
    side.emboss(side.area(64, 38, 64, 9), 6)
    paint_text(side, "BACK IN 10 YEARS", 96, 40, 0)
    for x in (41, 135):
        barred(side, x, 45, 17, 15, eyes=x // 100)
    side.place(LANTERN, 12, 62)


def _laundry(side: CarCanvas) -> None:
    van(side, 96)
    side.panel(20, 36, 82, 50, 2)
    paint_text(side, "LAUNDRY", 61, 75, 6, ROMAN)
    side.fill_area(22, 70, 78, 1, 0)
    for x in (27, 52, 77):
        suit = side.area(x, 62, 20, 7) | side.area(x + 4, 41, 12, 24)
        suit &= ~side.area(x + 9, 41, 2, 11)
        side.emboss(suit, 6)
        side.fill(suit & ((side.up if x != 52 else side.x) % 4 < 2), 1)
    ladder(side, 0, DECK, 62)


def _solitary(side: CarCanvas) -> None:
    van(side, 80)
    name_plate(side, "SOLITARY", "SLEEPS 40", 76, 38)


def _visitors(side: CarCanvas) -> None:
    van(side, 80)
    for x in (16, 168):
        barred(side, x, 40, 74, 26, eyes=8)
    side.panel(96, 37, 66, 32, 1)
    paint_text(side, "VISITORS", 129, 57, 6, ROMAN)
    paint_text(side, "PLEASE DO", 129, 48, 5)
    paint_text(side, "NOT LEAVE", 129, 41, 5)


def _cake(side: CarCanvas) -> None:
    """A present from home, with the usual filling."""
    ironwork.chassis(side)
    side.emboss(side.area(2, 45, 16, 7), 3)
    blade = side.shape((236, 43), (254, 47), (254, 50), (236, 53))
    side.emboss(blade, 4)
    side.fill(blade & ((side.x + side.up) % 3 == 0), 1)
    sponge = side.area(16, DECK, 224, 32)
    side.fill(sponge, 2)
    side.fill_rows(16, 39, 224, "551")
    drips = side.up > 55 - abs(side.x % 14 - 7) // 2 - (side.x % 42 < 3) * 4
    side.fill(sponge & shifted(drips, 0, 1), 1)
    side.fill(sponge & drips, 6)
    side.fill_area(16, 62, 224, 1, 3)
    outline_inside(side, sponge)
    paint_text(side, "FROM MOTHER", 61, 41, 6, ROMAN)
    for x in range(76, 236, 26):
        candle = side.area(x, 65, 2, 8)
        side.emboss(candle, 6)
        side.fill(candle & (side.up % 3 == 0), 2)
        side.emboss(side.disc(x + 1 - side.frame // 2, 76.5, 1.4, 2.5), 6)
        side.emboss(side.disc(x + 14, 66, 3, 2.5) & (side.up > 64) & (side.x < 236), 2)


def _guardroom(side: CarCanvas) -> None:
    van(side, 80)
    barred(side, 20, 44, 46, 20, eyes=4)
    name_plate(side, "GUARDS", "UNDER NEW MANAGEMENT", 268, 38)
    barred(side, 334, 44, 32, 20, eyes=3)


def _gruel(side: CarCanvas) -> None:
    ironwork.chassis(side)
    tank = side.area(10, DECK, 204, 48) | side.disc(12, 56, 12, 25) | side.disc(212, 56, 12, 25)
    tank &= (side.up >= DECK) & (side.up < 80)
    ironwork.stripes(side, tank)
    side.shade(tank & (side.up < 46), -1)
    side.shade(tank & ~shifted(tank, -7, -4), -1)
    outline_inside(side, tank)
    for x in (30, 188):
        side.panel(x, DECK, 6, 48, 2)
    side.fill_rows(0, 80, side.width, "0030")
    dome(side, 96, 77, 32, 19)
    name_plate(side, "GRUEL", "NO SECONDS", 112, 41)


def _kennels(side: CarCanvas) -> None:
    van(side, 80)
    for x in range(32, 224, 40):
        door = side.disc(x, 47, 14, 12) | side.area(x - 14, 34, 28, 13)
        side.emboss(grown_by(door, 2), 3)
        side.fill(door, 0)
        side.place(SLEEPING_HOUND, x - 12, 32)
        paint_text(side, "Z", x + 5, 50, 5)
    signboard(side, "BLOODHOUNDS", 112, 62)


def _parole(side: CarCanvas) -> None:
    van(side, 96)
    doorway = side.area(30, DECK + 1, 44, 24) | side.disc(52, 56, 22, 14)
    side.emboss(grown_by(doorway, 3) & (side.up > DECK), 1)
    ironwork.masonry(side, doorway, 4)
    signboard(side, "WAY OUT", 52, 74)


def _key_van(side: CarCanvas) -> None:
    van(side, 80)
    name_plate(side, "KEYS", "TAKE ONE", 56, 38)
    side.panel(102, 35, 234, 36, 1)
    side.fill_area(104, 37, 230, 32, 2)
    for x in range(112, 330, 14):
        for up in (66, 52):
            side.place(_KEY.recoloured({6: 1}), x - 2, up - 12)  # where the paint has not faded
            side.fill_rows(x, up, 1, "550")
    side.place(_KEY, 320, 40)


def _escape_proof(side: CarCanvas) -> None:
    van(side, 80)
    name_plate(side, "SECURE", "NOBODY HAS LEFT YET", 70, 38)
    hole = side.disc(170, 65, 5.5) | side.area(165, 45, 11, 16)
    hole |= side.path((153, 66), (162, 56), (178, 56), (188, 63), width=5)
    hole |= side.path((157, 36), (169, 48), (181, 44), (183, 35), width=6)
    side.emboss(grown_by(hole, 2), 2)
    side.fill(hole, CLEAR)


PIECES = (
    car("warden_car", _warden, "...####..... ==########== ..########.. ..########.."),
    car("prison_laundry", _laundry, " ".join(["H" + "#" * 13] * 4)),
    car("solitary_van", _solitary, block(20, 3)),
    car("visitors_van", _visitors, block(16, 3)),
    car("cake_car", _cake, "................ .##############. .##############."),
    car("guardroom_van", _guardroom, block(24, 3)),
    car("gruel_tanker", _gruel, f"......##...... {block(14, 3)}"),
    car("kennel_van", _kennels, block(14, 3)),
    car("parole_van", _parole, block(14, 4)),
    car("key_van", _key_van, block(22, 3)),
    car("secure_van", _escape_proof, block(14, 3)),
)
