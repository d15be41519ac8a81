"""The lounge car's interior. Its windows are transparent, and its middle is plain for a menu."""

import numpy as np

from monorail.folders import ASSETS
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import grown, shifted
from tools.art.lounge import furniture

WIDTH, HEIGHT = 640, 360
BAY = 128
WINDOW_TOP, SILL = 60, 190
FLOOR = 272


def _window(bay: Canvas) -> None:
    glass = bay.box(18, WINDOW_TOP, BAY - 36, SILL - WINDOW_TOP)
    frame = glass
    for tone in (0, 4, 3, 2, 2, 0):
        bay.fill(grown(frame) & ~frame, tone)
        frame = grown(frame)
    bay.fill(glass, CLEAR)
    for row, tone in enumerate((0, 5, 4, 3, 3, 2, 0, 0)):
        inset = 8 if row < 6 else 11
        bay.rect(inset, SILL + row, BAY - 2 * inset, 1, tone)


def _curtains(bay: Canvas) -> None:
    """Velvet, tied back under a swag with a fringe."""
    inward = np.minimum(bay.x, BAY - 1 - bay.x) - 10
    tie = 150
    above = 7 + 25 * np.sqrt(np.clip((tie - bay.y) / 96, 0, 1))
    breadth = np.where(bay.y < tie, above, 7 + np.sqrt(abs(bay.y - tie)) * 1.3)
    cloth = (inward >= 0) & (inward < breadth) & (bay.y > 50) & (bay.y < SILL - 1)
    fold = inward / breadth * 3.6 % 1
    bay.fill(grown(cloth), 0)
    for share, tone in ((1, 1), (0.75, 2), (0.3, 3)):
        bay.fill(cloth & (fold < share), tone)
    bay.fill(cloth & (abs(bay.y - tie) < 2), 5)
    bay.fill(cloth & (abs(bay.y - tie) < 2) & ((bay.x + bay.y) % 3 == 0), 3)

    hem = 60 + 10 * abs(np.sin((bay.x - 9.5) / (BAY - 20) * 2 * np.pi))
    swag = (inward >= -1) & (bay.y >= 48) & (bay.y < hem)
    fringe = shifted(swag, 0, 3) & ~swag
    bay.fill(grown(swag | fringe), 0)
    bay.fill(fringe & (bay.x % 2 == 0), 5)
    fold = (bay.y - 48) / (hem - 48) * 3 % 1
    for share, tone in ((1, 1), (0.78, 2), (0.28, 3)):
        bay.fill(swag & (fold < share), tone)
    bay.fill(swag & ~shifted(swag, 0, -1), 4)


def _panelling(bay: Canvas) -> None:
    bay.rect(0, 204, BAY, 3, 2)
    bay.rect(0, 204, BAY, 1, 3)
    bay.rect(0, 207, BAY, 1, 0)
    for left in (12, 67):
        panel = bay.box(left, 214, 49, 42)
        bay.fill(grown(panel), 0)
        bay.fill(shifted(panel, 1, 1) & ~panel, 2)
        bay.fill(panel, 1)
        bay.fill(bay.box(left + 4, 218, 41, 34) & ~bay.box(left + 5, 219, 39, 32), 2)
        lozenge = abs(bay.x - left - 24) + 1.5 * abs(bay.y - 235)
        bay.fill((lozenge < 2) | ((lozenge > 7) & (lozenge < 9)), 2)
    bay.rect(0, FLOOR - 9, BAY, 7, 2)
    bay.rect(0, FLOOR - 9, BAY, 1, 3)
    bay.rect(0, FLOOR - 2, BAY, 2, 0)
    from_edge = np.minimum(bay.x, BAY - 1 - bay.x)
    pilaster = (from_edge < 6) & (bay.y > 44) & (bay.y < FLOOR - 9)
    bay.fill(grown(pilaster), 0)
    bay.fill(pilaster, 2)
    bay.fill(pilaster & (from_edge % 3 == 1), 1)
    for top in (46, 200, FLOOR - 14):
        bay.fill((from_edge < 7) & (bay.y >= top) & (bay.y < top + 5), 3)
        bay.fill((from_edge < 7) & (bay.y == top), 4)
        bay.fill((from_edge < 7) & (bay.y == top + 5), 0)


def _clerestory(bay: Canvas) -> None:
    """The raised roof, with a fanlight of leaded glass to each bay."""
    fan = bay.ellipse(BAY / 2, 30, 38, 22) & (bay.y < 30)
    bay.fill(grown(grown(grown(fan))), 0)
    bay.fill(grown(grown(fan)), 3)
    bay.fill(fan, 2)
    bay.fill(fan & bay.ellipse(BAY / 2, 30, 27, 15), 3)
    for turn in np.linspace(0, np.pi, 7):
        tip = BAY / 2 - 0.5 + 40 * np.cos(turn), 30 - 24 * np.sin(turn)
        bay.fill(fan & bay.line((BAY / 2 - 0.5, 30), tip), 1)
    bay.fill(fan & bay.ellipse(BAY / 2, 30, 10, 7), 4)
    bay.fill(grown(fan) & ~fan, 0)
    for row, tone in enumerate((0, 4, 3, 2, 0, 0, 0, 0, 3, 2, 0), 35):
        bay.rect(0, row, BAY, 1, tone)
    bay.fill(bay.box(0, 39, BAY, 3) & (bay.x % 4 < 2), 2)


def _carpet(car: Canvas) -> None:
    """A trellis, which widens towards us."""
    depth = 1 + np.clip(car.y - FLOOR, 0, None) / 130
    across, along = (car.x - WIDTH / 2) / depth / 40, 7 / depth
    lozenge = abs(across % 1 - 0.5) + abs(along % 1 - 0.5)
    floor = car.y >= FLOOR
    car.fill(floor, 1)
    car.fill(floor & ((abs(lozenge - 0.5) < 0.045) | (lozenge < 0.2)), 2)
    car.fill(floor & (lozenge < 0.08), 3)
    for row, tone in enumerate((0, 0, 1, 3, 1, 2, 2, 2, 1, 3, 1), FLOOR):
        car.rect(0, row, WIDTH, 1, tone)
    car.fill((car.y > 322) & car.dither((car.y - 322) / 20), 0)


def interior() -> Canvas:
    bay, car = Canvas(BAY, FLOOR, 1), Canvas(WIDTH, HEIGHT)
    for part in (_clerestory, _panelling, _window, _curtains):
        part(bay)
    for left in range(0, WIDTH, BAY):
        car.paste(bay, left, 0)
    _carpet(car)
    lamp = furniture.hanging_lamp()
    for middle in range(BAY, WIDTH, BAY):
        car.paste(lamp, middle - lamp.width // 2, 0)
    for middle in (50, WIDTH - 50):
        car.fill(car.ellipse(middle, 313, 48, 7), 0)
    for middle in (112, WIDTH - 112):
        car.fill(car.ellipse(middle, 320, 20, 4), 0)
    chair = furniture.armchair()
    for left in (6, WIDTH - 6 - chair.width):
        car.paste(chair, left, 206)
    car.paste(furniture.cat(), 30, 253)
    car.paste(furniture.hat(), WIDTH - 68, 257)
    for left, things in ((88, furniture.tea()), (WIDTH - 136, furniture.books())):
        car.paste(furniture.table(), left, 274)
        car.paste(things, left + 24 - things.width // 2, 279 - things.height)
    return car


def draw() -> None:
    interior().save(ASSETS / "lounge" / "saloon.png")
