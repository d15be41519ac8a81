"""Button prompts: text in which {jump} and the like are drawn as the player's keys or buttons."""

import re
from collections.abc import Callable
from itertools import takewhile

import pygame

from monorail.controls import ButtonLabel
from monorail.gfx import images
from monorail.gfx.fonts import body_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.word_wrap import wrap_paragraph
from monorail.own_assets import cache_per_assets

LabelLookup = Callable[[str], ButtonLabel]
Span = str | ButtonLabel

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
PLACEHOLDER = re.compile(r"\{\s*(" + "|".join(ACTIONS) + r")\s*\}", re.IGNORECASE)
MAX_CHARACTERS = 400  # it limits the cost of a level's signs
LINE_HEIGHT = 14
_KEYCAP_HEIGHT = 13


def render_prompt(
    text: str, labels: LabelLookup, tone: int = 7, width: int = 600
) -> pygame.Surface:
    """The text, wrapped and centred on a transparent surface just large enough."""
    return render_spans(split_into_spans(text, labels), tone, width)


def prompt_size(text: str, labels: LabelLookup, width: int) -> tuple[int, int]:
    """The size that `render_prompt` would give it."""
    return _size(_wrap(split_into_spans(text, labels), width))


def draw_prompt(
    canvas: pygame.Surface, text: str, labels: LabelLookup, x: int, y: int, tone: int = 7
) -> None:
    """Centred on x, with its top at y."""
    words = render_prompt(text, labels, tone)
    canvas.blit(words, (x - words.width // 2, y))


def split_into_spans(text: str, labels: LabelLookup) -> tuple[Span, ...]:
    parts = PLACEHOLDER.split(text[:MAX_CHARACTERS])
    return tuple(labels(part.lower()) if n % 2 else part for n, part in enumerate(parts))


def _size(lines: list[list[Span]]) -> tuple[int, int]:
    return max(1, *(sum(map(_width, line)) for line in lines)), LINE_HEIGHT * len(lines)


@cache_per_assets(64)
def render_spans(spans: tuple[Span, ...], tone: int, width: int) -> pygame.Surface:
    lines = _wrap(spans, width)
    surface = images.transparent_surface(_size(lines))
    for row, line in enumerate(lines):
        x, y = (surface.width - sum(map(_width, line))) // 2, row * LINE_HEIGHT
        for span in line:
            if isinstance(span, ButtonLabel):
                size = (_width(span) - 1, _KEYCAP_HEIGHT)
                surface.blit(nine_slice("keycap", size, "key" if span.is_key else "button"), (x, y))
                body_font().draw(surface, span.text, x + (size[0] + 1) // 2, y + 3, align="centre")
            else:
                body_font().draw(surface, span, x, y + 3, tone)
            x += _width(span)
    return images.rle_encode(surface)


def _wrap(spans: tuple[Span, ...], width: int) -> list[list[Span]]:
    paragraphs: list[list[Span]] = [[]]
    for span in spans:
        words: list[Span] = [*re.split(r"(\s)", span)] if isinstance(span, str) else [span]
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


def _width(span: Span) -> int:
    if isinstance(span, ButtonLabel):
        return max(_KEYCAP_HEIGHT, body_font().width(span.text) + 8) + 1
    return 4 if span == " " else body_font().width(span)
