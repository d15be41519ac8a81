"""The rest of the train: nitro, matches, fireworks, a bath house, water, and a bare deck."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import outline_inside, upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, lit_window, post
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.powder.body import powder_car
from tools.art.cars.sets.powder.snow import icicles, snow_cap, snow_on
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import star
from tools.art.drawing.text import ROMAN


def _snowy_flat(side: CarCanvas) -> None:
    underframe(side, belly=64)
    icicles(side, 50, 22, 124)
    side.fill(side.area(6, 28, 212, 2) & (side.x % 32 < 25), 5)


def _spring(side: CarCanvas, x: int, low: int, height: int) -> None:
    coil = [(x - 4 + 7 * (turn % 2), low + 2 * turn) for turn in range(height // 2 + 1)]
    side.fill(side.path(*coil), 5)


def _flask(side: CarCanvas, x: int) -> None:
    _spring(side, x, DECK, 10)
    glass = side.disc(x, 51, 10) | side.area(x - 3, 58, 6, 8)
    side.emboss(glass, 2)
    side.fill(side.disc(x, 51, 9) & (side.up < 53), 4)
    side.fill(side.disc(x, 51, 9) & (side.up == 53), 6)
    side.fill(side.ring(x, 51, 7.5) & side.area(x + 2, 54, 8, 6), 5)
    side.fill(side.disc(x - 3, 48, 1.2), 6)
    side.emboss(side.area(x - 2, 65, 4, 3), 4)


def _nitro_car(side: CarCanvas) -> None:
    side.fill_area(0, DECK, 256, 46, 1)
    side.fill(side.area(0, DECK, 256, 46) & ((side.x + side.up) % 8 == 0), 0)
    side.fill(side.area(0, DECK, 256, 46) & ((side.x - side.up) % 8 == 0), 0)
    for x in (28, 64, 192, 228):
        _flask(side, x)
    for x in (0, 84, 167, 251):
        post(side, x, DECK, 44)
    for x in (102, 154):
        _spring(side, x, DECK, 10)
    side.emboss(side.area(93, 43, 70, 25), 5)
    side.fill_area(95, 54, 66, 12, 1)
    paint_text(side, "NITRO", 128, 57, 6, ROMAN)
    paint_text(side, "DO NOT SNEEZE", 128, 46, 0)
    snow_cap(side, 0, 80, 256, thin=1)


def _match_van(side: CarCanvas) -> None:
    """A matchbox, with its tray pushed out at the rear."""
    side.fill_area(1, DECK, 63, 30, 0)
    for up in (45, 52, 59):
        side.fill_rows(10, up + 2, 54, "4432")
        side.emboss(side.disc(9, up, 7, 3), 2)
        side.fill_area(6, up + 1, 4, 1, 5)
    side.panel(0, DECK, 66, 11, 3)
    side.fill_rows(0, 64, 64, "110")
    side.panel(64, DECK, 224, 46, 3)
    side.fill_area(65, 33, 222, 8, 1)
    side.fill(side.area(65, 34, 222, 6) & ((side.x + 2 * side.up) % 4 == 0), 3)
    side.panel(68, 43, 216, 26, 2, edge=1)
    side.panel(114, 43, 124, 26, 1)
    paint_text(side, "SAFETY MATCHES", 176, 57, 6, ROMAN)
    paint_text(side, "STRIKE ANYWHERE", 176, 47, 5)
    for x in (96, 256):
        side.fill(side.path((x - 9, 46), (x + 2, 56), width=2), 4)
        side.emboss(side.disc(x + 4, 58, 4) | side.shape((x + 1, 60), (x + 3, 67), (x + 7, 59)), 6)
        side.fill(side.disc(x + 3, 57, 2), 0)
    snow_cap(side, 64, 80, 224)


def _fireworks_van(side: CarCanvas) -> None:
    wall = side.area(0, DECK, 256, 46)
    side.fill(wall, 1)
    side.fill(side.area(0, DECK, 256, 8) & (abs(side.x % 16 - 8) > side.up - DECK), 3)
    for x, points in ((26, 12), (64, 5), (192, 5), (230, 12)):
        rays = [(90 + 360 * n / points, 14) for n in range(points)]
        side.fill(star(side, (x, side.height - 54), rays, 5 if points == 5 else 1.4), 3)
        side.fill(side.disc(x, 54, 2.5), 6)
    side.emboss(side.disc(128, 54, 45, 14), 3)
    side.fill(side.ring(128, 54, 60) & wall & (side.up % 4 == 0), 4)
    side.fill(side.disc(128, 54, 43, 12), 0)
    paint_text(side, "FIREWORKS", 128, 54, 6, ROMAN)
    paint_text(side, "STAND CLEAR", 128, 46, 4)
    for x in (0, 250):
        side.panel(x, DECK, 6, 46, 5)
        side.fill(side.area(x + 1, DECK, 4, 45) & ((side.x + side.up) % 8 < 4), 2)
    snow_cap(side, 0, 80, 256)


def _bath_house(side: CarCanvas) -> None:
    horizontal_boards(side, 0, DECK, 352, 46, 3)
    tiles = side.area(0, DECK, 352, 12)
    side.fill(tiles, 2)
    side.fill(tiles & ((side.x // 6 + (side.up - DECK) // 6) % 2 == 0), 4)
    for x in (20, 52, 84, 250, 282):
        lit_window(side, x, 51, 16, 14)
    signboard(side, "HOT BATHS", 176, 54)
    paint_text(side, "SOAP EXTRA", 176, 47, 0)
    for x in (0, 347):
        post(side, x, DECK, 46)
    snow_cap(side, 0, 80, 352)
    # The boiler stops a runner, who then drops into the tub.
    upright_cylinder(side, side.area(320, 80, 32, 94), "2345543332222111")
    for up in (84, 118, 158):
        side.fill_rows(320, up + 3, 32, "0520")
    side.emboss(side.path((320, 148), (296, 148), (292, 144), width=2), 4)
    side.emboss(side.shape((292, 144), (284, 136), (300, 136)), 5)
    icicles(side, 282, 135, 20)
    paint_text(side, "HOT", 336, 134, 6, ROMAN)
    snow_cap(side, 320, 176, 32)


def _water_car(side: CarCanvas) -> None:
    for x, word in ((4, "WATER"), (116, "MORE WATER"), (228, "ICE")):
        vat = side.shape((x, DECK), (x + 3, 77), (x + 100, 77), (x + 103, DECK))
        upright_cylinder(side, vat, "2334443333222211")
        side.shade(vat & (side.x % 6 == 0), -1)
        for up in (37, 62):
            side.fill(vat & side.area(0, up, 336, 3), 1)
            rivets(side, x + 4, up + 1, 96, 1)
        paint_text(side, word, x + 52, 47, 6, ROMAN)
        outline_inside(side, vat)
    for x, reach in ((0, 60), (107, 50), (219, 54), (326, 46)):
        fall = side.shape((x - 3, 76), (x + 13, 76), (x + 8, 50), (x + 5, 76 - reach), (x, 48))
        side.fill(fall, 5)
        side.fill(fall & ~shifted(fall, 3, 0), 6)
        side.fill(fall & ~shifted(fall, -1, 0), 3)
    icicles(side, 50, 22, 236)
    snow_on(side, side.area(0, DECK, 336, 3), 2)
    snow_cap(side, 0, 80, 336, thin=-2)


_BOILER_ROWS = " ".join(["." * 20 + "##"] * 6)
VANS = (
    CarPiece("snowy_flat", _snowy_flat, f"{'#' * 14} {'.' * 14}", (6,), WHEEL_FRAMES),
    powder_car("nitro_car", _nitro_car, block(16, 3), 3, 11),
    powder_car("match_van", _match_van, f"....{'#' * 14} {block(18, 2)}", 5, 15),
    powder_car("fireworks_van", _fireworks_van, block(16, 3), 3, 11),
    powder_car("bath_house", _bath_house, f"{_BOILER_ROWS} {block(22, 3)}"),
    powder_car("water_car", _water_car, block(21, 3)),
)
