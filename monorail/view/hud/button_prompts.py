"""Text in which {jump} and the like are drawn as the player's own keys or buttons."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile

import pygame

from monorail.controls import ButtonLabel
from monorail.gfx import images
from monorail.gfx.fonts import body_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.word_wrap import wrap_paragraph

LabelLookup = Callable[[str], ButtonLabel]
Piece = str | ButtonLabel

ACTIONS = (
    "left",
    "right",
    "up",
    "down",
    "jump",
    "shoot",
    "pause",
    "retry",
    "rewind",
    "confirm",
    "back",
)
_PLACEHOLDER = re.compile(r"\{\s*(" + "|".join(ACTIONS) + r")\s*\}", re.IGNORECASE)
LONGEST = 400  # characters; a sign is not a book
LINE_HEIGHT = 14
_CAP_HEIGHT = 13


def render_prompt(
    text: str, labels: LabelLookup, tone: int = 7, width: int = 600
) -> pygame.Surface:
    """The text, wrapped and centred on a see-through surface just large enough."""
    parts = _PLACEHOLDER.split(text[:LONGEST])
    pieces = tuple(labels(part.lower()) if n % 2 else part for n, part in enumerate(parts))
    return _rendered(pieces, tone, width)


def draw_prompt(
    canvas: pygame.Surface, text: str, labels: LabelLookup, x: int, y: int, tone: int = 7
) -> None:
    """Centred on x, with its top at y."""
    words = render_prompt(text, labels, tone)
    canvas.blit(words, (x - words.width // 2, y))


@lru_cache(maxsize=64)
def _rendered(pieces: tuple[Piece, ...], tone: int, width: int) -> pygame.Surface:
    lines = _wrapped(pieces, width)
    widths = [sum(map(_width, line)) for line in lines]
    surface = images.transparent_surface((max(*widths, 1), LINE_HEIGHT * len(lines)))
    for row, line in enumerate(lines):
        x, y = (surface.width - widths[row]) // 2, row * LINE_HEIGHT
        for piece in line:
            if isinstance(piece, ButtonLabel):
                size = (_width(piece) - 1, _CAP_HEIGHT)
                surface.blit(
                    nine_slice("keycap", size, "key" if piece.is_key else "button"), (x, y)
                )
                body_font().draw(surface, piece.text, x + (size[0] + 1) // 2, y + 3, align="centre")
            else:
                body_font().draw(surface, piece, x, y + 3, tone)
            x += _width(piece)
    return images.rle_encode(surface)


def _wrapped(pieces: tuple[Piece, ...], width: int) -> list[list[Piece]]:
    paragraphs: list[list[Piece]] = [[]]
    for piece in pieces:
        words: list[Piece] = [*re.split(r"(\s)", piece)] if isinstance(piece, str) else [piece]
        for word in filter(None, words):
            if word == "\n":
                paragraphs.append([])
            else:
                paragraphs[-1].append(word)
    lines = [
        words[line]
        for words in paragraphs
        for line in wrap_paragraph(words, map(_width, words), width)
    ]
    # Spaces at the very end are kept, so that they count when the last line is centred.
    lines[-1].extend(takewhile(lambda word: word == " ", reversed(paragraphs[-1])))
    return lines


def _width(piece: Piece) -> int:
    if isinstance(piece, ButtonLabel):
        return max(_CAP_HEIGHT, body_font().width(piece.text) + 8) + 1
    return 4 if piece == " " else body_font().width(piece)
