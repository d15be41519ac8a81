"""The Hare's excursion cars: open decks under striped awnings, which a hero can jump through."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import BRASS, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, truck
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import TILE, CarPiece, block
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

AWNING = 80

_EMBLEM = Canvas.from_text("""
    ...........11.1...
    ............11.1..
    .1..111111...111..
    1111111111111111.1
    ..1111111111111111
    .111....11111.....
    111........1111...
""")
_BOATER = Canvas.from_text("""
    ..000000..
    ..055550..
    0002222000
    0555555550
    .00000000.
""")


def valance(side: CarCanvas, words: str, width: int = 0) -> None:
    """The pale side of the deck, with the livery's dark line over its lettering."""
    width = width or side.width
    side.fill_area(0, 15, width, DECK - 15, 0)
    side.fill_rows(1, DECK, width - 2, "0116555555555543")
    paint_text(side, words, width // 2, 21, 1)
    for x in (10, width - 28):
        side.place(_EMBLEM, x, 20)


def _awning(side: CarCanvas, left: int, right: int) -> None:
    for x in (left + 5, right - 8):
        side.fill_columns(x, DECK, AWNING - DECK - 4, "042")
        way = 1 if x < left + 10 else -1
        side.fill(side.path((x + 1, 60), (x + 1 + 9 * way, 70)), 2)
    cloth = side.area(left, AWNING - 8, right - left, 8)
    for x in range(left + 4, right, 8):
        cloth |= side.disc(x, AWNING - 8, 4, 3.5)
    side.emboss(cloth, 5)
    side.fill(cloth & ((side.x - left) // 8 % 2 == 0), 3)
    side.fill_rows(left, AWNING, right - left, "010")


def _railing(side: CarCanvas, left: int, right: int) -> None:
    """On the far side, and faint, since the fight is in front of it."""
    rails = side.area(left, DECK + 13, right - left, 1)
    side.fill(rails | (side.area(left, DECK, right - left, 13) & (side.x % 8 == 4)), 4)


def _tripper(side: CarCanvas, x: int, hat_lift: int) -> None:
    """Seated and bolt upright, whatever the wind does to his hat."""
    side.fill(side.area(x - 7, DECK, 2, 20) | side.area(x - 7, DECK + 6, 14, 2), 3)
    side.fill(side.disc(x, DECK + 14, 5, 8) | side.area(x, DECK + 7, 10, 4), 4)
    side.fill(side.area(x + 7, DECK, 3, 8) | side.disc(x + 1, DECK + 25, 4.5), 4)
    side.fill(side.disc(x + 2, DECK + 24.5, 3), 5)
    side.fill(side.area(x + 3, DECK + 25, 1, 1) | side.area(x + 2, DECK + 22, 4, 1), 2)
    side.place(_BOATER.recoloured({0: 3, 2: 3}), x - 4 - 2 * hat_lift, DECK + 27 + hat_lift)


def _observation(side: CarCanvas) -> None:
    for x, up in ((7, 42), (3, 46), (11, 48), (6, 51), (12, 42)):  # its scut
        side.emboss(side.disc(x + 3, up, 5), 6)
    side.fill(side.disc(10, 46, 6), 6)
    for x in (70, 120):  # they watch the other train
        side.fill(side.path((x - 6, DECK), (x, 50), (x + 6, DECK)), 3)
        side.fill(side.path((x - 10, 56), (x + 9, 48), width=4), 3)
    _tripper(side, 190, 2)


def _saloon(side: CarCanvas) -> None:
    for number, x in enumerate(range(44, 230, 56)):
        _tripper(side, x, number * 5 % 7)


def _diner(side: CarCanvas) -> None:
    for x in (60, 144, 228):
        side.fill(side.area(x - 1, DECK, 3, 12) | side.area(x - 15, DECK + 11, 31, 5), 4)
        side.fill(side.shape((x - 15, 47), (x - 27, 45), (x - 22, 42), (x - 15, 43)), 4)
        for tier in range(3):  # a jelly, which leans with the speed
            side.fill(side.area(x - 7 - tier, 48 + 4 * tier, 14 - 4 * tier, 4), 3 + tier % 2)
    _tripper(side, 116, 0)
    _tripper(side, 200, 4)


def _bandstand(side: CarCanvas) -> None:
    for x in (36, 96, 160):
        _tripper(side, x, 0)
    upright_cylinder(side, side.shape((48, 44), (46, 62), (40, 72), (62, 72), (55, 62)), BRASS)
    side.fill(side.ring(50, 46, 8, 3), 3)
    side.fill(side.disc(120, 45, 13), 3)
    side.fill(side.disc(120, 45, 10), 5)
    paint_text(side, "FFF", 120, 43, 2)
    side.fill(side.path((165, 55), (196, 55), (196, 52), (172, 52)), 3)
    side.fill(side.shape((178, 58), (188, 63), (188, 54)), 3)


def _dormitory(side: CarCanvas) -> None:
    for x in (52, 128, 204):
        side.fill(side.path((x - 34, 70), (x - 24, 52)) | side.path((x + 34, 70), (x + 24, 52)), 3)
        side.fill(side.disc(x - 2, 52, 10, 7) | side.disc(x + 17, 55, 4), 4)
        side.fill(side.disc(x, 54, 26, 11) & ~side.disc(x, 60, 28, 10), 3)
        for puff in range(2):
            paint_text(side, "Z", x + 8 - 8 * puff, 60 + 3 * puff, 3)


def _luggage(side: CarCanvas) -> None:
    for x, low, width, height in ((80, 32, 36, 16), (116, 32, 44, 16), (80, 48, 80, 16)):
        side.panel(x, low, width, height, 4, edge=1)
        for strap in (x + 5, x + width - 8):
            side.fill_area(strap, low + 1, 3, height - 2, 3)
    paint_text(side, "1ST PRIZE", 120, 53, 1)
    upright_cylinder(side, side.disc(40, 58, 9, 13) & (side.up < 58), BRASS)
    upright_cylinder(side, side.area(38, 36, 4, 10) | side.area(32, DECK, 16, 4), BRASS)


def _car(
    name: str, furnish: Callable[[CarCanvas], None], words: str, roof: str, rows_down: int = 0
) -> CarPiece:
    """`roof` is the plan of its upper floor, which is an awning unless it is some rows down."""
    columns = len(roof)

    def paint(side: CarCanvas) -> None:
        _railing(side, 2, side.width - 2)
        furnish(side)
        if not rows_down:
            _awning(side, roof.index("=") * TILE, (roof.rindex("=") + 1) * TILE)
        truck(side, 8)
        truck(side, side.width - 56)
        valance(side, words)

    rows = [block(columns, 1, mark) for mark in "...=."]
    rows[rows_down] = roof
    return CarPiece(name, paint, " ".join(rows), frames=WHEEL_FRAMES)


def name_board(side: CarCanvas, text: str, centre: int, low: int) -> None:
    side.panel(centre - 4 * len(text) - 2, low, 8 * len(text) + 4, 13, 1)
    paint_text(side, text, centre, low + 3, 6, ROMAN)


CARS = (
    _car(
        "hare_observation", _observation, "IF YOU CAN READ THIS YOU ARE LOSING", ".........======="
    ),
    _car("hare_saloon", _saloon, "HATS ARE WORN AT THE OWNERS RISK", "================"),
    _car("hare_diner", _diner, "SOUP IS SERVED ON THE STRAIGHTS", "..==============.."),
    _car("hare_bandstand", _bandstand, "THE BAND PLAYS PRESTO ONLY", ".============."),
    _car("hare_dormitory", _dormitory, "NAPS TAKEN WHILE IN THE LEAD", "================"),
    _car("hare_luggage", _luggage, "TROPHY SENT IN ADVANCE", ".....=====....", rows_down=1),
)
