"""The parade wagons, no two alike, and the bare float that carries the acts."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.circus import carving
from tools.art.cars.sets.circus.carving import GILT, IVORY, PLUSH, arch, flourish, framed, star
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.text import ROMAN


def _ticket_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    for x in (38, side.width - 38):
        window = arch(side, x, 46, 13, 31)
        framed(side, window)
        side.fill(window & (side.x % 5 == 0), GILT)
        side.emboss(side.area(x - 18, 42, 36, 3), 2)
    big_text(side, "TICKETS", side.width // 2, 62, PLUSH, GILT)
    carving.ribbon(side, "SOLD OUT", side.width // 2, 43)


def _title_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    middle = side.width // 2
    panel = side.disc(middle, 60, 84, 26) & side.area(0, 41, side.width, 38)
    framed(side, panel)
    side.fill(panel & carving.rays(side, middle, 30, 22), 2)
    paint_text(side, "FANDANGO BROS", middle, 68, 5, ROMAN)
    big_text(side, "CIRCUS", middle, 48, IVORY, 0)
    for way in (-1, 1):
        side.fill(star(side, middle + 62 * way, 57, 8), IVORY)
        flourish(side, middle + 92 * way, 60, way, 1.3)


def _clown_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    x, wall = side.width // 2, side.area(11, 37, side.width - 22, 45)
    side.fill(wall & (abs(side.x % 16 - 7.5) * 1.4 + abs(side.up % 22 - 15) < 11), 4)
    framed(side, side.disc(x, 60, 46, 20))
    for way in (-1, 1):
        for out, up in ((22, 66), (28, 61), (22, 56)):
            side.emboss(side.disc(x + out * way, up, 7), 3)
    side.emboss(side.disc(x, 60, 19, 18), IVORY)
    side.emboss(side.disc(x, 57, 14, 11) & ~side.disc(x, 63, 14, 9), 2)
    side.fill(side.ring(x, 59, 10, 2) & (side.up < 53), IVORY)
    side.emboss(side.disc(x, 60, 4), 2)
    for eye in (x - 8, x + 8):
        side.fill(side.area(eye - 1, 62, 2, 9) | side.area(eye - 4, 66, 8, 2), 0)
    for centre, word in ((42, "HA HA"), (side.width - 42, "HO HO")):
        carving.ribbon(side, word, centre, 55)


def _sideshow_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    bills = (
        ("SEE", "THE MAN WHO", "READ THE POLICY"),
        ("ALIVE", "THE PUNCTUAL", "TRAIN"),
        ("WONDER", "AT THE HONEST", "ALDERMAN"),
    )
    for number, (cry, first, second) in enumerate(bills):
        x = 68 + number * 108
        framed(side, side.area(x - 43, 42, 86, 36), 1 + number % 2)
        paint_text(side, cry, x, 66, IVORY, ROMAN)
        paint_text(side, first, x, 55, 5)
        paint_text(side, second, x, 47, 5)
        for way in (-1, 1):
            side.fill(star(side, x + 33 * way, 69, 5), 5)
        if number:
            carving.twisted_post(side, x - 57, DECK + 1, 52)


def _mirror_wagon(side: CarCanvas) -> None:
    carving.body(side, 112)
    for x in (48, side.width // 2, side.width - 48):
        glass = side.disc(x, 68, 17, 25)
        framed(side, glass, 3)
        side.fill(glass & np.isin((side.x - x - side.up) % 40, (2, 3, 4, 5, 9, 10)), 5)
    for x in (72, side.width - 72):
        flourish(side, x, 68, 1 if x < side.width / 2 else -1, 0.9)


def _bandwagon(side: CarCanvas) -> None:
    """A well for the players between two high ends."""
    carving.chassis(side)
    middle = side.width // 2
    hull = side.area(1, DECK, side.width - 2, 32)
    hull |= side.area(1, DECK, 63, 64) | side.area(side.width - 64, DECK, 63, 64)
    side.emboss(hull, IVORY)
    side.fill_rows(2, DECK + 4, side.width - 4, "5443")
    carving.cornice(side, 64, side.width - 128, 64)
    for left in (0, side.width - 64):
        carving.cornice(side, left, 64, 96)
        drum = side.disc(left + 32, 60, 19)
        framed(side, drum, 2)
        side.fill(drum & carving.rays(side, left + 32, 60, 12), 5)
        side.emboss(side.disc(left + 32, 60, 9), PLUSH)
        side.fill(star(side, left + 31.5, 59, 7), IVORY)
    carving.ribbon(side, "SILVER CORNET BAND", middle, 39)


def _big_top_wagon(side: CarCanvas) -> None:
    """The tent travels half pitched, and is too high to climb."""
    carving.chassis(side)
    top, middle = side.height, side.width // 2
    canvas = side.area(2, DECK, side.width - 4, top - DECK - 2)
    side.emboss(canvas, IVORY)
    side.fill(canvas & ((side.x + 16) // 32 % 2 == 0), 3)
    door = abs(side.x + 0.5 - middle) < 38 * (1 - ((side.up - DECK) / 68).clip(0, 1)) ** 0.45
    door &= canvas
    side.emboss(grown(grown(grown(door))) & canvas, 5)
    side.fill(door, 2)
    side.fill(door & (abs(abs(side.x + 0.5 - middle) - abs(side.up % 10 - 5)) < 1), 6)
    carving.ribbon(side, "CLOSED", middle, 60)
    scallops = ((side.x % 16 - 7.5) ** 2 + (side.up - top + 26) ** 2 < 60) | (side.up > top - 26)
    side.shade(shifted(scallops, 0, 4) & canvas, -2)
    side.emboss(scallops, PLUSH)
    side.fill(scallops & ~shifted(scallops, 0, -2), 5)
    carving.cornice(side, 0, side.width, top)
    big_text(side, "BIG TOP", middle, top - 28, IVORY, 0)
    for x in (0, side.width - 7):
        carving.twisted_post(side, x, DECK, top - DECK - 34)


def _fortune_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    night, middle = side.area(18, 42, side.width - 36, 36), side.width // 2
    framed(side, night)
    for x in range(30, side.width - 20, 24):
        side.fill(star(side, x, 73 if x % 48 < 24 else 46, 3), GILT)
    side.emboss(side.shape((middle - 11, 42), (middle + 10, 42), (middle, 56)), GILT)
    side.emboss(side.disc(middle, 62, 13), 3)
    side.fill(side.disc(middle, 62, 11) & ~side.disc(middle + 3, 60, 11), IVORY)
    for x, first, second in (
        (middle - 62, "MADAME ZORA", "SEES ALL"),
        (middle + 62, "CLOSED", "UNFORESEEN"),
    ):
        paint_text(side, first, x, 61, IVORY, ROMAN)
        paint_text(side, second, x, 52, 5)


def _strongman_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    middle = side.width // 2
    side.fill(side.area(11, 36, side.width - 22, 46) & carving.rays(side, middle, 30, 24), 5)
    side.emboss(side.area(40, 50, side.width - 80, 4), 3)
    for x in (44, side.width - 44):
        side.emboss(side.disc(x, 58, 21), PLUSH)
        side.fill(side.disc(x, 58, 19) & ~side.disc(x + 2, 56, 19), 3)
        paint_text(side, "500 LB", x, 55, IVORY)
    big_text(side, "SAMSON", middle, 62, PLUSH, GILT)


def _knife_wagon(side: CarCanvas) -> None:
    """The knives are all a long way from the target."""
    carving.body(side, 96)
    for radius in range(21, 0, -4):
        side.emboss(side.disc(56, 59, radius), 2 if radius % 8 == 5 else IVORY)
    carving.ribbon(side, "NEVER MISSES", 160, 55)
    for x, up in ((96, 74), (118, 43), (150, 76), (182, 44), (206, 73), (232, 56), (22, 44)):
        side.emboss(side.path((x, up), (x + 6, up + 2), width=2), 5)
        side.emboss(side.path((x + 7, up + 2), (x + 12, up + 4), width=2), PLUSH)


def _calliope_tender(side: CarCanvas) -> None:
    carving.body(side, 80)
    middle = side.width // 2
    staff = side.area(20, 41, side.width - 40, 22)
    framed(side, staff, 5)
    side.fill(staff & (side.up % 4 == 0) & (side.up > 42), 3)
    for number, pitch in enumerate((0, 2, 4, 3, 1, 2, 0, 3, 4)):
        x, up = middle - 56 + 14 * number, 45 + 2 * pitch
        side.fill(side.disc(x, up, 3, 2.2) | side.area(x + 2, up, 1, 9), 0)
    side.fill(side.area(22, 41, 2, 22), GILT)


PIECES = (
    CarPiece(
        "circus_float", carving.chassis, f"{block(8, 1)} {block(8, 1, '.')}", (3,), WHEEL_FRAMES
    ),
    car("ticket_wagon", _ticket_wagon, block(14, 4)),
    car("big_top_wagon", _big_top_wagon, block(12, 9)),
    car("title_wagon", _title_wagon, block(20, 4)),
    car("clown_wagon", _clown_wagon, block(16, 4)),
    car("sideshow_wagon", _sideshow_wagon, block(22, 4)),
    car("mirror_wagon", _mirror_wagon, block(15, 5)),
    car("bandwagon", _bandwagon, f"{'####..........#### ' * 2} {block(18, 2)}"),
    car("calliope_tender", _calliope_tender, block(11, 3)),
    car("fortune_wagon", _fortune_wagon, block(17, 4)),
    car("strongman_wagon", _strongman_wagon, block(18, 4)),
    car("knife_wagon", _knife_wagon, block(17, 4)),
)
