"""What rides on top of the rail: first class, bogies for a car that hangs, and open decks."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import ladder
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.hanging.fittings import push_back, railing, small_wheel, strut, tread
from tools.art.cars.sets.monorail.body import chassis, road_wheel, walkway

_COUPLING = 26


def _bogies(side: CarCanvas) -> None:
    """Only a tow line joins the two, so that nobody takes it for a floor."""
    side.fill_rows(32, _COUPLING + 1, side.width - 64, "4")
    for x, end in ((32, 0), (side.width - 32, side.width - 1)):
        road_wheel(side, x)
        strut(side, (end, _COUPLING - 1), ((x + end) // 2, _COUPLING - 1), (x, 16))
        side.emboss(side.area(x - 4, 0, 8, 16) | side.disc(x, 16, 6), 3)
        side.fill_columns(x - 3, 0, 12, "45")
        side.emboss(side.disc(x, 16, 2.5), 5)


def _open_frame(side: CarCanvas, deck: int) -> None:
    """A grating on a light truss, which can be seen through and dropped through."""
    web = side.area(0, deck - 12, side.width, 9)
    side.fill(web & (abs(side.x % 16 - 8) == deck - 4 - side.up), 0)
    side.fill(web & (abs(side.x % 16 - 8) == deck - 5 - side.up), 3)
    side.fill_rows(0, deck - 11, side.width, "030")
    for x in (0, side.width - 3):
        side.fill_columns(x, deck - 14, 14, "040")
    railing(side, deck)
    tread(side, deck)


def _sun_deck(side: CarCanvas) -> None:
    for x in (32, side.width - 32):
        small_wheel(side, x - 11)
        small_wheel(side, x + 11)
        strut(side, (x - 11, 9), (x, 19), (x + 11, 9))
        side.emboss(side.area(x - 4, 0, 8, 19), 3)
        side.fill_columns(x - 3, 0, 18, "45")
    _open_frame(side, DECK)


def _high_deck(side: CarCanvas) -> None:
    for x in (9, side.width - 9):
        small_wheel(side, x, 7)
        inward = 1 if x < side.width // 2 else -1
        side.fill(side.path((x, 12), (x + 6 * inward, 35), width=2), 1)
        strut(side, (x, 7), (x, 35))
    push_back(side)
    # A plain valance, which tells these from the tubs of a wheel, and does not flicker.
    side.panel(0, 34, side.width, 14, 1)
    tread(side, 48)


def _hub_truck(side: CarCanvas) -> None:
    for x in (8, 24, side.width - 24, side.width - 8):
        small_wheel(side, x, 7)
    for end, inner in ((8, 38), (side.width - 8, side.width - 38)):
        strut(side, (end, 7), ((end + inner) / 2, 7), (inner, 0))
    push_back(side)


def _first_class(side: CarCanvas) -> None:
    """All dark, with its blinds down: bright windows in a row would flash at full steam."""
    body = side.area(0, DECK, side.width, 48)
    side.fill(body, 1)
    side.fill(body & (side.up < 46), 2)
    side.fill_rows(0, 47, side.width, "030")
    for x in (32, 64, 160, 192):
        window = side.area(x - 9, 52, 18, 12) | side.disc(x, 64, 9)
        side.fill(window, 2)
        side.fill(window & (side.up % 3 == 0), 1)
        outline_inside(side, window)
    outline_inside(side, body)
    signboard(side, "FIRST", 112, 56)
    walkway(side, 0, 80, side.width)
    chassis(side, 112)


def _ladder(side: CarCanvas) -> None:
    ladder(side, 0, 0, side.height)
    walkway(side, 0, side.height, side.width)


def _deck_plan(columns: int, rows: int) -> str:
    return f"{block(columns, 1, '.')} {block(columns, 1, '=')} {block(columns, rows - 1, '.')}"


PIECES = (
    CarPiece("sky_bogies", _bogies, block(10, 2, "."), (4,), WHEEL_FRAMES, is_load=True),
    CarPiece("sun_deck", _sun_deck, _deck_plan(10, 2), (4,), WHEEL_FRAMES),
    CarPiece("high_deck", _high_deck, _deck_plan(6, 3), (2,), WHEEL_FRAMES),
    CarPiece("hub_truck", _hub_truck, block(6, 1, "."), frames=WHEEL_FRAMES, is_load=True),
    CarPiece("sky_ladder", _ladder, block(1, 9, "H")),
    car("first_class", _first_class, block(14, 3), 3, 9),
)
