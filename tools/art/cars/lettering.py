"""The sign painter's two alphabets."""

from tools.art.canvas import Canvas, Mask, shifted
from tools.art.cars.elevation import Elevation

Alphabet = dict[str, Canvas]


def _alphabet(blocks: dict[str, str]) -> Alphabet:
    """Each block shows its letters side by side, with a space between them."""
    letters = {" ": Canvas(2, 1)}
    for names, block in blocks.items():
        rows = [row.split() for row in block.strip().splitlines()]
        for name, strokes in zip(names, zip(*rows, strict=True), strict=True):
            letters[name] = Canvas.typed("\n".join(strokes), {"#": 0})
    return letters


STENCIL = _alphabet(
    {
        "ABCDEFGHIKLMNOPRSTUVW": """
        .#. ##. .## ##. ### ### .### #.# ### #.# #.. #...# #..# .##. ##. ##. .## ### #.# #.# #...#
        #.# #.# #.. #.# #.. #.. #... #.# .#. #.# #.. ##.## ##.# #..# #.# #.# #.. .#. #.# #.# #...#
        ### ##. #.. #.# ##. ##. #.## ### .#. ##. #.. #.#.# #.## #..# ##. ##. .#. .#. #.# #.# #.#.#
        #.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.. #...# #..# #..# #.. #.# ..# .#. #.# #.# ##.##
        #.# ##. .## ##. ### #.. .##. #.# ### #.# ### #...# #..# .##. #.. #.# ##. .#. ### .#. #...#
        """,
        "XY0123456789&.": """
        #.# #.# ### .#. ##. ##. #.# ### .## ### ### ### .#.. .
        #.# #.# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.#. .
        .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### .#.# .
        #.# .#. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.#. .
        #.# .#. ### ### ### ##. ..# ##. ### .#. ### ##. .#.# #
        """,
        "JZ!": """
        ..# ### #
        ..# ..# #
        ..# .#. #
        #.# #.. .
        .#. ### #
        """,
    }
)

ROMAN = _alphabet(
    {
        "ABCDEFGIKLM": """
        ..##.. #####. .####. #####. ###### ###### .####. #### ###.## ####.. ##...##
        .####. .##.## ##..## .##.## .##..# .##..# ##...# .##. .##.#. .##... ###.###
        .#.##. .##.## ##...# .##.## .##... .##... ##.... .##. .###.. .##... #.####.
        .#.##. .####. ##.... .##.## .####. .####. ##.### .##. .###.. .##... #.#.##.
        .####. .##.## ##.... .##.## .##... .##... ##..## .##. .####. .##... #...##.
        .#.##. .##.## ##...# .##.## .##..# .##... ##..## .##. .##.## .##..# #...##.
        ##.### #####. .####. #####. ###### ####.. .###.# #### ###.## ###### ##.####
        """,
        "NOPRSTWXY&9": """
        ##..## .####. #####. #####. .#### ###### ##...## ###.## ###.## .###... .###.
        ###..# ##..## .##.## .##.## ##..# #.##.# ##...## .##.#. .##.#. ##.#... ##.##
        ####.# ##..## .##.## .##.## ###.. ..##.. ##.#.## ..##.. .####. .##..## ##.##
        #.#### ##..## .####. .####. .###. ..##.. ##.#.## ..##.. ..##.. ####.#. .####
        #..### ##..## .##... .##.#. ..### ..##.. ####### ..##.. ..##.. #.###.. ...##
        #...## ##..## .##... .##.## #..## ..##.. .##.##. .#.##. ..##.. #..###. #..##
        ##...# .####. ####.. ###.## ####. .####. .#...#. ##.### .####. .###.## .###.
        """,
        "HJUVZ": """
        ###.### ..#### ###.## ###.## ######
        .##.##. ...##. .##..# .##..# #..##.
        .##.##. ...##. .##..# .##..# ...##.
        .#####. ...##. .##..# .##.#. ..##..
        .##.##. ##.##. .##..# ..###. .##...
        .##.##. ##.##. .##..# ..###. .##..#
        ###.### .###.. ..###. ...#.. ######
        """,
    }
)


def letter(
    side: Elevation, text: str, centre: int, low: int, tone: int, alphabet: Alphabet = STENCIL
) -> None:
    """Roman letters are shaded, as gold leaf was."""
    strokes = _strokes(side, [alphabet[name] for name in text], centre, low)
    if alphabet is ROMAN:
        side.fill(shifted(strokes, 1, 1), 0)
    side.fill(strokes, tone)


def _strokes(side: Elevation, letters: list[Canvas], centre: int, low: int) -> Mask:
    line = Elevation(side.width, side.height)
    x = centre - (sum(each.width + 1 for each in letters) - 1) // 2
    for each in letters:
        line.put(each, x, low)
        x += each.width + 1
    return line.drawn


def signboard(side: Elevation, text: str, centre: int, low: int) -> None:
    """A name in gold leaf, on a lined board cut to fit it."""
    half = sum(ROMAN[name].width + 1 for name in text) // 2 + 5
    side.slab(centre - half - 1, low - 1, 2 * half + 2, 15, 0)
    side.panel(centre - half, low, 2 * half, 13, 1, edge=4)
    letter(side, text, centre, low + 3, 6, ROMAN)
