"""Text inside pictures: two small alphabets for signs, and the game's fonts as masks."""

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import Font
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask

Alphabet = dict[str, Canvas]


def _parse_alphabet(blocks: dict[str, str]) -> Alphabet:
    """Each block shows its letters side by side, with a space between them."""
    letters = {" ": Canvas(2, 1)}
    for names, block in blocks.items():
        rows = [row.split() for row in block.strip().splitlines()]
        for name, strokes in zip(names, zip(*rows, strict=True), strict=True):
            letters[name] = Canvas.from_text("\n".join(strokes), {"#": 0})
    return letters


STENCIL = _parse_alphabet(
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


ROMAN = _parse_alphabet(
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


def text_mask(
    canvas: Canvas, text: str, middle: int, top: int, spacing: int = 1, alphabet: Alphabet = STENCIL
) -> Mask:
    """The pixels of one line of text, centred on the column `middle`."""
    page = Canvas(canvas.width, canvas.height)
    letters = [alphabet[character] for character in text]
    x = middle - (sum(each.width + spacing for each in letters) - spacing) // 2
    for each in letters:
        page.paste(each, x, top)
        x += each.width + spacing
    return page.drawn


def font_mask(canvas: Canvas, font: Font, text: str, middle: int, top: int) -> Mask:
    page = images.transparent_surface((canvas.width, canvas.height))
    font.draw(page, text, middle, top, align="centre")
    return pygame.surfarray.array_colorkey(page).T > 0
