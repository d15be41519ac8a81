"""The animals' wagons, and the giraffe, whose head is a lift."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.circus import carving
from tools.art.cars.sets.circus.carving import arch, framed
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted, shrunk

_STALLS = (72, 184, 296)  # the middle of each giraffe's neck

_ZEBRA = Canvas.from_text("""
    ..06....0110....60..
    ..066..011110..660..
    ..0466001111006640..
    ...06666611666660...
    ...06111666611160...
    ..0666661661666660..
    ..0116666116666110..
    ..0600616666160060..
    ..0606661661666060..
    ...06616166161660...
    ...01166166166110...
    ....066616616660....
    ....011616616110....
    ....066666666660....
    ....032222222230....
    ....020022220020....
    ....022222222220....
    .....0200000020.....
    ......02222220......
""")
_MONKEY = Canvas.from_text("""
    .....033330.....
    ...0333333330...
    ..033553355330..
    0403556556553040
    0403505555053040
    .00355555555300.
    ...0355005530...
    ...0350550530...
    ....03500530....
    ...0333333330...
""")


def _patches(side: CarCanvas, hide: Mask) -> None:
    """Rounded blotches, laid like bricks."""
    across, rise = (side.x + side.up // 8 % 2 * 4 + side.up // 24) % 8, side.up % 8
    blotch = (abs(across - 3) + abs(rise - 3.5) < 4.6) & (across < 6) & (rise > 0) & (rise < 7)
    side.fill(shrunk(hide) & blotch, 2)


def _giraffe(side: CarCanvas) -> None:
    """She faces the heroes. Her neck is long enough to stay in the car at the top of her rise."""
    top = side.height - 16
    side.emboss(side.area(46, 0, 4, top - 6) & (side.up % 4 > 0), 1)
    neck = side.shape((32, 0), (47, 0), (46, top - 8), (35, top - 8))
    for x in (36, 43):
        side.emboss(side.area(x, top, 2, 7), 4)
        side.emboss(side.disc(x + 1, top + 8, 2.4), 1)
    side.emboss(side.shape((46, top - 6), (53, top + 3), (60, top + 4), (56, top - 4)), 5)
    side.fill(side.path((50, top - 3), (56, top + 1)), 2)
    skull = side.disc(36, top - 9, 12, 12) | side.disc(8, top - 7, 7.5)
    skull |= side.shape((8, top), (36, top), (36, top - 20), (8, top - 14))
    skull = (skull | side.area(1, top - 4, 46, 4)) & (side.up < top)
    side.emboss(neck | skull, 5)
    _patches(side, neck | (skull & (side.x > 38)))
    side.shade((neck | skull) & ~shifted(neck | skull, -2, -2), -1)
    side.fill(skull & (side.x < 12), 4)
    side.fill_rows(0, top, 48, "11")
    side.fill(side.path((2, top - 10), (12, top - 11), (18, top - 9)), 0)
    side.fill_area(5, top - 6, 3, 2, 0)
    side.emboss(side.disc(30, top - 8, 3.5), 6)
    side.fill(side.disc(29, top - 9, 2) | side.area(25, top - 7, 9, 2), 0)


def _giraffe_wagon(side: CarCanvas) -> None:
    """What is under her neck shows through a stall's bars."""
    carving.body(side, 112)
    for x in _STALLS:
        stall = arch(side, x - 4, 40, 26, 54)
        framed(side, stall)
        legs = side.area(x - 8, 40, 4, 34) | side.area(x + 1, 40, 4, 34)
        hide = (legs | side.disc(x + 12, 80, 26, 13) | side.area(x - 8, 78, 15, 20)) & stall
        side.fill(hide, 4)
        _patches(side, hide)
        side.fill(stall & (side.x % 8 == 4), 0)
    for x in (126, 238):
        carving.twisted_post(side, x - 6, DECK + 1, 68)
    for x in (25, side.width - 28):
        side.emboss(carving.star(side, x, 70, 10), 2)


def _giraffe_stalls(side: CarCanvas) -> None:
    """Laid over the wagon on a facade layer, it hides the necks. It has no ends, so never opens."""
    whole = CarCanvas(side.width, side.height)
    _giraffe_wagon(whole)
    side.paste(whole.cut(48, 1, side.width - 96, side.height - DECK - 1), 48, 1)


def _seal_tank(side: CarCanvas) -> None:
    carving.body(side, 80)
    water = side.area(18, 40, side.width - 36, 24)
    framed(side, water, 2)
    ripple = (side.x + 4 * side.frame) % 16 < 8
    side.fill(water & (side.up > 59 + ripple), 5)
    for number, x in enumerate(range(56, side.width - 30, 64)):
        up = 48 + number % 2 * 2
        seal = side.disc(x, up, 15, 6) | side.disc(x + 15, up + 4, 6, 5)
        seal |= side.disc(x + 21, up + 4, 3, 2) | side.path((x + 4, up), (x - 1, 41), width=3)
        seal |= side.shape((x - 12, up), (x - 23, up + 5), (x - 20, up), (x - 23, up - 5))
        side.fill(grown(seal) & water, 4)
        side.fill(seal & water, 0)
        side.fill_area(x + 16, up + 5, 2, 2, 6)


def _zebra_wagon(side: CarCanvas) -> None:
    carving.body(side, 96)
    for x in range(34, side.width - 20, 44):
        framed(side, arch(side, x, 52, 13, 27), 2)
        side.place(_ZEBRA, x - 10, 53)
        door = side.area(x - 16, 37, 32, 13)
        side.emboss(door, 3)
        side.fill(door & ((side.x + abs(side.up - 43)) % 8 < 3), 2)


def _monkey_wagon(side: CarCanvas) -> None:
    carving.body(side, 80)
    den = side.area(18, 40, side.width - 36, 24)
    framed(side, den)
    for number, x in enumerate(range(26, side.width - 36, 32)):
        hop = (0, 2, 4, 2)[(side.frame + number) % 4]
        side.fill(den & side.disc(x + 8, 45, 6, 8), 3)
        side.fill(
            den & side.path((x - 3, 62 - 2 * hop), (x + 8, 49), (x + 19, 54 + 2 * hop), width=2), 3
        )
        side.place(_MONKEY, x, 49 + hop)
    side.fill(den & (side.x % 16 == 9), 5)


PIECES = (
    car("giraffe_wagon", _giraffe_wagon, block(23, 5)),
    car("monkey_wagon", _monkey_wagon, block(14, 3)),
    CarPiece("giraffe_stalls", _giraffe_stalls, block(23, 7, ".")),
    CarPiece("giraffe", _giraffe, f".... ===. {block(4, 6, '.')}"),
    car("seal_tank", _seal_tank, block(19, 3)),
    car("zebra_wagon", _zebra_wagon, block(18, 4)),
)
