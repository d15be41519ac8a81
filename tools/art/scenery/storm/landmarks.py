"""The storm's farm, church, oil field and mill, each on a rise that lifts it above the cars."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, below, grown, shifted
from tools.art.scenery.common.lattice import tower
from tools.art.scenery.desert import landmarks
from tools.art.scenery.storm.prairie import dead_tree, grass

ROOF, WALL, MOONLIT, LAMP = 1, 3, 4, 7
GROUND = 130  # the row on which buildings stand


def farm() -> Canvas:
    c = Canvas(420, 190)
    c.paste(dead_tree(Random(92), 84, WALL), 30, GROUND - 78)
    c.fill(c.box(170, 58, 7, 24) | c.box(169, 57, 9, 2), ROOF)
    _house(c, 160, 50, 30, 18)
    _house(c, 124, 44, 44, 24)
    for x, y in ((132, 92), (152, 92), (132, 112), (176, 110), (194, 110)):
        _lamp(c, c.box(x, y, 7, 9), (x + 3, y + 4))
    _lamp(c, c.ellipse(146.5, 78.5, 3), (146, 78))
    c.rect(150, 112, 9, 18, ROOF)
    c.fill(c.line((168, 104), (220, 107), width=2) | c.box(217, 107, 2, 23), ROOF)
    silo = c.box(296, 68, 22, 66) | c.ellipse(307, 68, 11)
    c.fill(silo, WALL)
    c.fill(silo & ~shifted(silo, 5, 0) & (c.y % 8 > 0), MOONLIT)
    c.fill(silo & (c.y < 69), ROOF)
    gambrel = [(238, 102), (247, 84), (268, 74), (289, 84), (298, 102)]
    _walls(c, c.polygon([(241, 134), *gambrel, (295, 134)]))
    c.fill(c.line(*gambrel, width=3) | c.box(256, 108, 25, 24) | c.box(264, 88, 9, 10), ROOF)
    c.fill(c.line((257, 109), (279, 130), (279, 109), (257, 130), (257, 109), (279, 109)), MOONLIT)
    return _on_a_rise(c)


def church() -> Canvas:
    rng = Random(93)
    c = Canvas(480, 190)
    _walls(c, c.box(150, 98, 84, 34))
    c.fill(c.polygon([(148, 99), (148, 78), (226, 78), (238, 99)]), ROOF)
    c.rect(152, 78, 74, 1, 5)
    _house(c, 128, 26, 80, 40)
    c.fill(c.box(140, 0, 2, 14) | c.box(137, 3, 8, 2) | c.box(125, 76, 32, 2), ROOF)
    c.fill(_lancet(c, 136, 56, 10, 17) | _lancet(c, 135, 108, 12, 22), ROOF)
    c.fill(c.polygon([(140, 62), (141, 62), (144, 69), (137, 69)]), 5)
    _lamp(c, c.ellipse(141.5, 91.5, 6), (141, 91))
    for x in range(164, 228, 17):
        _lamp(c, _lancet(c, x, 104, 7, 18), (x + 3, 112))
    c.paste(dead_tree(rng, 96, WALL), 290, GROUND - 90)
    for x in (*range(78, 120, 15), *range(248, 400, 14)):
        top, lean = _surface(c)[x] - rng.randint(10, 17), rng.randint(-2, 2)
        cross = c.line((x + lean, top), (x, top + 20), width=2)
        cross |= c.line((x + lean - 3, top + 4), (x + lean + 4, top + 4 + lean // 2), width=2)
        c.fill(cross if rng.random() < 0.6 else _lancet(c, x - 3, top + 3, 8, 18), ROOF)
    return _on_a_rise(c)


def oil_field() -> Canvas:
    c = Canvas(560, 190)
    for x, top, tone in ((120, 56, WALL), (205, 14, ROOF), (315, 44, WALL), (395, 26, ROOF)):
        derrick = tower(c, x, (top, GROUND + 8), (6, (GROUND - top) // 4))
        derrick |= c.box(x - 7, top, 16, 2) | c.box(x - 2, top - 6, 6, 6)
        c.fill(derrick | c.box(x - 11, top + 34, 24, 2) | c.box(x, top, 1, GROUND), tone)
        c.rect(x, top - 9, 2, 2, LAMP)
        pump = c.line((x + 22, 116), (x + 48, 108), width=3) | c.ellipse(x + 49, 109, 3, 7)
        pump |= c.line((x + 29, 140), (x + 35, 112), (x + 41, 140), width=2)
        c.fill(pump | c.box(x + 50, 110, 1, 30) | c.ellipse(x + 23, 126, 5), tone)
    _house(c, 246, 34, 16, 10)
    _lamp(c, c.box(258, 118, 7, 7), (261, 121))
    c.rect(456, 76, 3, 76, ROOF)
    flare = c.polygon([(459, 75), (460, 66), (452, 58), (436, 52), (444, 61), (437, 62), (450, 71)])
    c.fill(grown(grown(flare)), 6)
    c.fill(flare, LAMP)
    return _on_a_rise(c)


def mill() -> Canvas:
    c = Canvas(340, 190)
    c.paste(landmarks.windmill().recoloured({3: ROOF, 4: WALL}), 100, 4)
    _house(c, 190, 46, 24, 16)
    _lamp(c, c.box(208, 112, 7, 9), (211, 116))
    return _on_a_rise(c)


def _surface(c: Canvas) -> list[int]:
    out = abs(np.linspace(-1, 1, c.width))
    return [GROUND + round((c.height - GROUND) * np.sin(far**3.4 * np.pi / 2) ** 2) for far in out]


def _on_a_rise(c: Canvas) -> Canvas:
    rng = Random(c.width)
    surface = np.array(_surface(c))
    c.fill((c.y >= surface[c.x]) | below(c.drawn & (c.y == GROUND - 1)), WALL)
    # It pales toward its foot, so that the cars stand out against it.
    c.fill((c.y >= surface[c.x]) & (c.y > GROUND + 10 + c.y % 2 * 10), MOONLIT)
    for x in range(20, c.width - 30, 9):
        tuft = grass(rng, rng.randint(3, 6), WALL)
        c.paste(tuft, x - tuft.height, surface[x] - tuft.height + 1)
    return c


def _house(c: Canvas, left: int, width: int, height: int, gable: int) -> None:
    eaves, right = GROUND - height, left + width
    ridge = (left + width / 2, eaves - gable)
    _walls(
        c,
        c.box(left, eaves, width, height + 4)
        | c.polygon([(left, eaves), ridge, (right - 1, eaves)]),
    )
    roof = ((left - 3, eaves + 1), ridge, (right + 2, eaves + 1))
    c.fill(c.polygon(roof) if gable > width else c.line(*roof, width=4), ROOF)


def _walls(c: Canvas, wall: Mask) -> None:
    c.fill(wall, WALL)
    c.fill(wall & ~shifted(wall, 6, 0) & shifted(wall, 1, 0) & (c.y % 3 > 0), MOONLIT)


def _lancet(c: Canvas, left: int, top: int, width: int, height: int) -> Mask:
    return c.box(left, top + width, width, height - width) | c.ellipse(
        left + width / 2, top + width, width / 2, width
    ) & (c.y < top + height)


def _lamp(c: Canvas, window: Mask, bars: tuple[int, int]) -> None:
    c.fill(grown(window), MOONLIT)
    c.fill(window, LAMP)
    c.fill(window & ((c.x == bars[0]) | (c.y == bars[1])), WALL)
