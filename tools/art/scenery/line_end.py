"""The buffer stop where the rails run out. It shares the train's plane, and its dark tones."""

from random import Random

from tools.art.canvas import Canvas, Point, grown, shifted
from tools.art.scenery.joinery import baulk, lantern, strap
from tools.art.scenery.wayside import boulder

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
    chance = Random(51)
    c = Canvas(WIDTH, HEIGHT)
    _sign(c, chance)
    _rocks(c, chance, ((74, 56, 66, 58), (40, 62, 52, 50), (112, 76, 48, 36)))
    _frame(c, chance)
    _rocks(c, chance, ((84, 84, 42, 28), (116, 94, 30, 18), (142, 100, 20, 12), (72, 102, 20, 10)))
    _beam(c)
    _lantern(c, 10, 30)
    return c


def _sign(c: Canvas, chance: Random) -> None:
    for x in (68, 118):
        _timber(c, chance, (x, 1), (x, 90), 5)
    for words, left, top in (("END OF", 58, 5), ("THE LINE", 53, 21)):
        right = 2 * 93 - left
        ends = [(right, top), (right - 3, top + 5), (right + 1, top + 8), (right - 1, top + 14)]
        plank = c.polygon([(left, top), *ends, (left + 1, top + 14), (left + 3, top + 9)])
        c.fill(grown(plank), 0)
        c.fill(plank, 1)
        c.fill(plank & ~shifted(plank, 0, 1), 3)
        for _ in range(9):
            grain = c.box(chance.randint(left, right), top + chance.randint(2, 13), 12, 1)
            c.fill(plank & grain, 2)
        for x in (left + 5, right - 6):
            c.rect(x, top + 3, 1, 1, 5)
        _paint_words(c, words, 93, top + 4)


def _paint_words(c: Canvas, words: str, middle: int, top: int) -> None:
    letters = [Canvas.typed(_LETTERS[mark].replace(" ", "\n"), {"#": 7}) for mark in words]
    x = middle - sum(letter.width + 2 for letter in letters) // 2 + 1
    for letter in letters:
        letter.fill(letter.drawn & (letter.y > 5), 6)
        c.paste(letter, x, top)
        x += letter.width + 2


def _rocks(c: Canvas, chance: Random, heap: tuple[tuple[int, int, int, int], ...]) -> None:
    for x, y, width, height in heap:
        rock = Canvas(WIDTH, HEIGHT)
        rock.paste(boulder(chance, width, height, 1), x, y)
        middle = x + width * 0.45
        crack = [(middle + chance.randint(-4, 4), y + height * down) for down in (0.4, 0.6, 0.8)]
        rock.fill(rock.line(*crack) & rock.drawn, 0)
        for _ in range(width // 7):
            pit = rock.box(x + chance.randint(0, width), y + chance.randint(0, height), 4, 1)
            rock.tones[pit & (rock.tones > 0)] -= 1
        rock.outline(0)
        c.paste(rock, 0, 0)


def _frame(c: Canvas, chance: Random) -> None:
    _timber(c, chance, (28, 93), (52, 108), 8)
    _timber(c, chance, (26, 65), (80, 108), 13)
    _timber(c, chance, (1, 107), (92, 107), 9)
    _timber(c, chance, (23, 56), (23, 111), 16)
    for y in (60, 98):
        strap(c, 15, y, 18, rivet=5)
    for x, y in ((44, 79), (66, 97), (44, 107)):
        c.rect(x - 1, y - 1, 4, 4, 0)
        c.rect(x, y, 2, 2, 5)


def _timber(c: Canvas, chance: Random, start: Point, end: Point, girth: int) -> None:
    upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
    baulk(c, chance, c.line(start, end, width=girth), 2, upright)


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
