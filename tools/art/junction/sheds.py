"""Lays each shed's pictures out as a sheet, and all their fittings as another."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.junction.goods import GOODS
from tools.art.junction.hotel import HOTEL
from tools.art.junction.shed_parts import (
    BAY,
    CEILING,
    FAR_BAYS,
    FITTING_HEIGHT,
    FITTING_WIDTH,
    FLOOR,
    HEIGHT,
    Paint,
    bricks,
)
from tools.art.junction.wash import WASH

_SHEDS = {"goods": GOODS, "hotel": HOTEL, "wash": WASH}


def _painted(paint: Paint, width: int, height: int = HEIGHT, frame: int = 0) -> Canvas:
    c = CarCanvas(width, height, "shed", frame)
    paint(c)
    return c


def _back(c: CarCanvas) -> None:
    bricks(c, 0, 0, 24, CEILING + 14, 3)


def draw() -> None:
    fittings = {}
    for look, art in _SHEDS.items():
        rows = {
            "far_wall": _painted(art.far_wall, FAR_BAYS * BAY).sliced(BAY),
            "roof": [_painted(art.roof, BAY)],
            "front": _painted(art.front, 2 * BAY).sliced(BAY),
            "back": [_painted(_back, BAY)],
        }
        save_sheet(f"shed_{look}", rows, (0, HEIGHT - FLOOR))
        for name, paint in (("hung", art.hung), ("standing", art.standing)):
            frames = [_painted(paint, FITTING_WIDTH, FITTING_HEIGHT, frame) for frame in range(2)]
            fittings[f"{look}_{name}"] = frames
    save_sheet("shed_fittings", fittings, (FITTING_WIDTH // 2, FITTING_HEIGHT))
