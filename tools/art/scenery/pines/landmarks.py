"""The forest's landmarks: fire lookout, sawmill, station and tor."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.common.buildings import HOLE, LIT, TIMBER, chimney_smoke, shed
from tools.art.scenery.common.firs import fir
from tools.art.scenery.common.granite import granite_outcrop
from tools.art.scenery.common.lattice import tower
from tools.art.scenery.strip import TilingStrip


def fire_lookout() -> Canvas:
    rng = Random(211)
    c = TilingStrip(360, 240)
    c.fill(tower(c, 180, (40, 102), (22, 44)), HOLE)
    c.place(shed(52, 16, 11), 154, 40)
    c.fill(c.box(150, 39, 60, 2) | c.box(150, 34, 60, 7) & (c.x % 5 == 0), HOLE)
    c.fill(c.box(180, 0, 1, 14) | c.polygon([(180, 0), (168, 2), (180, 5)]), HOLE)
    _wooded_tor(c, rng, 180, top=54, height=140)
    return c


def _wooded_tor(c: TilingStrip, rng: Random, middle: int, top: int, height: int) -> None:
    rock = granite_outcrop(rng, top, height, TIMBER)
    c.place(rock, middle - rock.width // 2, c.height)
    for x in range(middle - height + 10, middle + height - 20, 21):
        c.place(fir(rng, rng.randint(44, 80), TIMBER, LIT), x - 10, c.height)


def sawmill() -> Canvas:
    rng = Random(212)
    c = TilingStrip(600, 200)
    for x in range(64, 350, 44):
        c.fill(tower(c, x, (44 + x // 6, c.height), (8, 26)), TIMBER)
    flume = c.y - 38 - c.x // 6
    chute = (c.x > 30) & (c.x < 352)
    c.fill(chute & (flume >= 0) & (flume < 7), HOLE)
    c.fill(chute & (flume > 1) & (flume < 5) & (c.x % 22 > 1), TIMBER)
    c.fill(chute & (flume < 0) & (flume > -3), 7)
    for x in (90, 190, 290):
        c.fill((abs(c.x - x) < 13) & (flume < -1) & (flume > -6), HOLE)
    for x, height in ((-6, 200), (26, 184)):  # the flume comes out of the trees
        c.place(fir(rng, height, TIMBER, LIT), x + 6, c.height)
    chimney_smoke(c, 503, 36, 7)
    c.rect(500, 38, 7, 90, HOLE)
    c.rect(498, 38, 11, 3, HOLE)
    c.place(shed(84, 18, 12), 404, 96)
    c.place(shed(164, 88, 24), 372, c.height)
    c.rect(424, 132, 84, 40, TIMBER)
    c.fill(c.ellipse(476, 156, 17) & (c.y < 160) & ~c.ellipse(476, 156, 3), 5)
    c.rect(426, 150, 38, 9, LIT)
    _water_wheel(c, 362, 134)
    for row in range(6):
        for x in range(532 + row * 5, 594 - row * 5, 10):
            for radius, tone in ((6, HOLE), (4.5, 5), (1.5, LIT)):
                c.fill(c.ellipse(x, c.height - 12 - row * 9, radius), tone)
    return c


def _water_wheel(c: Canvas, x: int, y: int) -> None:
    c.fill(c.line((352, y - 39), (x - 2, y - 35), (x + 8, y - 33), width=3), 7)
    for dx, dy in ((37, 0), (0, 37), (26, 26), (26, -26), (34, 14), (14, 34), (34, -14), (14, -34)):
        c.fill(c.line((x - dx, y - dy), (x + dx, y + dy), width=2), HOLE)
    c.fill(c.ellipse(x, y, 33) & ~c.ellipse(x, y, 26) | c.ellipse(x, y, 7), HOLE)
    c.fill(c.ellipse(x, y, 31) & ~c.ellipse(x, y, 29) | c.ellipse(x, y, 3), LIT)


def station() -> Canvas:
    c = TilingStrip(330, 190)
    chimney_smoke(c, 219, 38, 7)
    c.fill(c.box(214, 40, 10, 50) | c.box(212, 40, 14, 3), HOLE)
    c.place(shed(150, 44, 28), 90, 126)
    c.place(shed(40, 42, 22), 110, 78)
    c.fill(c.ellipse(130.5, 46.5, 11), HOLE)
    c.fill(c.ellipse(130.5, 46.5, 9), 7)
    c.fill(c.line((130, 39), (130, 46), (135, 49)) | c.box(130, 2, 1, 14), HOLE)
    c.place(shed(270, 62, 16), 30, 184)
    for x in (8, 318):
        c.fill(c.box(x, 124, 3, 60) | c.line((x - 6, 124), (x + 1, 134), (x + 8, 124)), TIMBER)
    c.rect(2, 121, 326, 4, TIMBER)
    c.fill(c.box(2, 125, 326, 2) & (c.x % 6 < 4), TIMBER)
    c.rect(156, 144, 18, 40, HOLE)
    c.rect(0, 182, 330, 8, TIMBER)
    c.rect(0, 182, 330, 1, 5)
    # Plain walls, since boards and windows flicker as the camera climbs.
    c.fill(c.drawn & (c.y > 56) & (c.tones > TIMBER), LIT)
    c.rect(150, 62, 78, 15, HOLE)
    c.rect(151, 63, 76, 13, 5)
    c.fill(text_mask(c, "ELK CREEK", 190, 66, spacing=2, alphabet=ROMAN), HOLE)
    return c


def tor() -> Canvas:
    """Nothing stands on it: from a ridge, that would seem to be in the way."""
    c = TilingStrip(400, 166)
    _wooded_tor(c, Random(209), 200, top=104, height=134)
    return c
