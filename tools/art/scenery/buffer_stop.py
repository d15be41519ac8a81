"""The buffer stop at the end of the line. It is in the train's plane, so it has its dark tones."""

from random import Random

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.text import text_mask
from tools.art.scenery.common.plants_and_rocks import boulder
from tools.art.scenery.common.timber import lantern, paint_timber, strap

WIDTH, HEIGHT = 164, 112

_LETTERS = {
    "E": "###### ##...# ##.... ####.. ##.... ##.... ##...# ######",
    "N": "##..### ###..#. ####.#. ##.###. ##..##. ##...#. ##...#. ###..#.",
    "D": "#####. ##..## ##..## ##..## ##..## ##..## ##..## #####.",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## ##..## .####.",
    "F": "###### ##...# ##.... ####.. ##.... ##.... ##.... ###...",
    "T": "###### #.##.# ..##.. ..##.. ..##.. ..##.. ..##.. .####.",
    "H": "##..## ##..## ##..## ###### ##..## ##..## ##..## ##..##",
    "L": "###... ##.... ##.... ##.... ##.... ##.... ##...# ######",
    "I": "#### .##. .##. .##. .##. .##. .##. ####",
    " ": "..",
}


def buffer_stop() -> Canvas:
    rng = Random(51)
    c = Canvas(WIDTH, HEIGHT)
    _sign(c, rng)
    _rocks(c, rng, ((74, 56, 66, 58), (40, 62, 52, 50), (112, 76, 48, 36)))
    _frame(c, rng)
    _rocks(c, rng, ((84, 84, 42, 28), (116, 94, 30, 18), (142, 100, 20, 12), (72, 102, 20, 10)))
    _beam(c)
    _lantern(c, 10, 30)
    return c


def _sign(c: Canvas, rng: Random) -> None:
    for x in (68, 118):
        _timber(c, rng, (x, 1), (x, 90), 5)
    for words, left, top in (("END OF", 58, 5), ("THE LINE", 53, 21)):
        right = 2 * 93 - left
        ends = [(right, top), (right - 3, top + 5), (right + 1, top + 8), (right - 1, top + 14)]
        plank = c.polygon([(left, top), *ends, (left + 1, top + 14), (left + 3, top + 9)])
        c.fill(grown(plank), 0)
        c.fill(plank, 1)
        c.fill(plank & ~shifted(plank, 0, 1), 3)
        for _ in range(9):
            grain = c.box(rng.randint(left, right), top + rng.randint(2, 13), 12, 1)
            c.fill(plank & grain, 2)
        for x in (left + 5, right - 6):
            c.rect(x, top + 3, 1, 1, 5)
        _paint_words(c, words, 93, top + 4)


def _paint_words(c: Canvas, words: str, middle: int, top: int) -> None:
    alphabet = {
        name: Canvas.from_text(rows.replace(" ", "\n"), {"#": 0}) for name, rows in _LETTERS.items()
    }
    letters = text_mask(c, words, middle, top, spacing=2, alphabet=alphabet)
    c.fill(letters, 7)
    c.fill(letters & (c.y > top + 5), 6)


def _rocks(c: Canvas, rng: Random, heap: tuple[tuple[int, int, int, int], ...]) -> None:
    for x, y, width, height in heap:
        rock = Canvas(WIDTH, HEIGHT)
        rock.paste(boulder(rng, width, height, 1), x, y)
        middle = x + width * 0.45
        crack = [(middle + rng.randint(-4, 4), y + height * down) for down in (0.4, 0.6, 0.8)]
        rock.fill(rock.line(*crack) & rock.drawn, 0)
        for _ in range(width // 7):
            pit = rock.box(x + rng.randint(0, width), y + rng.randint(0, height), 4, 1)
            rock.tones[pit & (rock.tones > 0)] -= 1
        rock.outline(0)
        c.paste(rock, 0, 0)


def _frame(c: Canvas, rng: Random) -> None:
    _timber(c, rng, (28, 93), (52, 108), 8)
    _timber(c, rng, (26, 65), (80, 108), 13)
    _timber(c, rng, (1, 107), (92, 107), 9)
    _timber(c, rng, (23, 56), (23, 111), 16)
    for y in (60, 98):
        strap(c, 15, y, 18, rivet=5)
    for x, y in ((44, 79), (66, 97), (44, 107)):
        c.rect(x - 1, y - 1, 4, 4, 0)
        c.rect(x, y, 2, 2, 5)


def _timber(c: Canvas, rng: Random, start: Point, end: Point, girth: int) -> None:
    upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
    paint_timber(c, rng, c.line(start, end, width=girth), 2, upright)


def _beam(c: Canvas) -> None:
    top = HEIGHT - 40
    beam = c.box(1, top + 1, 38, 18)
    c.fill(grown(beam), 0)
    stripes = beam & ((c.x + c.y) % 14 < 7)
    c.fill(beam, 1)
    c.fill(stripes, 7)
    c.fill(stripes & (c.y > top + 15), 5)
    for x, y, length in ((5, 6, 4), (20, 11, 5), (30, 4, 3), (12, 13, 3)):  # chipped paint
        c.fill(stripes & c.box(x, top + y, length, 1), 4)


def _lantern(c: Canvas, x: int, y: int) -> None:
    post = [(x + 19, y + 25), (x + 19, y - 1), (x + 15, y - 5), (x + 9, y - 5), (x + 6, y - 1)]
    c.fill(c.line(*post, width=2), 0)
    c.paste(lantern(), x + 1, y)
    for (x1, y1), (x2, y2) in (((-3, 9), (-8, 9)), ((-2, 4), (-5, 1)), ((-2, 15), (-5, 18))):
        c.fill(c.line((x + x1, y + y1), (x + x2, y + y2)), 7)
