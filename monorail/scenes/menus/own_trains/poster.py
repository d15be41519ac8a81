"""Draws one poster: its picture, title, author and medals."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.profile.own_levels import Entry, EntryKind
from monorail.scenes.menus.own_trains.medal_count import MedalCount
from monorail.scenes.menus.own_trains.previews import Preview
from monorail.ui.dimming import dim

POSTER_SIZE = (140, 168)
MIDDLE, MARGIN, TEXT_WIDTH = 70, 6, 126
TITLE_MIDDLE, BYLINE_Y, STRIP = 123, 143, pygame.Rect(6, 153, 128, 11)
CAPITALS_WIDTHS = (TEXT_WIDTH, 150, 180)  # to wrap at, in turn; a wider line is then condensed
ACCENT_HEIGHT, PIP_SPACING = 5, 10
UNLIT_BRIGHTNESS = 0.84
CACHED_POSTERS = 16
# The row of the sheet, and the tones of the title and of the small print.
PAPERS = (("light", 0, 2), ("dark", 7, 5), ("grey", 0, 1))


class Poster(NamedTuple):
    """All that is printed on one."""

    title: str
    byline: str
    picture: pygame.Surface
    strip: str = ""  # along the bottom: a notice, or the count of its medals
    pips: tuple[str, ...] = ()  # before that count, one for each kind of medal


def poster_of(entry: Entry, preview: Preview | None, medals: MedalCount | None) -> Poster:
    if entry.pack and entry.pack.author:
        byline = body_font().shorten(_("by {author}").format(author=entry.pack.author), TEXT_WIDTH)
    else:
        is_shipped = entry.is_sample or entry.installed_key
        byline = "" if is_shipped else shorten_start(entry.location, TEXT_WIDTH)
    stock, own = sprite_sheet("poster_pictures").frame, preview.picture if preview else None
    if entry.kind is EntryKind.ZIP:
        return Poster(entry.title, byline, stock("zip"), _("To be unpacked"))
    if entry.kind is EntryKind.BROKEN_PACK or (preview and preview.is_broken):
        return Poster(entry.title, byline, own or stock("broken"), _("Out of service"))
    if own is None or medals is None:
        return Poster(entry.title, byline, stock("waiting"))
    if not medals.offered:
        return Poster(entry.title, byline, own, _("Endless"))
    pips = tuple(medal if medals.won[medal] else "wanted" for medal in medals.offered)
    return Poster(entry.title, byline, own, f"{medals.won.total()}/{medals.offered.total()}", pips)


def new_train_poster() -> Poster:
    picture = sprite_sheet("poster_pictures").frame("new")
    return Poster(_("New train"), _("by you"), picture, _("This space to let"))


def shorten_start(text: str, width: int) -> str:
    """It is the end of a long path that tells it from others."""
    font = body_font()
    return text if font.width(text) <= width else font.shorten(text[::-1], width)[::-1]


@lru_cache(CACHED_POSTERS)
def render_poster(poster: Poster, is_lit: bool) -> pygame.Surface:
    """The surface is shared: never draw on it."""
    paper, ink, small_ink = PAPERS[zlib.crc32(poster.title.encode(errors="replace")) % len(PAPERS)]
    image, font = images.opaque_surface(POSTER_SIZE), body_font()
    sprite_sheet("poster").draw(image, 0, 0, paper)
    image.blit(poster.picture, (MARGIN, MARGIN))
    _draw_title(image, poster.title, ink)
    font.draw(image, poster.byline, MIDDLE, BYLINE_Y, small_ink, align="centre")
    image.fill(BLACK if ink == 0 else TONES[1], STRIP)
    strip = font.shorten(poster.strip, TEXT_WIDTH)
    x = MIDDLE - (PIP_SPACING * len(poster.pips) + font.width(strip)) // 2
    for pip in poster.pips:
        sprite_sheet("route_pips").draw(image, x + 2, STRIP.centery, pip)
        x += PIP_SPACING
    font.draw(image, strip, x, STRIP.top + 2)
    if not is_lit:
        dim(image, UNLIT_BRIGHTNESS)
    return image


def _draw_title(image: pygame.Surface, title: str, ink: int) -> None:
    """In capitals if it fits on two lines with no word broken, or else in three of small type."""
    font, small = display_font(), body_font()
    for width in () if font.missing(title) else CAPITALS_WIDTHS:
        lines = font.wrap(title, width)
        if len(lines) <= 2 and " ".join(lines).split() == title.split():
            break
    else:
        font, lines = small, small.wrap(title, TEXT_WIDTH)
        if len(lines) > 3:
            lines[2:] = [small.shorten(" ".join(lines[2:]), TEXT_WIDTH)]
    spacing = font.cap_height + 3
    top = TITLE_MIDDLE - (len(lines) * spacing - 3) // 2
    for number, line in enumerate(lines):
        y = top + number * spacing
        if font.width(line) <= TEXT_WIDTH:
            font.draw(image, line, MIDDLE, y, ink, align="centre")
        else:
            paper = image.get_at_mapped((MARGIN, TITLE_MIDDLE))
            image.blit(_condensed(line, ink, paper), (MIDDLE - TEXT_WIDTH // 2, y - ACCENT_HEIGHT))


def _condensed(line: str, ink: int, paper: int) -> pygame.Surface:
    """A line of capitals, squeezed to the poster's width and smoothed against its paper."""
    font = display_font()
    wide = images.opaque_surface((font.width(line), font.line_height + ACCENT_HEIGHT))
    wide.fill(paper)
    font.draw(wide, line, 0, ACCENT_HEIGHT, ink)
    narrow = pygame.transform.smoothscale(wide, (TEXT_WIDTH, wide.height))
    narrow = images.from_indexed(images.to_indexed(narrow))
    narrow.set_colorkey(paper)
    return narrow
