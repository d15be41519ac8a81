"""The passenger coach: a seat and a curtained window in each bay."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.furniture import SEAT, WALL_LAMP
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK, post, vertical_boards, window_opening
from tools.art.cars.passenger.body import BAYS, CEILING, PORCH, curtained_window, roof_and_frame
from tools.art.cars.piece import CarPiece, outer_wall
from tools.art.drawing.text import ROMAN


def _coach(side: CarCanvas) -> None:
    side.fill_area(PORCH, DECK, 224, 48, 2)
    side.fill(
        side.area(PORCH, 48, 224, 30) & (side.x % 4 == 0) & (side.up % 4 == side.x % 8 // 2), 3
    )
    side.fill_rows(PORCH, 48, 224, "31")
    side.fill_rows(PORCH, 35, 224, "121")
    for x in BAYS:
        curtained_window(side, x + 7)
        side.place(SEAT, x + 6, DECK)
    for x in BAYS[1:]:
        side.place(WALL_LAMP, x - 2, 61)
    roof_and_frame(side, belly=96)


def _coach_wall(side: CarCanvas) -> None:
    vertical_boards(side, PORCH, DECK, 224, 16, 2)
    side.fill_area(PORCH, 48, 224, 32, 1)
    side.fill_rows(PORCH, 49, 224, "040")
    for x in BAYS:
        glass = window_opening(side, x + 7, 52, 18, 16, 3)
        fanlight = glass & (side.up > 63)
        side.fill(fanlight, 5)
        side.fill(fanlight & (((side.x - x) % 6 == 0) | (side.up == 64)), 1)
        side.fill_columns(x, 51, 18, "2")
        side.fill_columns(x + 31, 51, 18, "0")
    side.fill_rows(PORCH, CEILING, 224, "01111111130")
    paint_text(side, "GREYROCK & WESTERN", 144, 73, 6)
    side.panel(115, 34, 58, 11, 1, edge=4)
    paint_text(side, "ROSALIE", 144, 36, 6, ROMAN)
    for x in (PORCH, 251):
        post(side, x, DECK, 48, 1)


COACH = CarPiece(
    "coach",
    _coach,
    """
    ==##############==
    ..................
    ..................
    ..................
    ##################
    ..................
    """,
    middles=(4, 12),
    frames=WHEEL_FRAMES,
)


COACH_WALL = outer_wall(COACH, _coach_wall)
