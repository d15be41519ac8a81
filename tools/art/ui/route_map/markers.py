"""The sprites over the route map: stations, pips, the cartouche, the arrow and the little train."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, inner_edge
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.ui.route_map.decorations import blank_cartouche

_VEHICLES = {
    "engine": """
        ...............00000..
        .0000000........000...
        .0222220..00....000...
        ..07070..0550...020.0.
        ..07070000000000020070
        ..0222205525552555000.
        ..022220221222122200..
        ..011110110111011100..
        .000000000000000000000
    """,
    "coach": """
        ......................
        ......................
        ......0000000000......
        ...0003333333333000...
        ....00000000000000....
        ....07707707707700....
        ....07707707707700....
        ....02222222222220....
        ..000000000000000000..
    """,
    "caboose": """
        ......................
        .......000000.........
        ........0770...0......
        ....00000000000000....
        .....033333333330.....
        .....037733337730.....
        .....037733337730.....
        ...0.022222222220.....
        ...00000000000000000..
    """,
}
_WHEELS = {
    "engine": ((5.5, 3.2), (12.5, 3.2), (18, 2)),
    "coach": ((7, 2), (15, 2)),
    "caboose": ((7, 2), (15, 2)),
}
_PIPS = {
    "finish": "...7...\n...7...\n7777777\n.77777.\n..777..\n.77.77.\n.7...7.",
    "unhurt": ".......\n.77.77.\n7777777\n7777777\n.77777.\n..777..\n...7...",
    "par": "..777..\n.77077.\n7770777\n7770007\n7777777\n.77777.\n..777..",
    "passengers": "..777..\n.77777.\n7777777\n7.777.7\n...7...\n...7...\n..77...",
    "ace": "...7...\n..777..\n.77777.\n7777777\n77.7.77\n...7...\n..777..",
    "endless": ".......\n.77.77.\n7..7..7\n7..7..7\n.77.77.\n.......\n.......",
    "closed": "77...77\n777.777\n.77777.\n..777..\n.77777.\n777.777\n77...77",
    "wanted": ".......\n.......\n...3...\n..333..\n...3...\n.......\n.......",
}
_PADLOCK = """
    ..555..
    .5...5.
    .5...5.
    6666666
    6661666
    6661666
    5555555
"""


def draw() -> None:
    save_sheet("route_arrow", {"pointing": [_arrow()]}, origin=(12, 24))
    stock = {
        name: [_vehicle(name, frame_number) for frame_number in range(2)] for name in _VEHICLES
    }
    save_sheet("route_train", stock | {"puff": [_puff(age) for age in range(5)]}, origin=(13, 18))
    stations = {
        "open": [_plate(7)],
        "chosen": [_plate(0)],
        "stop": [_stop()],
        "locked": [_locked()],
    }
    save_sheet("route_station", stations, origin=(16, 6))
    plate = blank_cartouche()
    save_sheet("route_cartouche", {"blank": [plate]}, (plate.width // 2, plate.height // 2))
    save_sheet("route_pips", {name: [Canvas.from_text(pip)] for name, pip in _PIPS.items()}, (3, 3))


def _vehicle(name: str, frame_number: int) -> Canvas:
    vehicle = Canvas(26, 22)
    vehicle.paste(Canvas.from_text(_VEHICLES[name]), 2, 5 + frame_number)
    for x, radius in _WHEELS[name]:
        vehicle.fill(vehicle.ellipse(x + 2, 18 - radius, radius), 0)
        vehicle.fill(vehicle.ellipse(x + 2, 18 - radius, radius - 1.2), 5 - 2 * frame_number)
    vehicle.outline(7)
    return vehicle


def _arrow() -> Canvas:
    arrow = Canvas(25, 25)
    out = abs(arrow.x - 12)
    head = (arrow.y > 11) & (out < 21 - arrow.y)
    arrow.fill(head | ((out < 4) & (arrow.y > 3) & (arrow.y < 12)), 0)
    for tone in (7, 7, 0):
        arrow.outline(tone)
    return arrow


def _puff(age: int) -> Canvas:
    puff = Canvas(26, 22)
    puff.fill(puff.ellipse(13, 17, (1.5, 2.3, 3, 2.4, 1.2)[age]), 7)
    puff.outline(2 + age // 2)
    return puff


def _plate(paper: int) -> Canvas:
    """For a station's number, below its stop."""
    station = Canvas(32, 36)
    plate = station.box(6, 12, 20, 11) | station.box(7, 11, 18, 13)
    station.fill(grown(plate), 0 if paper else 7)
    station.fill(plate, paper)
    return station


def _stop() -> Canvas:
    station = Canvas(32, 36)
    station.fill(station.ellipse(16, 6, 6), 6)
    station.fill(station.ellipse(16, 6, 5), 0)
    station.fill(station.ellipse(16, 6, 3), 7)
    return station


def _locked() -> Canvas:
    station = Canvas(32, 36)
    disc = station.ellipse(16.5, 6.5, 6.6)
    station.fill(disc, 2)
    station.fill(inner_edge(disc), 0)
    station.paste(Canvas.from_text(_PADLOCK), 13, 3)
    return station
