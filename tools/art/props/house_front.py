"""The front of a house, with one window open; and its back, which shows as it lands."""

from monorail.rules.props.house_front import HOUSE_FRONT, WINDOW_HALF_WIDTH
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.house_fronts import WINDOW_HEIGHT
from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.woodwork import post
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import inner_edge
from tools.art.drawing.sprite_sheet import save_sheet

_WIDTH, _HEIGHT, _EAVES = HOUSE_FRONT.width, HOUSE_FRONT.height, 112
_BOARD = 15
_MIDDLE, _HALF = _WIDTH // 2, WINDOW_HALF_WIDTH // SUBPIXELS


def _boarded(tone: int) -> CarCanvas:
    """The boards are wide and have no grain: a finer pattern this large flashes as it moves."""
    side = CarCanvas(_WIDTH, _HEIGHT, "house_front")
    side.fill_area(0, 0, _WIDTH, _HEIGHT, tone)
    side.fill((side.up % _BOARD == 0) & side.dither(0.5), tone - 1)
    for x in (0, _WIDTH - 5):
        post(side, x, 0, _EAVES, tone)
    return side


def _cut_out(side: CarCanvas) -> CarCanvas:
    gable = (0, _EAVES), (_MIDDLE, _HEIGHT - 1), (_WIDTH - 1, _EAVES)
    side.emboss(side.path(*((x, up - 3) for x, up in gable), width=6), 1)
    low = WINDOW_HEIGHT - _HALF
    side.panel(_MIDDLE - _HALF - 5, low - 5, 2 * _HALF + 10, 2 * _HALF + 10, 6)
    side.fill_area(_MIDDLE - _HALF, low, 2 * _HALF, 2 * _HALF, CLEAR)
    side.fill(~side.shape(*gable, (_WIDTH - 1, 0), (0, 0)), CLEAR)
    side.fill(inner_edge(side.drawn), 0)
    return side


def _front() -> CarCanvas:
    side = _boarded(4)
    for x, low in ((28, 20), (168, 20), (28, 72), (168, 72)):
        side.panel(x - 2, low - 2, 32, 34, 3, edge=2)
        for shutter in (x, x + 14):
            side.panel(shutter, low, 14, 30, 3, edge=2)
            side.fill(side.area(shutter + 2, low + 2, 10, 26) & (side.up % 3 == 0), 2)
    side.panel(_MIDDLE - 16, 0, 32, 50, 3, edge=2)
    side.panel(_MIDDLE - 13, 0, 26, 47, 3, edge=2)
    for low in (5, 26):
        side.panel(_MIDDLE - 9, low, 18, 16, 3, edge=2)
    signboard(side, "SAFE AS HOUSES", _MIDDLE, 57)
    return _cut_out(side)


def _back() -> CarCanvas:
    side = _boarded(3)
    side.fill(side.x % 28 < 4, 4)
    side.fill(side.x % 28 == 4, 1)
    return _cut_out(side)


def draw() -> None:
    save_sheet("house_front", {"unused": [_front()], "back": [_back()]}, (_MIDDLE, _HEIGHT))
