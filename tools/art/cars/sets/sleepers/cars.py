"""The sleeping cars, in the train's order. Gaps in their furniture are left for doors and beds."""

from dataclasses import replace

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.sleepers.furnishings import (
    Furnishing,
    antlers,
    armchair,
    arrow,
    bath,
    books,
    clock,
    lamp,
    notice,
    palm,
    pans,
    portrait,
    rocking_horse,
    stove,
    table,
    trunks,
    washing,
    window,
)
from tools.art.cars.sets.sleepers.house import (
    Paper,
    Storey,
    house,
    paint_frame,
    sprigs,
    stripes,
    tiles,
    trellis,
)

_UP = arrow(0, 1)
_SHUT = range(0)  # a roof with no skylight


def _veranda(side: CarCanvas) -> None:
    """An open deck with a balustrade, under a string of lanterns."""
    side.fill_rows(2, DECK + 17, side.width - 4, "430")
    side.fill(side.area(2, DECK, side.width - 4, 14) & (side.x % 8 // 2 == 2), 3)
    for x in range(3, side.width, 86):
        side.fill_columns(x, DECK, 42, "032")
        side.emboss(side.disc(x + 1.5, DECK + 43, 3.5), 5)
    paint_frame(side, "FRESH AIR CURE")


def _bedroom(name: str, lettering: str, paper: Paper, *furniture: Furnishing) -> CarPiece:
    """A narrow tower, with one piece on each storey. Its back is open, to catch a short jump."""
    storeys = [Storey(paper, {4: window, 6.5: each}, (9,), (1,)) for each in furniture]
    return house(name, lettering, 10, *storeys[:-1], replace(storeys[-1], skylight=_SHUT))


CARS = (
    house(
        "owl_tail",
        "NIGHT OWL",
        14,
        Storey(
            stripes,
            {2: palm, 3.5: window, 7: notice("SILENCE PLEASE"), 10.5: window, 12: armchair},
            (0,),
            skylight=_SHUT,
        ),
    ),
    house(
        "duplex",
        "FORTY WINKS",
        22,
        Storey(sprigs, {2: lamp, 4.5: clock, 12: window, 16: lamp, 19: portrait}, (9, 21)),
        Storey(
            stripes,
            {3: armchair, 5: window, 9: portrait, 17: window},
            (0,),
            skylight=_SHUT,
        ),
    ),
    house(
        "dormitory",
        "THE ARMS OF MORPHEUS",
        24,
        Storey(stripes, {3: trunks, 6: window, 10: lamp, 14: window, 18: lamp}, (0, 23)),
        Storey(
            trellis,
            {2: window, 10.5: clock, 16.5: _UP, 19: window, 21: palm},
            (8, 23),
            skylight=range(11, 23),
        ),
    ),
    house(
        "laundry_van",
        "LAUNDRY",
        16,
        Storey(tiles, {3: washing, 6: washing, 9: washing}, (0, 15), skylight=_SHUT),
    ),
    house(
        "palace_car",
        "THE PALACE",
        26,
        Storey(tiles, {6: trunks, 14.5: lamp, 21.5: window}, (0, 12), (8,)),
        Storey(
            trellis, {6: lamp, 8.5: portrait, 15: palm, 18: window, 21: table, 23: window}, (12, 25)
        ),
        Storey(
            sprigs,
            {6: window, 9: armchair, 12: portrait, 20: bath, 23: window},
            (0, 17, 25),
            skylight=_SHUT,
        ),
    ),
    house(
        "supper_car",
        "MIDNIGHT SUPPERS",
        24,
        Storey(
            tiles,
            {3: stove, 6: pans, 8.5: window, 15: trunks, 18: pans, 21: _UP},
            (12, 23),
            (11, 22),
        ),
        Storey(
            stripes,
            {3: table, 5: window, 7: table, 9: lamp, 14: table, 16: window, 18: table, 20: lamp},
            (0,),
            skylight=_SHUT,
        ),
    ),
    house(
        "corridor_car",
        "THE MIX UP",
        26,
        Storey(sprigs, {6: window, 10: armchair, 19: lamp, 23: window}, (0, 13, 25), (3,)),
        Storey(stripes, {19: portrait, 23: lamp}, (13, 25)),
        Storey(
            trellis,
            {3: window, 7: bath, 11: window, 22: notice("WAY OUT")},
            (0, 13),
            skylight=_SHUT,
        ),
    ),
    house(
        "pullman_tower",
        "THE EARLY RISER",
        20,
        Storey(tiles, {4: trunks, 8: window, 16: window}, (0, 19)),
        Storey(trellis, {3: window, 8: lamp, 13: notice("RING FOR BEDS"), 17: window}, (0, 19)),
        Storey(
            sprigs, {2: lamp, 5.5: portrait, 12: clock, 15.5: _UP}, (9, 19), skylight=range(12, 19)
        ),
    ),
    house(
        "skyline_car",
        "LOW BRIDGE LIMITED",
        28,
        Storey(
            stripes,
            {3: armchair, 6: window, 10: books, 14: lamp, 18: portrait, 22: window, 25: palm},
            (0, 27),
        ),
        Storey(sprigs, {3: window, 7: table, 11: lamp, 15: window, 19: clock, 23: window}, (0, 27)),
        Storey(
            trellis,
            {3: palm, 7: window, 11: portrait, 15: lamp, 23: window},
            (0, 27),
            (26,),
            range(2, 6),
        ),
    ),
    house(
        "bath_car",
        "TURKISH BATHS",
        28,
        Storey(tiles, {4: stove, 8: window, 13: bath, 18: window, 22: washing}, (0, 27), (25,)),
        Storey(tiles, {4: bath, 8: lamp, 12: bath, 16: window, 20: bath, 23: palm}, (0, 27), (25,)),
        Storey(
            tiles,
            {4: washing, 9: window, 13: bath, 17: lamp, 22: bath},
            (0, 27),
            (25,),
            range(7, 11),
        ),
    ),
    house(
        "library_car",
        "HUSH",
        12,
        Storey(stripes, {3: books, 5.5: armchair, 9.5: books}, (0, 11), (7,)),
        Storey(stripes, {2.5: books, 5: books}, (0, 11)),
        Storey(stripes, {6: lamp, 9: books}, (0, 11), skylight=_SHUT),
    ),
    house(
        "nursery_car",
        "LULLABY",
        12,
        Storey(sprigs, {5: window, 9.5: rocking_horse}, (0, 11)),
        Storey(sprigs, {2.5: rocking_horse, 5: lamp}, (0, 11), skylight=_SHUT),
    ),
    house(
        "smoking_car",
        "GENTLEMEN",
        14,
        Storey(trellis, {3: armchair, 7: antlers, 10: table}, (0, 13), (12,)),
        Storey(trellis, {5: antlers, 7.5: lamp}, (0, 13), (12,)),
        Storey(trellis, {4: window, 7: antlers, 10: armchair}, (0, 13), skylight=_SHUT),
    ),
    house(
        "lobby_car",
        "RECEPTION",
        14,
        Storey(stripes, {9.4: notice("CHOIR PRACTICE")}, (0,), skylight=_SHUT),
    ),
    car("veranda", _veranda, block(22, 3, ".")),
    _bedroom("single_room", "SINGLE", stripes, clock),
    _bedroom("twin_room", "TWIN", sprigs, rocking_horse, portrait),
    _bedroom("double_room", "DOUBLE", trellis, table, armchair, palm),
    _bedroom("king_room", "KING", stripes, trunks, books, bath, antlers),
    _bedroom("emperor_room", "EMPEROR", trellis, stove, table, clock, bath, portrait),
    _bedroom("camp_room", "CAMP BED", tiles, pans, trunks, washing, stove),
    house(
        "promenade_car",
        "THE SLEEPWALK",
        28,
        Storey(tiles, {6: stove, 9: pans, 13: window, 18: washing, 23: trunks}, (27,), (2,)),
        Storey(stripes, {6: books, 9: armchair, 13: lamp, 18: clock, 23: window}, (27,), (2,)),
        Storey(sprigs, {6: window, 11: table, 15: portrait, 23: palm}, (27,), (2,), _SHUT),
    ),
    house(
        "bridal_car",
        "JUST MARRIED",
        24,
        Storey(sprigs, {6: trunks, 9: lamp, 13: window, 17: portrait}, (0, 23)),
        Storey(trellis, {17: bath, 20: bath}, (0, 23)),
        Storey(
            trellis,
            {6: window, 10.5: notice("DO NOT DISTURB"), 18: lamp, 21: palm},
            (0, 23),
            skylight=_SHUT,
        ),
    ),
)
